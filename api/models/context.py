"""What belongs in the next prompt."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Self
from uuid import UUID

from pydantic import Field

from api.models.base import WHOLE, Model
from api.models.decision import Asking, CallView, DecisionView, ResultView, result_views
from api.models.grounding import ClaimView
from policies import memory
from policies.context.formats import PromptFormat
from policies.context.notes import Part
from policies.context.prompt import MIN_TOKENS, Prompt
from policies.context.results import RelevantResult, TaskStatus, Withheld, missing_information
from policies.context.summary import ItemKind
from policies.context.transcript import Shown, WhyShortened
from policies.grounding.sources import CheckedClaim
from policies.records.calls import Call
from policies.records.parts import TurnRole
from policies.records.record import Document, Record, RecordKind, Turn
from service.context.context import Context, ContextOptions
from service.context.recall import Reach, RecalledRecord


class ContextRequest(Asking):
    max_tokens: Annotated[int, Field(strict=True, ge=MIN_TOKENS, le=2_000_000), WHOLE] = 16_000
    """The most that `prompt` may count, in o200k_base."""
    recent_rounds: Annotated[int, Field(strict=True, ge=1, le=100), WHOLE] | None = None
    """The most rounds that `prompt` and `recent_context` hold. A round is a user turn and all that follows it. Left
    out, the budget decides for `prompt`, and `recent_context` holds five."""
    format: PromptFormat = "openai"
    """The shape of `prompt`."""
    model: Annotated[str, Field(max_length=256)] | None = None
    """The name of the model that `prompt` is for. Claude, and GPT from 5.6 on, get the cache breakpoints they need."""
    recall: Reach = "conversation"
    """Where to search for older originals: nowhere, this conversation and the documents, or all of the user's."""
    up_to_seq: Annotated[int, Field(strict=True, ge=0, lt=2**62), WHOLE] | None = None
    """Replays the conversation as it stood at this record; send it with `as_of`. A replay is not logged, and its
    answer has `records`."""

    def options(self) -> ContextOptions:
        return ContextOptions(self.recent_rounds, self.format, self.max_tokens, self.recall, self.model)


class RecentTurn(Model):
    id: UUID
    """The record's id."""
    seq: int
    """Its place in the conversation."""
    role: TurnRole
    """Who spoke."""
    name: str | None
    """The speaker's name, if given."""
    content: Any
    """What was said, verbatim."""
    occurred_at: datetime
    """When."""
    unverified: list[ClaimView]
    """In the assistant's last answer, the numbers, dates and ids that no record holds exactly."""

    @classmethod
    def of(cls, turn: Record[Turn], unverified: Sequence[CheckedClaim]) -> Self:
        body = turn.body
        return cls(
            id=turn.id,
            seq=turn.seq,
            role=body.role,
            name=body.name,
            content=body.content,
            occurred_at=turn.occurred_at,
            unverified=[ClaimView.of(each) for each in unverified],
        )


class SummaryItem(Model):
    kind: ItemKind
    """What it is. An `action` was carried out; an `open_question` was left open by the user, or by a failed call."""
    text: str
    """The user's own words, or a call."""
    record_ids: list[UUID]
    """The records that it comes from."""


class TaskSummary(Model):
    items: list[SummaryItem]
    """Most needed first."""


class QueryConditions(CallView):
    question: str | None
    """The question that led to the first of this run of calls."""


class ExpiredResult(CallView):
    """A result that would bear on the question but may not be used. Its value is left out."""

    id: UUID
    """The record's id."""
    source: str
    """The source whose policy applies."""
    queried_at: datetime
    """When the data was fetched."""
    reason: Withheld
    """Why it may not be used."""


class GivenMemory(Model):
    id: UUID
    """The memory's id. `/memories/{id}` gives its evidence and links."""
    kind: memory.Kind
    """What it is."""
    text: str
    """The memory."""
    stated_at: datetime
    """When it was said."""
    shared: bool
    """Whether it is the workspace's, not this user's."""


class RecalledView(Model):
    """An older original. A tool result is recalled only while it could be reused."""

    id: UUID
    """The record's id."""
    kind: RecordKind
    """A turn, a tool result or a document."""
    conversation_id: str | None
    """Its conversation. Null for a document."""
    occurred_at: datetime
    """When it was said, fetched or filed."""
    role: TurnRole | None
    """Who spoke. What the assistant said is not a fact."""
    title: str | None
    """A document's title."""
    page: int | None
    """The page that matched, if the document has pages."""
    text: str
    """Verbatim."""
    whole: bool
    """Whether `text` is all of the record's, or the passage that matched."""
    superseded: bool
    """Whether it stated a value that long-term memory has since replaced or retired."""

    @classmethod
    def of(cls, recalled: RecalledRecord) -> Self:
        hit, body = recalled.hit, recalled.hit.record.body
        return cls(
            id=hit.record.id,
            kind=body.kind,
            conversation_id=hit.conversation_id,
            occurred_at=hit.record.occurred_at,
            role=body.role if isinstance(body, Turn) else None,
            title=body.title if isinstance(body, Document) else None,
            page=hit.page,
            text=hit.text if recalled.whole is None else recalled.whole,
            whole=recalled.whole is not None,
            superseded=recalled.superseded,
        )


class PromptView(Model):
    system: str | None = None
    """For every format with `messages`. It stays the same throughout a task; put your own instructions before it."""
    messages: list[dict[str, Any]] | None = None
    """For all but `responses`, `gemini` and `text`: the messages to send, with every tool call beside its result."""
    instructions: str | None = None
    """For `responses`: as `system`."""
    input: list[dict[str, Any]] | None = None
    """For `responses`: the items to send."""
    system_instruction: str | None = None
    """For `gemini`: as `system`."""
    contents: list[dict[str, Any]] | None = None
    """For `gemini`: the contents to send."""
    text: str | None = None
    """For `text`: the whole prompt."""


