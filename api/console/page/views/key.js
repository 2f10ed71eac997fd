// Asks for a key, when the service wants one.

import { field, form, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { redraw } from "../lib/route.js";
import { session } from "../lib/session.js";

/** `refusal` is what the service said of the last key, or null if there was none. */
export function keyView(refusal) {
  function use({ key }) {
    session.use(key.trim());
    redraw();
  }
  const input = h("input", {
    name: "key",
    type: "password",
    required: true,
    autofocus: true,
    pattern: "\\s*[!-~][ -~]*",
  });
  return form(
    "form.card.stack.key",
    use,
    h("h1", t("key.title")),
    refusal !== null &&
      h("p.complaint", { role: "alert" }, t("key.refused"), " ", h("span.detail", { lang: "en" }, refusal)),
    field(t("key.label"), input, t("key.hint")),
    h("div.row", h("button.primary", t("key.use"))),
    h("p.quiet", t("key.how")),
    h("pre", "factlayer keys create --tenant default --role admin"),
  );
}
