// One page of a conversation: what was said on one side, and what tools returned on the other.

import { get } from "../lib/api.js";
import { field, form, h, heading } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { go, linkTo, scopeOf } from "../lib/route.js";
import { action } from "../parts/actions.js";
import { askedBefore, claimChecker } from "../parts/claims.js";
import { decisionRow, emptyRow, isRoutine, resultRow, turnRow } from "../parts/entries.js";
import { eraseButton } from "../parts/erasure.js";
import { later, notify, state } from "../parts/states.js";
import { conversationsView } from "./conversations.js";

const PAGE = 50;

/** `through` is the page's last `seq`, and `at` one to centre on. With neither, it is the newest page. */
export function timelineView(place) {
  const { user, conversation } = place;
  if (!user || !conversation) return conversationsView(place);
  const [scope, at] = [scopeOf(place), Number(place.at)];

  async function load() {
    const page = await get("timeline", {
      ...scope,
      limit: PAGE,
      through: at ? Math.max(at + PAGE / 2, PAGE) : place.through,
    });
    if (!page.records) return state(t("timeline.none"), t("timeline.none_next"));
    return [
      h("div.lanes", { "aria-hidden": true }, h("span", t("timeline.said")), h("span", t("timeline.returned"))),
      h("ol.timeline", rows(page, place, at)),
      pager(page, conversation),
    ];
  }

  function reveal() {
    const current = shown.querySelector("[aria-current]");
    if (current) hold(shown, () => current.scrollIntoView({ block: "center" }));
    else if (!place.top) hold(shown, () => scrollTo(0, document.body.scrollHeight));
    current?.focus({ preventScroll: true });
  }

  async function verify() {
    const { intact, records, broken_at: seq } = await get("verify", scope);
    notify(intact ? t("timeline.intact", { count: records }) : t("timeline.broken", { seq }), { failed: !intact });
  }

  const shown = later(load, reveal);
  keepPlace(shown, conversation);
  const top = heading(
    h("bdi", conversation),
    null,
    h("a.button", { href: linkTo("question", { conversation }) }, t("question.title")),
    action(t("timeline.verify"), {}, verify),
    eraseButton({ extent: "conversation", name: conversation, request: () => scope, next: linkTo("conversations") }),
  );
  top.classList.add("pinned");
  return [top, shown];
}

/** Before a link is followed, puts its row, or else the one in the middle, into the address that Back returns to. */
function keepPlace(list, conversation) {
  function note({ target, ctrlKey, metaKey }) {
    if (!list.isConnected) return removeEventListener("click", note);
    if (!target.closest("a[href^='#']") || ctrlKey || metaKey) return;
    const rows = [...list.querySelectorAll("[data-seq]")];
    const middle = rows.find((row) => row.getBoundingClientRect().bottom > innerHeight / 2) ?? rows.at(-1);
    const at = (target.closest("[data-seq]") ?? middle)?.dataset.seq;
    if (at) history.replaceState(null, "", linkTo("timeline", { conversation, at }));
  }
  addEventListener("click", note);
}

/** Notes on claims arrive later and lengthen the page. It keeps its place until the person does anything. */
function hold(list, scroll) {
  const growth = new ResizeObserver(() => list.isConnected && scroll());
  growth.observe(list);
  const watching = new AbortController();
  function stop() {
    growth.disconnect();
    watching.abort();
  }
  for (const name of ["wheel", "pointerdown", "keydown", "hashchange"])
    addEventListener(name, stop, { signal: watching.signal });
}

function rows(page, place, at) {
  const { conversation } = place;
  const entries = page.items.toReversed();
  const seqOf = new Map(entries.map((entry) => [entry.id, entry.seq]));
  const questionAt = (seq) => entries.findLast((entry) => entry.seq <= seq && entry.turn?.role === "user")?.turn.text;
  const decisionsAfter = (seq) =>
    page.decisions
      .filter((each) => each.after_seq === seq && !isRoutine(each, page))
      .map((each) => decisionRow(each, conversation, seqOf, questionAt(seq)));
  const skew = Date.parse(page.now) - Date.now();
  const check = claimChecker(scopeOf(place), page);

  function row(entry) {
    if (entry.turn && !entry.turn.repeated)
      return turnRow(entry, { conversation, share_key: askedBefore(page, entry.seq + 1).share_key }, check);
    return entry.result ? resultRow(entry, () => Date.now() + skew) : emptyRow(entry);
  }

  function placed({ seq }, element) {
    const both = [element, ...decisionsAfter(seq)];
    for (const each of both) each.dataset.seq = seq;
    if (seq === at) Object.assign(element, { ariaCurrent: "true", tabIndex: -1 });
    return both;
  }
  return [decisionsAfter(0), entries.map((entry) => placed(entry, row(entry)))];
}

function pager({ items, records }, conversation) {
  const [first, last] = [items.at(-1).seq, items[0].seq];
  const link = (name, place) =>
    h("a.button", { href: linkTo("timeline", { conversation, ...place }) }, t(`timeline.${name}`));
  const input = h("input", { name: "at", type: "number", min: 1, max: records, required: true });
  const jump = ({ at }) => go(linkTo("timeline", { conversation, at }));
  return h(
    "nav.row.pager",
    { "aria-label": t("timeline.pages") },
    h("span.quiet", t("timeline.range", { first, last, records })),
    first > 1 && [link("oldest", { through: PAGE, top: 1 }), link("older", { through: first - 1 })],
    last < records && link("newer", { through: last + PAGE, top: 1 }),
    last < records
      ? link("newest")
      : h("button", { onclick: () => go(linkTo("timeline", { conversation })) }, t("timeline.refresh")),
    records > PAGE && form("form.jump", jump, field(t("timeline.jump"), input)),
  );
}