class Tokens(Model):
    budget: int
    """`max_tokens`."""
    used: int
    """What `prompt` counts, with a few tokens for each message's framing."""
    spent: dict[Part, int]
    """What `used` went on. `guidance` is the time, the conditions, and what is outdated or unverified."""


class PromptRecord(Model):
    record_id: UUID
    """The record's id."""
    seq: int
    """Its place in the conversation."""
    kind: RecordKind
    """A turn or a tool result."""
    name: str
    """The tool, or the role of who spoke."""
    shown: Shown
    """How much of it the prompt holds. A `stub` has the call, and nothing or only the ids of the value."""
    reason: WhyShortened | None
    """Why it is not whole."""
    tokens: int
    """What it counts in the prompt."""

    @classmethod
    def all_of(cls, prompt: Prompt) -> list[Self]:
        return [
            cls(
                record_id=record.id,
                seq=record.seq,
                kind=record.body.kind,
                name=record.body.role if isinstance(record.body, Turn) else record.body.tool or "",
                shown=each.shown,
                reason=each.why,
                tokens=each.tokens,
            )
            for each in sorted(prompt.placed, key=lambda each: each.entry.record.seq)
            if (record := each.entry.record).id.int
        ]


class ContextView(Model):
    conversation_id: str
    """The conversation."""
    current_question: str | None
    """The question given, else the last user turn."""
    recent_context: list[RecentTurn]
    """The turns of the last rounds, oldest first."""
    task_summary: TaskSummary
    """What still affects the next step from the rounds that have left the window."""
    query_conditions: QueryConditions | None
    """The last call that read data: what a follow-up changes."""
    tool_results: list[ResultView]
    """The live raw results that bear on the question, most needed first."""
    sources: list[str]
    """Their sources."""
    queried_at: datetime | None
    """When the oldest of them was fetched."""
    expired: list[ExpiredResult]
    """Results that would bear on the question but may not be used."""
    memories: list[GivenMemory]
    """The long-term memories that are preloaded, or that bear on the question."""
    profile: dict[str, Any]
    """The fields of the user's profile."""
    recalled: list[RecalledView]
    """Older originals that bear on the question, best first."""
    decision: DecisionView
    """The reuse decision for the question."""
    missing_information: list[str]
    """What has to be fetched or asked before the question can be answered."""
    task_status: TaskStatus
    """What the agent should do next."""
    prompt: PromptView
    """All of that, ready to send."""
    tokens: Tokens
    """The budget, and how much of it was used."""
    omitted: list[UUID]
    """The records that did not fit in `prompt`, or of which it holds only a stub."""
    omitted_before: int | None
    """In a long conversation, the `seq` before which `prompt` holds only what outlives a compaction. Of the records
    before it, `omitted` lists those of the last round."""
    cut: list[UUID]
    """The records of which `prompt` holds only a marked part."""
    records: list[PromptRecord] | None
    """In a replay, what became of each record."""
    noted: list[UUID]
    """The `tool_results` and `recalled` originals that the notes at the end of `prompt` hold."""

    @classmethod
    def of(cls, context: Context, request: ContextRequest) -> Self:
        decided, prompt = context.decided, context.prompt
        live = [each.candidate for each in context.results if each.shown and not each.candidate.failed]
        question = decided.criteria.question.text
        return cls(
            conversation_id=request.conversation_id,
            current_question=question or None,
            recent_context=[
                RecentTurn.of(turn, context.unverified.get(turn.id, ()))
                for turn in context.turns
                if turn.body.content not in (None, [])
            ],
            task_summary=TaskSummary(items=[SummaryItem(**vars(item)) for item in context.summary]),
            query_conditions=_conditions(*context.conditions) if context.conditions else None,
            tool_results=result_views(live, context.bodies, decided.criteria.moment),
            sources=list(dict.fromkeys(each.source.name for each in live if each.source.name)),
            queried_at=min((each.queried_at for each in live), default=None),
            expired=[
                _expired(each, each.withheld)
                for each in context.results
                if each.withheld and each.candidate not in live
            ],
            memories=[GivenMemory(**vars(each)) for each in context.memories],
            profile=context.profile.fields if context.profile else {},
            recalled=[RecalledView.of(each) for each in context.recalled],
            decision=DecisionView.of(decided),
            missing_information=missing_information(
                decided.decision, context.status, decided.clarifying_question or question
            ),
            task_status=context.status,
            prompt=PromptView(**prompt.body),
            tokens=Tokens(budget=request.max_tokens, used=sum(prompt.spent.values()), spent=prompt.spent),
            omitted=list(context.omitted),
            omitted_before=context.omitted_before,
            cut=prompt.cut,
            noted=[note.record_id for note in prompt.noted if note.record_id],
            records=None if request.up_to_seq is None else PromptRecord.all_of(prompt),
        )


def _conditions(call: Call, question: str | None) -> QueryConditions:
    return QueryConditions(tool=call.tool, arguments=call.arguments, question=question)


def _expired(result: RelevantResult, reason: Withheld) -> ExpiredResult:
    candidate = result.candidate
    return ExpiredResult(
        id=candidate.id,
        tool=candidate.call.tool,
        arguments=candidate.call.arguments,
        source=candidate.source.name,
        queried_at=candidate.queried_at,
        reason=reason,
    )
