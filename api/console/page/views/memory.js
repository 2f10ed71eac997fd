// What is remembered, and the queues of what waits for a person.

import { get } from "../lib/api.js";
import { field, fill, form, h, heading, select } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { go, linkTo, scopeOf } from "../lib/route.js";
import { session } from "../lib/session.js";
import { limits } from "../parts/actions.js";
import { pagedList } from "../parts/list.js";
import { memoryCard } from "../parts/memory.js";
import { needsUser } from "../parts/pickers.js";
import { later, state } from "../parts/states.js";

const QUEUES = ["proposed", "conflict", "due"];
const TABS = ["memories", ...QUEUES];
const MOST_COUNTED = 20;
const ANY_USER = "console"; // every route for a memory wants a user, and any reaches the workspace's

export function memoryView({ workspace, user, tab, status, query }) {
  const current = TABS.includes(tab) ? tab : "memories";
  const owner = { workspace, user };
  const counts = new Map(QUEUES.map((name) => [name, h("span.count")]));
  const link = (name) =>
    h(
      "a",
      { id: `tab-${name}`, href: linkTo("memory", { tab: name }), "aria-current": name === current && "page" },
      t(`tab.${name}`),
      counts.get(name),
    );

  function count() {
    for (const [queue, place] of counts) {
      const shown = h("span"); // a count that is overtaken fills an element that has left the page
      fill(place, shown);
      get("reviews", { ...scopeOf(owner), queue, limit: MOST_COUNTED }).then(
        ({ items, next_cursor: more }) => fill(shown, items.length > 0 && `${items.length}${more ? "+" : ""}`),
        () => shown.remove(), // the queue's own tab says why
      );
    }
  }
  count();

  const content = () => {
    const note =
      limits({ role: "agent" }, t("memory.limits_edit")) ?? limits({ role: "admin" }, t("memory.limits_confirm"));
    if (current !== "memories") return [note, queueList(current, owner)];
    return user ? [note, memories(owner, status, query)] : needsUser("memory");
  };
  return [
    heading(t("memory.title"), t("memory.about")),
    h("nav.tabs", { "aria-label": t("memory.title") }, TABS.map(link)),
    h("div.stack", { onchanged: count }, content()),
  ];
}

function memories(owner, status, query) {
  const statuses = [
    ["", t("status.standing")],
    ...["active", "tentative", "superseded", "retired", "expired"].map((name) => [name, t(`status.${name}`)]),
  ];
  const filters = form(
    "form.row.filters.wide",
    (values) => go(linkTo("memory", values)),
    field(t("memory.find"), h("input", { id: "memory-query", name: "query", type: "search", value: query })),
    field(t("memory.status"), select({ name: "status" }, statuses, status)),
    h("button", { id: "filter" }, t("memory.filter")),
  );
  const empty = () =>
    status || query
      ? state(t("memory.no_match"), t("memory.no_match_next"))
      : state(t("memory.none"), t("memory.none_next"));
  return [
    filters,
    !status &&
      h(
        "p.quiet",
        t("memory.tentative_hint"),
        " ",
        h("a", { href: linkTo("memory", { status: "tentative", query }) }, t("memory.tentative_show")),
      ),
    pagedList({
      path: "memories",
      query: { ...scopeOf(owner), status, query },
      item: (each) => memoryCard(each, owner),
      empty,
      ranked: Boolean(query),
    }),
  ];
}

function queueList(queue, { workspace, user }) {
  function item({ user_id: id, memory }) {
    const owner = { workspace, user: id ?? user ?? ANY_USER };
    return queue === "conflict" ? conflict(memory, owner) : memoryCard(memory, owner);
  }
  const everyone =
    user &&
    !session.identity.user_id &&
    h("a", { href: linkTo("memory", { tab: queue, user: null }) }, t("queue.everyone"));
  const empty = () => state(t("queue.none"), t(`queue.${queue}_none`));
  return [
    h("p.quiet", t(`queue.${queue}`), " ", everyone),
    pagedList({ path: "reviews", query: { ...scopeOf({ workspace, user }), queue }, item, empty }),
  ];
}

/** A memory beside those that it may contradict. */
function conflict(memory, owner) {
  const other = (id) => later(async () => memoryCard(await get(`memories/${id}`, scopeOf(owner)), owner));
  const ids = memory.links.filter((link) => link.relation === "conflict").map((link) => link.id);
  const sides = [...ids.map(other), h("div", memoryCard(memory, owner))];
  return h("div.conflict", { role: "group", "aria-label": t("memory.conflicts") }, sides);
}
