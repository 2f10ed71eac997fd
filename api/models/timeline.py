"""A conversation as a person reads it."""

from datetime import datetime
from typing import Any, Literal, Self, TypeAlias
from uuid import UUID

from pydantic import Field

from api.models.base import Id, InConversation, Model, OfUser, Page, Paged, Zone
from api.models.decision import TIMEZONE, CallView, LoggedDecision
from api.models.records import SHARE_KEY
from policies.records.record import Role, ToolResult, Turn
from policies.reuse.freshness import Candidate, Moment, Unusable, why_unusable
from policies.reuse.window import value_of
from service.records.timeline import Stretch
from storage.records.timeline import Row

Standing: TypeAlias = Literal["fresh", "replaced", "writes"] | Unusable


class TimelineQuery(Paged, OfUser):
    conversation_id: Id = Field(description=InConversation.model_fields["conversation_id"].description)
    limit: int = Field(50, ge=1, le=200)
    """The most records to return."""
    through: int | None = Field(None, ge=1, lt=2**62)
    """Start at this `seq` rather than at the newest record. A `cursor` overrides it."""
    timezone: Zone | None = Field(None, description=TIMEZONE)


class Said(Model):
    role: Role
    """Who spoke."""
    name: str | None
    """The speaker's name, if given."""
    text: str | None
    """What a person would read of it, without thinking blocks. Null if the record is not `whole`."""
    calls: list[CallView]
    """The tools that it asked for."""

    @classmethod
    def of(cls, role: Role, turn: Turn | None) -> Self:
        calls = [CallView.of(each.call) for each in turn.calls] if turn else []
        return cls(role=role, name=turn.name if turn else None, text=turn.text if turn else None, calls=calls)


class Returned(Model):
    tool: str | None
    """The tool's name, if known."""
    arguments: Any
    """What it was called with, if known."""
    value: Any
    """What it returned, out of any JSON string or text blocks around it. Null if the record is not `whole`."""
    source: str | None
    """The source whose policy applies."""
    share_key: str | None = Field(description=SHARE_KEY)
    standing: Standing | None
    """`fresh`, or why it would not be reused now. `replaced`: its call was run again. Null if it is retracted."""
    queried_at: datetime | None
    """When the data was fetched."""
    expires_at: datetime | None
    """When its TTL ends, under the present policy."""

    @classmethod
    def of(cls, row: Row, body: ToolResult | None, candidate: Candidate | None, moment: Moment) -> Self:
        known = body or (candidate.call if candidate else None)
        return cls(
            tool=known.tool if known else None,
            arguments=known.arguments if known else None,
            value=value_of(body) if body else None,
            source=(candidate.source.name or None) if candidate else None,
            share_key=row.share_key,
            standing=_standing(row, candidate, moment) if candidate else None,
            queried_at=candidate.queried_at if candidate else None,
            expires_at=candidate.expires_at(moment) if candidate else None,
        )


def _standing(row: Row, candidate: Candidate, moment: Moment) -> Standing:
    if candidate.failed:
        return "failed_before"
    if candidate.writes:
        return "writes"
    return "replaced" if row.replaced else why_unusable(candidate, moment) or "fresh"


class Entry(Model):
    id: UUID
    """The record's id. `/records/{id}` gives the original."""
    seq: int
    """Its place in the conversation."""
    kind: Literal["turn", "tool_result", "erased"]
    """What it is."""
    occurred_at: datetime
    """When it was said or queried."""
    task_id: str | None
    """The task that it was posted under."""
    retracted: bool
    """Whether it has been taken out of context and search."""
    bytes: int
    """Its size as stored."""
    whole: bool
    """False for a record of over 32 KB, whose text or value is left out here."""
    turn: Said | None
    """Of a turn."""
    result: Returned | None
    """Of a tool result."""

    @classmethod
    def of(cls, row: Row, candidate: Candidate | None, moment: Moment) -> Self:
        turn = row.body if isinstance(row.body, Turn) else None
        result = row.body if isinstance(row.body, ToolResult) else None
        return cls(
            **{**vars(row), "kind": row.kind or "erased"},
            bytes=row.size,
            whole=row.body is not None,
            turn=Said.of(row.role, turn) if row.role else None,
            result=Returned.of(row, result, candidate, moment) if row.kind == "tool_result" else None,
        )


class PlacedDecision(LoggedDecision):
    after_seq: int
    """The record that was the last when it was made. 0 if there was none."""


class Timeline(Page[Entry]):
    decisions: list[PlacedDecision]
    """The first 20 made after each of these records, oldest first, without those that were asked with `as_of`."""
    records: int
    """How many records the whole conversation holds."""
    now: datetime
    """The moment at which each `standing` was judged."""

    @classmethod
    def of(cls, stretch: Stretch, moment: Moment) -> Self:
        rows = stretch.rows
        return cls(
            items=[Entry.of(row, stretch.results.get(row.id), moment) for row in reversed(rows)],
            next_cursor=str(rows[0].seq - 1) if rows and rows[0].seq > 1 else None,
            decisions=[
                PlacedDecision(id=each.id, decided_at=each.decided_at, after_seq=seq, **each.details)
                for seq, each in stretch.decisions
            ],
            records=stretch.records,
            now=moment.now,
        )
