"""A search, and its hits."""

from datetime import datetime
from typing import Annotated, Self
from uuid import UUID

from pydantic import Field, model_validator

from api.models.base import WHOLE, AsOf, Flag, Id, Model, OfUser, Time, Zone, refuse
from api.models.decision import TIMEZONE
from api.models.records import SHARE_KEY
from policies.identity import Identity
from policies.records.parts import TurnRole
from policies.records.record import RecordKind
from policies.reuse.freshness import Moment, Unusable, why_unusable
from service.search.search import Hit, Query, SearchResult

MAX_HITS = 100
MAX_LITERAL_LENGTH = 10_000


class SearchRequest(OfUser, AsOf):
    query: str = Field(json_schema_extra={"minLength": 1})  # pydantic's own check refuses half an emoji
    """A question or some words, in any language. Of a long one, the first and last 500 characters are read."""
    limit: Annotated[int, Field(strict=True, ge=1, le=MAX_HITS), WHOLE] = 10
    """The most hits to return."""
    exact: Flag = False
    """Find `query` as a literal, case-sensitive string, newest first."""
    conversation_id: Id | None = None
    """Only this conversation. Documents are then left out, unless `kinds` names them."""
    task_id: Id | None = None
    """Only this task of that conversation."""
    kinds: list[RecordKind] | None = Field(None, max_length=3)
    """Only records of these kinds."""
    after: Time | None = None
    """Only records that occurred at this time or later."""
    before: Time | None = None
    """Only records that occurred before this time."""
    share_key: Id | None = Field(None, description=SHARE_KEY)
    timezone: Zone | None = Field(None, description=TIMEZONE)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if not self.query:
            raise refuse("query", "is empty; send a question or some words")
        if self.task_id and not self.conversation_id:
            raise refuse("task_id", "needs a `conversation_id`, since a task is part of a conversation")
        if self.exact and len(self.query) > MAX_LITERAL_LENGTH:
            raise refuse("query", f"must have at most {MAX_LITERAL_LENGTH} characters with `exact`; send a part of it")
        return self

    def to_query(self, identity: Identity) -> Query:
        conversation = None
        if self.conversation_id:
            conversation = self.scope(identity).conversation(self.conversation_id, self.task_id)
        return Query(
            self.query,
            self.limit,
            conversation,
            with_documents="document" in (self.kinds or ()),
            kinds=self.kinds,
            after=self.after,
            before=self.before,
            exact=self.exact,
            share_key=self.share_key,
        )


class HitView(Model):
    id: UUID
    """The record. Read all of it at `/records/{id}`."""
    kind: RecordKind
    """What the record is."""
    score: float
    """Higher is better. Comparable only within one answer."""
    text: str
    """The passage, verbatim."""
    page: int | None
    """Counted from 1, in a document that has pages."""
    start: int
    """Where the passage starts in the page or the record's text, in Unicode code points."""
    end: int
    """Where it ends, exclusive."""
    conversation_id: str | None
    """Null for a document."""
    task_id: str | None
    """The task that the record was stored under."""
    seq: int
    """The record's place in its conversation."""
    occurred_at: datetime
    """When it was said, fetched or filed."""
    role: TurnRole | None
    """Of a turn. What the assistant said is not a fact."""
    name: str | None
    """A turn's speaker."""
    title: str | None
    """Of a document."""
    tool: str | None
    """Of a tool result."""
    fresh: bool | None
    """Whether a tool result may still be used. Null for other records."""
    stale_because: Unusable | None
    """Why it may not."""
    expires_at: datetime | None
    """When a tool result's TTL ends."""

    @classmethod
    def of(cls, hit: Hit, moment: Moment) -> Self:
        record, candidate = hit.record, hit.candidate
        return cls.model_construct(
            id=record.id,
            kind=record.body.kind,
            score=round(hit.score, 3),
            text=hit.text,
            page=hit.page,
            start=hit.start,
            end=hit.end,
            conversation_id=hit.conversation_id,
            task_id=record.task_id,
            seq=record.seq,
            occurred_at=record.occurred_at,
            **{field: getattr(record.body, field, None) for field in ("role", "name", "title", "tool")},
            fresh=hit.fresh,
            stale_because=why_unusable(candidate, moment) if candidate else None,
            expires_at=candidate.expires_at(moment) if candidate else None,
        )


class SearchView(Model):
    hits: list[HitView]
    """Best first, one for each record. Empty when nothing is relevant."""
    pending: int
    """Records that still wait for their embedding, or for a rebuilt index. New ones are already found by words."""
    incomplete: bool
    """A limit on reading was reached, so there may be more hits. Narrow the search by conversation, kind or time."""

    @classmethod
    def of(cls, found: SearchResult, moment: Moment) -> Self:
        hits = [HitView.of(hit, moment) for hit in found.hits]
        return cls.model_construct(hits=hits, pending=found.pending, incomplete=found.incomplete)
