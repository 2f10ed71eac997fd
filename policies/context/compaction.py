"""Decides how much of each step a prompt holds.

Steps are appended until the budget is full. Then one compaction brings the prompt well under it, so that many appends
follow each miss of the provider's cache. When compactions fall due follows from the sizes of the steps alone, so only
the last has to be worked out, and no state is kept: the same log gives the same plan.
"""

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from policies.context.costs import TokenCosts
from policies.context.planned_steps import STUB, Form, PlannedStep, slots_of
from policies.context.steps import Step

# The shares and paces were fitted on the recorded runs of `bench/prompts.py`.
_KEPT_SHARE = 0.74
"""Of the budget, after a compaction. Less means rarer cache misses, and less to work with just after one."""
_LASTING_SHARE = 0.45
_ACTIONS_SHARE = 0.06
_FEWEST_ACTIONS_TOKENS = 1800
# How fast each thing goes stale, where a write's receipt has a pace of 1. The less a thing costs, the longer it stays.
_READ_PACE = 1 / 4
_MESSAGES_PACE = 3 / 4
_ACTION_LINE_PACE = 1 / 2
_LINE_PACE = 1 / 128
_NAMED_AGAIN_PACE = 1 / 16
"""Of a step whose file or id a later call names: the agent is still working on it."""

_WORTH_A_STEP = 100
"""A call and result of this many tokens may stay in the messages when the steps around it have left them."""

_SMALLEST_CUT = 40
_MOST_PLANS = 2


class _Addition(NamedTuple):
    """One thing that a compaction may keep."""

    staleness: float
    age: int
    order: int
    """0 for a step's line, 1 for its messages with stubs, and from 2 on each of its results."""


def compact(steps: Sequence[Step], first_whole: int, first_in_reach: int, costs: TokenCosts) -> list[PlannedStep]:
    """Returns a slot for each step. They cost `costs.limit` at most, or `costs.most` if that keeps the newest whole.

    Steps before the `seq` of `first_whole` can only be lines, but for the question. Before `first_in_reach`, only the
    lines that outlive a compaction are kept.
    """
    slots = slots_of(steps)
    asked = _question(slots)
    for slot in slots:
        if slot.step.seq < first_whole and slot is not asked:
            slot.form = "line" if slot.lasting or slot.step.seq >= first_in_reach else "gone"
    if (last := _last_due(slots, costs)) is not None:
        _Compaction(slots[: last + 1], costs).run()
    return slots


def _last_due(slots: Sequence[PlannedStep], costs: TokenCosts) -> int | None:
    """Returns the position of the last step that overfilled the prompt, taking each compaction to reach its target."""
    total = 2 * costs.lines_block if any(each.form == "line" for each in slots) else 0
    thinking, last = 0, None
    for slot in slots:
        if slot.step.role == "user":  # the thinking of the round before leaves
            total, thinking = total - thinking, 0
        total, thinking = total + costs.of(slot), thinking + costs.thinking(slot)
        if total > costs.limit:
            last, total, thinking = slot.position, _Compaction(slots[: slot.position + 1], costs).target(), 0
    return last


def _question(slots: Sequence[PlannedStep]) -> PlannedStep | None:
    return next((slot for slot in reversed(slots) if slot.step.role == "user"), None)


