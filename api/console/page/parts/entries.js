// The rows of a timeline: what was said, what a tool returned, and what was decided.

import { badge, h } from "../lib/dom.js";
import { duration, size, time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo } from "../lib/route.js";
import { elaboration, verdict } from "./decision.js";
import { callLine, textBlock, valueBlock } from "./value.js";

const PREVIEW_CHARACTERS = 400;
const TURN_CHARACTERS = 2000;
const MOST_RECORDS_NAMED = 5;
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

/** `checkedText` draws what the assistant said. */
export function turnRow(entry, conversation, checkedText) {
  const { role, name, text, calls } = entry.turn;
  const replay = linkTo("question", { conversation, task: entry.task_id, as_of: entry.occurred_at });
  const who = h("strong", t(`speaker.${role}`), name && [" · ", h("bdi", name)]);
  return h(
    `li.said.${role}`,
    head(entry, who, role === "user" && !entry.retracted && h("a", { href: replay }, t("entry.replay"))),
    !entry.whole && tooLarge(entry),
    text ? (role === "assistant" ? checkedText(text) : textBlock(text, TURN_CHARACTERS)) : null,
    calls.map((call) => h("p.quiet", t("entry.calls"), " ", callLine(call))),
  );
}

/** `now()` is the service's present, in milliseconds. */
export function resultRow(entry, now) {
  const { result } = entry;
  return h(
    "li.returned",
    head(entry, h("strong", t("kind.tool_result"))),
    callLine(result),
    entry.whole ? valueBlock(result.value, PREVIEW_CHARACTERS) : tooLarge(entry),
    h(
      "footer",
      result.standing === "fresh" ? life(result, now) : result.standing && standing(result.standing),
      result.source && h("span.meta", t("result.source"), h("a", { href: linkTo("sources") }, h("bdi", result.source))),
    ),
  );
}

export function standing(name) {
  return badge(t(`standing.${name}`), name === "fresh" ? "good" : TONES[name]);
}

/** Counts down for as long as it is on the page. */
function life(result, now) {
  const [start, end] = [Date.parse(result.queried_at), Date.parse(result.expires_at)];
  const [left, bar] = [h("span"), h("progress", { max: end - start, "aria-hidden": true })];
  const element = h("span.life", standing("fresh"), bar, left);
  function tick() {
    if (now() >= end) return element.replaceWith(standing("expired"));
    bar.value = end - now();
    left.textContent = t("result.left", { time: duration(Math.ceil((end - now()) / 1000)) });
    setTimeout(() => element.isConnected && tick(), 1000);
  }
  tick();
  return element;
}

export function erasedRow(entry) {
  return h("li.erased", head(entry, h("span", t("kind.erased"))));
}

/** `seqOf` knows the records on this page. The question is quoted unless it is `asked`, the user's turn above. */
export function decisionRow(decision, seqOf, asked) {
  const { question, call } = decision;
  const more = elaboration(decision);
  const reused = decision.decision === "reuse" && decision.route === "reuse-decision" ? decision.record_ids : [];
  const link = (id) =>
    h(
      "a",
      { href: linkTo("record", { id }) },
      seqOf.has(id) ? t("entry.uses", { seq: String(seqOf.get(id)) }) : t("entry.uses_other"),
    );
  return h(
    "li.decided",
    { title: `POST /${decision.route}` },
    verdict(decision),
    question && !asked?.startsWith(question) && h("q", question.slice(0, PREVIEW_CHARACTERS)),
    more ? h("bdi.quiet", more) : decision.decision === "requery" && call && h("code.quiet", call.tool),
    reused.slice(0, MOST_RECORDS_NAMED).map(link),
  );
}
