// Marks a query's words in a text.

import { h } from "../lib/dom.js";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]+/gu;
const WORD = /[\p{L}\p{N}]+/gu;
const SHORTEST_PREFIX = 4;

/** As search does, it takes a script without spaces in pairs of characters. A short word must stand whole. */
function patterns(query) {
  const pairs = (query.match(UNSPACED) ?? []).flatMap((run) => {
    const letters = [...run];
    return letters.length === 1 ? letters : letters.slice(1).map((letter, at) => letters[at] + letter);
  });
  const words = query.replace(UNSPACED, " ").match(WORD) ?? [];
  return [...pairs, ...words.map((word) => `(?<![a-z0-9])${word}${word.length < SHORTEST_PREFIX ? "\\b" : ""}`)];
}

export function highlighted(text, { query = "", exact }) {
  const sought = exact ? query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") : patterns(query).join("|");
  if (!sought) return text;
  const spans = [];
  for (const { index, 1: found } of text.matchAll(new RegExp(`(?=(${sought}))`, exact ? "g" : "gi"))) {
    const last = spans.at(-1);
    if (last?.end >= index) last.end = Math.max(last.end, index + found.length);
    else spans.push({ start: index, end: index + found.length });
  }
  const before = (at) => text.slice(spans[at - 1]?.end ?? 0, spans[at]?.start);
  return [spans.map(({ start, end }, at) => [before(at), h("mark", text.slice(start, end))]), before(spans.length)];
}
