export { Factlayer } from "./client.js";
export type { Conversation, Schemas, Scope } from "./conversation.js";
export { ProblemError, UnreachableError } from "./errors.js";
export type { Options } from "./http.js";
