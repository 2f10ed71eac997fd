import { Conversation, type Scope } from "./conversation.js";
import { Http } from "./http.js";

export class Factlayer extends Http {
  /** A conversation needs no creating, so this sends nothing. */
  conversation(scope: Scope): Conversation {
    return new Conversation(this, scope);
  }
}
