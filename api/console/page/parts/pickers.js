// Choosing a workspace, a user or a conversation: from a list, or by typing its id.

import { field, fill, form, h, table, tableRow } from "../lib/dom.js";
import { number, time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { go, here, linkTo, scopeOf } from "../lib/route.js";
import { session } from "../lib/session.js";
import { afterTyping } from "./actions.js";
import { pagedList } from "./list.js";
import { state } from "./states.js";

function byId(label, hrefOf, oninput) {
  const input = h("input", { name: "id", required: true, maxlength: 256, spellcheck: "false", oninput });
  return form("form.row.filters", ({ id }) => go(hrefOf(id)), field(label, input), h("button", t("action.open")));
}

function choice(label, href) {
  const onclick = ({ target }) => target.closest("dialog")?.close();
  return h("li", h("a", { href, onclick }, label));
}

function workspaces(hrefOf) {
  const item = ({ workspace_id: id }) => choice(h("bdi", id), hrefOf(id));
  return pagedList({
    path: "workspaces",
    into: h("ul.choices"),
    item,
    empty: () => h("p.quiet", t("scope.no_workspaces")),
  });
}

export function workspacePicker(view, place) {
  const hrefOf = (workspace) => linkTo(view, { ...place, workspace, user: null });
  return h("div.stack", byId(t("scope.workspace_id"), hrefOf), !session.identity.user_id && workspaces(hrefOf));
}

export function userPicker(view, place) {
  const { workspace, user } = here();
  const hrefOf = (id) => linkTo(view, { ...place, user: id });
  const nobody = () => [
    state(t("scope.no_users", { workspace }), t("scope.no_users_next")),
    !session.identity.workspace_id && [
      h("h2", t("scope.choose_workspace")),
      workspaces((other) => linkTo(view, { ...place, workspace: other, user: null })),
    ],
  ];
  const users = (prefix) =>
    pagedList({
      path: "users",
      query: { workspace_id: workspace, prefix },
      into: h("ul.choices"),
      item: ({ user_id: id }) => choice(h("bdi", id), hrefOf(id)),
      empty: prefix ? () => h("p.quiet", { role: "status" }, t("scope.no_match")) : nobody,
    });
  const found = h("div", users());
  const oninput = afterTyping(({ target }) => fill(found, users(target.value)));
  const everyone = user && h("ul.choices", choice(t("scope.clear_user"), hrefOf(null)));
  return h("div.stack", byId(t("scope.user_id"), hrefOf, oninput), found, everyone);
}

/** What a view shows until it has a user. */
export function needsUser(view, place = {}) {
  return h("section.stack", h("h2", t("scope.choose_user")), userPicker(view, place));
}

export function conversationPicker(view, place) {
  const hrefOf = (conversation) => linkTo(view, { conversation });
  const columns = ["id", "records", "started", "updated"].map((name) => t(`conversations.${name}`));
  const item = (each) =>
    tableRow(columns, [
      h("a", { href: hrefOf(each.conversation_id) }, h("bdi", each.conversation_id)),
      number(each.records),
      time(each.created_at),
      time(each.updated_at),
    ]);
  const list = pagedList({
    path: "conversations",
    query: scopeOf({ workspace: place.workspace, user: place.user }),
    into: h("tbody"),
    around: (body) => table(t("conversations.title"), columns, body),
    item,
    empty: () => state(t("conversations.none"), t("conversations.none_next")),
  });
  return h("div.stack", list, byId(t("conversations.by_id"), hrefOf));
}
