// The console's words. A language is a file in `words/` and a line here.

import { preference } from "./preferences.js";

export const LANGUAGES = [
  ["en", "English"],
  ["zh-TW", "繁體中文"],
];

let words = {};

export function language() {
  const wanted = [preference("language") ?? "", ...navigator.languages];
  const offered = wanted.map((tag) => LANGUAGES.find(([code]) => code.slice(0, 2) === tag.slice(0, 2)));
  return (offered.find(Boolean) ?? LANGUAGES[0])[0];
}

export async function loadWords() {
  const code = language();
  const loaded = await (await fetch(new URL(`../words/${code}.json`, import.meta.url))).json();
  if (code !== language()) return;
  words = loaded;
  document.documentElement.lang = code;
}

/** Fills `{name}` from `values`. In "one|many", a `count` of 1 takes the first. A code with no words stands as it is. */
export function t(key, values = {}) {
  const forms = (words[key] ?? key).split("|");
  const spell = (value) => (typeof value === "number" ? value.toLocaleString(document.documentElement.lang) : value);
  return forms.at(values.count === 1 ? 0 : -1).replace(/{(\w+)}/g, (_, name) => spell(values[name]));
}
