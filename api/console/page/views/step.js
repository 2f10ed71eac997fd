// One step of a conversation: the prompt behind an answer, built again from the log.

import { ask, get } from "../lib/api.js";
import { h, heading } from "../lib/dom.js";
import { time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo, scopeOf } from "../lib/route.js";
import { claimChecker } from "../parts/claims.js";
import { decisionRow, isRoutine } from "../parts/entries.js";
import { budgetCard, promptCard, recordsCard } from "../parts/prompt.js";
import { later, state } from "../parts/states.js";
import { callLine } from "../parts/value.js";
import { conversationsView } from "./conversations.js";

const RECORDS_READ = 200;
const RECORDS_AFTER = 20; // so that the page holds the answer to a `/context` call

/** `seq` is the assistant's turn. With `decision`, a logged `/context` call, it is the last record before that call. */
export function stepView(place) {
  const { user, conversation, seq } = place;
  if (!user || !conversation) return conversationsView(place);
  const back = h(
    "a.button",
    { href: linkTo("timeline", { conversation, at: seq }) },
    h("bdi", t("question.back", place)),
  );
  return [heading(t("step.title"), t("step.about"), back), later(() => load(place))];
}

async function load(place) {
  const scope = scopeOf(place);
  const page = await get("timeline", { ...scope, through: Number(place.seq) + RECORDS_AFTER, limit: RECORDS_READ });
  const steps = stepsOf(page);
  const isAnswer = (entry) => entry.seq === Number(place.seq);
  const isChosen = ({ decision, answers }) =>
    place.decision ? decision?.id === place.decision : answers.some(isAnswer);
  const step = steps.find(isChosen);
  if (!step) return state(t("step.none"), t("timeline.none_next"));
  const previous = steps
    .slice(0, steps.indexOf(step))
    .findLast((each) => each.request.task_id === step.request.task_id);
  const answer = place.decision ? step.answers.at(-1) : step.answers.find(isAnswer);
  const replay = (each) => each && ask("context", { ...scope, ...each.request });
  const [context, before] = await Promise.all([replay(step), replay(previous)]);
  return h(
    "div.outcome",
    h(
      "div.stack",
      summary({ ...step, answer }, context, page, scope),
      recordsCard(context, step.request.share_key),
      budgetCard(context),
    ),
    promptCard(context.prompt, before?.prompt),
  );
}

/** The steps in order, each with the request that replays it. An answer belongs to its round's last `/context` call. */
function stepsOf(page) {
  const calls = page.decisions
    .filter((each) => each.request)
    .map((decision) => ({ decision, answers: [], request: logged(decision) }));
  const steps = [];
  let waiting = [];
  for (const entry of page.items.toReversed()) {
    const made = calls.filter(({ decision }) => decision.after_seq === entry.seq - 1);
    steps.push(...made);
    if (made.length) waiting = made;
    if (entry.turn?.role === "user") waiting = waiting.filter((each) => !each.answers.length);
    if (entry.turn?.role !== "assistant") continue;
    const step = waiting.findLast((each) => each.request.task_id === entry.task_id);
    if (step) step.answers.push(entry);
    else
      steps.push({
        answers: [entry],
        request: { up_to_seq: entry.seq - 1, as_of: entry.occurred_at, task_id: entry.task_id },
      });
  }
  return [...steps, ...calls.filter((each) => !steps.includes(each))];
}

function logged({ request: { seq, question_given: given, ...options }, question, decided_at: decidedAt }) {
  return { ...options, question: given ? question : null, up_to_seq: seq, as_of: decidedAt };
}

function summary({ answer, decision, request }, context, page, scope) {
  const seqOf = new Map(page.items.map((entry) => [entry.id, entry.seq]));
  const end = answer?.seq ?? request.up_to_seq + 1;
  const asked = page.items.find((entry) => entry.seq < end && entry.turn?.role === "user")?.seq ?? 0;
  const decisions = page.decisions.filter(
    (each) =>
      (each === decision && !isRoutine(each, page)) ||
      (!each.request && each.after_seq >= asked && each.after_seq < end),
  );
  const calls = answer?.turn.calls.map((call) => h("p.quiet", t("entry.calls"), " ", callLine(call)));
  const row = (each) => decisionRow({ ...each, request: null }, scope.conversation_id, seqOf, context.current_question);
  const addedLater = page.items.some((entry) => entry.result && entry.seq > request.up_to_seq && entry.seq < end);
  return [
    h(
      "section.card.stack",
      h("header.row", h("h2", t("step.asked")), h("span.meta", time(request.as_of))),
      context.current_question && h("blockquote.text.clamped", context.current_question),
      answer && [h("h2", t("step.answered")), answer.turn.text ? claimChecker(scope, page)(answer) : null, calls],
      decisions.length > 0 && [h("h2", t("step.decisions")), h("ol.stack.bare", decisions.map(row))],
    ),
    !decision && h("p.note", t("step.not_asked")),
    decision && context.recalled.length > 0 && h("p.note", t("step.recalled_again")),
    addedLater && h("p.note", t("step.asked_earlier", { seq: String(request.up_to_seq) })),
  ];
}
