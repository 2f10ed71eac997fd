// The form for one person's profile.

import { get, send } from "../lib/api.js";
import { field, h } from "../lib/dom.js";
import { asText, keysOf, parseChecked } from "../lib/exact.js";
import { t } from "../lib/language.js";
import { editor } from "./actions.js";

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

  async function save({ user = profile.user_id, name, value }) {
    const typed = new Map(
      inputs.filter(({ input, before }) => input.value !== before).map((each) => [each.name, each.input.value]),
    );
    if (Boolean(name.trim()) !== Boolean(value)) return t("profiles.half_a_field");
    if (value) typed.set(columns().find((each) => plain(each) === plain(name)) ?? name.trim(), value);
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

  const id = h("input", { name: "user", required: true, maxlength: 256, spellcheck: "false" });
  const fields = [
    profile ? h("strong", h("bdi", profile.user_id)) : field(t("profiles.id"), id, t("profiles.id_hint")),
    h(
      "div.fields",
      inputs.map(({ name, input }) => field(h("bdi", name), input)),
    ),
    h(
      "div.fields",
      field(t("profiles.new_name"), h("input", { name: "name", maxlength: 128 })),
      field(t("profiles.new_value"), h("input", { name: "value" })),
    ),
    profile && h("p.quiet", t("profiles.hint")),
  ];
  return editor({ fields, save, cancel });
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
