// One record as it was sent, and the part of it that a claim or a hit points to.

import { download, get } from "../lib/api.js";
import { badge, facts, h, heading } from "../lib/dom.js";
import { time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo, scopeOf } from "../lib/route.js";
import { action } from "../parts/actions.js";
import { eraseButton } from "../parts/erasure.js";
import { needsUser } from "../parts/pickers.js";
import { later } from "../parts/states.js";
import { textBlock, valueBlock, withSpans } from "../parts/value.js";

const TYPED_TO_ERASE = 6;
const CONTEXT_CHARACTERS = 20_000;

export function recordView(place) {
  const { workspace, user, id = "", pointer } = place;
  if (!user) return [heading(t("record.title")), needsUser("record", { id, pointer })];
  const [path, scope] = [`records/${encodeURIComponent(id)}`, scopeOf({ workspace, user })];

  async function load() {
    const record = await get(path, scope);
    const part = pointer && later(async () => valueBlock(await get(path, { ...scope, pointer })));
    return [
      about(record, scope, path),
      part &&
        h("section.card.stack.evidence", h("header.row", h("h2", t("record.evidence")), h("code.meta", pointer)), part),
      h("section.card.stack", content(record, place)),
      h(
        "details",
        { ontoggle: ({ target }) => target.children.length === 1 && target.append(valueBlock(record)) },
        h("summary", t("record.json")),
      ),
    ];
  }

  const shown = later(load, () => shown.querySelector("mark")?.scrollIntoView({ block: "center" }));
  return [heading(t("record.title"), t("record.about")), shown];
}

function about(record, scope, path) {
  const { id, conversation_id: conversation } = record;
  const inTimeline = conversation && linkTo("timeline", { conversation, at: record.seq });
  const save = () =>
    record.kind === "document"
      ? download(`documents/${id}/file`, scope, record.filename ?? `${record.title}.txt`)
      : download(path, scope, `${id}.json`);
  const request = () => ({ ...scope, record_id: id });
  return h(
    "section.card.stack",
    h(
      "header.row",
      badge(t(`kind.${record.kind}`)),
      h(
        "h2",
        h("bdi", record.role ? t(`speaker.${record.role}`) : (record.title ?? record.tool ?? t("result.unknown_tool"))),
      ),
      record.retracted && badge(t("entry.retracted"), "warn"),
      record.is_error && badge(t("standing.failed_before"), "bad"),
      record.trusted === false && badge(t("record.untrusted"), "warn"),
    ),
    facts([
      [t("record.time"), time(record.occurred_at)],
      [t("result.source"), record.source],
      [t("record.speaker"), record.name],
      [t("record.task"), record.task_id],
      [t("record.id"), h("code", id)],
      ["SHA-256", h("code", record.sha256)],
    ]),
    h(
      "div.row",
      inTimeline && h("a.button", { href: inTimeline }, t("record.in_conversation", { conversation })),
      action(t("record.download"), {}, save),
      eraseButton({ extent: "record", name: id.slice(-TYPED_TO_ERASE), request, next: inTimeline || linkTo("search") }),
    ),
  );
}

function content(record, place) {
  if (record.kind === "tool_result") {
    return [
      h("h2", t("record.arguments")),
      valueBlock(record.arguments),
      h("h2", t("record.result")),
      valueBlock(record.result),
    ];
  }
  if (!record.pages) {
    const shown = record.content ?? record.message;
    return [h("h2", t("record.content")), typeof shown === "string" ? passage(shown, place) : valueBlock(shown)];
  }
  const pointed = Number(place.pointer?.match(/^\/pages\/(\d+)/)?.[1]) + 1;
  const page = Math.min(Math.max(Math.trunc(place.page) || pointed || 1, 1), record.pages.length);
  const turnTo = (to, label) => h("a.button", { href: linkTo("record", { id: record.id, page: to }) }, label);
  return [
    h("h2", t("record.page_of", { page, pages: record.pages.length })),
    passage(record.pages[page - 1], place),
    h(
      "div.row",
      page > 1 && turnTo(page - 1, t("record.previous")),
      page < record.pages.length && turnTo(page + 1, t("record.next")),
    ),
  ];
}

/** The text, with a hit's passage marked. Of a very long one, what lies around the passage. */
function passage(text, place) {
  const [start, end] = [Number(place.start), Number(place.end)];
  if (!(end > start)) return textBlock(text);
  const [before, marked, after] = withSpans(text, [{ start, end }], (part) => h("mark", part));
  if (marked === undefined) return textBlock(text);
  const isCut = Math.max(before.length, after.length) > CONTEXT_CHARACTERS;
  return [
    h("div.text", before.slice(-CONTEXT_CHARACTERS), marked, after.slice(0, CONTEXT_CHARACTERS)),
    isCut && h("a", { href: linkTo("record", { id: place.id, page: place.page }) }, t("record.from_start")),
  ];
}
