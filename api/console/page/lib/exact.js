// JSON that survives whole. `JSON.parse` would round 12345678901234567890123, shorten 19.90 and sort numeric keys.

const KEYS = Symbol("the keys in the order that they came in");
const SCALAR = /[^\s,\]}]+/y;
const WORDS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

/** A number that JavaScript would spell in another way. */
class Spelled {
  constructor(text) {
    this.text = text;
  }

  valueOf() {
    return Number(this.text);
  }

  toString() {
    return this.text;
  }
}

/** Reads JSON that is known to be valid, such as the service's. */
export function parse(text) {
  let at = 0;

  function peek() {
    while (" \n\r\t,:".includes(text[at])) at++;
    if (at >= text.length) throw new SyntaxError("The JSON ends early.");
    return text[at];
  }

  function string() {
    const start = at++;
    while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
    return JSON.parse(text.slice(start, ++at));
  }

  function array() {
    const items = [];
    for (at++; peek() !== "]";) items.push(value());
    at++;
    return items;
  }

  function object() {
    const fields = Object.create(null, { [KEYS]: { value: [] } }); // not enumerable, so that a copy lists its own
    for (at++; peek() !== "}";) {
      const key = string();
      fields[KEYS].push(key);
      fields[key] = value();
    }
    at++;
    return fields;
  }

  function scalar() {
    SCALAR.lastIndex = at;
    const [word] = SCALAR.exec(text);
    at += word.length;
    if (WORDS.has(word)) return WORDS.get(word);
    return String(Number(word)) === word ? Number(word) : new Spelled(word);
  }

  function value() {
    const first = peek();
    return first === '"' ? string() : first === "[" ? array() : first === "{" ? object() : scalar();
  }

  return value();
}

/** Reads what a person typed. Throws a SyntaxError if it is not JSON. */
export function parseChecked(text) {
  JSON.parse(text);
  return parse(text);
}

export function keysOf(object) {
  return object[KEYS] ?? Object.keys(object).filter((key) => object[key] !== undefined);
}

export function isContainer(value) {
  return typeof value === "object" && value !== null && !(value instanceof Spelled);
}

/** The text in small pieces, so that the start of a large value costs only its own length. */
export function* pieces(value, indent = "", margin = "\n") {
  if (!isContainer(value)) return yield value instanceof Spelled ? value.text : JSON.stringify(value);
  const listed = Array.isArray(value);
  let empty = true;
  yield listed ? "[" : "{";
  for (const key of listed ? value.keys() : keysOf(value)) {
    yield (
      (empty ? "" : ",") + (indent ? margin + indent : empty ? "" : " ") + (listed ? "" : `${JSON.stringify(key)}: `)
    );
    yield* pieces(value[key], indent, margin + indent);
    empty = false;
  }
  yield (indent && !empty ? margin : "") + (listed ? "]" : "}");
}

export function stringify(value) {
  return [...pieces(value)].join("");
}

/** A string as it is, anything else as JSON. */
export function asText(value) {
  return typeof value === "string" ? value : stringify(value);
}
