/** The installed client against the real service, through a gateway that fails on request. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { test, type TestContext } from "node:test";

import { generateText, isStepCount, type ModelMessage, streamText, tool } from "ai";
import { convertArrayToReadableStream, MockLanguageModelV4 } from "ai/test";
import {
  type Conversation,
  ExactNumber,
  Factlayer,
  type MemoryOptions,
  type Options,
  parse,
  ProblemError,
  stringify,
  UnreachableError,
  VercelMemory,
} from "factlayer";
import { z } from "zod";

import { answer } from "./agent.js";
import { scriptedModel } from "./scripted.js";

const SERVICE = process.env.FACTLAYER_URL;
const TURN = { role: "user", content: "hello" } as const;
const CALL = { tool: "find_order", arguments: { id: 1 }, tool_call_id: "call-1" };
const direct = new Factlayer({ url: SERVICE });

type Fault = (reply: ServerResponse, forward: () => Promise<Response>) => unknown;

const refuse =
  (status: number, retryAfter = "0"): Fault =>
  (reply) =>
    reply.writeHead(status, { "Retry-After": retryAfter }).end("<html>");
const hang: Fault = () => {};
const breakOffTheAnswer: Fault = async (reply, forward) => {
  await forward();
  reply.writeHead(201, { "Content-Length": 100 }).write("{", () => reply.destroy());
};
const pass: Fault = async (reply, forward) => {
  const answered = await forward();
  reply.writeHead(answered.status).end(await answered.text());
};

function newScope() {
  return { workspace_id: crypto.randomUUID(), user_id: "陳 <a@b/c>", conversation_id: "c&1" };
}

/** Serves the service under /prefix. Its first requests meet the faults, one each. */
async function behindGateway(t: TestContext, faults: Fault[], options: Options = {}) {
  const seen: { url?: string; headers: IncomingHttpHeaders }[] = [];
  const server = createServer(async (request, reply) => {
    const body = await buffer(request);
    const headers = { "Content-Type": "application/json", "Idempotency-Key": `${request.headers["idempotency-key"]}` };
    const forward = () => fetch(`${SERVICE}${request.url?.replace("/prefix", "")}`, { method: "POST", headers, body });
    await (faults[seen.push(request) - 1] ?? pass)(reply, forward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const client = new Factlayer({
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/prefix/`,
    ...options,
  });
  return { client, chat: client.conversation(newScope()), seen };
}

async function recordsOf({ scope }: { scope: { user_id: string | number; conversation_id: string | number } }) {
  return (await direct.request("get", "/records", { params: { query: scope } })).items;
}

test("a request goes under the prefix with the key", async (t) => {
  const { chat, seen } = await behindGateway(t, [], { apiKey: "secret" });
  await chat.addTurns(TURN);
  assert.deepEqual([seen[0].url, seen[0].headers.authorization], ["/prefix/turns", "Bearer secret"]);
});

test("a write whose answer broke off is stored once, and the next write is another", async (t) => {
  const { chat, seen } = await behindGateway(t, [breakOffTheAnswer, refuse(503)]);
  await chat.addTurns(TURN);
  await chat.addTurns(TURN);
  assert.deepEqual([seen.length, (await recordsOf(chat)).length], [4, 2]);
});

test("the caller's own Idempotency-Key is kept", async () => {
  const init = { body: { ...newScope(), ...TURN }, params: { header: { "Idempotency-Key": "mine" } } };
  assert.deepEqual(await direct.request("post", "/turns", init), await direct.request("post", "/turns", init));
});

test("a retry waits as long as Retry-After says, and an abort ends the wait", async (t) => {
  const { client, seen } = await behindGateway(t, [refuse(429, "7")]);
  const stop = new AbortController();
  const real = setTimeout;
  t.mock.method(globalThis, "setTimeout", (then: () => void, ms: number, ...rest: []) => {
    if (ms === 7000) setImmediate(() => stop.abort());
    return real(then, ms, ...rest);
  });
  await assert.rejects(client.request("get", "/healthz", { signal: stop.signal }), { name: "AbortError" });
  assert.equal(seen.length, 1);
});

test("a long Retry-After, also as a date, is left to the caller", async (t) => {
  const { chat } = await behindGateway(t, [refuse(429, new Date(Date.now() + 3_600_000).toUTCString())]);
  await assert.rejects(chat.context(), (error) => error instanceof ProblemError && error.retryAfterSeconds! > 3000);
});

test("a gateway's own page is a problem once the retries are used up", async (t) => {
  const { chat, seen } = await behindGateway(t, [refuse(502), refuse(502)], { retries: 1 });
  await assert.rejects(chat.context(), { name: "ProblemError", status: 502, detail: "Bad Gateway" });
  assert.equal(seen.length, 2);
});

test("silence is an UnreachableError", async (t) => {
  const { chat } = await behindGateway(t, [hang], { retries: 0, timeoutSeconds: 0.05 });
  await assert.rejects(chat.context(), UnreachableError);
});

test("a misspelt field is a type error, and a problem that names it and is not retried", async (t) => {
  const { chat, seen } = await behindGateway(t, []);
  // @ts-expect-error
  const refused = chat.context({ max_token: 500 });
  await assert.rejects(refused, (error) => error instanceof ProblemError && error.errors[0].field === "max_token");
  assert.equal(seen.length, 1);
});

test("routes and answers are typed", async () => {
  // @ts-expect-error
  await assert.rejects(direct.request("get", "/nowhere"), { status: 404 });
  // @ts-expect-error
  await assert.rejects(direct.request("post", "/search", { body: { user_id: "u" } }), { status: 422 });
  // @ts-expect-error
  assert.equal((await direct.request("get", "/healthz")).nothing, undefined);
});

test("an answer without a body is undefined", async () => {
  const { workspace_id } = newScope();
  const path = { name: "a/b" };
  await direct.request("put", "/sources/{name}", { params: { path }, body: { workspace_id, ttl_seconds: 5 } });
  assert.equal(
    await direct.request("delete", "/sources/{name}", { params: { path, query: { workspace_id } } }),
    undefined,
  );
});

test("a stored result is reused, even a null", async () => {
  const chat = direct.conversation(newScope());
  await chat.addToolResult({ ...CALL, result: null });
  assert.equal(await chat.reuseOrRun(CALL, () => "ran"), null);
});

test("the tool runs with a warning if the service is unavailable or silent, but not if it refuses", async (t) => {
  const silence = new AbortController();
  const outlast: Fault = () => silence.abort(new DOMException("Too late", "TimeoutError"));
  const { chat } = await behindGateway(t, [refuse(503), refuse(500), outlast, refuse(403)], { retries: 0 });
  const warn = t.mock.method(console, "warn", () => {});
  const real = AbortSignal.timeout;
  const timeout = t.mock.method(AbortSignal, "timeout", (ms: number) => (ms === 2000 ? silence.signal : real(ms)));
  for (let fault = 0; fault < 3; fault++) assert.equal(await chat.reuseOrRun(CALL, () => "ran"), "ran");
  assert.equal(warn.mock.callCount(), 3);
  timeout.mock.restore();
  await assert.rejects(chat.reuseOrRun(CALL, assert.fail), { status: 403 });
});

test("no number is rounded on its way out or back, and no text is taken for one", async () => {
  const chat = direct.conversation(newScope());
  const price = new ExactNumber("0.12345678901234567890123");
  const result = { id: 9007199254740993n, price, small: 0.1 + 0.2, text: 'a\\" 9007199254740993' };
  const call = { ...CALL, arguments: { id: -9007199254740993n } };
  await chat.addToolResult({ ...call, result });
  const [found] = (await chat.decide(call)).results;
  assert.deepEqual([found.arguments, found.result], [call.arguments, result]);
  assert.equal(await chat.reuseOrRun(call, () => "ran"), "ran");
  assert.deepEqual(parse(`[1e999, 19.90, "${"\\n".repeat(2_000_000)}"]`), [new ExactNumber("1e999"), 19.9, "\n".repeat(2e6)]);
});

function withTool(chat: Conversation, execute: () => unknown, options: MemoryOptions<{}> = {}, name = "count_tickets") {
  const tools = { [name]: tool({ inputSchema: z.object({ market: z.string() }), execute: async () => execute() }) };
  const memory = new VercelMemory(chat, { ...options, tools });
  return async (prompt: string | ModelMessage[], model = scriptedModel("Taiwan", name)) => {
    const { text } = await generateText({ model, prompt, stopWhen: isStepCount(5), ...memory.options });
    await memory.flush();
    return { text, prompts: model.doGenerateCalls.map(({ prompt }) => JSON.stringify(prompt)), model };
  };
}

test("a repeated write is stopped, and is one denied action", async () => {
  const chat = direct.conversation(newScope());
  let refunds = 0;
  const refund = () => withTool(chat, () => `R-${++refunds}`, { allowRepeat: () => false }, "issue_refund")("Refund");
  await refund();
  assert.match((await refund()).text, /Not run.*R-1/);
  assert.deepEqual([refunds, (await chat.actions()).items.map(({ outcome }) => outcome)], [1, ["denied", "succeeded"]]);
});

test("a tool with no sign of reading or writing is not repeated unasked", async () => {
  const chat = direct.conversation(newScope());
  const send = () => withTool(chat, () => "queued", { allowRepeat: () => false }, "sms")("Tell them");
  assert.doesNotMatch((await send()).text, /Not run/);
  assert.match((await send()).text, /Not run/);
});

test("a clock that is far ahead loses no step", async (t) => {
  const chat = direct.conversation(newScope());
  t.mock.method(Date.prototype, "toISOString", () => "2999-01-01T00:00:00Z");
  assert.equal((await withTool(chat, () => 3)("How many?")).text, "Taiwan: 3");
  assert.deepEqual((await recordsOf(chat)).at(-1)?.kind, "turn");
});

test("the model sees an exception's message, which is not stored", async () => {
  const chat = direct.conversation(newScope());
  const { prompts } = await withTool(chat, () => Promise.reject(new TypeError("key=tulip")))("How many?");
  assert.match(prompts[1], /key=tulip/);
  assert.doesNotMatch(stringify((await recordsOf(chat)).slice(0, -1)), /tulip/); // the scripted answer repeats it
});

test("each step fits the budget, keeps the question's file, and offers read_record", async () => {
  const chat = direct.conversation(newScope());
  const file = { type: "file", mediaType: "image/png", data: new Uint8Array([1, 2, 3]) } as const;
  const asking = withTool(chat, () => "ticket ".repeat(9000), { budget: { max_tokens: 8000 } });
  const { prompts, model } = await asking([{ role: "user", content: [{ type: "text", text: "Which?" }, file] }]);
  assert.deepEqual([prompts[1].length < 40_000, ...prompts.map((each) => each.includes("AQID"))], [true, true, true]);
  assert.deepEqual(model.doGenerateCalls[1].tools?.map(({ name }) => name), ["read_record", "count_tickets"]);
  const [result] = (await recordsOf(chat)).filter(({ kind }) => kind === "tool_result");
  assert.match((await chat.readRecord(result.id)).text, /^ticket ticket/);
});

test("a streamed answer is stored", async () => {
  const chat = direct.conversation(newScope());
  const model = new MockLanguageModelV4({
    doStream: async (request) => {
      const { content, finishReason, usage } = await scriptedModel("Taiwan").doGenerate(request);
      const parts = content.flatMap((part): any[] =>
        part.type === "text"
          ? ["text-start", "text-delta", "text-end"].map((type) => ({ type, id: "1", delta: part.text }))
          : [part],
      );
      return { stream: convertArrayToReadableStream([...parts, { type: "finish", finishReason, usage }]) };
    },
  });
  const memory = new VercelMemory(chat, { tools: { count_tickets: tool({ inputSchema: z.object({}), execute: () => 3 }) } });
  assert.equal(await streamText({ model, prompt: "How many?", stopWhen: isStepCount(5), ...memory.options }).text, "Taiwan: 3");
  await memory.flush();
  assert.match(stringify((await recordsOf(chat)).at(-1)), /Taiwan: 3/);
});

test("a call that waits for approval is one action", async () => {
  const chat = direct.conversation(newScope());
  const tools = { issue_refund: tool({ inputSchema: z.object({}), needsApproval: true, execute: () => "R-1" }) };
  const messages: ModelMessage[] = [{ role: "user", content: "Refund" }];
  const memory = () => new VercelMemory(chat, { tools, allowRepeat: () => false });
  const step = () => generateText({ model: scriptedModel("Taiwan", "issue_refund"), messages, ...memory().options });
  const paused = await step();
  const { approvalId } = paused.content.find((part) => part.type === "tool-approval-request")!;
  messages.push(...paused.responseMessages, {
    role: "tool",
    content: [{ type: "tool-approval-response", approvalId, approved: true }],
  });
  assert.equal((await step()).text, "Taiwan: R-1");
  assert.deepEqual((await chat.actions()).items.map(({ outcome }) => outcome), ["succeeded"]);
});

test("in an outage the turn goes on, and is stored afterwards", async (t) => {
  const { chat } = await behindGateway(t, [refuse(500), refuse(500), refuse(500), refuse(500)]);
  t.mock.method(console, "warn", () => {});
  assert.equal((await withTool(chat, () => 3)("How many?")).text, "Taiwan: 3");
  assert.deepEqual((await recordsOf(chat)).map(({ kind }) => kind), ["turn", "turn", "tool_result", "turn"]);
});

test("the SDK's model sees the round before, and a reused result keeps its first time", async () => {
  const chat = direct.conversation(newScope());
  const model = scriptedModel("Taiwan");
  await answer(scriptedModel("Taiwan"), chat, "How many tickets does Taiwan have?");
  await answer(model, chat, "And for Taiwan?");
  assert.match(JSON.stringify(model.doGenerateCalls[0].prompt), /How many tickets does Taiwan have/);
  const records = await recordsOf(chat);
  const [first, second] = records.filter((record) => record.kind === "tool_result");
  assert.equal(records.length, 8);
  assert.deepEqual([second.arguments, second.result], [{ market: "Taiwan" }, { count: 3 }]);
  assert.equal(second.queried_at, first.queried_at);
});
