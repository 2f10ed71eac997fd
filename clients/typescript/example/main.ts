import { Factlayer } from "factlayer";

import { answer } from "./agent.js";
import { scriptedModel } from "./scripted.js";

const factlayer = new Factlayer({ url: process.env.FACTLAYER_URL, apiKey: process.env.FACTLAYER_API_KEY });
const chat = factlayer.conversation({ user_id: "example", conversation_id: crypto.randomUUID() });

for (const [question, market] of [
  ["How many tickets does Taiwan have?", "Taiwan"],
  ["And Hong Kong?", "Hong Kong"],
  ["What about Taiwan?", "Taiwan"],
  ["Check again, please.", "Taiwan"],
]) {
  console.log(`> ${question}`);
  console.log(await answer(scriptedModel(market), chat, question));
}
