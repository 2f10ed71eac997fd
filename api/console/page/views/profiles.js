// The profile table: a row for each person, and a column for each field.

import { download, get } from "../lib/api.js";
import { field, fill, h, heading, table, tableRow } from "../lib/dom.js";
import { asText, keysOf } from "../lib/exact.js";
import { t } from "../lib/language.js";
import { session } from "../lib/session.js";
import { action, afterTyping, limits } from "../parts/actions.js";
import { openDialog } from "../parts/dialog.js";
import { profileEditor } from "../parts/profile.js";
import { later, notify, state } from "../parts/states.js";
import { uploadProfiles } from "../parts/upload.js";

const PAGE = 100;
const WHOLE_TABLE = { role: "admin", shared: true };

export function profilesView({ workspace, user }) {
  const scope = { workspace_id: workspace };
  const isBound = Boolean(session.identity.user_id);
  const shown = h("div.stack");
  const editors = new Map(); // by user id. They outlive each drawing of the table, so that nothing typed is lost.
  let columns = [];

  async function read(query, cursor) {
    if (isBound) return { items: [await get("profile", { ...scope, user_id: user })] };
    const [page, all] = await Promise.all([
      get("profiles", { ...scope, query, cursor, limit: PAGE }),
      get("profiles/columns", scope),
    ]);
    learn(all.columns);
    return page;
  }

  /** Columns keep their places while the page is open. */
  function learn(names) {
    columns = [...new Set([...columns, ...names])];
  }

  function show() {
    const query = finder.value.trim();
    const list = later(async () => {
      const page = await read(query);
      if (page.items.length) return people(page, query);
      const key = query ? "profiles.no_match" : "profiles.none";
      return state(t(key), t(`${key}_next`));
    });
    fill(shown, list);
  }

  function people({ items: profiles, next_cursor: cursor }, query) {
    const element = h("div.later");

    function draw(focused) {
      learn(profiles.flatMap((profile) => keysOf(profile.fields)));
      const titles = [t("profiles.id"), ...columns, t("sources.actions")];
      const rows = profiles.map((profile, index) => editors.get(profile.user_id) ?? row(profile, index, titles));
      for (const each of editors.values()) each.firstChild.colSpan = titles.length;
      const further = cursor && action(t("action.more"), {}, more, "button.more");
      fill(element, table(t("profiles.title"), titles, h("tbody", rows)), further);
      rows[focused]?.querySelector("input, button").focus();
      return element;
    }

    function row(profile, index, titles) {
      const cells = columns.map((name) => name in profile.fields && h("div.text", asText(profile.fields[name])));
      const edit = action(t("action.edit"), { role: "agent" }, () => {
        editors.set(profile.user_id, editingRow(profile));
        draw(index);
      });
      return tableRow(titles, [h("bdi", profile.user_id), ...cells, edit]);
    }

    async function more() {
      const [page, first] = [await read(query, cursor), profiles.length];
      [profiles, cursor] = [[...profiles, ...page.items], page.next_cursor];
      draw(first);
    }

    element.addEventListener("closed", ({ detail: profile }) => {
      const index = profiles.findIndex((each) => each.user_id === profile.user_id);
      profiles.splice(index, 1, ...(keysOf(profile.fields).length || isBound ? [profile] : []));
      draw(index);
    });
    return draw();
  }

  function editingRow(profile) {
    function close(detail) {
      editors.delete(profile.user_id);
      row.dispatchEvent(new CustomEvent("closed", { bubbles: true, detail }));
    }
    function saved(stored) {
      close(stored);
      notify(t(keysOf(stored.fields).length ? "profiles.saved" : "profiles.removed", stored));
    }
    const form = profileEditor({ profile, workspace, columns: () => columns, saved, cancel: () => close(profile) });
    const row = h("tr", h("td", form));
    return row;
  }

  function add() {
    function saved(profile) {
      dialog.close();
      notify(t("profiles.added", profile));
      finder.value = "";
      show();
    }
    const form = profileEditor({ workspace, columns: () => columns, saved, cancel: () => dialog.close() });
    const dialog = openDialog(t("profiles.add"), form);
  }

  const finder = h("input", { type: "search", maxlength: 256, oninput: afterTyping(show) });
  show();
  return [
    heading(
      t("profiles.title"),
      t("profiles.about"),
      action(t("profiles.add"), { role: "agent", shared: true }, add, "button.primary"),
      action(t("upload.title"), WHOLE_TABLE, () => uploadProfiles(workspace, show)),
      action(t("profiles.export"), WHOLE_TABLE, () =>
        download("profiles/export", { ...scope, format: "xlsx" }, "profiles.xlsx"),
      ),
    ),
    limits({ role: "agent" }, t("profiles.limits")),
    !isBound && field(t("profiles.find"), finder),
    shown,
  ];
}
