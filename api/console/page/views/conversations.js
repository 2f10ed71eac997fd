// Finding a user, and then one of their conversations.

import { heading } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { conversationPicker, needsUser } from "../parts/pickers.js";

export function conversationsView(place) {
  return [
    heading(t("conversations.title"), t("conversations.about")),
    place.user ? conversationPicker("timeline", place) : needsUser("conversations"),
  ];
}
