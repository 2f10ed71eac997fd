// Loading the profile table from a spreadsheet. Nothing is stored until the person has seen what will change.

import { send } from "../lib/api.js";
import { badge, field, fill, h, select } from "../lib/dom.js";
import { asText } from "../lib/exact.js";
import { language, t } from "../lib/language.js";
import { afterTyping, editor } from "./actions.js";
import { openDialog } from "./dialog.js";
import { explanation, notify } from "./states.js";

const ENCODINGS = ["", "big5", "gbk", "cp932", "cp1252"];

export function uploadProfiles(workspace, done) {
  const onclick = () => (input.value = ""); // or choosing the corrected file of the same name would go unnoticed
  const input = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", oninput: choose, onclick });
  const idColumn = h("input", {
    value: "user_id",
    required: true,
    oninput: afterTyping(look),
    onkeydown: (event) => event.key === "Enter" && event.preventDefault(), // it would apply a preview that is unread
  });
  const encodings = ENCODINGS.map((name) => [name, t(`encoding.${name || "unknown"}`)]);
  const encoding = field(t("upload.encoding"), select({ onchange: look }, encodings));
  encoding.hidden = true;
  const preview = h("div.stack", { role: "status" });
  let file = null;
  let previewed = null;

  function post(fields) {
    const body = new FormData();
    for (const entry of Object.entries({ workspace_id: workspace, language: language().slice(0, 2), ...fields }))
      body.append(...entry);
    return send("POST", "profiles/import", { body });
  }

  /** Takes a copy, so that what is stored is what was previewed even if the file is saved again meanwhile. */
  async function choose() {
    const [chosen] = input.files;
    previewed = null;
    file = chosen && new File([await chosen.arrayBuffer()], chosen.name);
    look();
  }

  async function look() {
    const fields = { file, encoding: encoding.control.value, id_column: idColumn.value.trim() };
    const shown = h("div.stack");
    previewed = null;
    fill(preview, shown);
    if (!file || !fields.id_column) return;
    try {
      fill(shown, h("p.loading", t("state.loading")));
      fill(shown, changes(await post({ ...fields, dry_run: true })));
      if (shown.isConnected) previewed = fields;
    } catch (error) {
      if (error.field === "encoding") {
        encoding.hidden = false;
        return fill(shown, h("p.note", t("upload.choose_encoding")));
      }
      const fault = error.field === "file" && error.message.replace(/^file: /, "");
      fill(shown, h("p.complaint", fault ? t("upload.unreadable", { name: file.name, fault }) : explanation(error)));
    }
  }

  async function save() {
    if (!previewed) return t("upload.choose_first");
    notify(t("upload.done", await post(previewed)));
    dialog.close();
    done();
  }

  const fields = [
    field(t("upload.file"), input, t("upload.hint")),
    field(t("upload.id_column"), idColumn, t("upload.id_column_hint")),
    encoding,
    preview,
  ];
  const form = editor({ fields, save, label: t("upload.apply"), cancel: () => dialog.close() });
  const dialog = openDialog(t("upload.title"), form);
}

function changes({ changes: people, new_columns: columns, ...counts }) {
  const unlisted = counts.created + counts.updated - people.length;
  const change = ({ name, old, new: value }) =>
    h(
      "li",
      h("bdi.quiet", `${name}: `),
      old !== null && [h("del", asText(old)), " → "],
      value === null ? badge(t("upload.removed"), "bad") : h("ins", asText(value)),
    );
  const person = ({ user_id: id, created, fields }) =>
    h(
      "li",
      h("strong", h("bdi", id)),
      " ",
      created && badge(t("upload.new"), "good"),
      h("ul.bare", fields.map(change)),
    );
  return [
    h("p", h("strong", t("upload.counts", counts))),
    columns.length > 0 && h("p.note", t("upload.new_columns", { names: columns.join(", ") })),
    people.length > 0 && h("ul.changes", { tabindex: 0 }, people.map(person)),
    unlisted > 0 && h("p.quiet", t("upload.unlisted", { count: unlisted })),
  ];
}
