// Times, lengths of time and numbers, as the chosen language writes them.

import { h } from "./dom.js";
import { t } from "./language.js";

const UNITS = [
  ["days", 86400],
  ["hours", 3600],
  ["minutes", 60],
  ["seconds", 1],
];
const formats = new Map();

function dateFormat(options) {
  const key = document.documentElement.lang + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(document.documentElement.lang, options));
  return formats.get(key);
}

/** The clock alone for today, else with the date. */
export function time(text) {
  const moment = new Date(text);
  const dateStyle = moment.toDateString() === new Date().toDateString() ? undefined : "medium";
  return h(
    "time",
    { datetime: text, title: text },
    dateFormat({ dateStyle, timeStyle: "medium", hourCycle: "h23" }).format(moment),
  );
}

export function day(text) {
  return dateFormat({ dateStyle: "medium" }).format(new Date(text));
}

/** In its largest unit and the next: "1 h 30 min". */
export function duration(seconds) {
  const largest = UNITS.findIndex(([, size]) => seconds >= size);
  let left = Math.max(seconds, 0);
  const parts = UNITS.slice(largest)
    .slice(0, 2)
    .map(([unit, size]) => {
      const count = Math.floor(left / size);
      left -= count * size;
      return count && t(`unit.${unit}`, { count });
    });
  return parts.filter(Boolean).join(" ") || t("unit.seconds", { count: 0 });
}

/** The seconds in "5m", "1 h 30 min", "2 小時" or "90". Null if the text is no length of time. */
export function readDuration(text) {
  const typed = text.normalize("NFKC").trim().toLowerCase();
  if (/^\d+$/.test(typed)) return Number(typed);
  let seconds = 0;
  const unread = typed.replace(/(\d+(?:\.\d+)?)\s*([^\d\s]+)\s*/g, (part, count, word) => {
    const [, size] = UNITS.find(([unit]) => t(`unit.${unit}_typed`).split(" ").includes(word)) ?? [];
    seconds += count * size;
    return size ? "" : part;
  });
  return typed && !unread ? Math.round(seconds) : null;
}

export function number(value) {
  return value.toLocaleString(document.documentElement.lang);
}

export function percent(share) {
  return share === null ? "–" : `${Math.round(share * 100)}%`;
}

export function size(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
