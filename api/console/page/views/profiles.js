// The profile table: a row for each user, and a column for each field.

import { download, get, send } from "../lib/api.js";
import { field, fill, h, swap, table } from "../lib/dom.js";
import { asText, keysOf, parseChecked } from "../lib/exact.js";
import { t } from "../lib/language.js";
import { session } from "../lib/session.js";
import { action, editor, limits } from "../parts/actions.js";
import { later, notify, state } from "../parts/states.js";

const PAGE = 100;

export function profilesView({ workspace, user }) {
  const query = { workspace_id: workspace };
  const exportAll = () => download("profiles/export", query, "profiles.csv");
  const read = session.identity.user_id
    ? async () => ({ items: [await get("profile", { ...query, user_id: user })], next_cursor: null })
    : (cursor) => get("profiles", { ...query, cursor, limit: PAGE });
  return [
    limits({ role: "agent" }, t("profiles.limits")),
    h(
      "div.row.apart",
      h("p.quiet", t("profiles.about")),
      action(t("profiles.export"), { role: "admin", shared: true }, exportAll),
    ),
    later(async () => {
      const page = await read();
      return page.items.length
        ? profileTable(page, read, workspace)
        : state(t("profiles.none"), t("profiles.none_next"));
    }),
  ];
}

/** A further page or an edit may bring a new column, so the table is drawn again for each. */
function profileTable({ items: profiles, next_cursor: cursor }, read, workspace) {
  const names = [...new Set(profiles.flatMap((profile) => keysOf(profile.fields)))];
  const columns = [t("scope.user"), ...names.map((name) => h("bdi", name)), t("sources.actions")];

  function redrawn(page, index) {
    const next = profileTable(page, read, workspace);
    element.replaceWith(next);
    next.querySelectorAll("tbody button")[index]?.focus();
  }

  function row(profile, index) {
    async function save(fields) {
      const saved = await send("PATCH", "profile", {
        body: { workspace_id: workspace, user_id: profile.user_id, fields },
      });
      redrawn({ items: profiles.with(index, saved), next_cursor: cursor }, index);
      notify(t("profiles.saved"));
    }
    function edit() {
      const editing = h(
        "tr",
        h(
          "td",
          { colspan: columns.length },
          profileEditor(profile, save, () => swap(editing, shown)),
        ),
      );
      shown.replaceWith(editing);
    }
    const cells = names.map((name) => h("td.text", name in profile.fields && asText(profile.fields[name])));
    const shown = h(
      "tr",
      h("th", { scope: "row" }, h("bdi", profile.user_id)),
      cells,
      h("td", action(t("action.edit"), { role: "agent" }, edit)),
    );
    return shown;
  }

  async function more() {
    const page = await read(cursor);
    redrawn({ ...page, items: [...profiles, ...page.items] }, profiles.length);
  }

  const element = h("div.later");
  return fill(
    element,
    table(t("tab.profiles"), columns, h("tbody", profiles.map(row))),
    cursor && action(t("action.more"), {}, more, "button.more"),
  );
}

/** Only what was changed is sent. Text stays text, and any other value is edited as JSON. */
function profileEditor(profile, save, cancel) {
  const inputs = keysOf(profile.fields).map((name) => {
    const input = h("textarea", { rows: 1 }, asText(profile.fields[name]));
    return { name, input, before: input.value, isText: typeof profile.fields[name] === "string" };
  });

  function changed({ name: added, value }) {
    const fields = Object.create(null);
    for (const { name, input, before, isText } of inputs) {
      try {
        if (input.value !== before)
          fields[name] = input.value === "" ? null : isText ? input.value : parseChecked(input.value);
      } catch {
        return t("profiles.bad_json", { name });
      }
    }
    if (Boolean(added) !== Boolean(value)) return t("profiles.half_a_field");
    if (added) fields[added] = value;
    return save(fields);
  }

  const fields = [
    h("strong", h("bdi", profile.user_id)),
    h(
      "div.row.filters",
      inputs.map(({ name, input, isText }) => field([h("bdi", name), !isText && " (JSON)"], input)),
    ),
    h(
      "div.row.filters",
      field(t("profiles.new_name"), h("input", { name: "name" })),
      field(t("profiles.new_value"), h("input", { name: "value" })),
    ),
    h("p.quiet", t("profiles.hint")),
  ];
  return editor({ fields, save: changed, cancel });
}
