"""The shapes that a prompt can be written in. A new one is a module with a `write` function, and a line here."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from policies.context.formats import anthropic, gemini, openai, responses, text
from policies.context.formats.messages import Message, Written

PromptFormat: TypeAlias = Literal["openai", "anthropic", "responses", "gemini", "text"]

WRITERS: dict[PromptFormat, Callable[[str, Sequence[Message]], Written]] = {
    "openai": openai.write,
    "anthropic": anthropic.write,
    "responses": responses.write,
    "gemini": gemini.write,
    "text": text.write,
}


def framing_tokens(format: PromptFormat) -> int:
    """Returns what a format puts around each message."""
    return 11 if format == "text" else 4
