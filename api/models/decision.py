"""The reuse decision."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal, Self
from uuid import UUID

from pydantic import Field, model_validator

from api.models.actions import ActionView
from api.models.base import AsOf, Flag, Id, InConversation, Model, Paged, Seconds, Zone, refuse
from api.models.records import SHARE_KEY
from policies.records.calls import Call, read_arguments
from policies.records.record import ToolResult
from policies.reuse.decision import Reason, Verdict
from policies.reuse.freshness import CandidateResult, Moment, Unusable
from service.llm import ModelFailure
from service.reuse.decision import ExplainedDecision, ReuseRequest

TIMEZONE = (
    "The IANA zone that decides what “today” means. "
    "Else the profile's `timezone`, the setting, the offset of `as_of` or of the turns, or the machine's."
)


class Asking(AsOf, InConversation):
    question: str | None = None
    """What the user asks. Defaults to the last stored user turn."""
    force_refresh: Flag = False
    """Query again, whatever is stored."""
    max_age_seconds: Seconds | None = None
    """Shortens the TTL for this request."""
    share_key: Id | None = Field(None, description=SHARE_KEY)
    timezone: Zone | None = Field(None, description=TIMEZONE)

    def reuse_request(self, moment: Moment) -> ReuseRequest:
        return ReuseRequest(moment, self.question, self.share_key, self.force_refresh, self.max_age_seconds)


class DecisionRequest(Asking):
    tool: Id | None = None
    """The tool that the agent is about to call. Leave it out to have the call worked out from the question."""
    arguments: dict[str, Any] | list[Any] | str | None = None
    """That call's arguments: an object, or a JSON string. Key order and spacing do not matter."""
    tool_call_id: Id | None = None
    """That call's id. `done_before` leaves the call out, and a reused result posted under it keeps its age."""
    assume_read_only: Flag = False
    """Take the tool for a read if nothing shows whether it writes. A sign of a write still counts."""
    resolve_with_model: Flag = False
    """Let the configured language model map `unresolved` words to arguments. A `requery` stays one."""

    @model_validator(mode="after")
    def _names_its_tool(self) -> Self:
        if self.tool is None and self.arguments:
            raise refuse("tool", "is required beside `arguments`")
        return self

    def reuse_request(self, moment: Moment) -> ReuseRequest:
        return replace(
            super().reuse_request(moment),
            resolve_with_model=self.resolve_with_model,
            assume_read_only=self.assume_read_only,
        )

    def call(self) -> Call | None:
        return Call(self.tool, read_arguments(self.arguments)) if self.tool else None


class DecisionsQuery(Paged, AsOf, InConversation):
    pass


class CallView(Model):
    tool: str
    """The tool's name."""
    arguments: Any
    """Its arguments."""

    @classmethod
    def of(cls, call: Call) -> Self:
        return cls(tool=call.tool, arguments=call.arguments)


class ResultView(CallView):
    """A raw tool result. It does not say who fetched it."""

    id: UUID
    """The record's id."""
    result: Any
    """What the tool returned, as sent."""
    source: str
    """The source whose policy applies."""
    queried_at: datetime
    """When the data was fetched."""
    age_seconds: float
    """How long ago that is."""
    expires_at: datetime
    """When its TTL ends."""
    shared: bool
    """Whether it was fetched in another conversation."""


def result_views(
    candidates: Iterable[CandidateResult], bodies: Mapping[UUID, ToolResult], moment: Moment
) -> list[ResultView]:
    return [
        ResultView(
            id=each.id,
            tool=each.call.tool,
            arguments=each.call.arguments,
            result=bodies[each.id].result,
            source=each.source.name,
            queried_at=each.queried_at,
            age_seconds=round(each.age_seconds(moment), 3),
            expires_at=each.expires_at(moment),
            shared=each.shared,
        )
        for each in candidates
    ]


class Referent(Model):
    value: Any
    """What "it" stands for."""
    record_id: UUID
    """The tool result that named it."""
    pointer: str
    """Where it stands in that record."""


class Option(Model):
    label: str
    """Something that the user may have meant."""
    call: CallView | None
    """The call for it, if one is known."""


