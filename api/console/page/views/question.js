// Trying a question: the decision, the prompt that would be sent, and what its tokens went on.

import { ask, get } from "../lib/api.js";
import { badge, field, form, h, heading, select } from "../lib/dom.js";
import { number, time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { go, linkTo, scopeOf } from "../lib/route.js";
import { elaboration, verdict } from "../parts/decision.js";
import { conversationPicker, needsUser } from "../parts/pickers.js";
import { later, state } from "../parts/states.js";
import { callLine, valueBlock } from "../parts/value.js";

const DEFAULTS = { tokens: "4000", format: "openai", recall: "conversation" };
const FORMATS = [
  ["openai", "OpenAI"],
  ["anthropic", "Anthropic"],
];
const PARTS = [
  "instructions",
  "memory",
  "guidance",
  "task_summary",
  "recalled",
  "tool_results",
  "turns",
  "question",
  "framing",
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
    const asOf = values.as_of && (values.as_of === untouched ? place.as_of : new Date(values.as_of).toISOString());
    go(linkTo("question", { conversation: place.conversation, task: place.task, ...values, as_of: asOf }));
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
      place.task && badge(t("entry.task", { task: place.task })),
    ),
  );
}

async function outcome(place) {
  const scope = scopeOf(place);
  const { records, now } = await get("timeline", { ...scope, limit: 1 });
  // Asking logs the question under the user's id, so an old link would bring both back after an erasure.
  if (!records) return state(t("timeline.none"), t("timeline.none_next"));
  // With `as_of`, even the present, asking starts no task and adds no step to the timeline.
  const asOf = place.as_of ?? now;
  const { question, format, recall, task } = place;
  const context = await ask("context", {
    ...scope,
    task_id: task,
    question,
    format,
    recall,
    as_of: asOf,
    max_tokens: Number(place.tokens),
  });
  return h("div.outcome", h("div.stack", decisionCard(context, asOf), budgetCard(context)), promptCard(context.prompt));
}

function recordLink(id, content) {
  return h("a", { href: linkTo("record", { id }) }, content);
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
  // A result that another user fetched cannot be opened as this one.
  const result = (each) => (each.shared ? callLine(each) : recordLink(each.id, callLine(each)));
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
    group(t("question.results"), context.tool_results.map(result)),
    group(
      t("question.withheld"),
      context.expired.map((each) => [callLine(each), " ", badge(t(`standing.${each.reason}`), "warn")]),
    ),
  );
}

function budgetCard({ tokens, omitted, cut }) {
  const row = (part) =>
    h(
      "tr",
      h("th", { scope: "row" }, t(`part.${part}`)),
      h("td", h("progress", { max: tokens.used, value: tokens.spent[part], "aria-hidden": true })),
      h("td", number(tokens.spent[part])),
    );
  const records = (ids) => ids.map((id) => recordLink(id, h("code", id)));
  return h(
    "section.card.stack",
    h("header.row", h("h2", t("question.budget")), h("span.meta", t("question.used", tokens))),
    h("table.spent", h("tbody", PARTS.filter((part) => tokens.spent[part]).map(row))),
    group(t("question.cut"), records(cut)),
    group(t("question.omitted"), records(omitted)),
    cut.length + omitted.length === 0 && h("p.quiet", t("question.all_fits")),
  );
}

function promptCard(prompt) {
  const message = (role, ...values) =>
    h(
      "div.message",
      h("h3", { lang: "en" }, role),
      values.map((value) => valueBlock(value)),
    );
  const contentOf = ({ content, tool_calls: calls }) =>
    Array.isArray(content) ? content.map((block) => block.text ?? block) : [content ?? calls];
  return h(
    "section.card.stack.prompt",
    h("h2", t("question.prompt")),
    prompt.messages
      ? [message("system", prompt.system), prompt.messages.map((each) => message(each.role, ...contentOf(each)))]
      : valueBlock(prompt.text),
  );
}