class _Compaction:
    """Keeps the question, the newest step and what lasts, and then whatever else is freshest, up to a target."""

    def __init__(self, slots: Sequence[PlannedStep], costs: TokenCosts) -> None:
        self.slots, self.costs = slots, costs
        self.newest, question = slots[-1], _question(slots)
        self.asked = None if question is self.newest else question
        self.round_begins = question.position if question else 0

    def target(self) -> int:
        """Returns the most that the prompt costs afterwards."""
        costs, newest = self.costs, self.costs.of(self.newest)
        if newest > costs.limit // 2:  # the next step will overfill the prompt whatever is kept now
            return max(costs.limit, sum(self._shares(self._lasting())[1:]))
        floor = costs.limit * _LASTING_SHARE + 2 * costs.lines_block + (costs.of(self.asked) if self.asked else 0)
        if floor > _KEPT_SHARE * (costs.limit - newest):  # only then does the exact floor matter
            _, floor, newest = self._shares(self._lasting())
        return int(newest + max(floor, _KEPT_SHARE * (costs.limit - newest)))

    def run(self) -> None:
        target, lasting = self.target(), self._lasting()
        asked_room, floor, _ = self._shares(lasting)
        if self.asked:
            self._shrink(self.asked, asked_room, asked_room)
        self._shrink(self.newest, self.costs.most - floor, self._largest_cut(floor))
        others = [each for each in self.slots if each not in (self.newest, self.asked) and each.form != "gone"]
        may_be_messages = {each for each in others if each.form == "messages"}
        for slot in others:
            slot.form, slot.thinking = "line" if slot in lasting else "gone", slot.position > self.round_begins
        self._fill(others, may_be_messages, target)
        least_needed_first = sorted(others, key=lambda each: (each.lasting == "task", -each.position))
        for slot in (*least_needed_first, self.newest):  # only the smallest budgets need this
            if self.costs.of_all(self.slots) <= self.costs.most:
                break
            slot.form = "gone"

    def _shares(self, lasting: dict[PlannedStep, int]) -> tuple[int, int, int]:
        """Returns the room for the question, for all that must stay beside the newest step, and for that step."""
        costs, newest = self.costs, self.costs.of(self.newest)
        floor, asked = sum(lasting.values()) + 2 * costs.lines_block, costs.of(self.asked) if self.asked else 0
        if floor + asked + newest > costs.most:
            cut_makes_room = floor + costs.limit // 3 + newest <= costs.most
            longest = min(costs.limit * 2 // 3, max(costs.most - floor - _SMALLEST_CUT, costs.limit // 3))
            asked = min(asked, costs.limit // 3 if cut_makes_room and not self._has_attachments() else longest)
        floor += asked
        return asked, floor, newest if floor + newest <= costs.most else max(costs.most - floor, 0)

    def _has_attachments(self) -> bool:
        return bool(self.asked and self.asked.step.first.attachments)

    def _largest_cut(self, floor: int) -> int:
        """Returns the most that a cut of the newest step may cost.

        What cannot be whole anyway leaves room for the steps before it.
        """
        return min(self.costs.most - floor, self.costs.limit * (4 if self.newest.step.role == "user" else 3) // 6)

    def _lasting(self) -> dict[PlannedStep, int]:
        """Returns the steps that outlive this compaction, each with the cost of its line."""
        marked = [each for each in self.slots[:-1] if each.lasting and each.form != "gone" and each is not self.asked]
        old_plans = [each for each in marked if each.lasting == "plan"][:-_MOST_PLANS]
        said = [each for each in marked if each.lasting != "action" and each not in old_plans]
        first_task = [each for each in said if each.lasting == "task"][:1]
        # Each tool's newest actions come first, so that a hundred edits do not push out one refund.
        later_uses: Counter[str] = Counter()
        ranks = {}
        for slot in (each for each in reversed(marked) if each.lasting == "action"):
            tools = {each.request.call.tool for each in slot.step.exchanges if each.writes}
            ranks[slot] = min(later_uses[tool] for tool in tools)
            later_uses.update(tools)
        room = int(self.costs.limit * _LASTING_SHARE)
        kept = self._lines_within(dict.fromkeys([*first_task, *reversed(said)]), room * 3 // 4 if ranks else room)
        for_actions = max(_FEWEST_ACTIONS_TOKENS, int(self.costs.limit * _ACTIONS_SHARE))
        return kept | self._lines_within(
            sorted(ranks, key=ranks.__getitem__), min(for_actions, room - sum(kept.values()))
        )

    def _lines_within(self, slots: Iterable[PlannedStep], room: int) -> dict[PlannedStep, int]:
        kept = {}
        for slot in slots:
            if (cost := self.costs.lines(slot)) <= room:
                kept[slot], room = cost, room - cost
        return kept

    def _fill(self, others: Sequence[PlannedStep], may_be_messages: set[PlannedStep], target: int) -> None:
        """Adds the freshest first. Once a step or a line does not fit, no staler one is, to leave no gap."""
        costs, full = self.costs, set[Form]()
        left = target - costs.of_all(self.slots) - costs.lines_block
        held = [each.position for each in self.slots if each.form != "gone"]
        for addition in sorted(self._additions(others, may_be_messages)):
            slot = self.slots[self.newest.position - addition.age]
            if addition.order >= 2:
                left -= self._restore(slot, addition.order - 2, left) if slot.form == "messages" else 0
                continue
            form: Form = "messages" if addition.order else "line"
            if form in full or slot.form in (form, "messages"):
                continue
            before, cost = slot.form, costs.of(slot) + self._framing_around(slot, held)
            slot.form, slot.allowances = form, self._stubs(slot) if form == "messages" else {}
            if form == "messages" and costs.of(slot) > costs.limit // 3 and not slot.step.exchanges:
                self._shrink(slot, costs.limit // 4, costs.limit // 4)
            if (more := costs.of(slot) + self._framing_around(slot, held) - cost) <= left:
                left -= more
                if before == "gone":
                    insort(held, slot.position)
            else:
                slot.form, slot.allowances, slot.text_allowance = before, {}, None
                full |= {form} if more < costs.limit // 8 else set()

    def _framing_around(self, slot: PlannedStep, held: Sequence[int]) -> int:
        """Returns the framing of the lines that this slot begins, and of those that begin just after it.

        `held` are the positions of the slots that are not gone, in order.
        """
        if slot.form == "gone":
            return 0
        earlier, later = bisect_left(held, slot.position), bisect_right(held, slot.position)
        before = self.slots[held[earlier - 1]].form if earlier else None
        after = self.slots[held[later]].form if later < len(held) else None
        splits_a_run = before == after == "line" and slot.form == "messages"
        begins_a_run = slot.form == "line" and "line" not in (before, after)
        return self.costs.lines_block if splits_a_run or begins_a_run else 0

    def _additions(self, slots: Sequence[PlannedStep], may_be_messages: set[PlannedStep]) -> Iterator[_Addition]:
        now = self.newest.position
        exchanges = [(slot.position, each) for slot in self.slots for each in slot.step.exchanges]
        last_named = {subject: at for at, each in exchanges for subject in each.subjects}
        last_run = {each.request.call: at for at, each in exchanges if each.result and not each.result.body.is_error}
        last_request = next(
            (each for each in reversed(slots) if each.step.role == "user" and self.costs.lines(each)), None
        )
        for slot in slots:
            age, freshest = now - slot.position, (now - slot.position) * _MESSAGES_PACE
            for place, exchange in enumerate(slot.step.exchanges):
                if last_run.get(exchange.request.call, 0) > slot.position and not exchange.writes:
                    continue  # a later result has superseded it
                named = max((last_named[each] for each in exchange.subjects), default=slot.position)
                staleness = min(age, now - named + age * _NAMED_AGAIN_PACE)
                staleness *= 1 if exchange.writes else _READ_PACE
                if self.costs.call(exchange) + self.costs.result(exchange, None) < _WORTH_A_STEP:
                    staleness = max(staleness, age * _MESSAGES_PACE)
                freshest = min(freshest, staleness)
                yield _Addition(staleness, age, 2 + place)
            if slot in may_be_messages:
                yield _Addition(freshest, age, 1)
            pace = 0 if slot is last_request else _ACTION_LINE_PACE if slot.lasting == "action" else _LINE_PACE
            yield _Addition(age * pace, age, 0)

    def _stubs(self, slot: PlannedStep) -> dict[int, int]:
        result = self.costs.result
        return {
            place: STUB for place, each in enumerate(slot.step.exchanges) if result(each, STUB) < result(each, None)
        }

    def _restore(self, slot: PlannedStep, place: int, left: int) -> int:
        """Puts a result back if it fits, or a cut of one that never could. Returns what that adds."""
        exchange, costs = slot.step.exchanges[place], self.costs
        if place not in slot.allowances:
            return 0
        stub, whole, cut = costs.result(exchange, STUB), costs.result(exchange, None), costs.limit // 3
        if whole - stub <= left:
            del slot.allowances[place]
            return whole - stub
        if whole > costs.limit // 2 and _SMALLEST_CUT <= cut <= left + stub:
            slot.allowances[place] = cut
            return cut - stub
        return 0

    def _shrink(self, slot: PlannedStep, room: int, largest_cut: int) -> None:
        """Makes a step fit. Its newest results stay whole while they can, and the others share `largest_cut` tokens."""
        costs, step = self.costs, slot.step
        if slot.form != "messages" or costs.of(slot) <= room:
            return
        if not step.exchanges:
            slot.thinking, slot.text_allowance = False, 0
            slot.text_allowance = max(largest_cut - costs.of(slot), 0) // len(step.turns)
            return
        whole = {place: costs.result(each, None) for place, each in enumerate(step.exchanges)}
        large = [
            at
            for at, each in enumerate(step.exchanges)
            if each.result and not each.withheld and whole[at] > _SMALLEST_CUT
        ]
        left = room - (costs.of(slot) - sum(whole[place] for place in large))
        if not large or left < _SMALLEST_CUT * len(large):
            slot.form, slot.line_allowance = "line", max(largest_cut // 2 - _SMALLEST_CUT, 0)
            slot.line_room = room * 2 // 3 if costs.dated else room
            return
        for place in large[::-1]:
            if whole[place] <= left - _SMALLEST_CUT * (len(large) - 1):
                left -= whole[place]
                large.remove(place)
        slot.allowances = dict.fromkeys(large, max(min(left, largest_cut) // max(len(large), 1), _SMALLEST_CUT))
