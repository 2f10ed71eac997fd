/** JSON whose numbers keep their value. JSON.parse rounds an integer beyond 2^53, and a rounded id is another id. */

/** A fraction with more digits than a JavaScript number holds. It is sent again as it came. */
export class ExactNumber {
  constructor(readonly text: string) {}

  valueOf(): number {
    return Number(this.text);
  }

  toString(): string {
    return this.text;
  }
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const MAY_BE_ROUNDED = /[\d.]{16}|\d[eE][+-]?\d{3}/;

/** Reads an integer beyond 2^53 as a bigint, and any other number that would be rounded as an ExactNumber. */
export function parse(text: string): unknown {
  if (!MAY_BE_ROUNDED.test(text)) return JSON.parse(text);
  const mark = crypto.randomUUID();
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') || fits(token) ? token : `"${mark}${token}"`,
  );
  return JSON.parse(marked, (_, value) => {
    if (typeof value !== "string" || !value.startsWith(mark)) return value;
    const spelling = value.slice(mark.length);
    return isInteger(spelling) ? BigInt(spelling) : new ExactNumber(spelling);
  });
}

/** Writes a bigint and an ExactNumber digit for digit. */
export function stringify(value: unknown): string {
  const mark = crypto.randomUUID();
  const text = JSON.stringify(value, (_, part) => (isExact(part) ? `${mark}${part}` : part));
  return text.replace(new RegExp(`"${mark}(-?\\d[\\d.eE+-]*)"`, "g"), "$1");
}

/** Returns a copy that JSON.stringify can write, with each exact number as a string. */
export function withExactAsText<T>(value: T): T {
  return JSON.parse(JSON.stringify(value, (_, part) => (isExact(part) ? String(part) : part)));
}

export function holdsExactNumber(value: unknown): boolean {
  return isExact(value) || (typeof value === "object" && value !== null && Object.values(value).some(holdsExactNumber));
}

function isExact(value: unknown): value is bigint | ExactNumber {
  return typeof value === "bigint" || value instanceof ExactNumber;
}

function isInteger(spelling: string): boolean {
  return /^-?\d+$/.test(spelling);
}

function fits(spelling: string): boolean {
  const number = Number(spelling);
  return isInteger(spelling) ? Number.isSafeInteger(number) : digitsOf(String(number)) === digitsOf(spelling);
}

function digitsOf(spelling: string): string {
  const digits = spelling.replace(/[eE].*|[-.]/g, "");
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return digits.slice(0, end).replace(/^0+/, "");
}
