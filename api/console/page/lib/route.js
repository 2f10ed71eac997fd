// Where the console is lives in the address's fragment, such as `#/timeline?workspace=w&user=u&conversation=c`.

import { queryString } from "./api.js";
import { session } from "./session.js";

export function here() {
  const [, view, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/);
  const place = Object.fromEntries([...new URLSearchParams(query)].filter(([, value]) => value));
  const workspace = place.workspace ?? session.identity?.workspace_id ?? "default";
  return {
    ...place,
    view: view || "conversations",
    workspace,
    user: place.user ?? session.identity?.user_id ?? undefined,
  };
}

/** The workspace and the user carry over, unless `place` names others, or null. */
export function linkTo(view, place = {}) {
  const { workspace, user } = here();
  return `#/${view}?${queryString({ workspace, user, ...place })}`;
}

export function go(href) {
  if (new URL(href, location).hash === location.hash) redraw();
  else location.hash = href;
}

export function redraw() {
  dispatchEvent(new Event("redraw"));
}

/** A place as the API's scope fields. */
export function scopeOf({ workspace, user, conversation }) {
  return { workspace_id: workspace, user_id: user, conversation_id: conversation };
}
