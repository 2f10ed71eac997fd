// What surrounds every view: the menu, the chosen workspace and user, and the preferences.

import { h, select } from "./lib/dom.js";
import { LANGUAGES, language, loadWords, t } from "./lib/language.js";
import { applyTheme, prefer, preference } from "./lib/preferences.js";
import { here, linkTo, redraw } from "./lib/route.js";
import { session } from "./lib/session.js";
import { openDialog } from "./parts/dialog.js";
import { userPicker, workspacePicker } from "./parts/pickers.js";
import { notify } from "./parts/states.js";

const MENU = ["conversations", "actions", "question", "sources", "memory", "profiles", "search", "data"];

export function shell(view) {
  const main = h("main", { tabindex: -1 }, view);
  return h(
    "div.shell",
    h("button.skip", { onclick: () => main.focus() }, t("shell.skip")),
    h(
      "header.side",
      h("p.brand", h("img", { src: "icon.svg", alt: "", width: 24, height: 24 }), "Factlayer"),
      session.identity && [scope(), menu()],
    ),
    main,
    h("footer.side", session.identity && credential(), preferences()),
  );
}

function menu() {
  const { view, conversation } = here();
  const current = ["timeline", "step"].includes(view) ? "conversations" : view;
  const item = (name) => {
    const href = linkTo(name, name === "question" ? { conversation } : {});
    return h("a", { href, "aria-current": name === current && "page" }, t(`${name}.title`));
  };
  return h("nav.menu", { "aria-label": t("shell.menu") }, MENU.map(item));
}

function scope() {
  const { view, workspace, user, tab } = here();
  const stayIn = MENU.includes(view) ? view : "conversations";
  const chooser = (name, value, bound, picker) => {
    const label = [h("small", t(`scope.${name}`), bound && ` · ${t("scope.bound")}`), h("bdi", value)];
    const onclick = () => openDialog(t(`scope.choose_${name}`), picker(stayIn, { tab }));
    return bound ? h("p.chooser", label) : h("button.chooser", { onclick, "aria-haspopup": "dialog" }, label);
  };
  return h(
    "div.scope",
    chooser("workspace", workspace, session.identity.workspace_id, workspacePicker),
    chooser("user", user ?? t("scope.no_user"), session.identity.user_id, userPicker),
  );
}

function credential() {
  const { tenant, role } = session.identity;
  const forget = () => {
    session.use(null);
    redraw();
  };
  return h(
    "p.credential",
    h("span", t("shell.credential", { tenant, role })),
    session.key && h("button.plain", { onclick: forget }, t("key.forget")),
    h("a", { href: "../docs" }, t("shell.api")),
  );
}

function preferences() {
  const themes = ["auto", "light", "dark"].map((name) => [name, t(`theme.${name}`)]);
  const changeLanguage = async ({ target }) => {
    prefer("language", target.value);
    await loadWords().then(redraw, () => notify(t("error.0"), { failed: true }));
  };
  const changeTheme = ({ target }) => {
    prefer("theme", target.value);
    applyTheme();
  };
  return h(
    "div.preferences",
    select({ id: "language", "aria-label": t("shell.language"), onchange: changeLanguage }, LANGUAGES, language()),
    select({ id: "theme", "aria-label": t("shell.theme"), onchange: changeTheme }, themes, preference("theme")),
  );
}
