"""The live results, or rows of them, that a question needs and the messages lack. They go into the notes."""

from collections.abc import Mapping, Sequence
from functools import partial
from uuid import UUID

from policies.context import notes
from policies.context.cutting import cut, rows_named
from policies.context.entries import result_text
from policies.context.notes import Note
from policies.context.prompt import PromptPlan, binds_thinking
from policies.context.results import RelevantResult
from policies.context.tokens import count_up_to
from policies.records.calls import Call
from policies.records.record import ToolResult
from policies.reuse.decision import Decision, ReuseCriteria
from policies.reuse.freshness import CandidateResult

_LARGE_SHARE = 4
_SMALL_SHARE = 24
_MOST_SEARCHED = 3
_EARLIER_WORK_SHARE = 20
"""These divide the budget. The last was fitted on the coding run of `bench/prompts.py`."""


def results_to_add(
    plan: PromptPlan,
    decision: Decision,
    criteria: ReuseCriteria,
    relevant: Sequence[RelevantResult],
    bodies: Mapping[UUID, ToolResult],
) -> list[Note]:
    """Returns notes for the results that the decision reuses or that lie before `recent_rounds`, and for the rows
    that the question names in a large result which was shortened before it was asked."""
    question, zone, budget = criteria.question, criteria.moment.zone, plan.costs.budget
    in_messages = {each.entry.record.id for slot in plan.slots for each in slot.step.exchanges if slot.holds(each)}
    wanted = [
        each.candidate
        for each in relevant
        if each.shown and not each.withheld and each.candidate.id not in in_messages
        if each.candidate in decision.results or each.candidate.seq < plan.first_in_reach
    ]

    def whole_or_cut(candidate: CandidateResult) -> Note:
        text = result_text(bodies[candidate.id])[0]

        def within(limit: int, shorter: Note | None) -> Note:
            is_part = count_up_to(text, limit) > limit
            return notes.result(
                candidate, cut(text, limit, question.text) if is_part else text, zone, shorter, is_part=is_part
            )

        return within(budget // _LARGE_SHARE, within(budget // _SMALL_SHARE, None))

    added = [whole_or_cut(each) for each in wanted]
    large = [
        (each.candidate, each.result)
        for each in plan.exchanges(whole=False)
        if each.candidate and each.result and each.candidate not in wanted and question.follows(each.candidate.seq)
        if each.result.tokens_up_to(budget) > budget // _LARGE_SHARE
    ]
    for candidate, entry in reversed(large[-_MOST_SEARCHED:]):
        if rows := entry.derived(("rows", question.text), partial(rows_named, entry.text, question.text)):
            first = notes.result(candidate, rows[0].strip(), zone, None, is_part=True)
            added.append(notes.result(candidate, "\n".join(row.strip() for row in rows), zone, first, is_part=True))
    return added


def earlier_work(plan: PromptPlan, criteria: ReuseCriteria) -> list[Note]:
    """Returns notes for the last steps that have left the messages and name a file or id of the newest call.

    An agent that returns to a file needs what it read and changed there. Notes that thinking is bound to cannot
    change from step to step, so such a round gets none.
    """
    wanted = {subject for slot in plan.slots[-1:] for each in slot.step.exchanges for subject in each.subjects}
    if not wanted or binds_thinking(plan, criteria):
        return []
    exchanges = [(slot, each) for slot in plan.slots for each in slot.step.exchanges]
    found, later_calls, room = list[Note](), set[Call](), plan.costs.budget // _EARLIER_WORK_SHARE
    for slot, each in reversed(exchanges):
        if not (each.result and each.candidate) or each.candidate.failed or wanted.isdisjoint(each.subjects):
            continue
        is_superseded = each.request.call in later_calls and not each.writes
        later_calls.add(each.request.call)
        if is_superseded or each.withheld or slot.holds(each) or slot.step.seq < plan.first_in_reach:
            continue
        if (cost := plan.costs.call(each) + plan.costs.result(each, None)) <= room:
            found.insert(0, notes.earlier_step(each, each.candidate, each.result.text))
            room -= cost
    return found
