"""What is known of a tool, and how invalidations match its arguments."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from uuid import UUID

from policies.exact_json import Json, JsonObject, as_text, leaves
from policies.scope import key_of

UNMARKED = UUID(int=0)
_MOST_MARKS = 64
_LONGEST_MARKED = 256


@dataclass(frozen=True)
class Tool:
    """What is known of a tool. For one that was never registered, that is its name."""

    name: str
    description: str = ""
    parameters: JsonObject = field(default_factory=dict)
    """A JSON Schema as the caller sent it: any part may be missing or of an unexpected type."""
    source: str | None = None
    read_only: bool | None = None
    aliases: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """Argument, then value, then what people call that value."""
    invalidates: Sequence[str] = ()


def argument_marks(arguments: Json) -> list[UUID]:
    """Returns a hash of each value with its keys. Arguments contain others if they have all of their hashes.

    Position in a list is ignored, and 7, 7.0 and "7" are alike, so a doubtful match invalidates. Arguments with more
    values than are marked also get `UNMARKED`, and are taken to contain anything.
    """
    first = list(islice(leaves(arguments), _MOST_MARKS + 1))
    marks = {
        key_of([step[:_LONGEST_MARKED] for step in path if isinstance(step, str)], _loosely(leaf))
        for path, leaf in first[:_MOST_MARKS]
    }
    return [*marks, *([UNMARKED] if len(first) > _MOST_MARKS else [])]


def _loosely(leaf: Json) -> str:
    text = as_text(leaf)[:_LONGEST_MARKED]
    with suppress(ValueError):
        return repr(float(text))
    return text


def tool_from(definition: JsonObject) -> Tool:
    """Reads a definition in Factlayer's, OpenAI's, Anthropic's or MCP's shape."""
    inner = definition.get("function") or definition
    read_only = definition.get("read_only")
    if read_only is None:
        hint = (definition.get("annotations") or {}).get("readOnlyHint")
        read_only = False if definition.get("invalidates") else hint
    return Tool(
        name=inner["name"],
        description=inner.get("description") or "",
        parameters=inner.get("parameters") or inner.get("input_schema") or inner.get("inputSchema") or {},
        source=definition.get("source") or None,
        read_only=read_only,
        aliases=definition.get("aliases") or {},
        invalidates=tuple(definition.get("invalidates") or ()),
    )
