"""What belongs in the next prompt."""

from datetime import datetime
from typing import Any, Self
from uuid import UUID

from pydantic import Field

from api.models.base import Model
from api.models.decision import Asking, CallView, DecisionView, ResultView, result_views
from policies.context import Bearing, TaskStatus, Withheld, missing_information
from policies.prompt import MIN_TOKENS, Format
from policies.records import Record, Role, Turn
from service.context import Conditions, Context


class ContextRequest(Asking):
    max_tokens: int = Field(4000, strict=True, ge=MIN_TOKENS, le=2_000_000)
    """The most that `prompt` may count, in o200k_base."""
    recent_rounds: int = Field(5, strict=True, ge=1, le=100)
    """How many rounds the window holds. A round is a user turn and all that follows it."""
    format: Format = "openai"
    """The shape of `prompt`."""


class RecentTurn(Model):
    id: UUID
    """The record's id."""
    seq: int
    """Its place in the conversation."""
    role: Role
    """Who spoke."""
    name: str | None
    """The speaker's name, if given."""
    content: Any
    """What was said, verbatim."""
    occurred_at: datetime
    """When."""

    @classmethod
    def of(cls, turn: Record[Turn]) -> Self:
        body = turn.body
        return cls(
            id=turn.id, seq=turn.seq, role=body.role, name=body.name, content=body.content, occurred_at=turn.occurred_at
        )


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


class PromptView(Model):
    system: str | None = None
    """For `openai` and `anthropic`. It stays the same, byte for byte; put your own instructions before it."""
    messages: list[dict[str, Any]] | None = None
    """For `openai` and `anthropic`: the messages to send, with every tool call beside its result."""
    text: str | None = None
    """For `text`: the whole prompt."""


class Tokens(Model):
    budget: int
    """`max_tokens`."""
    used: int
    """What `prompt` counts, with a few tokens for each message's framing."""


class ContextView(Model):
    conversation_id: str
    """The conversation."""
    current_question: str | None
    """The question given, else the last user turn."""
    recent_context: list[RecentTurn]
    """The turns of the last rounds, oldest first."""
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
    """The records that did not fit in `prompt`."""
    cut: list[UUID]
    """The records of which `prompt` holds only a marked part."""

    @classmethod
    def of(cls, context: Context, request: ContextRequest) -> Self:
        decided = context.decided
        live = [each.candidate for each in context.bearings if each.shown and not each.candidate.failed]
        question = decided.demand.question.text
        return cls(
            conversation_id=request.conversation_id,
            current_question=question or None,
            recent_context=[RecentTurn.of(turn) for turn in context.turns if turn.body.content not in (None, [])],
            query_conditions=_conditions(context.conditions) if context.conditions else None,
            tool_results=result_views(live, context.bodies, decided.demand.moment),
            sources=list(dict.fromkeys(each.source.name for each in live if each.source.name)),
            queried_at=min((each.queried_at for each in live), default=None),
            expired=[
                _expired(each, each.withheld)
                for each in context.bearings
                if each.withheld and each.candidate not in live
            ],
            decision=DecisionView.of(decided),
            missing_information=missing_information(
                decided.decision, context.status, decided.clarifying_question or question
            ),
            task_status=context.status,
            prompt=PromptView(**context.prompt.body),
            tokens=Tokens(budget=request.max_tokens, used=context.prompt.used),
            omitted=list(context.omitted),
            cut=context.prompt.cut,
        )


def _conditions(conditions: Conditions) -> QueryConditions:
    return QueryConditions(tool=conditions.call.tool, arguments=conditions.call.arguments, question=conditions.question)


def _expired(bearing: Bearing, reason: Withheld) -> ExpiredResult:
    candidate = bearing.candidate
    return ExpiredResult(
        id=candidate.id,
        tool=candidate.call.tool,
        arguments=candidate.call.arguments,
        source=candidate.source.name,
        queried_at=candidate.queried_at,
        reason=reason,
    )
