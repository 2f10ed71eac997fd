// The one way that the console erases: after the person has typed the name of what will go.

import { send } from "../lib/api.js";
import { field, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { go } from "../lib/route.js";
import { action } from "./actions.js";
import { confirmFirst } from "./dialog.js";
import { notify } from "./states.js";

/** `extent` is user, conversation or record. `request()` gives the body, and `next` is where to go afterwards. */
export function eraseButton({ extent, name, request, warning, next }) {
  function open() {
    const body = request();
    const reach = body.workspace_id ? t("erase.in_workspace", { workspace: body.workspace_id }) : t("erase.everywhere");
    const fields = [
      h("p", t(`erase.${extent}_warning`), " ", h("strong", reach)),
      warning && h("p.complaint", warning),
      field(
        [t("erase.type"), " ", h("code", name)],
        h("input", { name: "typed", required: true, spellcheck: "false" }),
      ),
    ];
    async function run({ typed }) {
      if (typed.trim() !== name.replace(/[\r\n]/g, "").trim()) return t("erase.mismatch");
      notify(t("erase.done", (await send("POST", "erasures", { body })).counts));
    }
    const from = location.hash;
    const then = () => location.hash === from && go(next);
    confirmFirst({ title: t(`erase.${extent}`), label: t("erase.confirm"), fields, run, then });
  }
  return action(`${t(`erase.${extent}`)}…`, { role: "admin" }, open, "button.danger");
}