class Clarification(Model):
    question: str
    """What to ask the user, in their language."""
    options: list[Option]
    """What they may have meant, drawn from the conversation. Empty when there is nothing to follow."""


class _DecisionBase(Model):
    id: UUID
    """The decision's id in the log."""
    decision: Verdict
    """Answer from `results`, run a tool, or ask the user."""
    reason: Reason
    """Why, as a code."""
    explanation: str
    """Why, in the question's language."""
    call: CallView | None
    """The call that was asked about or worked out. With `unresolved` words it is incomplete."""


class DecisionView(_DecisionBase):
    force_refresh: bool
    """True when current data is asked for: bypass any cache of the tool's own, too."""
    calls: list[CallView]
    """Every call to run, or on `reuse`, every call reused. `call` is the first."""
    referent: Referent | None
    """For `other_tool`, what the question is about."""
    unresolved: list[str] | None
    """Words of the question that could not be mapped to an argument."""
    results: list[ResultView]
    """The results to reuse."""
    stale: list[ResultView]
    """The last good results of the same calls, which may not be reused. For an agent whose source is down."""
    done_before: list[ActionView]
    """For a call that writes or may write: this user's last 20 identical calls in any conversation, newest first."""
    clarification: Clarification | None
    """For `clarify`, what to ask."""
    model_error: ModelFailure | None
    """With `resolve_with_model`, why the model could not be used. The decision is then the one made without it."""

    @classmethod
    def of(cls, decided: ExplainedDecision) -> Self:
        decision, moment = decided.decision, decided.criteria.moment
        calls, about = [CallView.of(call) for call in decision.calls], decision.referent
        options = [
            Option(label=each.label, call=CallView.of(each.call) if each.call else None) for each in decision.options
        ]
        asking = decided.clarifying_question
        return cls(
            id=decided.id,
            decision=decision.action,
            reason=decision.reason,
            explanation=decided.explanation,
            call=calls[0] if calls else None,
            force_refresh=decision.force_refresh,
            calls=calls,
            referent=Referent(value=about.value, record_id=about.result.id, pointer=about.pointer) if about else None,
            unresolved=list(decision.unresolved) or None,
            results=result_views(decision.results, decided.bodies, moment),
            stale=result_views(decision.stale, decided.bodies, moment),
            done_before=[ActionView.of(each) for each in decided.done_before],
            clarification=Clarification(question=asking, options=options) if asking else None,
            model_error=decided.model_error,
        )


class LoggedResult(Model):
    """A result as it stood when a decision was made."""

    id: UUID
    """The record's id."""
    tool: str
    """The tool's name."""
    source: str
    """The source whose policy applied."""
    use: Literal["reused", "stale"]
    """Whether it was among the decision's `results` or its `stale` ones."""
    standing: Literal["fresh"] | Unusable
    """Whether it was live. A live one is `stale` if, say, a refresh was asked for."""
    queried_at: datetime
    """When the data was fetched."""
    age_seconds: float
    """How old it was."""
    ttl_seconds: int
    """The TTL that held then."""
    expires_at: datetime
    """When that TTL ended, or was to end."""
    invalidated_at: datetime | None
    """When a write or an invalidation had ended it, if one had."""
    shared: bool
    """Whether it was fetched in another conversation."""


class LoggedDecision(_DecisionBase):
    """The log keeps the first 2,000 characters of a question, and arguments up to that size."""

    decided_at: datetime
    """When it was made."""
    as_of: datetime | None
    """The moment that it was asked for, if not the present."""
    route: Literal["reuse-decision", "context"]
    """The route that made it."""
    question: str | None
    """The question."""
    record_ids: list[UUID]
    """The records that the answer gave: what the agent's next step was based on."""
    results: list[LoggedResult] = Field(default_factory=list)
    """The results that were reused, and those that could not be."""
    task_id: str | None = None
    """The task that it was asked under."""
    share_key: str | None = None
    """The share key that it was asked with."""
    timezone: str | None = None
    """The zone that decided what “today” meant, if it has an IANA name."""
