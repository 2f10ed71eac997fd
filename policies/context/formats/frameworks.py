"""What the frameworks' formats share. A framework converts its messages for any provider, so they must suit all."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from policies.context.formats.messages import (
    EMPTY_RESULT,
    OPENING,
    AssistantMessage,
    FormattedPrompt,
    InsertedText,
    Message,
    UserMessage,
)
from policies.exact_json import JsonObject, dumps

Thinking: TypeAlias = Literal["all", "unbound", "none"]
"""Which of a step's thinking comes back. Anthropic's is bound to the prompt before it, and is refused after another."""


def write_with(
    write_user: Callable[[UserMessage], JsonObject],
    write_step: Callable[[AssistantMessage, Thinking], list[JsonObject]],
    system: str,
    messages: Sequence[Message],
) -> FormattedPrompt:
    """Writes a prompt with a framework's two functions: one for a user's turn, one for a step and its results."""
    written: list[JsonObject] = []
    prefix = hashlib.sha256(dumps(system))
    for message in _without_asides(messages):
        if isinstance(message, UserMessage):
            new = [write_user(message)]
        elif message.is_current:
            new = write_step(message, "all" if message.may_keep_thinking(prefix.hexdigest()[:32]) else "unbound")
        else:
            new = write_step(message, "none")
        prefix.update(dumps(new))
        written += new
    return FormattedPrompt({"system": system, "messages": written}, prefix.hexdigest()[:32])


def _without_asides(messages: Sequence[Message]) -> list[UserMessage | AssistantMessage]:
    """Joins each aside to the message before it. A user's message after a result would end the model's round."""
    joined: list[UserMessage | AssistantMessage] = []
    for message in messages:
        last = joined[-1] if joined else None
        if not isinstance(message, InsertedText):
            opens = last is None and isinstance(message, AssistantMessage)
            joined += [UserMessage("", OPENING), message] if opens else [message]
        elif isinstance(last, UserMessage):
            sent = [*last.sent, {"type": "text", "text": message.text}] if isinstance(last.sent, list) else None
            joined[-1] = replace(last, text=f"{last.text}\n\n{message.text}", sent=sent)
        elif last and last.calls and not (last.sent and last.calls[-1].hosted):
            *before, call = last.calls
            call = replace(call, output=f"{call.output or EMPTY_RESULT}\n\n{message.text}")
            joined[-1] = replace(last, calls=[*before, call])
        else:
            joined.append(UserMessage("", message.text))
    return joined
