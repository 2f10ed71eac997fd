// Finding a user, and then one of their conversations.

import { field, form, h, heading } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { go, linkTo } from "../lib/route.js";
import { conversationPicker, needsUser } from "../parts/pickers.js";

export function conversationsView(place) {
  return [
    heading(t("conversations.title"), t("conversations.about")),
    place.user ? [finder(), conversationPicker("timeline", place)] : needsUser("conversations"),
  ];
}

/** Whoever is told of a wrong answer knows its words sooner than its conversation's id. */
function finder() {
  const input = h("input", { name: "query", type: "search", required: true, placeholder: t("conversations.find_hint") });
  const search = (values) => go(linkTo("search", values));
  return form("form.row.filters.wide", search, field(t("conversations.find"), input), h("button", t("search.title")));
}
