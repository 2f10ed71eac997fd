"""Which results bear on a question, and which the prompt may not show."""

from bisect import bisect
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from policies.exact_json import as_text
from policies.records.calls import Call
from policies.records.record import Record, Turn
from policies.reuse.decision import Decision, ReuseCriteria
from policies.reuse.freshness import DEFAULT_TTL_SECONDS, CandidateResult, Unusable, why_unusable
from policies.reuse.window import newest_of_each_call

TaskStatus: TypeAlias = Literal["ready", "needs_query", "needs_clarification"]
Withheld: TypeAlias = Unusable | Literal["refresh_requested"]


@dataclass(frozen=True)
class RelevantResult:
    """A result that bears on the question."""

    candidate: CandidateResult
    withheld: Withheld | None
    """Why its value may not be used."""
    this_round: bool
    """Whether it was fetched to answer this very question."""
    shown: bool
    """Whether the answer's `tool_results` has its value."""


def relevant_results(
    decision: Decision,
    criteria: ReuseCriteria,
    recent: Sequence[CandidateResult],
    turns: Sequence[Record[Turn]],
    named: Collection[Call],
) -> list[RelevantResult]:
    """Returns the results that bear on the question.

    Most needed first: this round's, newest first; the decision's; those that the question names; those in force.
    """
    this_round = [each for each in reversed(recent) if not criteria.question.follows(each.seq)]
    newest = newest_of_each_call(recent)
    # A call that the question stands for replaces its tool's conditions, and the answers to the old ones leave.
    replaced = {call.tool for call in (*decision.calls, decision.previous) if call}
    earlier = [
        *decision.results,
        *(each for each in reversed(newest) if each.call in named or each.call in decision.calls),
        *(each for each in reversed(_in_force(newest, turns)) if each.call.tool not in replaced),
    ]
    seen = {each.call for each in this_round}
    found = [_relevant(each, decision, criteria, this_round=True) for each in this_round]
    for each in earlier:
        if each.call not in seen:
            seen.add(each.call)
            found.append(_relevant(each, decision, criteria, this_round=False))
    return found


def why_withheld(candidate: CandidateResult, criteria: ReuseCriteria, refreshed: Collection[Call]) -> Withheld | None:
    """Returns why the prompt may not show a result. `refreshed` are the calls that the user asked to have run again.

    This is not whether it may be reused. The model sees all that its calls returned in the round that it is answering,
    and every receipt and failure. It also sees a result that only its own later write has outdated.
    """
    if candidate.writes or candidate.failed or criteria.question.is_being_answered(candidate.seq):
        return None
    if criteria.force_refresh or (
        refreshed and candidate.call in refreshed and criteria.question.follows(candidate.seq)
    ):
        return "refresh_requested"
    judged = candidate._replace(invalidated=False) if candidate.predates_own_write else candidate
    return why_unusable(judged, criteria.moment, criteria.max_age_seconds)


def conditions_to_state(decision: Decision, criteria: ReuseCriteria, results: Sequence[CandidateResult]) -> list[Call]:
    """Returns the calls that the question surely stands for, if earlier rounds ran their tool in another way."""
    if not decision.sure or decision.reason == "writes":
        return []
    tools = {call.tool for call in decision.calls}
    earlier = (each for each in results if each.call.tool in tools and criteria.question.follows(each.seq))
    return list(decision.calls) if any(not each.writes and each.call not in decision.calls for each in earlier) else []


def conditions_in_force(recent: Sequence[CandidateResult]) -> tuple[Call, int] | None:
    """Returns the last call that read something, and the `seq` at which that tool's unbroken run of calls began."""
    reads = [each for each in recent if not each.writes and each.call.arguments is not None]
    if not reads:
        return None
    call = reads[-1].call
    start = next((index for index in range(len(reads), 0, -1) if reads[index - 1].call.tool != call.tool), 0)
    return call, reads[start].seq


def task_status(decision: Decision, relevant: Sequence[RelevantResult]) -> TaskStatus:
    if decision.action == "reuse":
        return "ready"
    # Where the decision cannot name the call, the agent chose one. Asking it to query again would never end.
    agent_chose = not decision.calls or bool(decision.unresolved)
    if agent_chose and any(each.this_round and each.shown and not each.candidate.failed for each in relevant):
        return "ready"
    return "needs_query" if decision.action == "requery" else "needs_clarification"


def missing_information(decision: Decision, status: TaskStatus, open_question: str) -> list[str]:
    """Returns the calls to run and the words to resolve; where neither is known, the question that is still open."""
    if status == "ready":
        return []
    calls = [f"{call.tool}({as_text(call.arguments)})" for call in decision.calls]
    return [*calls, *decision.unresolved] or ([open_question] if open_question else [])


def _in_force(newest: Sequence[CandidateResult], turns: Sequence[Record[Turn]]) -> list[CandidateResult]:
    """Returns the results whose conditions still apply.

    For each tool, the results of the last round that used it. From before the window, only the very last result.
    """
    starts = [turn.seq for turn in turns if turn.body.role == "user"]
    last_round = {each.call.tool: bisect(starts, each.seq) for each in newest}
    return [
        each
        for each in newest
        if bisect(starts, each.seq) == last_round[each.call.tool]
        and (not starts or each.seq > starts[0] or each is newest[-1])
    ]


def _relevant(
    candidate: CandidateResult, decision: Decision, criteria: ReuseCriteria, *, this_round: bool
) -> RelevantResult:
    withheld: Withheld | None = why_unusable(candidate, criteria.moment, criteria.max_age_seconds)
    if not withheld and decision.force_refresh and not this_round:
        withheld = "refresh_requested"
    # A failure, a write's receipt and a result that is never to be reused still answer the call that was just made.
    single_use = candidate.failed or candidate.writes or (candidate.ttl_seconds == 0 and not candidate.invalidated)
    just_made = (
        this_round and not criteria.question.answered and candidate.age_seconds(criteria.moment) < DEFAULT_TTL_SECONDS
    )
    return RelevantResult(candidate, withheld, this_round, shown=not withheld or (single_use and just_made))
