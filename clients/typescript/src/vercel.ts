/** The Vercel AI SDK, version 7: stores the conversation, builds each step's prompt and reuses results. */

import type { AllowRepeat, Conversation, Schemas } from "./conversation.js";
import { isOutage, ProblemError, StoppedWriteError } from "./errors.js";
import { withExactAsText } from "./json.js";

// The SDK's types, as far as they are used here, so that the client does not depend on it.
type Part = { type: string; toolCallId?: string; text?: string; output?: any };
type Message = { role: string; content: string | Part[] };
type Execute = (input: any, options: { toolCallId: string }) => any;
type Tool = { execute?: Execute; toModelOutput?: unknown };
type Step = {
  model: string | { modelId: string };
  stepNumber: number;
  initialInstructions: unknown;
  initialMessages: any[];
  responseMessages: any[];
};

export interface MemoryOptions<Tools> {
  tools?: Tools;
  /** The tools that are skipped while a result lives. */
  reuse?: (keyof Tools & string)[];
  /** Asked before a write that may have been done already. */
  allowRepeat?: AllowRepeat;
  budget?: Pick<Schemas["ContextRequest"], "max_tokens" | "recent_rounds" | "recall" | "model">;
}

const READ_RECORD_PARAMETERS = {
  type: "object",
  properties: { record_id: { type: "string" }, offset: { type: "integer", minimum: 0 } },
  required: ["record_id"],
};

/** The memory of one call of `generateText` or `streamText`. Spread `options` into it, and `flush` when it is over. */
export class VercelMemory<Tools extends Record<string, object> = {}> {
  readonly #chat: Conversation;
  readonly #settings: MemoryOptions<Tools>;
  readonly #unstored: Parameters<Conversation["addTurns"]>[0][] = [];
  readonly #began = new Map<string, string>();
  /** Exceptions by call id. The model sees their messages in this call; they may hold secrets, so none is stored. */
  readonly #errors = new Map<string, Error>();
  readonly #answered = new Set<string | undefined>();
  #hasStepped = false;

  readonly options: {
    tools: Tools;
    prepareStep: (step: Step) => Promise<{ instructions?: any; messages: any[] }>;
    onStepEnd: (step: { response: { messages: any[] } }) => Promise<void>;
  };

