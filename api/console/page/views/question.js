// Trying a question: the decision, the prompt that would be sent, and what its tokens went on.

import { ask, get } from "../lib/api.js";
import { badge, field, form, h, heading, select } from "../lib/dom.js";
import { time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { go, linkTo, scopeOf } from "../lib/route.js";
import { age, elaboration, verdict } from "../parts/decision.js";
import { conversationPicker, needsUser } from "../parts/pickers.js";
import { budgetCard, promptCard, recordsCard } from "../parts/prompt.js";
import { later, state } from "../parts/states.js";
import { callLine } from "../parts/value.js";

const DEFAULTS = { tokens: "16000", format: "openai", recall: "conversation" };
const FORMATS = [
  ["openai", "OpenAI"],
  ["responses", "OpenAI Responses"],
  ["anthropic", "Anthropic"],
  ["gemini", "Gemini"],
];

export function questionView(given) {
  const place = { ...DEFAULTS, ...given };
  const { user, conversation } = place;
  if (!user || !conversation) {
    const choose = user
      ? [h("h2", t("question.choose")), conversationPicker("question", place)]
      : needsUser("question");
    return [heading(t("question.title"), t("question.about")), choose];
  }
  const back = h(
    "a.button",
    { href: linkTo("timeline", { conversation }) },
    h("bdi", t("question.back", { conversation })),
  );
  return [heading(t("question.title"), t("question.about"), back), questionForm(place), later(() => outcome(place))];
}

function localTime(text) {
  const moment = new Date(text);
  return Number.isNaN(moment.getTime())
    ? ""
    : new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

function questionForm(place) {
  const moment = h("input", {
    id: "as-of",
    name: "as_of",
    type: "datetime-local",
    step: 1,
    value: localTime(place.as_of),
  });
  const untouched = moment.value;
  function submit(values) {
    // The field shows whole seconds, and the address may hold a finer time.
    const { conversation, task, share_key: shareKey, seq, as_of: asOf } = place;
    const when =
      values.as_of === untouched
        ? { seq, as_of: asOf }
        : { as_of: values.as_of && new Date(values.as_of).toISOString() };
    go(linkTo("question", { conversation, task, share_key: shareKey, ...values, ...when }));
  }
  const question = { id: "question", name: "question", value: place.question, placeholder: t("question.placeholder") };
  const tokens = {
    id: "tokens",
    name: "tokens",
    type: "number",
    min: 200,
    max: 2_000_000,
    required: true,
    value: place.tokens,
  };
  const reaches = ["none", "conversation", "user"].map((name) => [name, t(`recall.${name}`)]);
  return form(
    "form.card.stack",
    submit,
    h(
      "div.row.filters.wide",
      field(t("question.label"), h("input", question)),
      h("button.primary", { id: "try" }, t("question.try")),
    ),
    h(
      "div.row.filters",
      field(t("question.as_of"), moment),
      field(t("question.budget"), h("input", tokens)),
      field(t("question.format"), select({ name: "format" }, [...FORMATS, ["text", t("question.text")]], place.format)),
      field(t("question.recall"), select({ name: "recall" }, reaches, place.recall)),
      place.seq && badge(t("question.up_to", place)),
      place.task && badge(t("entry.task", { task: place.task })),
    ),
  );
}

async function outcome(place) {
  const scope = scopeOf(place);
  const { records, now } = await get("timeline", { ...scope, limit: 1 });
  if (!records) return state(t("timeline.none"), t("timeline.none_next"));
  const asOf = place.as_of ?? now;
  const { question, format, recall, task } = place;
  const context = await ask("context", {
    ...scope,
    task_id: task,
    question,
    format,
    recall,
    share_key: place.share_key,
    as_of: asOf,
    up_to_seq: Number(place.seq ?? records), // a replay, so that it is not logged as if the agent had asked
    max_tokens: Number(place.tokens),
  });
  return h(
    "div.outcome",
    h("div.stack", decisionCard(context, asOf), recordsCard(context, place.share_key), budgetCard(context)),
    promptCard(context.prompt),
  );
}

function group(title, items) {
  return (
    items.length > 0 &&
    h(
      "div",
      h("h3", title),
      h(
        "ul.bare",
        items.map((item) => h("li", item)),
      ),
    )
  );
}

function decisionCard(context, asOf) {
  const { decision } = context;
  const { clarification } = decision;
  const reused = (each) => [callLine(each), " ", age(each.age_seconds)];
  return h(
    "section.card.stack",
    h("header.row", h("h2", t("question.decision")), h("span.meta", time(asOf))),
    context.current_question && h("blockquote.text.clamped", context.current_question),
    h("p.row", { role: "status" }, verdict(decision)),
    elaboration(decision) && h("p.text", decision.explanation),
    clarification &&
      group(t("question.ask"), [clarification.question, ...clarification.options.map((each) => `– ${each.label}`)]),
    decision.decision === "requery" && group(t("question.calls"), decision.calls.map(callLine)),
    group(t("question.unresolved"), decision.unresolved ?? []),
    group(t("result.reused"), decision.results.map(reused)),
  );
}
