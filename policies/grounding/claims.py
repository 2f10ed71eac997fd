"""The types of grounding: the evidence that goes in, and the claims that come out."""

from dataclasses import dataclass
from typing import Literal, NamedTuple
from uuid import UUID

from policies.exact_json import Json


class Evidence(NamedTuple):
    record_id: UUID | None
    """None for a profile or a memory."""
    pointer: str
    """Where `value` stands in its record, such as `/result`."""
    value: Json
    """A string that spells JSON is looked into."""


@dataclass(frozen=True)
class RecordValue:
    """A number of a record. For a total or a count, the pointer names the list."""

    value: Json
    record_id: UUID | None
    pointer: str


@dataclass(frozen=True)
class Claim:
    text: str
    start: int
    end: int
    status: Literal["supported", "approximate", "derived", "unsupported"]
    exact: Json = None
    """The value to trust: the record's, or what the formula gives."""
    record_id: UUID | None = None
    """With `pointer`, where the value stands. A derived one has its operands instead."""
    pointer: str | None = None
    formula: str | None = None
    operands: tuple[RecordValue, ...] = ()
