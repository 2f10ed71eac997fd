import { MockLanguageModelV4 } from "ai/test";

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Stands in for a model, so that the example needs no key: it calls the tool for this market, then repeats the result. */
export function scriptedModel(market: string, toolName = "count_tickets"): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    doGenerate: async ({ prompt }) => {
      const last = prompt.at(-1);
      const result = last?.role === "tool" ? last.content[0] : undefined;
      if (result?.type === "tool-result" && "value" in result.output) {
        const text = `${market}: ${String(result.output.value).split("\n")[0]}`;
        return { content: [{ type: "text", text }], finishReason: { unified: "stop", raw: "" }, usage, warnings: [] };
      }
      const call = { toolCallId: crypto.randomUUID(), toolName, input: JSON.stringify({ market }) };
      const finishReason = { unified: "tool-calls", raw: "" } as const;
      return { content: [{ type: "tool-call", ...call }], finishReason, usage, warnings: [] };
    },
  });
}
