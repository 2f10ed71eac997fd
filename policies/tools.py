"""Tools and calls to them."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from policies.exact_json import Json, JsonObject, canonical, unwrap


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


@dataclass(frozen=True, eq=False)
class Call:
    """A tool and its arguments. Two calls are equal whatever the order of their keys."""

    tool: str
    arguments: Json
    """Nearly always an object; a free-form tool takes a string."""

    @cached_property
    def key(self) -> UUID:
        return UUID(bytes=hashlib.sha256(canonical([self.tool, self.arguments])).digest()[:16])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Call) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


def read_arguments(arguments: Json) -> Json:
    """Arguments as a value, whether they were sent as one or as a JSON string. None at all is the empty object."""
    return {} if arguments is None or arguments == "" else unwrap(arguments)
