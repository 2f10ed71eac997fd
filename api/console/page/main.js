// Starts the console, and draws the view that the address names.
//
// Every view is drawn afresh and fills in only its own elements, so a late reply has nothing newer to overwrite.

import { abandonReads, get } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { loadWords, t } from "./lib/language.js";
import { applyTheme } from "./lib/preferences.js";
import { here, linkTo } from "./lib/route.js";
import { session } from "./lib/session.js";
import { failure, state } from "./parts/states.js";
import { shell } from "./shell.js";
import { actionsView } from "./views/actions.js";
import { conversationsView } from "./views/conversations.js";
import { dataView } from "./views/data.js";
import { keyView } from "./views/key.js";
import { memoryView } from "./views/memory.js";
import { profilesView } from "./views/profiles.js";
import { questionView } from "./views/question.js";
import { recordView } from "./views/record.js";
import { searchView } from "./views/search.js";
import { sourcesView } from "./views/sources.js";
import { stepView } from "./views/step.js";
import { timelineView } from "./views/timeline.js";

const VIEWS = new Map([
  ["conversations", conversationsView],
  ["timeline", timelineView],
  ["step", stepView],
  ["actions", actionsView],
  ["question", questionView],
  ["sources", sourcesView],
  ["memory", memoryView],
  ["profiles", profilesView],
  ["search", searchView],
  ["record", recordView],
  ["data", dataView],
]);

const root = document.getElementById("console");

function content() {
  const { view, ...place } = here();
  const { workspace_id: workspace, user_id: user } = session.identity;
  if ((workspace && place.workspace !== workspace) || (user && place.user !== user)) {
    const own = h("a.button", { href: linkTo("conversations", { workspace, user }) }, t("bound.open"));
    return state(t("bound.title"), t("bound.next"), own);
  }
  return VIEWS.get(view)?.(place) ?? state(t("unknown.title"), t("unknown.next"));
}

function show(view) {
  const [focused, first] = [document.activeElement?.id, !root.firstChild];
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  root.replaceChildren(shell(view));
  const heading = root.querySelector("main h1, main h2");
  document.title = `${heading.textContent} · Factlayer`;
  heading.tabIndex = -1;
  scrollTo(0, 0);
  const target = (focused && document.getElementById(focused)) || root.querySelector("[autofocus]");
  (target || (first ? null : heading))?.focus({ preventScroll: true });
}

function draw() {
  abandonReads();
  if (session.identity) show(content());
  else start();
}

async function start() {
  abandonReads();
  try {
    session.identity = await get("identity");
  } catch (error) {
    if (error.name !== "AbortError" && error.status !== 401) show(failure(error, start));
    return;
  }
  draw();
}

/** By the second click of a double click, another button may lie where the first one was. */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", ignoreSecondClick, { capture: true });
addEventListener("hashchange", draw);
addEventListener("redraw", draw);
addEventListener("unauthorized", ({ detail }) => {
  const refusal = session.key ? detail : null;
  session.use(null);
  abandonReads();
  show(keyView(refusal));
});

applyTheme();
await loadWords();
start();
