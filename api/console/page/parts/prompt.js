// A prompt: what became of each record, what its tokens went on, and its text.

import { badge, h } from "../lib/dom.js";
import { asText, isContainer, stringify } from "../lib/exact.js";
import { number, percent } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo } from "../lib/route.js";
import { jsonOnRequest, valueBlock } from "./value.js";

const TONES = { whole: "good", cut: "warn", stub: "warn", left_out: "bad", noted: "info" };

/** `context` is the answer to a replay. */
export function recordsCard(context, shareKey) {
  const line = ({ record_id: id, seq, kind, name, shown, reason, tokens }) =>
    h(
      "li",
      badge(t(`shown.${shown}`), TONES[shown]),
      h(
        "a",
        { href: linkTo("record", { id, share_key: shareKey }) },
        kind === "turn" ? t(`speaker.${name}`) : h("code", name || t("result.unknown_tool")),
        seq && ` #${seq}`,
      ),
      reason && h("span", t(`shortened.${reason}`)),
      tokens > 0 && h("span.meta", t("prompt.tokens", { count: tokens })),
    );
  const noted = [...context.tool_results, ...context.recalled]
    .filter(({ id }) => context.noted.includes(id))
    .map(({ id, role, tool, title }) => ({
      record_id: id,
      kind: role && "turn",
      name: role ?? tool ?? title ?? t("kind.tool_result"),
      shown: "noted",
    }));
  const groupOf = ({ kind, shown }) =>
    shown === "left_out" ? "left_out" : kind === "turn" && shown === "whole" ? "turns" : "listed";
  const groups = Object.groupBy([...context.records, ...noted], groupOf);
  const list = (name) => h("ul.records", groups[name]?.map(line));
  const folded = (name) =>
    groups[name] && h("details", h("summary", t(`prompt.${name}`, { count: groups[name].length })), list(name));
  return h(
    "section.card.stack",
    h("h2", t("prompt.records")),
    context.omitted_before && h("p.quiet", t("prompt.omitted_before", { seq: String(context.omitted_before) })),
    list("listed"),
    folded("turns"),
    folded("left_out"),
  );
}

export function budgetCard({ tokens }) {
  const row = ([part, spent]) =>
    h(
      "tr",
      h("th", { scope: "row" }, t(`part.${part}`)),
      h("td", h("progress", { max: tokens.used, value: spent, "aria-hidden": true })),
      h("td", number(spent)),
    );
  const parts = Object.entries(tokens.spent).sort(([, one], [, other]) => other - one);
  return h(
    "section.card.stack",
    h("header.row", h("h2", t("question.budget")), h("span.meta", t("question.used", tokens))),
    h("table.spent", h("tbody", parts.map(row))),
  );
}

/** With `before`, the prompt of the step before, the messages that repeat it are folded away. */
export function promptCard(prompt, before) {
  const [messages, earlier] = [messagesOf(prompt), before ? messagesOf(before) : []];
  const firstNew = messages.findIndex((each, at) => at >= earlier.length || stringify(each) !== stringify(earlier[at]));
  const repeated = messages.slice(0, firstNew < 0 ? messages.length : firstNew);
  const share = percent(sharedStart(joined(messages), joined(earlier)));
  return h(
    "section.card.stack.prompt",
    h("h2", t("question.prompt")),
    before && h("p.quiet", t("prompt.repeats", { share })),
    repeated.length > 0 &&
      h(
        "details",
        h("summary", t("prompt.repeated", { count: repeated.length })),
        h("div.stack", repeated.map(message)),
      ),
    messages.slice(repeated.length).map(message),
    jsonOnRequest(t("prompt.json"), prompt),
  );
}

function joined(messages) {
  return messages.flatMap(({ role, texts }) => [role, ...texts]).join("\n");
}

/** The share of `text` that `earlier` also starts with, which is what a provider's cache can spare. */
function sharedStart(text, earlier) {
  let same = 0;
  while (same < text.length && text[same] === earlier[same]) same++;
  return same / text.length;
}

/** Returns each message's role and texts, whichever provider's names the prompt has for them. */
function messagesOf(prompt) {
  const system = prompt.system ?? prompt.instructions ?? prompt.system_instruction;
  const listed = prompt.messages ?? prompt.input ?? prompt.contents ?? [{ role: "text", content: prompt.text }];
  return (system ? [{ role: "system", content: system }, ...listed] : listed).map((item) => {
    const blocks = [item.content ?? item.parts ?? (item.tool_calls ? [] : item), item.tool_calls ?? []].flat();
    return { role: item.role ?? item.type ?? item.kind, texts: blocks.map(readable).filter(Boolean) };
  });
}

/** Returns a block as a person reads it: a call as `name(arguments)`, and a result without its ids and escapes. */
function readable(block) {
  if (!isContainer(block)) return asText(block);
  const call = block.function ?? block.functionCall ?? block;
  const [name, given] = [call.name ?? call.tool_name ?? call.toolName, call.arguments ?? call.args ?? call.input];
  if (name && given) return `${name}(${asText(given)})`;
  const thought = block.thinking ?? (block.part_kind === "thinking" && block.content);
  if (thought) return `[${t("prompt.thinking")}] ${thought}`;
  const inner = block.text ?? block.content ?? block.output?.value ?? block.output ?? block;
  return Array.isArray(inner) ? inner.map((each) => each?.text ?? asText(each)).join("\n") : asText(inner);
}

function message({ role, texts }) {
  return h(
    "div.message",
    h("h3", { lang: "en" }, role),
    texts.map((text) => valueBlock(text)),
  );
}
