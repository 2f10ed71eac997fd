// Buttons and forms that change something, and what they say when the key may not.

import { fill, form, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { session } from "../lib/session.js";
import { explanation, notify } from "./states.js";

const TYPING_PAUSE_MILLISECONDS = 150;

/** Returns a listener that calls `run` once the person pauses. */
export function afterTyping(run) {
  let pause;
  return (event) => {
    clearTimeout(pause);
    pause = setTimeout(() => run(event), TYPING_PAUSE_MILLISECONDS);
  };
}

/** Why the key may not do this, or null. `shared` is for what belongs to a whole workspace. */
function obstacle({ role = "reader", shared = false }) {
  if (!session.has(role)) return t("role.needs", { needed: role, role: session.identity.role });
  return shared && session.identity.user_id ? t("role.personal") : null;
}

/** A line above a view's buttons, if some of them are out of the key's reach. */
export function limits(needs, text) {
  const reason = obstacle(needs);
  return reason && h("p.note", text, " ", reason);
}

/** One that is not allowed stays in the keyboard's reach, and says why when pressed. */
export function action(label, needs, run, name = "button") {
  const reason = obstacle(needs);
  const onclick = () => (reason ? notify(reason) : once(button, run, (why) => notify(why, { failed: true })));
  const button = h(name, { type: "button", onclick, "aria-disabled": Boolean(reason), title: reason }, label);
  return button;
}

/** `save` gets the fields. It throws, or returns words, to keep the form open. `more` are further buttons. */
export function editor({ fields, save, cancel, label = t("action.save"), tone = "primary", more }) {
  const complaint = h("p.complaint", { role: "alert" });
  const complain = (why) => fill(complaint, why);
  const submit = h(`button.${tone}`, label);
  const buttons = h("div.row", submit, h("button", { type: "button", onclick: cancel }, t("action.cancel")), more);
  const onsubmit = (values) => once(submit, async () => complain(await save(values)), complain);
  const element = form("form.editor", onsubmit, fields, h("footer.stack", complaint, buttons));
  element.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && cancel());
  queueMicrotask(() => element.querySelector("input:not([type=radio]), textarea, select")?.focus());
  return element;
}

async function once(button, run, complain) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await run();
  } catch (error) {
    if (error.name !== "AbortError") complain(explanation(error));
  } finally {
    button.ariaBusy = null;
  }
}
