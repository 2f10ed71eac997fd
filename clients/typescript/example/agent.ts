import { generateText, isStepCount, type LanguageModel, type ModelMessage, tool } from "ai";
import type { Conversation } from "factlayer";
import { z } from "zod";

import { countTickets } from "./tickets.js";

export async function answer(model: LanguageModel, chat: Conversation, question: string): Promise<string> {
  await chat.addTurns({ role: "user", content: question });
  const { prompt } = await chat.context();
  const { text } = await generateText({
    model,
    instructions: `You answer questions about support tickets.\n\n${prompt.system}`,
    messages: prompt.messages as ModelMessage[],
    tools: {
      count_tickets: tool({
        description: "Counts the tickets of one market.",
        inputSchema: z.object({ market: z.string() }),
        execute: (input, { toolCallId }) => {
          const call = { tool: "count_tickets", arguments: input, tool_call_id: toolCallId };
          return chat.reuseOrRun(call, () => countTickets(input));
        },
      }),
    },
    stopWhen: isStepCount(5),
    onStepEnd: async ({ response }) => {
      await chat.addTurns({ messages: response.messages }).catch(console.error); // the SDK hides what a callback throws
    },
  });
  return text;
}
