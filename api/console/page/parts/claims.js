// Marks the numbers, dates and ids in what the assistant said, by what the records held when it spoke.

import { ask } from "../lib/api.js";
import { badge, fill, h } from "../lib/dom.js";
import { asText } from "../lib/exact.js";
import { t } from "../lib/language.js";
import { linkTo } from "../lib/route.js";
import { age, resultLink, ttlThen } from "./decision.js";
import { explanation } from "./states.js";
import { textBlock, withSpans } from "./value.js";

const FIRST_CHARACTERS = 10_000; // all that one call checks
const MOST_VALUES_QUOTED = 3;
const TONES = { approximate: "warn", unsupported: "bad", derived: "info" };

/** Returns a function that draws a turn of the timeline's `page`. Turns are checked as they come into sight. */
export function claimChecker(scope, page) {
  const seqOf = new Map(page.items.map((entry) => [entry.id, entry.seq]));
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

  return ({ seq, occurred_at: saidAt, turn: { text } }) => {
    const asked = { ...askedBefore(page, seq), as_of: saidAt, up_to_seq: seq };
    const request = () => ask("grounding", { ...scope, ...asked, text });
    const element = checked(text, request, checks, { ...asked, seqOf, page, scope });
    observer.observe(element);
    return element;
  };
}

/** The permissions and the time zone that the agent last worked with before a record. */
export function askedBefore(page, seq) {
  const decision = page.decisions.findLast((each) => each.after_seq < seq);
  const keyed = page.items.find((entry) => entry.seq < seq && entry.result?.share_key);
  return { share_key: decision?.share_key ?? keyed?.result.share_key, timezone: decision?.timezone };
}

function checked(text, request, checks, step) {
  const block = textBlock(text, FIRST_CHARACTERS);
  const notes = h("ul.claims", h("li.loading", t("claim.checking")));
  async function check() {
    try {
      const { claims, complete } = await request();
      const start = block.firstChild.firstChild;
      start.replaceWith(...withSpans(start.data, claims, (part, claim) => mark(part, claim, step)));
      const doubtful = claims.filter((claim) => claim.status !== "supported").map((claim) => note(claim, step));
      fill(notes, origins(claims, step), doubtful, !complete && h("li.quiet", t("claim.incomplete")));
    } catch (error) {
      const retry = h("button.plain", { onclick: check }, t("error.retry"));
      fill(notes, h("li.quiet", t("claim.failed"), " ", explanation(error), " ", retry));
    }
  }
  const element = h("div", block, notes);
  checks.set(element, check);
  return element;
}

function evidence({ record_id: id, pointer }, step) {
  if (id) return linkTo("record", { id, pointer, share_key: step.share_key });
  return linkTo(pointer.startsWith("/profile") ? "profiles" : "memory");
}

/** A line for each tool result that the claims rest on: which it was, how old, and whether it was still fresh. */
function origins(claims, step) {
  const byResult = Map.groupBy(
    claims.filter((claim) => claim.result),
    (claim) => claim.result.id,
  );
  return [...byResult.values()].map((resting) => {
    const [{ result }] = resting;
    const stale = result.stale_because;
    const values = [...new Set(resting.map((claim) => claim.text))];
    const earlier = stale && saidBefore(values[0], step);
    return h(
      "li.origin",
      h("q", values.slice(0, MOST_VALUES_QUOTED).join(", "), values.length > MOST_VALUES_QUOTED && "…"),
      h("span.quiet", t("claim.from")),
      resultLink(result, step),
      age((Date.parse(step.as_of) - Date.parse(result.queried_at)) / 1000, { stale }),
      stale && badge(t(`claim.stale_${stale}`), "bad"),
      result.ttl_seconds !== null && ttlThen(result.ttl_seconds),
      result.shared && h("span.quiet", t("result.shared")),
      earlier,
    );
  });
}

/** A stale result leaves the prompt, but an answer that quoted it stays, and the model may have read the value there. */
function saidBefore(value, { page, scope, up_to_seq: end }) {
  const quotes = ({ seq, turn }) => seq < end && turn?.role === "assistant" && turn.text?.includes(value);
  const seq = page.items.find(quotes)?.seq;
  const href = linkTo("timeline", { conversation: scope.conversation_id, at: seq });
  return seq && h("a", { href }, t("claim.said_before", { seq: String(seq) }));
}

function mark(text, claim, step) {
  const [name, title] = [`claim.${claim.status}`, t(`claim.${claim.status}`)];
  const source = claim.pointer ? claim : claim.operands[0];
  return source ? h(`a.${name}`, { href: evidence(source, step), title }, text) : h(`mark.${name}`, { title }, text);
}

function note(claim, step) {
  const sources = claim.pointer ? [{ ...claim, value: claim.exact }] : claim.operands;
  const links = sources.map((each) =>
    h("a", { href: evidence(each, step) }, t("claim.evidence", { value: asText(each.value) })),
  );
  return h(
    "li",
    badge(t(`claim.${claim.status}`), TONES[claim.status]),
    h("q", claim.text),
    claim.formula && h("code", claim.formula),
    sources.length ? links : h("span.quiet", t("claim.no_evidence")),
  );
}
