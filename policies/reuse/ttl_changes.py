"""What a source's TTL used to be, for showing the past as it was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from policies.reuse.freshness import CandidateResult, Moment, Ttl


@dataclass(frozen=True)
class TtlChange:
    id: UUID
    """Sorts among the ids of records by when each was stored, whatever times the records carry."""
    source: str
    changed_at: datetime
    ttl_before: Ttl


def ttls_at(moment: datetime, changes: Sequence[TtlChange]) -> dict[str, Ttl]:
    """Returns the TTL of that moment for each source that has changed since. `changes` are newest first."""
    return {each.source: each.ttl_before for each in changes if each.changed_at > moment}


def expiry_of(result: CandidateResult, changes: Sequence[TtlChange], moment: Moment) -> tuple[datetime, bool]:
    """Returns when the result stops or stopped being fresh, and whether it was a shortened TTL that ended it.

    A result of 09:00 whose TTL is cut from a day to a minute at 14:00 expired at 14:00, not at 09:01.
    """
    end = result.expires_at(moment)
    for change in (each for each in changes if each.source == result.source.name and each.id > result.id):
        if end >= change.changed_at:
            break
        end = result.expires_at(replace(moment, ttls={change.source: change.ttl_before}))
        if end > change.changed_at:
            return change.changed_at, True
    return end, False
