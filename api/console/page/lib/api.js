// Calls the public API, which lies one folder above the console wherever a gateway has put the two.

import { parse, stringify } from "./exact.js";
import { session } from "./session.js";

const BASE = new URL("../../", import.meta.url);

let reads = new AbortController();

/** The service said no, or with status 0, nothing. */
class Refusal extends Error {
  constructor(status, detail, field) {
    super(detail);
    Object.assign(this, { status, field });
  }
}

/** Ends the reads of a view that is being left. Writes and downloads go on. */
export function abandonReads() {
  reads.abort();
  reads = new AbortController();
}

export function get(path, query) {
  return send("GET", path, { query, signal: reads.signal });
}

/** A POST that only reads. */
export function ask(path, body) {
  return send("POST", path, { body, signal: reads.signal });
}

export async function send(method, path, options) {
  const text = await call(method, path, options, (reply) => reply.text());
  return text ? parse(text) : null;
}

/** A plain link could not carry the key. */
export async function download(path, query, filename) {
  const file = await call("GET", path, { query }, (reply) => reply.blob());
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function queryString(fields) {
  return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value || value === 0)));
}

async function call(method, path, { query = {}, body, signal }, read) {
  const { key } = session;
  const isJson = body && !(body instanceof FormData);
  const headers = {
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(isJson && { "Content-Type": "application/json" }),
  };
  const request = { method, headers, signal, cache: "no-store", body: isJson ? stringify(body) : body };
  let reply;
  try {
    reply = await fetch(Object.assign(new URL(path, BASE), { search: queryString(query) }), request);
    if (reply.ok) return await read(reply);
  } catch (error) {
    throw error.name === "AbortError" ? error : new Refusal(0, "");
  }
  const { detail = "", errors } = await reply.json().catch(() => ({})); // a gateway's own refusal may be HTML
  if (reply.status === 401 && key === session.key) dispatchEvent(new CustomEvent("unauthorized", { detail }));
  throw new Refusal(reply.status, detail, errors?.[0]?.field);
}
