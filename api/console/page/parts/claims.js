// Marks the numbers, dates and ids in what the assistant said, by what the records held when it spoke.

import { ask } from "../lib/api.js";
import { badge, fill, h } from "../lib/dom.js";
import { asText } from "../lib/exact.js";
import { t } from "../lib/language.js";
import { linkTo } from "../lib/route.js";
import { explanation } from "./states.js";
import { textBlock, withSpans } from "./value.js";

const FIRST_CHARACTERS = 10_000; // all that one call checks
const TONES = { approximate: "warn", unsupported: "bad", derived: "info" };

/** Returns a function that draws a turn's text. Turns are checked as they come into sight, one at a time. */
export function claimChecker(scope) {
  const checks = new Map();
  const inSight = new Set();
  let running = false;

  async function run() {
    running = true;
    while (inSight.size) {
      const element = [...inSight].at(-1);
      inSight.delete(element);
      observer.unobserve(element);
      if (element.isConnected) await checks.get(element)();
    }
    running = false;
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) inSight[isIntersecting ? "add" : "delete"](target);
      if (!running) run();
    },
    { rootMargin: "300px" },
  );

  return (text, asked) => {
    const element = checked(text, () => ask("grounding", { ...scope, ...asked, text }), checks);
    observer.observe(element);
    return element;
  };
}

function checked(text, request, checks) {
  const block = textBlock(text, FIRST_CHARACTERS);
  const notes = h("ul.claims", h("li.loading", t("claim.checking")));
  async function check() {
    try {
      const { claims, complete } = await request();
      const start = block.firstChild.firstChild;
      start.replaceWith(...withSpans(start.data, claims, mark));
      fill(notes, claims.filter(needsNote).map(note), !complete && h("li.quiet", t("claim.incomplete")));
    } catch (error) {
      const retry = h("button.plain", { onclick: check }, t("error.retry"));
      fill(notes, h("li.quiet", t("claim.failed"), " ", explanation(error), " ", retry));
    }
  }
  const element = h("div", block, notes);
  checks.set(element, check);
  return element;
}

function evidence({ record_id: id, pointer }) {
  return linkTo("record", { id, pointer });
}

function mark(text, claim) {
  const [name, title] = [`claim.${claim.status}`, t(`claim.${claim.status}`)];
  const source = claim.record_id ? claim : claim.operands[0];
  return source ? h(`a.${name}`, { href: evidence(source), title }, text) : h(`mark.${name}`, { title }, text);
}

function needsNote(claim) {
  return claim.status !== "supported" || claim.fresh === false;
}

function note(claim) {
  const sources = claim.record_id ? [{ ...claim, value: claim.exact }] : claim.operands;
  const links = sources.map((each) =>
    h("a", { href: evidence(each) }, t("claim.evidence", { value: asText(each.value) })),
  );
  return h(
    "li",
    claim.status in TONES && badge(t(`claim.${claim.status}`), TONES[claim.status]),
    claim.fresh === false && badge(t("claim.stale"), "warn"),
    h("q", claim.text),
    claim.formula && h("code", claim.formula),
    sources.length ? links : h("span.quiet", t("claim.no_evidence")),
  );
}
