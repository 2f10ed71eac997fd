"""Claims, and what they rest on."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import Field

from api.models.base import WHOLE, AsOf, Id, InConversation, Model, Zone
from api.models.decision import TIMEZONE
from api.models.records import SHARE_KEY
from policies.grounding.sources import CheckedClaim, WhyStale


class GroundingRequest(AsOf, InConversation):
    text: str
    """The text to check, such as an answer that is about to be sent."""
    up_to_seq: Annotated[int, Field(strict=True, ge=0, lt=2**62), WHOLE] | None = None
    """To check a past answer: ignore the records after this one. With `as_of`, the TTLs of that time apply."""
    share_key: Id | None = Field(None, description=SHARE_KEY)
    timezone: Zone | None = Field(None, description=TIMEZONE)


class Operand(Model):
    value: Any
    """The number."""
    record_id: UUID | None
    """The record that holds it. Null for the profile or a memory."""
    pointer: str
    """Where it stands in that record. For a total or a count, the list."""


class ClaimResult(Model):
    id: UUID
    """The record's id."""
    tool: str
    """The tool's name."""
    queried_at: datetime
    """When the data was fetched."""
    ttl_seconds: int | None
    """How long it may be reused. Null for a write's receipt, which does not expire."""
    stale_because: WhyStale | None
    """Why it may no longer be used. `replaced`: its call was run again. Null if it is fresh."""
    shared: bool
    """Whether it was fetched in another conversation."""


class ClaimView(Model):
    text: str
    """The number, date, amount or id, as written."""
    start: int
    """Where it starts in the text, in code points."""
    end: int
    """Where it ends."""
    status: Literal["supported", "approximate", "derived", "unsupported"]
    """Whether a record holds it, holds a value that it rounds, gives it by simple arithmetic, or none of these."""
    exact: Any
    """The value to trust: the record's, or what the formula gives."""
    record_id: UUID | None
    """The record that holds it. Null for the profile or a memory."""
    pointer: str | None
    """Where it stands in that record, for `/records/{id}?pointer=`. Else `/profile/FIELD` or `/memories/ID`."""
    formula: str | None
    """For `derived`, the arithmetic."""
    operands: list[Operand]
    """For `derived`, the numbers that went into it."""
    fresh: bool | None
    """Whether the tool results that it rests on may still be used. Null if it rests on none."""
    result: ClaimResult | None
    """Of those tool results, the oldest that is stale, or else the oldest."""

    @classmethod
    def of(cls, checked: CheckedClaim) -> Self:
        operands = [Operand(**vars(each)) for each in checked.claim.operands]
        found, result = checked.result, None
        if found:
            result = ClaimResult(
                id=found.id,
                tool=found.call.tool,
                queried_at=found.queried_at,
                ttl_seconds=checked.ttl_seconds,
                stale_because=checked.stale_because,
                shared=found.shared,
            )
        return cls(**{**vars(checked.claim), "operands": operands}, fresh=checked.fresh, result=result)


class Grounding(Model):
    claims: list[ClaimView]
    """The text's claims, in order."""
    complete: bool
    """False if the text has over 10,000 characters, or reached 200 claims. Check the rest in another call."""