  constructor(chat: Conversation, settings: MemoryOptions<Tools> = {}) {
    this.#chat = chat;
    this.#settings = settings;
    const tools = Object.entries(settings.tools ?? {}).map(([name, tool]) => [name, this.#watch(name, tool as Tool)]);
    this.options = {
      tools: { ...(tools.length ? { read_record: this.#reader() } : {}), ...Object.fromEntries(tools) },
      prepareStep: (step) => this.#prepare(step),
      onStepEnd: async ({ response }) => {
        this.#hold(response.messages);
        await this.flush().catch(() => {}); // the SDK would hide the error; the next flush raises it
      },
    };
  }

  /** Stores what is not stored yet, or throws and keeps it for the next try. */
  async flush(): Promise<void> {
    while (this.#unstored.length) {
      const next = this.#unstored[0]!;
      await this.#chat.addTurns(next).catch((error) => {
        // This machine's clock is ahead, so the service dates the step.
        if (!(error instanceof ProblemError && error.errors.some(({ field }) => field === "occurred_at"))) throw error;
        return this.#chat.addTurns({ ...next, occurred_at: undefined });
      });
      if (this.#unstored[0] === next) this.#unstored.shift();
    }
  }

  async #prepare({ model, stepNumber, initialInstructions, initialMessages, responseMessages }: Step) {
    this.#hasStepped = true;
    const roles = initialMessages.map(({ role }) => role);
    const newFrom = Math.max(roles.lastIndexOf("assistant") + 1, roles.lastIndexOf("tool"));
    if (stepNumber === 0) this.#hold([...initialMessages.slice(newFrom), ...responseMessages]);
    try {
      if (stepNumber === 0) await this.#adopt(initialMessages.slice(0, newFrom));
      await this.flush();
      const name = typeof model === "string" ? model : model.modelId;
      const { prompt } = await this.#chat.context({ model: name, ...this.#settings.budget, format: "vercel" });
      const own = [initialInstructions ?? []].flat();
      const instructions = [...own, prompt.system].map((each) =>
        typeof each === "string" ? { role: "system", content: each } : each,
      );
      const messages = withExactAsText(prompt.messages as Message[]);
      const shown = (error: Error, text: string) => text.replace(error.name, () => String(error).slice(0, 1000));
      return { instructions, messages: this.#withErrors(messages, shown) };
    } catch (error) {
      if (!isOutage(error)) throw error;
      console.warn(`Factlayer is unavailable, so the model sees only this call's messages: ${error.message}`);
      return { messages: [...initialMessages, ...responseMessages] };
    }
  }

  /** Starts an empty conversation with the words of earlier messages. Their results are of unknown age. */
  async #adopt(history: Message[]): Promise<void> {
    const messages = history
      .filter(({ role }) => role === "user" || role === "assistant")
      .map(({ role, content }) => ({ role, content: textOf(content) }))
      .filter(({ content }) => content);
    if (messages.length && (await this.#chat.isEmpty())) await this.#chat.addTurns({ messages });
  }

  #hold(given: Message[]): void {
    const resultsOf = (message: Message) => partsOf(message).filter(({ type }) => type === "tool-result");
    // The results of approved calls come before the first step, and may open its messages again.
    const [first] = given;
    const isRepeat = first?.role === "tool" && resultsOf(first).some(({ toolCallId }) => this.#answered.has(toolCallId));
    const messages = given.slice(isRepeat ? 1 : 0).filter(({ role }) => role !== "system");
    const ids = messages.flatMap(resultsOf).map(({ toolCallId }) => toolCallId);
    for (const id of ids) this.#answered.add(id);
    if (!messages.length) return;
    this.#unstored.push({
      messages: withBase64(this.#withErrors(messages, (error) => error.name)),
      message_ids: messages.map(() => crypto.randomUUID()),
      occurred_at: ids.flatMap((id) => this.#began.get(id ?? "") ?? []).sort()[0] ?? new Date().toISOString(),
    });
  }

  #withErrors(messages: Message[], word: (error: Error, text: string) => string): Message[] {
    const reword = (part: Part): Part => {
      const error = part.output?.type === "error-text" && this.#errors.get(part.toolCallId ?? "");
      return error ? { ...part, output: { ...part.output, value: word(error, part.output.value) } } : part;
    };
    return messages.map((each) => (each.role === "tool" ? { ...each, content: partsOf(each).map(reword) } : each));
  }

  #watch(name: string, tool: Tool): Tool {
    const { execute } = tool;
    const reuse = this.#settings.reuse?.includes(name) ?? false;
    const streams = execute?.constructor.name === "AsyncGeneratorFunction";
    if (reuse && (streams || tool.toModelOutput || !execute)) {
      throw new TypeError(`${name} cannot be reused: what is stored is not what its \`execute\` returns`);
    }
    if (!execute) return tool;
    const run: Execute = async (input, options) => {
      const call = { tool: name, arguments: input, tool_call_id: options.toolCallId };
      this.#began.set(options.toolCallId, new Date().toISOString());
      const running = () => execute.call(tool, input, options);
      // Only an approved call runs before the first step, and it was stored with the step that asked for approval.
      const writes = { allowRepeat: this.#settings.allowRepeat, isStored: !this.#hasStepped };
      try {
        return await this.#chat[reuse ? "reuseOrRun" : "run"](call, running, writes);
      } catch (error) {
        if (error instanceof Error && !(error instanceof StoppedWriteError)) this.#errors.set(call.tool_call_id, error);
        throw error instanceof StoppedWriteError ? error.message : error; // as text, it is stored as it is
      }
    };
    const stream: Execute = async function* (input, options) {
      yield* await run(input, options);
    };
    return { ...tool, execute: streams ? stream : run };
  }

  #reader() {
    const validate = (value: unknown) => ({ value });
    const jsonSchema = { input: () => structuredClone(READ_RECORD_PARAMETERS) };
    return {
      description:
        "Reads the text of a record that was shortened or left out of this conversation, one page at a time. " +
        "Give the id that its stub names. For a later page, also give the offset that the page before ended with.",
      inputSchema: { "~standard": { version: 1, vendor: "factlayer", validate, jsonSchema } },
      execute: async ({ record_id, offset }: { record_id: string; offset?: number }) => {
        const { text, next_offset } = await this.#chat.readRecord(record_id, offset);
        return next_offset === null ? text : `${text}\n[The record goes on at offset ${next_offset}.]`;
      },
    };
  }
}

function partsOf({ content }: Message): Part[] {
  return typeof content === "string" ? [] : content;
}

/** Returns a copy with each file's bytes as Base64, which the SDK takes as well and JSON can hold. */
function withBase64(value: any): any {
  if (value instanceof Uint8Array || value instanceof ArrayBuffer) {
    return btoa(Array.from(new Uint8Array(value), (byte) => String.fromCharCode(byte)).join(""));
  }
  if (Array.isArray(value)) return value.map(withBase64);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withBase64(child)]));
}

function textOf(content: Message["content"]): string {
  return typeof content === "string" ? content : content.map((part) => (part.type === "text" ? part.text : "")).join("");
}
