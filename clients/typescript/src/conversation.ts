import { isOutage, StoppedWriteError } from "./errors.js";
import type { Http } from "./http.js";
import { holdsExactNumber, stringify } from "./json.js";
import type { components, paths } from "../schema.js";

export type Schemas = components["schemas"];
export type Scope = Pick<Schemas["TurnsRequest"], "workspace_id" | "user_id" | "conversation_id" | "task_id">;

type Fields<Name extends keyof Schemas> = Omit<Schemas[Name], keyof Scope>;
type Call = Fields<"DecisionRequest"> & { tool: string; tool_call_id: string };
type Action = Schemas["DecisionView"]["done_before"][number];
type ActionFilters = Omit<paths["/actions"]["get"]["parameters"]["query"], "workspace_id" | "user_id">;

/** Decides whether a write runs again, given the user's earlier identical calls, newest first. */
export type AllowRepeat = (call: Call, doneBefore: Action[]) => boolean | PromiseLike<boolean>;
type Writes = {
  allowRepeat?: AllowRepeat;
  /** Whether the call is stored already. A second copy would count as an earlier action. */
  isStored?: boolean;
};

const ASK_SECONDS = 2;
const STORE_SECONDS = 5;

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

  /** One page of a record's text, for a model that asks for it. An expired result's value is not given. */
  readRecord(id: string, offset = 0): Promise<Schemas["Excerpt"]> {
    const { workspace_id, user_id, conversation_id } = this.scope;
    const params = { path: { id }, query: { workspace_id, user_id, conversation_id, offset } };
    return this.#client.request("get", "/records/{id}/excerpt", { params });
  }

  /** A page of the user's calls of tools that write, in all conversations, newest first. */
  actions(filters: ActionFilters = {}): Promise<{ items: Action[]; next_cursor: string | null }> {
    const { workspace_id, user_id } = this.scope;
    return this.#client.request("get", "/actions", { params: { query: { ...filters, workspace_id, user_id } } });
  }

  async isEmpty(): Promise<boolean> {
    const { items } = await this.#client.request("get", "/records", { params: { query: { ...this.scope, limit: 1 } } });
    return items.length === 0;
  }

  /**
   * Stores a call and then runs it, so that a write is known even if its result never comes.
   * With `allowRepeat`, it throws a StoppedWriteError rather than repeat a write unasked.
   */
  async run<T>(call: Call, run: () => T | PromiseLike<T>, { allowRepeat, isStored }: Writes = {}): Promise<T> {
    const part = { type: "tool-call", toolCallId: call.tool_call_id, toolName: call.tool, input: call.arguments };
    const body = { messages: [{ role: "assistant", content: [part] }], ...this.scope };
    let earlier: Action[] = [];
    try {
      const signal = AbortSignal.timeout(STORE_SECONDS * 1000);
      if (!isStored) await this.#client.request("post", "/turns", { body, signal });
      if (allowRepeat) earlier = (await this.decide(call)).done_before;
    } catch (error) {
      if (!isOutage(error)) throw error;
      if (allowRepeat) throw new StoppedWriteError("Not run: whether this was done before cannot be checked now.");
      console.warn(`Factlayer is unavailable, so ${call.tool} runs before its call is stored: ${error.message}`);
    }
    const happened = earlier.find(({ outcome }) => outcome === "succeeded" || outcome === "unknown");
    if (happened && !(await allowRepeat?.(call, earlier))) {
      const { occurred_at, outcome, receipt } = happened;
      const returned = receipt === null ? "" : ` It returned: ${stringify(receipt)}`;
      throw new StoppedWriteError(`Not run: the same call was made at ${occurred_at}. Outcome: ${outcome}.${returned}`);
    }
    return run();
  }

  /**
   * The stored result of this call if it may be reused, else what `run` gives. It stores nothing: the call's tool
   * message does, once it is posted. A stored result is whatever was posted, by any runtime, and is not checked against T.
   * With `writes`, a tool that turns out to write goes through `run`.
   */
  async reuseOrRun<T>(call: Call, run: () => T | PromiseLike<T>, writes?: Writes): Promise<T> {
    const body = { assume_read_only: true, ...call, ...this.scope };
    const init = { body, signal: AbortSignal.timeout(ASK_SECONDS * 1000) };
    const decision = await this.#client.request("post", "/reuse-decision", init).catch((error: Error) => {
      if (!isOutage(error)) throw error;
      console.warn(`Factlayer is unavailable, so ${call.tool} runs: ${error.message}`);
    });
    if (writes && decision?.reason === "writes") return this.run(call, run, writes);
    const stored = decision?.decision === "reuse" ? decision.results[0] : undefined;
    // An exact number is not of the type that the tool returns, and an SDK's JSON.stringify would refuse it.
    return stored && !holdsExactNumber(stored.result) ? (stored.result as T) : run();
  }
}
