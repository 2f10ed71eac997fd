// The one way that the console erases: after the person has seen what will go, and typed its name.

import { send } from "../lib/api.js";
import { facts, field, h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { t } from "../lib/language.js";
import { go } from "../lib/route.js";
import { action } from "./actions.js";
import { confirmFirst } from "./dialog.js";
import { notify } from "./states.js";

const COUNTED = ["conversations", "records", "decisions", "memories", "profiles", "memory_files"];

/** What an erasure would take, and whether anything is stored at all. */
export function dryRun(body) {
  return send("POST", "erasures", { body: { ...body, dry_run: true } });
}

/** `extent` is user, conversation or record. `request()` gives the body, and `next` is where to go afterwards. */
export function eraseButton({ extent, name, request, warning, next }) {
  async function open() {
    const body = request();
    const { matched, counts } = await dryRun(body);
    if (!matched) return notify(t("erase.nothing", { name }), { failed: true });
    const reach = body.workspace_id ? t("erase.in_workspace", { workspace: body.workspace_id }) : t("erase.everywhere");
    const fields = [
      h("p", t(`erase.${extent}_warning`), " ", h("strong", reach)),
      facts(COUNTED.map((each) => [t(`counts.${each}`), counts[each] > 0 && number(counts[each])])),
      counts.shared_memories > 0 && h("p.complaint", t("erase.shared_memories", { count: counts.shared_memories })),
      warning && h("p.complaint", warning),
      field(
        [t("erase.type"), " ", h("code", name)],
        h("input", { name: "typed", required: true, spellcheck: "false" }),
      ),
    ];
    async function run({ typed }) {
      if (typed.trim() !== name.replace(/[\r\n]/g, "").trim()) return t("erase.mismatch");
      const done = await send("POST", "erasures", { body });
      if (!done.matched) return t("erase.nothing", { name });
      notify(t("erase.done", done.counts));
    }
    const from = location.hash;
    const then = () => location.hash === from && go(next);
    confirmFirst({ title: t(`erase.${extent}`), label: t("erase.confirm"), fields, run, then });
  }
  return action(`${t(`erase.${extent}`)}…`, { role: "admin" }, open, "button.danger");
}
