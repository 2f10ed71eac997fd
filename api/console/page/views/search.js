// Finding what was said, fetched or filed.

import { ask } from "../lib/api.js";
import { badge, checkbox, field, form, h, heading, select, table, tableRow } from "../lib/dom.js";
import { number, time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { go, linkTo, scopeOf } from "../lib/route.js";
import { standing } from "../parts/entries.js";
import { highlighted } from "../parts/highlight.js";
import { pagedList } from "../parts/list.js";
import { needsUser } from "../parts/pickers.js";
import { later, state } from "../parts/states.js";

const FIRST_HITS = 30;
const MOST_HITS = 100; // all that one search returns

export function searchView({ workspace, user, query, kind, exact, more }) {
  const top = heading(t("search.title"), t("search.about"));
  if (!user) return [top, needsUser("search")];
  const scope = scopeOf({ workspace, user });
  const kinds = [
    ["", t("search.all_kinds")],
    ...["turn", "tool_result", "document"].map((name) => [name, t(`kind.${name}`)]),
  ];
  const filters = form(
    "form.row.filters.wide",
    (values) => go(linkTo("search", values)),
    field(
      t("search.label"),
      h("input", { id: "query", name: "query", type: "search", value: query, autofocus: !query }),
    ),
    field(t("search.kind"), select({ name: "kind" }, kinds, kind)),
    checkbox(t("search.exact"), { name: "exact", checked: Boolean(exact) }),
    h("button.primary", { id: "search" }, t("search.title")),
  );
  const request = {
    ...scope,
    query,
    kinds: kind && [kind],
    exact: Boolean(exact),
    limit: more ? MOST_HITS : FIRST_HITS,
  };
  const further = !more && h("a", { href: linkTo("search", { query, kind, exact, more: 1 }) }, t("action.more"));
  return [top, filters, query ? later(() => hits(request, further)) : documents(scope)];
}

async function hits(request, further) {
  const found = await ask("search", request);
  const notes = [
    found.pending > 0 && t("search.pending", { count: found.pending }),
    found.incomplete && t("search.incomplete"),
  ];
  const count = found.hits.length;
  const isCut = count === request.limit;
  const tally = () =>
    isCut
      ? [t("search.first", { count }), " ", further ? further.cloneNode(true) : t("search.narrow")]
      : t("search.count", { count });
  return [
    notes.map((note) => note && h("p.note", note)),
    found.hits.length
      ? [
          h("p.quiet", { role: "status" }, tally()),
          found.hits.map((hit) => hitCard(hit, request)),
          isCut && h("p.quiet", tally()),
        ]
      : state(t("search.none"), t("search.none_next")),
  ];
}

function hitCard(hit, { query, exact }) {
  const { id, page, start, end, conversation_id: conversation } = hit;
  return h(
    "article.card.stack.hit",
    h(
      "header.row",
      badge(t(`kind.${hit.kind}`)),
      h("strong", h("bdi", hit.role ? t(`speaker.${hit.role}`) : (hit.title ?? hit.tool))),
      hit.shared && badge(t("record.shared"), "info"),
      page && h("span.quiet", t("record.page", { page })),
      hit.fresh !== null && standing(hit.fresh ? "fresh" : (hit.stale_because ?? "expired")),
      h("span.meta", time(hit.occurred_at)),
    ),
    h("p.text", highlighted(hit.text, { query, exact })),
    h(
      "p.details",
      h("a", { href: linkTo("record", { id, page, start, end, query, exact }) }, t("record.open")),
      conversation &&
        h(
          "a",
          { href: linkTo("timeline", { conversation, at: hit.seq }) },
          t("record.in_conversation", { conversation }),
        ),
    ),
  );
}

function documents(scope) {
  const columns = ["title", "pages", "owner", "filed"].map((name) => t(`documents.${name}`));
  const item = (each) =>
    tableRow(columns, [
      h("a", { href: linkTo("record", { id: each.id }) }, h("bdi", each.title)),
      each.pages ? number(each.pages) : "–",
      each.shared ? t("memory.shared") : scope.user_id,
      time(each.occurred_at),
    ]);
  const around = (body) => [h("h2", t("documents.all")), table(t("documents.all"), columns, body)];
  return pagedList({
    path: "documents",
    query: scope,
    into: h("tbody"),
    around,
    item,
    empty: () => state(t("search.start"), t("search.start_next")),
  });
}
