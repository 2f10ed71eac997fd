"""One module for each runtime's message format.

To add a runtime, write a module with the three functions of `FormatReader`, and list it in `READERS`.
"""

from typing import Literal, Protocol, TypeAlias

from policies.exact_json import JsonObject
from policies.records.formats import (
    anthropic,
    bedrock,
    gemini,
    gemini_interactions,
    langchain,
    n8n,
    openai,
    pydantic_ai,
    responses,
    vercel,
)
from policies.records.parts import MessagePart

Format: TypeAlias = Literal[
    "openai",
    "responses",
    "anthropic",
    "gemini",
    "gemini_interactions",
    "bedrock",
    "langchain",
    "vercel",
    "pydantic_ai",
    "n8n",
]


class FormatReader(Protocol):
    def matches(self, message: JsonObject) -> bool:
        """Returns whether something in the message marks it as this runtime's."""

    def read(self, message: JsonObject) -> list[MessagePart]:
        """Returns its speech, and the calls and outputs that stand outside its content blocks."""

    def read_block(self, block: JsonObject) -> list[MessagePart] | None:
        """Returns the calls and outputs in one content block: none in thinking, say. None for an unknown block.

        Frameworks pass providers' blocks through, so each reader is asked about every block.
        """


READERS: dict[Format, FormatReader] = {
    "n8n": n8n,
    "pydantic_ai": pydantic_ai,
    "langchain": langchain,
    "openai": openai,
    "vercel": vercel,
    "anthropic": anthropic,
    "gemini_interactions": gemini_interactions,
    "responses": responses,
    "gemini": gemini,
    "bedrock": bedrock,
}
"""The first that matches reads a message."""
