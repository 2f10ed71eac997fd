// A list that the API gives a page at a time.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { action } from "./actions.js";
import { later } from "./states.js";

const PAGE = 50;

/** Each item is drawn by `item` into `into`, which `around` may wrap, as a table wraps its body. */
export function pagedList({ path, query, item, empty, into = h("div.stack"), around = (list) => list }) {
  let cursor;

  async function addPage() {
    const page = await get(path, { ...query, cursor, limit: PAGE });
    const drawn = page.items.map((each) => item(each));
    into.append(...drawn);
    cursor = page.next_cursor;
    return drawn;
  }

  async function showMore() {
    const [first] = await addPage();
    if (first) Object.assign(first, { tabIndex: -1 }).focus();
    more.hidden = !cursor;
  }

  const more = action(t("action.more"), {}, showMore, "button.more");
  return later(async () => ((await addPage()).length ? [around(into), cursor && more] : empty()));
}
