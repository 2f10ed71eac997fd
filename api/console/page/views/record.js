// One record as it was sent, and the part of it that a claim or a hit points to.

import { download, get } from "../lib/api.js";
import { badge, facts, h, heading } from "../lib/dom.js";
import { time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo, scopeOf } from "../lib/route.js";
import { session } from "../lib/session.js";
import { action } from "../parts/actions.js";
import { eraseButton } from "../parts/erasure.js";
import { highlighted } from "../parts/highlight.js";
import { needsUser } from "../parts/pickers.js";
import { later, state } from "../parts/states.js";
import { jsonOnRequest, textBlock, valueBlock, withSpans } from "../parts/value.js";

const TYPED_TO_ERASE = 6;
const CONTEXT_CHARACTERS = 2000;

export function recordView(place) {
  const { workspace, user, id = "", pointer } = place;
  if (!user) return [heading(t("record.title")), needsUser("record", { id, pointer })];
  const [path, scope] = [`records/${encodeURIComponent(id)}`, scopeOf({ workspace, user })];

  const query = { ...scope, share_key: place.share_key };

  async function load() {
    let record;
    try {
      record = await get(path, query);
    } catch (error) {
      if (error.status === 404 && place.anyone) return openAsItsOwner(place, error);
      throw error;
    }
    const part = pointer && later(async () => valueBlock(await get(path, { ...query, pointer })));
    const isHit = place.end && !record.pages;
    return [
      record.shared && record.kind === "tool_result" ? aboutShared(record) : about(record, scope, path),
      isHit &&
        h(
          "section.card.stack.evidence",
          h("h2", t("record.hit")),
          passage((await get(`${path}/text`, scope)).pages[0], place),
        ),
      part &&
        h("section.card.stack.evidence", h("header.row", h("h2", t("record.evidence")), h("code.meta", pointer)), part),
      h("section.card.stack", content(record, place)),
      jsonOnRequest(t("record.json"), record),
    ];
  }

  const hit = () => shown.querySelector(".passage mark") ?? shown.querySelector(".passage");
  const shown = later(load, () => hit()?.scrollIntoView({ block: "center" }));
  return [heading(t("record.title"), t("record.about")), shown];
}

/** The evidence of a memory that the workspace shares may be any user's. */
async function openAsItsOwner({ workspace, id }, notFound) {
  if (session.identity.user_id) return state(t("record.anothers"), t("record.anothers_next"));
  const [owner] = (await get("users", { workspace_id: workspace, record_id: id })).items;
  if (!owner) throw notFound;
  location.replace(linkTo("record", { id, user: owner.user_id }));
}

function aboutShared(result) {
  return h(
    "section.card.stack",
    h("header.row", badge(t("kind.tool_result")), h("h2", h("bdi", result.tool)), badge(t("record.shared"), "info")),
    h("p.quiet", t("record.fetched_by_another")),
    facts([
      [t("record.fetched"), time(result.queried_at)],
      [t("result.source"), result.source],
    ]),
  );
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
      record.shared && badge(t("record.shared"), "info"),
      record.retracted && badge(t("entry.retracted"), "warn"),
      record.is_error && badge(t("standing.failed_before"), "bad"),
      record.trusted === false && badge(t("record.untrusted"), "warn"),
    ),
    facts([
      [t("record.time"), time(record.occurred_at)],
      [t("record.fetched"), record.queried_at !== record.occurred_at && record.queried_at && time(record.queried_at)],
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
      eraseButton({
        extent: "record",
        name: id.slice(-TYPED_TO_ERASE),
        request,
        warning: record.shared && t("erase.shared_document"),
        next: inTimeline || linkTo("search"),
      }),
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
    return [h("h2", t("record.content")), typeof shown === "string" ? textBlock(shown) : valueBlock(shown)];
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
  const [before, marked, after] = withSpans(text, [{ start, end }], (part) =>
    h("span.passage", highlighted(part, place)),
  );
  if (marked === undefined) return textBlock(text);
  const isCut = Math.max(before.length, after.length) > CONTEXT_CHARACTERS;
  return [
    h("div.text", before.slice(-CONTEXT_CHARACTERS), marked, after.slice(0, CONTEXT_CHARACTERS)),
    isCut && h("a", { href: linkTo("record", { id: place.id, page: place.page }) }, t("record.from_start")),
  ];
}
