"""A call to a tool."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from policies.exact_json import Json, unwrap
from policies.scope import key_of


@dataclass(frozen=True, eq=False)
class Call:
    """A tool and its arguments. Two calls are equal whatever the order of their keys."""

    tool: str
    arguments: Json
    """Nearly always an object; a free-form tool takes a string."""

    @cached_property
    def key(self) -> UUID:
        return key_of(self.tool, self.arguments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Call) and self.key.int == other.key.int

    def __hash__(self) -> int:
        return hash(self.key.int)


def read_arguments(arguments: Json) -> Json:
    """Arguments as a value, whether they were sent as one or as a JSON string. None at all is the empty object."""
    return {} if arguments is None or arguments == "" else unwrap(arguments)
