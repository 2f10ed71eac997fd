"""The reuse decision: what a question or a call needs, held against the results that exist."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, assert_never

from policies.records.calls import Call
from policies.reuse.completeness import reads_a_clock
from policies.reuse.dialogue import (
    AmbiguityOption,
    Ambiguous,
    AnsweredByResults,
    AskedCalls,
    FollowUp,
    NewQuestion,
    OtherTool,
    Presentation,
    Refresh,
    SmallTalk,
)
from policies.reuse.freshness import CandidateResult, Moment, Unusable, why_unusable
from policies.reuse.tools import Tool
from policies.reuse.window import Question
from policies.reuse.writes import Effect, effect_of

Verdict: TypeAlias = Literal["reuse", "requery", "clarify"]
Reuse: TypeAlias = Literal["fresh", "presentation", "answered_by_results", "small_talk"]
Miss: TypeAlias = Unusable | Literal["no_result", "refresh_requested", "undeclared", "unfinished", "clock"]
Reason: TypeAlias = Reuse | Miss | Literal["writes", "conditions_changed", "other_tool", "new_question", "ambiguous"]


@dataclass(frozen=True)
class ReuseCriteria:
    """What one request asks of a result, beyond being live."""

    question: Question
    moment: Moment
    force_refresh: bool = False
    max_age_seconds: int | None = None
    share_key: str | None = None


@dataclass(frozen=True)
class Decision:
    action: Verdict
    reason: Reason
    calls: tuple[Call, ...] = ()
    """On `requery`, what to run. On `reuse`, what was run."""
    results: tuple[CandidateResult, ...] = ()
    stale: tuple[CandidateResult, ...] = ()
    previous: Call | None = None
    unresolved: tuple[str, ...] = ()
    referent: OtherTool | None = None
    options: tuple[AmbiguityOption, ...] = ()
    sure: bool = False
    """Whether `calls` are surely all that the question asks for and, for `refresh_requested`, the user plainly asked
    for a new query. A prompt may state nothing from a decision that is not sure."""

    @property
    def force_refresh(self) -> bool:
        return self.reason == "refresh_requested"


@dataclass(frozen=True)
class _Lookup:
    call: Call
    miss: Miss | None
    result: CandidateResult | None
    """The newest that did not fail."""


def decide_call(
    call: Call,
    candidates: Sequence[CandidateResult],
    criteria: ReuseCriteria,
    *,
    effect: Effect,
    refresh: Refresh | None,
) -> Decision:
    """Decides about a call that the agent is about to make."""
    if effect == "writes":
        return Decision("requery", "writes", (call,))
    lookup = _look_up(call, candidates, criteria, refresh)
    return _reuse_or_fetch("fresh", [_unless_single_use(lookup, effect)])


def calls_needed(reading: FollowUp) -> tuple[Call, ...]:
    """Returns the calls whose candidates `decide_question` needs."""
    if isinstance(reading, Presentation | AnsweredByResults):
        return tuple(result.call for result in reading.results)
    return reading.calls if isinstance(reading, AskedCalls) else ()


def decide_question(
    reading: FollowUp, candidates: Sequence[CandidateResult], criteria: ReuseCriteria, tools: Mapping[str, Tool]
) -> Decision:
    decision = _decide_reading(reading, candidates, criteria, tools)
    if criteria.force_refresh:
        return replace(decision, action="requery", reason="refresh_requested", sure=True)
    return replace(decision, sure=_is_sure(reading))


def _is_sure(reading: FollowUp) -> bool:
    return (
        isinstance(reading, AskedCalls)
        and reading.certain
        and bool(reading.calls)
        and reading.refresh in (None, "again")
    )


def _decide_reading(
    reading: FollowUp, candidates: Sequence[CandidateResult], criteria: ReuseCriteria, tools: Mapping[str, Tool]
) -> Decision:
    match reading:
        case Presentation() | AnsweredByResults():
            lookups = [_look_up(result.call, candidates, criteria, None) for result in reading.results]
            if isinstance(reading, AnsweredByResults):
                lookups = [_as_answer(lookup, "reads", criteria) for lookup in lookups]
            else:
                lookups = list(map(_as_history, lookups))
            reason: Reuse = "presentation" if isinstance(reading, Presentation) else "answered_by_results"
            decision = _reuse_or_fetch(reason, lookups)
            writes = {result.call for result in reading.results if result.writes}
            return replace(decision, calls=tuple(call for call in decision.calls if call not in writes))
        case AskedCalls():
            return _decide_asked(reading, candidates, criteria, tools)
        case SmallTalk():
            return Decision("reuse", "small_talk")
        case OtherTool():
            return Decision("requery", "other_tool", referent=reading)
        case NewQuestion():
            return Decision("requery", "new_question", unresolved=reading.unresolved)
        case Ambiguous():
            return Decision("clarify", "ambiguous", options=reading.options)
        case _:
            assert_never(reading)


def _decide_asked(
    asked: AskedCalls, candidates: Sequence[CandidateResult], criteria: ReuseCriteria, tools: Mapping[str, Tool]
) -> Decision:
    if asked.unresolved or not asked.calls:
        changed: Reason = "conditions_changed" if asked.previous else "new_question"
        reason = "refresh_requested" if asked.refresh else changed
        return Decision("requery", reason, asked.calls, previous=asked.previous, unresolved=asked.unresolved)
    # A write's result may be quoted, but never stands in for a call.
    reads = [candidate for candidate in candidates if not candidate.writes]
    effects = {call: effect_of(tools.get(call.tool) or Tool(call.tool), call.arguments) for call in asked.calls}
    lookups = [
        _as_answer(_look_up(call, reads, criteria, asked.refresh), effects[call], criteria) for call in asked.calls
    ]
    decision = _reuse_or_fetch("fresh", lookups)
    if decision.reason == "no_result" and asked.previous and asked.previous != decision.calls[0]:
        return replace(decision, reason="conditions_changed", previous=asked.previous)
    fetched_for_it = all(map(criteria.question.precedes, decision.results))
    if decision.action == "reuse" and not (asked.certain or fetched_for_it):
        return Decision("requery", "new_question", asked.calls)
    return decision


def _look_up(
    call: Call, candidates: Sequence[CandidateResult], criteria: ReuseCriteria, refresh: Refresh | None
) -> _Lookup:
    matching = [candidate for candidate in candidates if candidate.call == call]
    matching.sort(key=lambda candidate: (candidate.queried_at, not candidate.shared, candidate.seq), reverse=True)
    good = next((candidate for candidate in matching if not candidate.failed), None)
    is_unmet = refresh and not _satisfies(matching[0], refresh, criteria) if matching else refresh in ("again", "now")
    if criteria.force_refresh or is_unmet:
        return _Lookup(call, "refresh_requested", good)
    if not matching:
        return _Lookup(call, "no_result", None)
    return _Lookup(call, why_unusable(matching[0], criteria.moment, criteria.max_age_seconds), good)


def _unless_single_use(lookup: _Lookup, effect: Effect) -> _Lookup:
    """Turns a live result into a miss if running the call again might do something, or is the point of asking."""
    if lookup.miss or not lookup.result:
        return lookup
    if reads_a_clock(lookup.call.tool):
        return replace(lookup, miss="clock")
    if lookup.result.unfinished:
        return replace(lookup, miss="unfinished")
    return lookup if effect == "reads" else replace(lookup, miss="undeclared")


def _as_answer(lookup: _Lookup, effect: Effect, criteria: ReuseCriteria) -> _Lookup:
    """Accepts any live result for the question that it was fetched for, or the agent would query without end."""
    return lookup if lookup.result and criteria.question.precedes(lookup.result) else _unless_single_use(lookup, effect)


def _as_history(lookup: _Lookup) -> _Lookup:
    """Accepts a write's receipt however old it is, since it says what happened."""
    is_receipt = lookup.result and lookup.result.writes and lookup.miss in ("expired", "invalidated")
    return replace(lookup, miss=None) if is_receipt else lookup


def _satisfies(candidate: CandidateResult, refresh: Refresh, criteria: ReuseCriteria) -> bool:
    young = candidate.age_seconds(criteria.moment) < candidate.source.now_within_seconds
    return criteria.question.precedes(candidate) or (refresh == "now" and young)


def _reuse_or_fetch(reason: Reuse, lookups: Sequence[_Lookup]) -> Decision:
    """Returns `reuse` if every result is live, or else `requery` for the missing ones."""
    missed = [lookup for lookup in lookups if lookup.miss]
    chosen = missed or lookups
    calls = tuple(lookup.call for lookup in chosen)
    results = tuple(lookup.result for lookup in chosen if lookup.result)
    if missed and missed[0].miss:
        return Decision("requery", missed[0].miss, calls, stale=results)
    return Decision("reuse", reason, calls, results=results)
