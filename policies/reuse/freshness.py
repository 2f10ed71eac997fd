"""How long a result may be used, and why it may not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Literal, NamedTuple, TypeAlias
from uuid import UUID

from policies.records.calls import Call
from policies.reuse.auto_ttl import Repeat, auto_ttl
from policies.reuse.tools import Tool
from policies.text.periods import depends_on_today

DEFAULT_TTL_SECONDS = 300
NO_LAST_SEQ = 2**62

Ttl: TypeAlias = int | Literal["auto"]
Share: TypeAlias = Literal["conversation", "user", "workspace"]
Unusable: TypeAlias = Literal["expired", "invalidated", "failed_before"]


@dataclass(frozen=True)
class Source:
    """A source's policy. The defaults are those of a source that was never registered."""

    name: str
    ttl_seconds: Ttl = DEFAULT_TTL_SECONDS
    share: Share = "conversation"
    now_within_seconds: int = 0


@dataclass(frozen=True)
class Moment:
    """When and where a request is answered."""

    now: datetime
    zone: tzinfo = UTC
    as_of: datetime | None = None
    """What occurred later is ignored. Otherwise nothing is, so a replica whose clock lags still sees every write."""
    up_to_seq: int | None = None
    """In a replay, the conversation's last record. Records that were posted together share a time, but not a `seq`."""
    ttls: Mapping[str, Ttl] = field(default_factory=dict, compare=False)
    """In a replay, the TTL of that time for each source whose TTL has changed since."""

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    @property
    def end_seq(self) -> int:
        """The first `seq` that is ignored."""
        return NO_LAST_SEQ if self.up_to_seq is None else self.up_to_seq + 1


class CandidateResult(NamedTuple):
    """What Postgres knows of a tool result, without its body."""

    id: UUID
    seq: int
    call: Call
    tool: Tool
    source: Source
    queried_at: datetime
    began: tuple[datetime, int]
    """The earliest that the tool can have run: a time, and a place in its conversation."""
    size: int = 0
    failed: bool = False
    writes: bool = False
    invalidated: bool = False
    shared: bool = False
    """Fetched in another conversation."""
    repeats: Sequence[Repeat] = ()
    invalidated_at: datetime | None = None
    predates_own_write: bool = False
    """Nothing but a later write of its own conversation has ended it."""
    unfinished: bool = False
    """It says that its work is still going on, or broke off."""
    quotes_records: bool = False
    """It came from one of Factlayer's own tools. A TTL of its own would lengthen the life of what it quotes."""

    @property
    def ttl_seconds(self) -> int:
        return self._seconds(self.source.ttl_seconds)

    def ttl_at(self, moment: Moment) -> int:
        return self._seconds(moment.ttls.get(self.source.name, self.source.ttl_seconds))

    def _seconds(self, ttl: Ttl) -> int:
        if self.quotes_records:
            return 0
        return auto_ttl(self.tool, self.repeats) if ttl == "auto" else ttl

    def age_seconds(self, moment: Moment) -> float:
        return max(0.0, (moment.now - self.queried_at).total_seconds())

    def expires_at(self, moment: Moment) -> datetime:
        """Returns the end of its TTL, or midnight if that is sooner and its arguments say something like "today"."""
        end, midnight = self._ends(moment)
        return midnight if midnight < end and depends_on_today(self.call.arguments) else end

    def has_expired(self, moment: Moment) -> bool:
        now = max(moment.now, self.queried_at)
        return now >= min(self._ends(moment)) and now >= self.expires_at(moment)  # reading the arguments is slow

    def _ends(self, moment: Moment) -> tuple[datetime, datetime]:
        next_day = self.queried_at.astimezone(moment.zone).date() + timedelta(days=1)
        midnight = datetime.combine(next_day, time(), moment.zone).astimezone(UTC)
        return self.queried_at + timedelta(seconds=self.ttl_at(moment)), midnight


def why_unusable(candidate: CandidateResult, moment: Moment, max_age_seconds: int | None = None) -> Unusable | None:
    """Returns why a result may not be used, or None if it is live."""
    if candidate.failed:
        return "failed_before"
    if candidate.invalidated:
        return "invalidated"
    too_old = max_age_seconds is not None and candidate.age_seconds(moment) >= max_age_seconds
    if too_old or candidate.has_expired(moment):
        return "expired"
    return None
