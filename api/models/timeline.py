"""A conversation as a person reads it."""

from datetime import datetime
from typing import Any, Literal, Self, TypeAlias
from uuid import UUID

from pydantic import Field

from api.models.base import Id, InConversation, Model, OfUser, Page, Paged, Zone
from api.models.decision import TIMEZONE, CallView, LoggedDecision
from api.models.records import SHARE_KEY
from policies.context.formats import PromptFormat
from policies.records.parts import TurnRole
from policies.records.record import ToolResult, Turn
from policies.reuse.actions import ActionOutcome, outcome_of
from policies.reuse.freshness import CandidateResult, Moment, Unusable, why_unusable
from policies.reuse.ttl_changes import expiry_of
from policies.reuse.window import value_of
from service.context.recall import Reach
from service.records.timeline import TimelinePage
from storage.timeline import TimelineRow

Standing: TypeAlias = Literal["fresh", "replaced", "writes", "unfinished"] | Unusable


class TimelineQuery(Paged, OfUser):
    conversation_id: Id = Field(description=InConversation.model_fields["conversation_id"].description)
    limit: int = Field(50, ge=1, le=200)
    """The most records to return."""
    through: int | None = Field(None, ge=1, lt=2**62)
    """Start at this `seq` rather than at the newest record. A `cursor` overrides it."""
    timezone: Zone | None = Field(None, description=TIMEZONE)


class TimelineTurn(Model):
    role: TurnRole
    """Who spoke."""
    name: str | None
    """The speaker's name, if given."""
    text: str | None
    """What a person would read of it, without thinking blocks. Null if the record is not `whole`."""
    calls: list[CallView]
    """The tools that it asked for."""
    repeated: bool
    """Whether it only stores those calls again, before they were answered."""

    @classmethod
    def of(cls, role: TurnRole, turn: Turn | None, repeated: bool) -> Self:
        calls = [CallView.of(each.call) for each in turn.calls] if turn else []
        return cls(
            role=role,
            name=turn.name if turn else None,
            text=turn.text if turn else None,
            calls=calls,
            repeated=repeated,
        )


class TimelineResult(Model):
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
    """When it stops being fresh, or stopped, under the TTLs that held."""
    ttl_shortened: bool
    """Whether it expired because its source's TTL was shortened."""
    invalidated_at: datetime | None
    """When a write or an invalidation ended it."""
    reused: bool
    """Whether the tool did not run, and the agent posted back a result that it was told to reuse."""
    reused_from: UUID | None
    """That result, if known."""
    outcome: ActionOutcome | None
    """How a write ended. Null for a read, or if the record is not `whole`."""

    @classmethod
    def of(cls, row: TimelineRow, body: ToolResult | None, page: TimelinePage, moment: Moment) -> Self:
        candidate = page.results.get(row.id)
        expires_at, shortened = expiry_of(candidate, page.ttl_changes, moment) if candidate else (None, False)
        known = body or (candidate.call if candidate else None)
        return cls(
            tool=known.tool if known else None,
            arguments=known.arguments if known else None,
            value=value_of(body) if body else None,
            source=(candidate.source.name or None) if candidate else None,
            share_key=row.share_key,
            standing=_standing(row, candidate, moment) if candidate else None,
            queried_at=candidate.queried_at if candidate else None,
            expires_at=expires_at,
            ttl_shortened=shortened,
            invalidated_at=candidate.invalidated_at if candidate else None,
            reused=candidate is not None and candidate.queried_at < row.occurred_at,
            reused_from=UUID(body.reused_from) if body and body.reused_from else None,
            outcome=outcome_of(body) if body and candidate and candidate.writes else None,
        )


def _standing(row: TimelineRow, candidate: CandidateResult, moment: Moment) -> Standing:
    if candidate.failed:
        return "failed_before"
    if candidate.writes:
        return "writes"
    if candidate.unfinished:
        return "unfinished"
    return "replaced" if row.replaced else why_unusable(candidate, moment) or "fresh"


class TimelineEntry(Model):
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
    turn: TimelineTurn | None
    """Of a turn."""
    result: TimelineResult | None
    """Of a tool result."""

    @classmethod
    def of(cls, row: TimelineRow, page: TimelinePage, moment: Moment, repeated: bool) -> Self:
        turn = row.body if isinstance(row.body, Turn) else None
        result = row.body if isinstance(row.body, ToolResult) else None
        return cls(
            **{**vars(row), "kind": row.kind or "erased"},
            bytes=row.size,
            whole=row.body is not None,
            turn=TimelineTurn.of(row.role, turn, repeated) if row.role else None,
            result=TimelineResult.of(row, result, page, moment) if row.kind == "tool_result" else None,
        )


class LoggedRequest(Model):
    """What `/context` was asked with. Sent again with `up_to_seq` and `as_of`, it builds that prompt again."""

    seq: int
    """The last record that the prompt was built from."""
    question_given: bool
    """Whether the request held the `question`. If not, it was the last user turn."""
    format: PromptFormat
    """The shape of the prompt."""
    max_tokens: int
    """The budget."""
    recent_rounds: int | None
    """The most rounds that the prompt could hold."""
    recall: Reach
    """Where older originals were searched for."""
    task_id: str | None
    """The task."""
    share_key: str | None = Field(description=SHARE_KEY)
    timezone: str | None = Field(description=TIMEZONE)
    force_refresh: bool
    """Whether a refresh was forced."""
    max_age_seconds: int | None
    """The age from which no result was to be used."""


class PlacedDecision(LoggedDecision):
    request: LoggedRequest | None = None
    """Of a `/context` call."""
    after_seq: int
    """The record that was the last when it was made. 0 if there was none."""


class Timeline(Page[TimelineEntry]):
    decisions: list[PlacedDecision]
    """The first 20 made after each of these records, oldest first, without those that were asked with `as_of`."""
    records: int
    """How many records the whole conversation holds."""
    now: datetime
    """The moment at which each `standing` was judged."""

    @classmethod
    def of(cls, page: TimelinePage, moment: Moment) -> Self:
        rows, repeated = page.rows, page.repeated_calls()
        return cls(
            items=[TimelineEntry.of(row, page, moment, row.id in repeated) for row in reversed(rows)],
            next_cursor=str(rows[0].seq - 1) if rows and rows[0].seq > 1 else None,
            decisions=[
                PlacedDecision(id=each.id, decided_at=each.decided_at, after_seq=seq, **each.details)
                for seq, each in page.decisions
            ],
            records=page.records,
            now=moment.now,
        )
