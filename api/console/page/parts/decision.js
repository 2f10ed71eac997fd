// A reuse decision and its reason.

import { badge, h } from "../lib/dom.js";
import { t } from "../lib/language.js";

const TONES = { reuse: "good", requery: "info", clarify: "warn" };
const SAID_BY_THE_REASON = ["presentation", "small_talk", "new_question", "no_result"];

/** The service's own words, in the question's language, where they add to the reason. */
export function elaboration({ reason, explanation }) {
  return SAID_BY_THE_REASON.includes(reason) ? null : explanation;
}

export function verdict({ decision, reason }) {
  return [badge(t(`decision.${decision}`), TONES[decision]), h("strong", { title: reason }, t(`reason.${reason}`))];
}
