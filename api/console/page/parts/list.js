// A list that the API gives a page at a time.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { stringify } from "../lib/exact.js";
import { t } from "../lib/language.js";
import { action } from "./actions.js";
import { explanation, later, notify } from "./states.js";

const PAGE = 50;

/** Tells the list around `element` that what it shows has changed. */
export function announceChange(element) {
  element.dispatchEvent(new Event("changed", { bubbles: true }));
}

/**
 * Each item is drawn by `item` into `into`, which `around` may wrap, as a table wraps its body. A `ranked` list has
 * only one page.
 *
 * One change may alter other items, so the list is read again after each. An item that is as it was keeps its element,
 * and with it whatever is being typed there.
 */
export function pagedList({ path, query, item, empty, ranked, into = h("div.stack"), around = (list) => list }) {
  let cursor;
  let elements = new Map();
  let readings = 0;
  const readPage = (after) => get(path, { ...query, cursor: after, limit: PAGE });
  const more = action(t("action.more"), {}, showMore, "button.more");
  const frame = [around(into)];

  function content(items, kept) {
    for (const each of items) {
      const key = stringify(each);
      elements.set(key, kept.get(key) ?? item(each));
    }
    fill(into, [...elements.values()]);
    if (!elements.size) return empty();
    return [frame, cursor && more, ranked && elements.size === PAGE && h("p.note", t("list.best", { count: PAGE }))];
  }

  async function showMore() {
    const [page, shown] = [await readPage(cursor), elements.size];
    cursor = page.next_cursor;
    fill(list, content(page.items, elements));
    focus(shown);
  }

  async function readAgain() {
    const [reading, items] = [++readings, []];
    let after;
    do {
      const page = await readPage(after);
      items.push(...page.items);
      after = page.next_cursor;
    } while (after && items.length < elements.size);
    if (reading !== readings) return;
    const kept = elements;
    [cursor, elements] = [after, new Map()];
    return content(items, kept);
  }

  async function refresh({ target }) {
    const index = [...into.children].findIndex((each) => each.contains(target));
    try {
      const next = await readAgain();
      if (next === undefined) return;
      fill(list, next);
      if (document.activeElement === document.body) focus(Math.min(index, elements.size - 1));
    } catch (error) {
      if (error.name !== "AbortError") notify([t("list.outdated"), " ", explanation(error)], { failed: true });
    }
  }

  function focus(index) {
    if (into.children[index]) Object.assign(into.children[index], { tabIndex: -1 }).focus();
  }

  const list = later(readAgain);
  list.addEventListener("changed", refresh);
  return list;
}
