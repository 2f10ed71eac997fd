// A reuse decision, its reason, and the results that it weighed.

import { badge, h } from "../lib/dom.js";
import { duration, time } from "../lib/format.js";
import { t } from "../lib/language.js";
import { linkTo } from "../lib/route.js";

const TONES = { reuse: "good", requery: "info", clarify: "warn" };
const SAID_BY_THE_REASON = [
  "presentation",
  "answered_by_results",
  "small_talk",
  "new_question",
  "no_result",
  "fresh",
  "expired",
  "invalidated",
  "refresh_requested",
  "ambiguous",
  "writes",
];
const MOST_RESULTS_NAMED = 5;
const OLD_SECONDS = 600; // twice the default TTL: an age that somebody chose to allow

/** The service's own words, in the question's language, where they add to the reason. */
export function elaboration({ reason, explanation }) {
  return SAID_BY_THE_REASON.includes(reason) ? null : explanation;
}

export function verdict({ decision, reason }) {
  return [badge(t(`decision.${decision}`), TONES[decision]), h("strong", { title: reason }, t(`reason.${reason}`))];
}

/** Names a result by its tool, and by its place if `seqOf` knows it. */
export function resultLink({ id, tool }, { seqOf, share_key: shareKey }) {
  const href = linkTo("record", { id, share_key: shareKey });
  return h("a", { href }, h("code", tool || t("result.unknown_tool")), seqOf.has(id) && ` #${seqOf.get(id)}`);
}

export function age(seconds, { stale } = {}) {
  return badge(
    seconds < 1 ? t("result.new") : t("result.age", { time: duration(seconds) }),
    stale || seconds >= OLD_SECONDS ? "warn" : "plain",
  );
}

export function ttlThen(seconds) {
  return h("span.quiet", t("result.ttl_then", { time: duration(seconds) }));
}

/** Each result of a logged decision as it stood then, whatever has happened to it or its source since. */
export function resultsThen(decision, seqOf) {
  const ended = ({ standing, invalidated_at: invalidated, expires_at: expired }) =>
    (standing === "invalidated" && invalidated && [t("result.invalidated_at"), " ", time(invalidated)]) ||
    (standing === "expired" &&
      Date.parse(expired) <= Date.parse(decision.decided_at) && [t("result.expired_at"), " ", time(expired)]);
  const line = (result) =>
    h(
      "p.weighed",
      h("span.quiet", t(`result.${result.use}`)),
      resultLink(result, { seqOf, share_key: decision.share_key }),
      age(result.age_seconds),
      ttlThen(result.ttl_seconds),
      h("span.quiet", ended(result)),
      result.shared && h("span.quiet", t("result.shared")),
    );
  return decision.results.slice(0, MOST_RESULTS_NAMED).map(line);
}
