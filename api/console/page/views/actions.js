// What an agent did for a user, and how each action ended.

import { badge, h, heading } from "../lib/dom.js";
import { time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo, scopeOf } from "../lib/route.js";
import { OUTCOME_TONES } from "../parts/entries.js";
import { pagedList } from "../parts/list.js";
import { needsUser } from "../parts/pickers.js";
import { state } from "../parts/states.js";
import { callLine, valueBlock } from "../parts/value.js";

const RECEIPT_CHARACTERS = 400;

export function actionsView({ workspace, user }) {
  const top = heading(t("actions.title"), t("actions.about"));
  if (!user) return [top, needsUser("actions")];
  const query = scopeOf({ workspace, user });
  return [
    top,
    pagedList({
      path: "actions",
      query: { ...query, outcome: "unknown" },
      item: card,
      around: (list) => [h("h2", t("actions.unknown")), h("p.quiet", t("actions.unknown_next")), list],
      empty: () => null,
    }),
    pagedList({
      path: "actions",
      query,
      item: (action) => action.outcome !== "unknown" && card(action),
      around: (list) => [h("h2", t("actions.known")), list],
      empty: () => state(t("actions.none"), t("actions.none_next")),
    }),
  ];
}

function card(action) {
  const { outcome, receipt, record_id: id, conversation_id: conversation } = action;
  return h(
    "article.card.stack",
    h(
      "header.row",
      badge(t(`outcome.${outcome}`), OUTCOME_TONES[outcome]),
      callLine(action),
      h("span.meta", time(action.occurred_at)),
    ),
    receipt === null ? h("p.quiet", t("actions.no_receipt")) : valueBlock(receipt, RECEIPT_CHARACTERS),
    h(
      "p.details",
      h("a", { href: linkTo("record", { id }) }, t("record.open")),
      h(
        "a",
        { href: linkTo("timeline", { conversation, at: action.seq }) },
        t("record.in_conversation", { conversation }),
      ),
    ),
  );
}
