// The rows of a timeline: what was said, what a tool returned, and what was decided.

import { badge, h } from "../lib/dom.js";
import { duration, size, time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo } from "../lib/route.js";
import { age, elaboration, resultsThen, verdict } from "./decision.js";
import { callLine, textBlock, valueBlock } from "./value.js";

const PREVIEW_CHARACTERS = 400;
const TURN_CHARACTERS = 2000;
export const OUTCOME_TONES = { succeeded: "good", failed: "bad", unknown: "warn" };
const TONES = { invalidated: "bad", failed_before: "bad", expired: "warn", writes: "info" };

function original(entry, label = `#${entry.seq}`) {
  return h("a", { href: linkTo("record", { id: entry.id }), title: t("record.open") }, label);
}

function head(entry, who, ...more) {
  return h(
    "header",
    who,
    entry.task_id && badge(t("entry.task", { task: entry.task_id })),
    entry.retracted && badge(t("entry.retracted"), "warn"),
    h(
      "span.meta",
      more,
      time(entry.occurred_at),
      entry.kind === "erased" ? h("span", `#${entry.seq}`) : original(entry),
    ),
  );
}

function tooLarge(entry) {
  return h("p.quiet", t("entry.large", { size: size(entry.bytes) }), " ", original(entry, t("record.open")));
}

/** `place` has the conversation and its share key. `checkedText` draws what the assistant said. */
export function turnRow(entry, place, checkedText) {
  const { role, name, text, calls } = entry.turn;
  const { seq, task_id: task, occurred_at: saidAt } = entry;
  const links = {
    user: h("a", { href: linkTo("question", { ...place, task, seq, as_of: saidAt }) }, t("entry.replay")),
    assistant: h("a", { href: linkTo("step", { conversation: place.conversation, seq }) }, t("entry.why")),
  };
  const who = h("strong", t(`speaker.${role}`), name && [" · ", h("bdi", name)]);
  return h(
    `li.said.${role}`,
    head(entry, who, !entry.retracted && links[role]),
    !entry.whole && tooLarge(entry),
    text ? (role === "assistant" ? checkedText(entry) : textBlock(text, TURN_CHARACTERS)) : null,
    calls.map((call) => h("p.quiet", t("entry.calls"), " ", callLine(call))),
  );
}

/** `now()` is the service's present, in milliseconds. */
export function resultRow(entry, now) {
  const { result } = entry;
  const secondsOld = (Date.parse(entry.occurred_at) - Date.parse(result.queried_at)) / 1000;
  const first = linkTo("record", { id: result.reused_from, share_key: result.share_key });
  return h(
    "li.returned",
    head(entry, h("strong", t(result.reused ? "result.posted_back" : "kind.tool_result"))),
    result.reused &&
      h(
        "p.weighed",
        age(secondsOld),
        h("span.quiet", t("result.fetched_at"), " ", time(result.queried_at)),
        result.reused_from && h("a", { href: first }, t("result.first")),
      ),
    callLine(result),
    entry.whole ? valueBlock(result.value, PREVIEW_CHARACTERS) : tooLarge(entry),
    h(
      "footer",
      result.standing === "fresh" ? life(result, now) : result.standing && ended(result, now),
      result.source && h("span.meta", t("result.source"), h("a", { href: linkTo("sources") }, h("bdi", result.source))),
    ),
  );
}

export function standing(name) {
  return badge(t(`standing.${name}`), name === "fresh" ? "good" : TONES[name]);
}

/** Says what ended a result first, and when. */
function ended(result, now) {
  if (result.outcome) return badge(t(`outcome.${result.outcome}`), OUTCOME_TONES[result.outcome]);
  if (!["expired", "invalidated", "replaced"].includes(result.standing)) return standing(result.standing);
  const [expired, invalidated] = [Date.parse(result.expires_at), Date.parse(result.invalidated_at)];
  const since = (at, more) => h("small", t("result.since"), " ", time(at), more);
  const replaced = result.standing === "replaced" && standing("replaced");
  if (invalidated <= expired) return [standing("invalidated"), since(result.invalidated_at), replaced];
  if (expired > now()) return standing(result.standing);
  return [standing("expired"), since(result.expires_at, result.ttl_shortened && t("result.shortened")), replaced];
}

/** Counts down for as long as it is on the page. */
function life(result, now) {
  const [start, end] = [Date.parse(result.queried_at), Date.parse(result.expires_at)];
  const [left, bar] = [h("span"), h("progress", { max: end - start, "aria-hidden": true })];
  const element = h("span.life", standing("fresh"), bar, left);
  function tick() {
    if (now() >= end) return element.replaceWith(h("span.life", ended({ ...result, standing: "expired" }, now)));
    bar.value = end - now();
    left.textContent = t("result.left", { time: duration(Math.ceil((end - now()) / 1000)) });
    setTimeout(() => element.isConnected && tick(), 1000);
  }
  tick();
  return element;
}

/** A record with nothing of its own to show. */
export function emptyRow(entry) {
  return h("li.erased", head(entry, h("span", t(entry.turn ? "entry.repeated" : "kind.erased"))));
}

/**
 * Whether a logged `/context` call has nothing to add to the rows around it. Its verdict is only a forecast, which a
 * tool's result or a decision about the call overtakes. Its prompt is behind the "Why?" of the answer that follows.
 */
export function isRoutine({ request, decision, reason, after_seq: seq }, page) {
  if (!request || request.question_given || decision === "reuse") return false;
  const later = page.items.filter((entry) => entry.seq > seq).toReversed();
  const end = later.find((entry) => entry.turn?.role === "user")?.seq ?? Infinity;
  const round = later.filter((entry) => entry.seq < end);
  const followsAResult = page.items.some((entry) => entry.seq === request.seq && entry.result);
  const precedesACall = page.decisions.some((each) => !each.request && each.after_seq >= seq && each.after_seq < end);
  const isAnswered = round.some((entry) => entry.turn?.role === "assistant");
  return followsAResult || (isAnswered && (precedesACall || reason === "new_question"));
}

function promptLink({ id, after_seq: seq }, conversation) {
  return h("a.meta", { href: linkTo("step", { conversation, seq, decision: id }) }, t("question.prompt"));
}

/** `seqOf` knows the records on this page. The question is quoted unless it is `asked`, the user's turn above. */
export function decisionRow(decision, conversation, seqOf, asked) {
  const { question, call } = decision;
  const more = elaboration(decision);
  return h(
    "li.decided",
    { title: `POST /${decision.route}` },
    verdict(decision),
    !more && !decision.results.length && call && callLine(call),
    decision.request && promptLink(decision, conversation),
    question && !asked?.startsWith(question) && h("q", question.slice(0, PREVIEW_CHARACTERS)),
    more && h("p.weighed.quiet", h("bdi", more)),
    resultsThen(decision, seqOf),
  );
}
