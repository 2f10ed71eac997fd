import { isPassing, ProblemError } from "./errors.js";
import type { Http } from "./http.js";
import type { components } from "../schema.js";

export type Schemas = components["schemas"];
export type Scope = Pick<Schemas["TurnsRequest"], "workspace_id" | "user_id" | "conversation_id" | "task_id">;

type Fields<Name extends keyof Schemas> = Omit<Schemas[Name], keyof Scope>;
type Call = Fields<"DecisionRequest"> & { tool: string; tool_call_id: string };

const ASK_SECONDS = 2;

/** The routes that an agent uses at every step, each within one scope. */
export class Conversation {
  readonly #client: Http;

  constructor(
    client: Http,
    readonly scope: Readonly<Scope>,
  ) {
    this.#client = client;
  }

  /** Stores one turn as `role` and `content`, or a runtime's own `messages`. */
  addTurns(fields: Fields<"TurnsRequest">): Promise<Schemas["Receipts"]> {
    return this.#client.request("post", "/turns", { body: { ...fields, ...this.scope } });
  }

  addToolResult(fields: Fields<"ToolResultRequest">): Promise<Schemas["Receipt"]> {
    return this.#client.request("post", "/tool-results", { body: { ...fields, ...this.scope } });
  }

  /** What belongs in the next prompt. */
  context(fields: Fields<"ContextRequest"> = {}): Promise<Schemas["ContextView"]> {
    return this.#client.request("post", "/context", { body: { ...fields, ...this.scope } });
  }

  /** Whether to reuse a result, query again or ask the user. */
  decide(fields: Fields<"DecisionRequest"> = {}): Promise<Schemas["DecisionView"]> {
    return this.#client.request("post", "/reuse-decision", { body: { ...fields, ...this.scope } });
  }

  /**
   * The stored result of this call if it may be reused, else what `run` gives. It stores nothing: the call's tool
   * message does, once it is posted. A stored result is whatever was posted, by any runtime, and is not checked against T.
   */
  async reuseOrRun<T>(call: Call, run: () => T | PromiseLike<T>): Promise<T> {
    const init = { body: { ...call, ...this.scope }, signal: AbortSignal.timeout(ASK_SECONDS * 1000) };
    const decision = await this.#client.request("post", "/reuse-decision", init).catch((error: Error) => {
      if (!isOutage(error)) throw error;
      console.warn(`Factlayer is unavailable, so ${call.tool} runs: ${error.message}`);
    });
    const stored = decision?.decision === "reuse" ? decision.results[0] : undefined;
    return stored && !mayBeRounded(stored.result) ? (stored.result as T) : run();
  }
}

function isOutage(error: Error): boolean {
  return error.name === "TimeoutError" || (error instanceof ProblemError && error.status >= 500) || isPassing(error);
}

/** JSON.parse rounds an integer beyond 2^53, and a rounded id is another id. */
function mayBeRounded(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && Object.values(value).some(mayBeRounded);
}
