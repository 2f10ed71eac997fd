import type { components } from "../schema.js";

type Problem = components["schemas"]["Problem"];

/** The service, or a gateway in front of it, refused the request. */
export class ProblemError extends Error {
  override readonly name = "ProblemError";

  constructor(
    readonly status: number,
    /** The cause and the remedy. */
    readonly detail: string,
    /** The fields at fault, if any. */
    readonly errors: Problem["errors"],
    readonly retryAfterSeconds: number | undefined,
  ) {
    super(`${status}: ${detail}`);
  }
}

/** No answer came, so a write may or may not have been stored. */
export class UnreachableError extends Error {
  override readonly name = "UnreachableError";
}

/** A write did not run: `allowRepeat` said no, or could not be asked during an outage. */
export class StoppedWriteError extends Error {
  override readonly name = "StoppedWriteError";
}

/** Whether the service is down or too slow, rather than the request at fault. */
export function isOutage(error: unknown): error is Error {
  const isLate = error instanceof Error && error.name === "TimeoutError";
  return isLate || (error instanceof ProblemError && error.status >= 500) || isPassing(error);
}

/** Whether the same request may succeed later. */
export function isPassing(error: unknown): error is ProblemError | UnreachableError {
  return error instanceof ProblemError
    ? [429, 502, 503, 504].includes(error.status)
    : error instanceof UnreachableError;
}

/** A gateway's own refusal is no problem document, and is described by its status alone. */
export async function problemOf(response: Response): Promise<ProblemError> {
  const problem: Partial<Problem> | null = await response.json().catch(() => null);
  const detail = problem?.detail ?? response.statusText;
  return new ProblemError(
    response.status,
    detail,
    problem?.errors ?? [],
    secondsIn(response.headers.get("Retry-After")),
  );
}

/** Retry-After holds seconds or a date. */
function secondsIn(header: string | null): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
