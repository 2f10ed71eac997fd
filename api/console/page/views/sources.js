// How long each source's data stays true, and how well that is working.

import { send } from "../lib/api.js";
import { badge, field, h, heading, select, swap, table, tableRow } from "../lib/dom.js";
import { duration, number, percent, readDuration } from "../lib/format.js";
import { t } from "../lib/language.js";
import { action, editor, limits } from "../parts/actions.js";
import { invalidate } from "../parts/invalidation.js";
import { pagedList } from "../parts/list.js";
import { notify, state } from "../parts/states.js";

const COLUMNS = ["name", "ttl", "share", "reuse", "saved", "changed", "suggested", "actions"];
const EDITING = { role: "admin", shared: true };

const columns = () => COLUMNS.map((name) => t(`sources.${name}`));

export function sourcesView({ workspace }) {
  return [
    heading(t("sources.title"), t("sources.about")),
    limits(EDITING, t("sources.limits")),
    pagedList({
      path: "sources",
      query: { workspace_id: workspace },
      into: h("tbody"),
      around: (body) => table(t("sources.title"), columns(), body),
      item: (source) => sourceRow(source, workspace),
      empty: () => state(t("sources.none"), t("sources.none_next")),
    }),
  ];
}

function ttlText(ttl) {
  return ttl === "auto" ? t("sources.auto") : duration(ttl);
}

function sourceRow(source, workspace) {
  const rate = (share, count) => h("span", percent(share), count > 0 && h("small", t("sources.out_of", { count })));
  const row = tableRow(columns(), [
    [h("bdi", source.name), !source.registered && [" ", badge(t("sources.unregistered"))]],
    source.ttl_seconds ? ttlText(source.ttl_seconds) : t("sources.never"),
    t(`share.${source.share}`),
    rate(source.reuse_rate, source.decisions),
    number(source.calls_saved),
    rate(source.change_rate, source.repeats),
    duration(source.suggested_ttl_seconds),
    h(
      "div.row.tight",
      action(t("action.edit"), EDITING, edit),
      action(t("sources.invalidate"), { role: "agent", shared: true }, () => invalidate(source, workspace)),
    ),
  ]);

  function edit() {
    async function save(values) {
      const changes = changesIn(values, source);
      if (Object.values(changes).includes(null)) return t("sources.bad_duration");
      // The name is not in the path: a browser resolves a name of "." or ".." there, however it is escaped.
      const body = { workspace_id: workspace, sources: { [source.name]: changes } };
      const [saved] = (await send("PATCH", "catalog", { body })).sources;
      swap(editing, sourceRow({ ...source, ...saved, registered: true }, workspace));
      notify(t("sources.policy_saved", source));
    }
    const form = editor({ fields: policyFields(source), save, cancel: () => swap(editing, row) });
    const editing = h("tr", h("td", { colspan: COLUMNS.length }, form));
    row.replaceWith(editing);
  }
  return row;
}

/** Leaves out what the person did not touch, which someone else may have changed since the page was loaded. */
function changesIn({ ttl, share, now }, source) {
  const isAuto = ["auto", t("sources.auto").toLowerCase()].includes(ttl.trim().toLowerCase());
  return {
    ...(ttl !== ttlText(source.ttl_seconds) && { ttl_seconds: isAuto ? "auto" : readDuration(ttl) }),
    ...(share !== source.share && { share }),
    ...(now !== duration(source.now_within_seconds) && { now_within_seconds: readDuration(now) }),
  };
}

function policyFields(source) {
  const ttl = h("input", { name: "ttl", required: true, value: ttlText(source.ttl_seconds) });
  const suggest = () => (ttl.value = duration(source.suggested_ttl_seconds));
  const shares = ["conversation", "user", "workspace"].map((name) => [name, t(`share.${name}`)]);
  const now = h("input", { name: "now", required: true, value: duration(source.now_within_seconds) });
  return [
    h("strong", h("bdi", source.name)),
    h(
      "div.row.filters",
      field(t("sources.ttl_field"), ttl),
      h("button", { type: "button", onclick: suggest }, t("sources.use_suggested")),
      field(t("sources.share"), select({ name: "share" }, shares, source.share)),
      field(t("sources.now_field"), now),
    ),
    h("p.quiet", t("sources.ttl_hint")),
  ];
}
