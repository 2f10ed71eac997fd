import { generateText, isStepCount, type LanguageModel, tool } from "ai";
import { type Conversation, VercelMemory } from "factlayer";
import { z } from "zod";

import { countTickets } from "./tickets.js";

const tools = {
  count_tickets: tool({
    description: "Counts the tickets of one market.",
    inputSchema: z.object({ market: z.string() }),
    execute: countTickets,
  }),
};

export async function answer(model: LanguageModel, chat: Conversation, question: string): Promise<string> {
  const memory = new VercelMemory(chat, { tools, reuse: ["count_tickets"] });
  const { text } = await generateText({
    model,
    instructions: "You answer questions about support tickets.",
    prompt: question,
    stopWhen: isStepCount(5),
    ...memory.options,
  });
  await memory.flush();
  return text;
}
