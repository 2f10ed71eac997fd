// Loading, empty and failed: each says what to do next.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";

const EXPLAINED = [0, 401, 403, 404, 409, 413, 422, 429, 503];

export function state(title, next, ...actions) {
  return h("div.state", h("h2", title), h("p", next), h("div.row", actions));
}

/** The service's own words follow ours, and are English. */
export function explanation(error) {
  const code = EXPLAINED.includes(error.status) ? error.status : "other";
  return [t(`error.${code}`), " ", error.message && h("span.detail", { lang: "en" }, error.message)];
}

export function failure(error, retry) {
  const shown = state(t("error.title"), explanation(error), h("button", { onclick: retry }, t("error.retry")));
  shown.role = "alert";
  return shown;
}

/** A place for what `load` will return. `then` runs once that is shown. */
export function later(load, then) {
  const place = h("div.later");
  async function attempt() {
    fill(place, h("p.loading", { role: "status" }, t("state.loading")));
    try {
      fill(place, await load());
    } catch (error) {
      if (error.name !== "AbortError") fill(place, failure(error, attempt));
      return;
    }
    if (place.isConnected) then?.();
  }
  attempt();
  return place;
}

/** Says how an action went. A failure stays until it is dismissed. */
export function notify(message, { failed = false } = {}) {
  const close = h("button.plain", { onclick: () => notice.remove() }, t("action.close"));
  const notice = h(failed ? "div.notice.failed" : "div.notice", h("p", message), close);
  fill(document.getElementById("notices"), notice);
  if (!failed) setTimeout(() => notice.remove(), 8000);
}
