export { Factlayer, type Options } from "./client.js";
export type { Conversation, Schemas, Scope } from "./conversation.js";
export { ProblemError, UnreachableError } from "./errors.js";
