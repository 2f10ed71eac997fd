export { Factlayer } from "./client.js";
export type { AllowRepeat, Conversation, Schemas, Scope } from "./conversation.js";
export { ProblemError, StoppedWriteError, UnreachableError } from "./errors.js";
export type { Options } from "./http.js";
export { ExactNumber, parse, stringify } from "./json.js";
export { type MemoryOptions, VercelMemory } from "./vercel.js";
