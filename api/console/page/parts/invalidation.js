// Ending a source's results: those of calls with one argument, or all. It shows what matches before it ends anything.

import { send } from "../lib/api.js";
import { field, fill, h, radio } from "../lib/dom.js";
import { isContainer, keysOf } from "../lib/exact.js";
import { t } from "../lib/language.js";
import { afterTyping } from "./actions.js";
import { confirmFirst } from "./dialog.js";
import { later, notify } from "./states.js";
import { callLine } from "./value.js";

const CALLS_SHOWN = 5;

export async function invalidate(source, workspace) {
  // A browser resolves dots in a path, and the request would then be about something else.
  if ([".", ".."].includes(source.name)) return notify(t("sources.unaddressable", source), { failed: true });
  const path = `sources/${encodeURIComponent(source.name)}/invalidate`;
  const post = (filter, more) => send("POST", path, { body: { workspace_id: workspace, arguments: filter, ...more } });
  const matching = async (filter) => (await post(filter, { dry_run: true })).matches;

  const stored = await matching({});
  const paths = new Map(stored.calls.flatMap((call) => keyPaths(call.arguments)).map((keys) => [keys.join("."), keys]));
  const [some, all] = ["some", "all"].map((value) =>
    radio(t(`invalidate.${value}`), { name: "extent", value, checked: value === "some" }),
  );
  const name = h("input", { list: "argument-names", spellcheck: "false", value: [...paths.keys()][0] });
  const value = h("input", { spellcheck: "false" });

  /** Null until the person has said what to end, so that pressing Enter too often ends nothing. */
  function filter() {
    if (all.control.checked) return {};
    const [key, text] = [name.value.trim(), value.value.trim()];
    return key && text ? (paths.get(key) ?? [key]).reduceRight((inner, each) => ({ [each]: inner }), text) : null;
  }

  const preview = h("div", { role: "status" }, matches(stored, "invalidate.stored"));
  const showPreview = afterTyping(() => {
    const chosen = filter();
    const found = async () => matches(await matching(chosen), "invalidate.matched");
    fill(preview, chosen ? later(found) : matches(stored, "invalidate.stored"));
  });

  async function run() {
    const chosen = filter();
    if (!chosen) return t("invalidate.choose");
    const { count } = await matching(chosen);
    if (!count) return t("invalidate.nothing");
    await post(chosen);
    notify(t("invalidate.done", { name: source.name, count }));
  }

  const names = [...paths.keys()].map((each) => h("option", { value: each }));
  const narrowing = h(
    "div.row.filters",
    { oninput: () => (some.control.checked = true) },
    field(t("invalidate.argument"), name),
    field(t("invalidate.value"), value),
    h("datalist", { id: "argument-names" }, names),
  );
  const fields = [h("p", t("invalidate.warning")), h("div", { oninput: showPreview }, some, narrowing, all), preview];
  confirmFirst({ title: t("invalidate.title", source), label: t("sources.invalidate"), fields, run });
}

function matches({ count, more, calls }, key) {
  const said = count ? t(key, { count: more ? `${count}+` : count }) : t("invalidate.none");
  const lines = calls.slice(0, CALLS_SHOWN).map((call) => h("li", callLine(call)));
  return [h("p.quiet", said), h("ul.bare", lines)];
}

/** The keys that lead to each value. A filter ignores places in a list. */
function keyPaths(value, keys = []) {
  if (!isContainer(value)) return keys.length ? [keys] : [];
  if (Array.isArray(value)) return value.flatMap((each) => keyPaths(each, keys));
  return keysOf(value).flatMap((key) => keyPaths(value[key], [...keys, key]));
}
