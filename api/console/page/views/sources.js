// How long each source's data stays true, and how well that is working.

import { send } from "../lib/api.js";
import { badge, field, h, heading, select, swap, table } from "../lib/dom.js";
import { parseChecked } from "../lib/exact.js";
import { duration, number, percent } from "../lib/format.js";
import { t } from "../lib/language.js";
import { action, editor, limits } from "../parts/actions.js";
import { confirmFirst } from "../parts/dialog.js";
import { pagedList } from "../parts/list.js";
import { notify, state } from "../parts/states.js";

const COLUMNS = ["name", "ttl", "share", "reuse", "saved", "changed", "suggested", "actions"];
const EDITING = { role: "admin", shared: true };

export function sourcesView({ workspace }) {
  const columns = COLUMNS.map((name) => t(`sources.${name}`));
  return [
    heading(t("sources.title"), t("sources.about")),
    limits(EDITING, t("sources.limits")),
    pagedList({
      path: "sources",
      query: { workspace_id: workspace },
      into: h("tbody"),
      around: (body) => table(t("sources.title"), columns, body),
      item: (source) => sourceRow(source, workspace),
      empty: () => state(t("sources.none"), t("sources.none_next")),
    }),
  ];
}

function sourceRow(source, workspace) {
  const rate = (share, count) => [percent(share), count > 0 && h("small", t("sources.out_of", { count }))];
  const cells = [
    source.ttl_seconds === "auto"
      ? t("sources.auto")
      : source.ttl_seconds
        ? duration(source.ttl_seconds)
        : t("sources.never"),
    t(`share.${source.share}`),
    rate(source.reuse_rate, source.decisions),
    number(source.calls_saved),
    rate(source.change_rate, source.repeats),
    duration(source.suggested_ttl_seconds),
    h(
      "div.row.tight",
      action(t("action.edit"), EDITING, edit),
      action(t("sources.invalidate"), { role: "agent" }, () => invalidate(source, workspace)),
    ),
  ];
  const name = h(
    "th",
    { scope: "row" },
    h("bdi", source.name),
    !source.registered && [" ", badge(t("sources.unregistered"))],
  );
  const row = h(
    "tr",
    name,
    cells.map((cell) => h("td", cell)),
  );

  function edit() {
    async function save({ ttl, share, now }) {
      const policy = { ttl_seconds: ttl === "auto" ? ttl : Number(ttl), share, now_within_seconds: Number(now) };
      // Not `PUT /sources/NAME`: a browser resolves a name of "." or ".." in a path, however it is escaped.
      const body = { workspace_id: workspace, sources: { [source.name]: policy } };
      const [saved] = (await send("POST", "catalog", { body })).sources;
      swap(editing, sourceRow({ ...source, ...saved, registered: true }, workspace));
      notify(t("sources.policy_saved", source));
    }
    const cancel = () => swap(editing, row);
    const editing = h(
      "tr",
      h("td", { colspan: COLUMNS.length }, editor({ fields: policyFields(source), save, cancel })),
    );
    row.replaceWith(editing);
  }
  return row;
}

function policyFields(source) {
  const ttl = h("input", { name: "ttl", required: true, pattern: "\\d+|auto", value: source.ttl_seconds });
  const suggest = h(
    "button",
    { type: "button", onclick: () => (ttl.value = source.suggested_ttl_seconds) },
    t("sources.use_suggested"),
  );
  const shares = ["conversation", "user", "workspace"].map((name) => [name, t(`share.${name}`)]);
  return [
    h("strong", h("bdi", source.name)),
    h(
      "div.row.filters",
      field(t("sources.ttl_field"), ttl),
      suggest,
      field(t("sources.share"), select({ name: "share" }, shares, source.share)),
      field(
        t("sources.now_field"),
        h("input", { name: "now", type: "number", min: 0, required: true, value: source.now_within_seconds }),
      ),
    ),
    h("p.quiet", t("sources.ttl_hint")),
  ];
}

function invalidate(source, workspace) {
  // A browser resolves dots in a path, and the request would then be about something else.
  if ([".", ".."].includes(source.name)) return notify(t("sources.unaddressable", source), { failed: true });
  async function run({ only }) {
    let narrowed;
    try {
      narrowed = parseChecked(only.trim() || "{}");
    } catch {
      return t("sources.bad_arguments");
    }
    const path = `sources/${encodeURIComponent(source.name)}/invalidate`;
    await send("POST", path, { body: { workspace_id: workspace, arguments: narrowed } });
    notify(t("sources.invalidated", source));
  }
  const only = h("input", { name: "only", placeholder: '{"sku": "A1"}', spellcheck: "false" });
  const fields = [h("p", t("sources.invalidate_warning")), field(t("sources.only"), only)];
  confirmFirst({ title: t("sources.invalidate_title", source), label: t("sources.invalidate"), fields, run });
}
