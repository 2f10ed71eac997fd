// Stored text and JSON, exactly as they are. Of a long one the start is drawn, and more on request.

import { h } from "../lib/dom.js";
import { pieces } from "../lib/exact.js";
import { t } from "../lib/language.js";

const SHORT_JSON = 64;
const MORE_CHARACTERS = 50_000;
const CALL_CHARACTERS = 300;

/** Hands out a text that comes in pieces, so many characters at a time. */
function reader(source) {
  let waiting = "";
  return (count) => {
    for (let next; waiting.length <= count && !(next = source.next()).done;) waiting += next.value;
    const end = waiting.codePointAt(count - 1) > 0xffff ? count + 1 : count;
    const text = waiting.slice(0, end);
    waiting = waiting.slice(end);
    return { text, more: waiting !== "" };
  };
}

function growing(block, source, first) {
  const take = reader(source);
  const button = h("button.plain", { onclick: () => add(MORE_CHARACTERS) }, t("action.more"));
  function add(count) {
    const { text, more } = take(count);
    block.append(text);
    button.hidden = !more;
    if (!more && document.activeElement === button) Object.assign(block, { tabIndex: -1 }).focus();
  }
  add(first);
  return h("div.value", block, button);
}

export function textBlock(text, first = 20_000) {
  return growing(h("div.text"), [text].values(), first);
}

/** A string is shown as its text, and anything else as JSON. */
export function valueBlock(value, first = 20_000) {
  if (typeof value === "string") return growing(h("pre"), [value].values(), first);
  const isShort = !reader(pieces(value))(SHORT_JSON).more;
  return growing(h("pre"), pieces(value, isShort ? "" : "  "), first);
}

/** A folded block that draws the value when it is first opened. */
export function jsonOnRequest(label, value) {
  const ontoggle = ({ target }) => target.children.length === 1 && target.append(valueBlock(value));
  return h("details", { ontoggle }, h("summary", label));
}

export function callLine({ tool, arguments: given }) {
  const { text, more } = reader(given === null ? [].values() : pieces(given))(CALL_CHARACTERS);
  return h("code.call", h("b", tool ?? t("result.unknown_tool")), `(${text}${more ? "…" : ""})`);
}

/** `text` with each span, counted in code points, replaced by what `draw` makes of it. Spans are in order. */
export function withSpans(text, spans, draw) {
  const points = [...text];
  const parts = [];
  let at = 0;
  for (const span of spans) {
    if (span.start < at) continue;
    parts.push(points.slice(at, span.start).join(""), draw(points.slice(span.start, span.end).join(""), span));
    at = span.end;
  }
  return [...parts, points.slice(at).join("")];
}
