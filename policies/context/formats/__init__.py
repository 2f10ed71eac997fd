"""The shapes that a prompt can be written in. A new one is a module with a `write` function, and a line here."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from policies.context.formats import anthropic, gemini, langchain, openai, pydantic_ai, responses, text, vercel
from policies.context.formats.messages import FormattedPrompt, Message
from policies.exact_json import Json
from policies.records.parts import objects

PromptFormat: TypeAlias = Literal[
    "openai", "anthropic", "responses", "gemini", "langchain", "pydantic_ai", "vercel", "text"
]

WRITERS: dict[PromptFormat, Callable[[str, Sequence[Message]], FormattedPrompt]] = {
    "openai": openai.write,
    "anthropic": anthropic.write,
    "responses": responses.write,
    "gemini": gemini.write,
    "langchain": langchain.write,
    "pydantic_ai": pydantic_ai.write,
    "vercel": vercel.write,
    "text": text.write,
}


def has_bound_thinking(format: PromptFormat, content: Json) -> bool:
    """Tells whether a turn's content holds thinking that is valid only behind the prompt that produced it."""
    if format == "anthropic":
        return anthropic.has_thinking(content)
    is_bound = {"langchain": langchain.is_bound, "pydantic_ai": pydantic_ai.is_bound, "vercel": vercel.is_bound}
    return format in is_bound and any(map(is_bound[format], objects(content)))
