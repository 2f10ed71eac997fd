import { isPassing, ProblemError, problemOf, UnreachableError } from "./errors.js";

const FIRST_WAIT_SECONDS = 0.25;
const LONGEST_WAIT_SECONDS = 30;

/** Sends a request until it succeeds, each time under the same Idempotency-Key. Throws if it does not. */
export async function sendWithRetries(request: Request, retries: number, timeoutSeconds: number): Promise<Response> {
  if (request.method !== "GET" && !request.headers.has("Idempotency-Key")) {
    request.headers.set("Idempotency-Key", crypto.randomUUID());
  }
  for (let attempt = 0; ; attempt++) {
    try {
      return await sendOnce(request, timeoutSeconds);
    } catch (error) {
      const asked = error instanceof ProblemError ? error.retryAfterSeconds : undefined;
      const seconds = asked ?? FIRST_WAIT_SECONDS * 2 ** attempt * (1 + Math.random());
      if (!isPassing(error) || attempt >= retries || seconds > LONGEST_WAIT_SECONDS) throw error;
      await wait(seconds, request.signal);
    }
  }
}

/** The body is read here, so that an answer which breaks off half way is retried too. */
async function sendOnce(request: Request, timeoutSeconds: number): Promise<Response> {
  const timeout = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  let response: Response;
  try {
    const arriving = await fetch(request.clone(), { signal: AbortSignal.any([request.signal, timeout]) });
    response = new Response(arriving.body && (await arriving.arrayBuffer()), arriving);
  } catch (cause) {
    request.signal.throwIfAborted();
    const limit = timeout.aborted ? ` within ${timeoutSeconds} s` : "";
    throw new UnreachableError(`No answer from ${new URL(request.url).origin}${limit}`, { cause });
  }
  if (!response.ok) throw await problemOf(response);
  return response;
}

function wait(seconds: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, seconds * 1000);
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
