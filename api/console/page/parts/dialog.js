// Modal dialogs. The browser's own keeps the keyboard inside, and gives it back afterwards.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { editor } from "./actions.js";

export function openDialog(title, content) {
  const close = h("button.plain.close", { onclick: () => dialog.close() }, t("action.close"));
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, h("h2", title), content, close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before what cannot be undone. `run` is as an editor's `save`, and `then` follows once the dialog has closed. */
export function confirmFirst({ title, fields, label, run, then }) {
  async function save(values) {
    const complaint = await run(values);
    if (complaint) return complaint;
    dialog.close();
    await then?.();
  }
  const dialog = openDialog(title, editor({ fields, label, save, tone: "destructive", cancel: () => dialog.close() }));
  dialog.querySelector("form button[type=button]").focus(); // a second Enter must not be the one that destroys
}
