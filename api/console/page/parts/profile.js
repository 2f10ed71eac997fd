// The form for one person's profile.

import { get, send } from "../lib/api.js";
import { field, h } from "../lib/dom.js";
import { asText, keysOf, parseChecked } from "../lib/exact.js";
import { t } from "../lib/language.js";
import { action, editor } from "./actions.js";
import { confirmFirst } from "./dialog.js";

const OWN_COLUMNS = ["userid", "updatedat"];

const plain = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
const textOf = (fields, name) => (name in fields ? asText(fields[name]) : "");

/**
 * Edits `profile`, or without one adds a person. `columns()` gives the table's, and each is offered. `saved` gets the
 * profile as it was stored.
 */
export function profileEditor({ profile, workspace, columns, saved, cancel }) {
  let seen = profile?.fields ?? Object.create(null);
  const inputs = [...new Set([...columns(), ...keysOf(seen)])].map((name) => {
    const text = textOf(seen, name);
    const input = /[\r\n]/.test(text) ? h("textarea", { rows: 2 }, text) : h("input", { value: text });
    return { name, input, before: input.value };
  });

  async function save({ user = profile.user_id }) {
    const typed = new Map(
      inputs.filter(({ input, before }) => input.value !== before).map((each) => [each.name, each.input.value]),
    );
    for (const pair of added.children) {
      const [name, value] = [...pair.querySelectorAll("input")].map((input) => input.value.trim());
      if (Boolean(name) !== Boolean(value)) return t("profiles.half_a_field");
      if (OWN_COLUMNS.includes(plain(name))) return t("profiles.own_column", { name });
      if (value) typed.set([...columns(), ...typed.keys()].find((each) => plain(each) === plain(name)) ?? name, value);
    }
    if (!profile && !typed.size) return t("profiles.needs_a_field");

    const person = { workspace_id: workspace, user_id: profile ? user : user.trim() };
    const stored = await get("profile", person);
    const exists = keysOf(stored.fields).length > 0;
    if (profile && !exists) return t("profiles.gone", person);
    if (!profile && exists) return t("profiles.exists", person);
    const overtaken = [...typed.keys()].filter((each) => textOf(stored.fields, each) !== textOf(seen, each));
    seen = stored.fields;
    const theirs = overtaken.map((each) => `${each}: ${textOf(seen, each) || "–"}`).join(", ");
    if (theirs) return t("profiles.overtaken", { theirs });

    const fields = Object.create(null);
    for (const [each, text] of typed) {
      fields[each] = valueOf(text, seen[each]);
      if (fields[each] === undefined) return t("profiles.bad_list", { name: each });
    }
    await saved(await send("PATCH", "profile", { body: { ...person, fields, if_version: stored.version } }));
  }

  function remove() {
    const body = { workspace_id: workspace, user_id: profile.user_id, fields: {} };
    let stored;
    confirmFirst({
      title: t("profiles.remove_title", profile),
      label: t("profiles.remove"),
      fields: h("p", t("profiles.remove_warning")),
      run: async () => void (stored = await send("PUT", "profile", { body })),
      then: () => saved(stored),
    });
  }

  const added = h("div.stack", newColumn());
  const another = () => added.appendChild(newColumn()).querySelector("input").focus();
  const id = h("input", { name: "user", required: true, maxlength: 256, spellcheck: "false" });
  const fields = [
    profile ? h("strong", h("bdi", profile.user_id)) : field(t("profiles.id"), id, t("profiles.id_hint")),
    h(
      "div.fields",
      inputs.map(({ name, input }) => field(h("bdi", name), input)),
    ),
    added,
    h("div.row", h("button.plain", { type: "button", onclick: another }, t("profiles.another"))),
    profile && h("p.quiet", t("profiles.hint")),
  ];
  const more = profile && action(`${t("profiles.remove")}…`, { role: "agent" }, remove, "button.danger");
  return editor({ fields, save, cancel, more });
}

function newColumn() {
  return h(
    "div.fields",
    field(t("profiles.new_name"), h("input", { maxlength: 128, placeholder: t("profiles.new_name_hint") })),
    field(t("profiles.new_value"), h("input")),
  );
}

/** Text stays text. A number or a list stays one if what was typed spells one. Undefined for a broken list. */
function valueOf(text, old) {
  if (text === "") return null;
  if (old === undefined || typeof old === "string") return text;
  try {
    return parseChecked(text);
  } catch {
    return /^\s*[[{]/.test(text) ? undefined : text;
  }
}
