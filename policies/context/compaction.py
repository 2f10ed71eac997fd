"""Decides how much of each step a prompt holds.

The conversation is played through from its oldest step. Steps are appended until the budget is full, and then the
stalest things are shortened in one big step. So each prompt extends the one before it until the next compaction, a
provider's cache keeps hitting, and no state is needed: the same log gives the same plan.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, TypeAlias

from policies.context import shortening
from policies.context.costs import Costs
from policies.context.entries import Entry
from policies.context.steps import Exchange, Step
from policies.context.summary import approves, is_substantial
from policies.exact_json import leaves
from policies.records.record import Turn

Form: TypeAlias = Literal["messages", "line", "gone"]
Lasting: TypeAlias = Literal["task", "instruction", "plan", "action"]

STUB = 0

# The shares and paces were fitted on the recorded runs of `bench/prompts.py`.
_KEPT_SHARE = 0.6
"""Of the budget, after a compaction. Less means rarer cache misses, and less to work with just after one."""
_LASTING_SHARE = 0.45
# How fast each thing goes stale, where a result's pace is 1: its step is folded when it is three times as old.
_FOLDING_PACE = 1 / 3
_CALL_LINE_PACE = 1 / 4
_USER_LINE_PACE = 1 / 12
_USED_AGAIN_PACE = 1 / 4
"""Of a step whose file or id a later call names: the agent is still working on it."""

_LINE_TOKENS = 40
_USER_LINE_TOKENS = 100
_SMALLEST_CUT = 40
_MOST_PLANS = 2
_SUBJECT_LENGTHS = range(4, 200)


@dataclass(slots=True, eq=False)
class Slot:
    """A step, and how much of it the prompt holds."""

    step: Step
    position: int
    question: str
    """Of its round. A cut keeps the rows that this names."""
    form: Form = "messages"
    allowances: dict[int, int] = field(default_factory=dict)
    """The tokens allowed to each result that is not whole, by its place in the step. `STUB` allows none."""
    text_allowance: int | None = None
    line_allowance: int | None = None
    """Set for the newest step where only a line can hold it. That line quotes the results."""
    lasting: Lasting | None = None
    thinking: bool = True
    cost: int = 0

    def holds(self, exchange: Exchange) -> bool:
        """Whether the prompt has this result of the step, whole or cut."""
        return self.form == "messages" and self.allowances.get(self.step.exchanges.index(exchange)) != STUB


def compact(
    steps: Sequence[Step], first_whole: int, first_in_reach: int, limit: int, most: int, costs: Costs
) -> list[Slot]:
    """Returns a slot for each step. They cost `limit` tokens at most, or `most` if that keeps the newest step whole.

    Steps before the `seq` of `first_whole` can only be lines, but for the question. Before `first_in_reach`, only
    the lines that outlive any compaction are kept.
    """
    plan = _Plan(limit, most, costs)
    asked = next((step for step in reversed(steps) if step.role == "user"), None)
    for step in steps:
        if first_in_reach and step.seq >= first_in_reach:
            plan.keep_only_lasting()
            first_in_reach = 0
        plan.append(step, whole=step.seq >= first_whole or step is asked)
    return plan.slots


def lines_of(slot: Slot, limit: int) -> list[shortening.Text]:
    """Returns what stands for a step once it has left the messages. Most of what the assistant said has no line."""
    step, allowance = slot.step, slot.line_allowance
    if step.role == "user":
        turn = step.turns[0]
        if not turn.body.trusted or not (slot.lasting or _is_substantial(turn)):
            return []
        longest = limit // 4 if slot.lasting == "task" else min(_USER_LINE_TOKENS, limit // 4)
        return [shortening.turn_line(turn, longest, remarks_only=slot.lasting == "instruction")]
    if slot.lasting == "plan":
        return [shortening.turn_line(turn, limit // 5, remarks_only=False) for turn in step.turns if turn.remarks]
    if allowance is not None:
        return [shortening.exchange_line(each, allowance, slot.question or " ") for each in step.exchanges[-1:]]
    told = [each for each in step.exchanges if each.writes or not (slot.lasting or each.withheld)]
    return [shortening.exchange_line(each, _LINE_TOKENS) for each in told]


class _Plan:
    def __init__(self, limit: int, most: int, costs: Costs) -> None:
        self.limit, self.most, self.costs = limit, most, costs
        self.slots: list[Slot] = []
        self.held: list[Slot] = []
        self.round: list[Slot] = []
        self.total = self.framing = 0
        self.has_task = False
        self.last_named: dict[object, int] = {}
        """For each call that was answered, and each file or id that a call named, the last step that did."""

    def append(self, step: Step, *, whole: bool) -> None:
        question = step.turns[0].text if step.role == "user" else self.slots[-1].question if self.slots else ""
        slot = Slot(step, len(self.slots), question, "messages" if whole else "line")
        self._mark_lasting(slot)
        if step.role == "user":
            for earlier in (each for each in self.round if self.costs.thinking(each.step)):
                self._change(earlier, thinking=False)
            self.round = []
        for exchange in step.exchanges:
            self.last_named.update(dict.fromkeys(_subjects(exchange), slot.position))
            if exchange.result and not exchange.result.body.is_error:
                self.last_named[exchange.request.call] = slot.position
        for each in (self.slots, self.held, self.round):
            each.append(slot)
        self._change(slot)
        if not whole:
            self.framing = self.costs.lines_block * (2 if self.round[0].form == "messages" else 1)
        if self.total + self.framing > self.limit:
            self._compact(slot)
            self.framing = self._framing()

    def keep_only_lasting(self) -> None:
        for slot in (each for each in self.held if not each.lasting):
            self._change(slot, form="gone")

    def _mark_lasting(self, slot: Slot) -> None:
        if slot.step.role == "assistant":
            slot.lasting = "action" if any(each.writes for each in slot.step.exchanges) else None
            return
        turn = slot.step.turns[0]
        if not turn.body.trusted:
            return
        before = self.slots[-1] if self.slots else None
        if before and _proposes(before.step) and approves(turn.body.words):
            self._change(before, lasting="plan")
            for old in [each for each in self.held if each.lasting == "plan"][:-_MOST_PLANS]:
                self._change(old, lasting=None)
            slot.lasting = "plan"
        is_opening = not self.has_task and _is_substantial(turn)
        self.has_task |= is_opening
        if is_opening or any(each.kind == "goal" for each in turn.remarks):
            slot.lasting = "task"
        elif turn.remarks:
            slot.lasting = "instruction"

    def _compact(self, newest: Slot) -> None:
        asked = self.round[0] if self.round[0].step.role == "user" else None
        others = [each for each in self.held if each is not newest and each is not asked]
        floor = self._limit_lasting(others) + self.costs.lines_block * 2
        if asked and asked is not newest:
            if floor + asked.cost + newest.cost > self.most:
                self._shrink(asked, self.limit // 2)
            floor += asked.cost
        if newest.cost > self.most - floor:
            self._shrink(newest, self.most - floor, self.limit * 2 // 3 if newest is asked else self.limit // 2)
        kept = floor + newest.cost
        target = max(kept, newest.cost + _KEPT_SHARE * (self.limit - newest.cost))
        for _, _, shorten in sorted(self._moves(others, newest.position), key=lambda move: move[:2], reverse=True):
            if self.total <= target and self.total + self._framing() <= self.limit:
                break
            shorten()
        for slot in (*others, newest):  # only a budget too small for the question and one line gets this far
            if self.total + self._framing() <= self.most:
                break
            self._change(slot, form="gone")
        self.held = [each for each in self.held if each.cost]

    def _limit_lasting(self, slots: Sequence[Slot]) -> int:
        """Returns what the lasting lines cost. Past their share, the oldest become ordinary, but for the first task."""
        lasting = [each for each in slots if each.lasting]
        first_task = [each for each in lasting if each.lasting == "task"][:1]
        left = room = int(self.limit * _LASTING_SHARE)
        said = [each for each in reversed(lasting) if each.lasting != "action" and each not in first_task]
        done = [each for each in reversed(lasting) if each.lasting == "action"]
        # Neither a long list of instructions nor a long run of edits may push out the newest of the other.
        ranked = sorted([*enumerate(said), *((rank // 3, each) for rank, each in enumerate(done))], key=lambda p: p[0])
        for slot in [*first_task, *(each for _, each in ranked)]:
            cost = self.costs.lines(lines_of(slot, self.limit))
            if cost <= left:
                left -= cost
            else:
                self._change(slot, lasting=None)
        return room - left

    def _moves(self, slots: Sequence[Slot], now: int) -> Iterator[tuple[float, int, Callable[[], None]]]:
        """Yields each way to shorten the prompt, with how stale the thing that it removes is."""
        requests = [each for each in slots if each.step.role == "user" and lines_of(each, self.limit)]
        for slot in slots:
            age = now - slot.position
            ages = [self._age(each, slot.position, now) for each in slot.step.exchanges]
            if slot.form == "messages":
                for place, exchange in enumerate(slot.step.exchanges):
                    if exchange.result and not exchange.withheld and slot.allowances.get(place) != STUB:
                        is_superseded = (
                            not exchange.writes and self.last_named.get(exchange.request.call, 0) > slot.position
                        )
                        yield float("inf") if is_superseded else ages[place], age, partial(self._stub, slot, place)
                yield min(ages, default=age) * _FOLDING_PACE, age, partial(self._change, slot, form="line")
            if not slot.lasting:
                pace = _USER_LINE_PACE if slot.step.role == "user" else _CALL_LINE_PACE
                is_last_request = bool(requests) and slot is requests[-1]
                yield (
                    0 if is_last_request else min(ages, default=age) * pace,
                    age,
                    partial(self._change, slot, form="gone"),
                )

    def _age(self, exchange: Exchange, position: int, now: int) -> float:
        last_named = max((self.last_named[each] for each in _subjects(exchange)), default=position)
        return max(now - last_named, (now - position) * _USED_AGAIN_PACE)

    def _stub(self, slot: Slot, place: int) -> None:
        exchange = slot.step.exchanges[place]
        if slot.form == "messages" and self.costs.result(exchange, STUB) < self.costs.result(
            exchange, slot.allowances.get(place)
        ):
            slot.allowances[place] = STUB
            self._change(slot)

    def _shrink(self, slot: Slot, room: int, most_cut: int | None = None) -> None:
        """Makes a step fit. The newest results stay whole while they can, and the others share `most_cut` tokens."""
        step = slot.step
        if slot.cost <= room or slot.form != "messages":
            return
        most_cut = min(room, most_cut or room)
        if not step.exchanges:
            self._change(slot, thinking=False, text_allowance=0)
            self._change(slot, text_allowance=max(most_cut - slot.cost, 0) // len(step.turns))
            return
        costs = {place: self.costs.result(each, None) for place, each in enumerate(step.exchanges)}
        large = [
            at
            for at, each in enumerate(step.exchanges)
            if each.result and not each.withheld and costs[at] > _SMALLEST_CUT
        ]
        left = room - (slot.cost - sum(costs[place] for place in large))
        if left < _SMALLEST_CUT * len(large) or not large:
            allowance = max((most_cut - self.costs.lines_block) // 2 - _SMALLEST_CUT, 0)
            self._change(slot, form="line", line_allowance=allowance)
            return
        for place in reversed(large[:]):
            if costs[place] <= left - _SMALLEST_CUT * (len(large) - 1):
                left -= costs[place]
                large.remove(place)
        slot.allowances = dict.fromkeys(large, max(min(left, most_cut) // max(len(large), 1), _SMALLEST_CUT))
        self._change(slot)

    def _change(self, slot: Slot, **fields: object) -> None:
        if slot.form == "gone":
            return
        for name, value in fields.items():
            setattr(slot, name, value)
        cost = 0
        if slot.form == "messages":
            cost = self.costs.messages(slot.step, slot.allowances, slot.text_allowance, thinking=slot.thinking)
        elif slot.form == "line":
            cost = self.costs.lines(lines_of(slot, self.limit))
        self.total += cost - slot.cost
        slot.cost = cost

    def _framing(self) -> int:
        """Each run of lines stands in a block of its own."""
        forms = [each.form for each in self.held if each.cost]
        runs = sum(form == "line" and before != "line" for before, form in zip([None, *forms], forms, strict=False))
        return runs * self.costs.lines_block


def _is_substantial(turn: Entry[Turn]) -> bool:
    return turn.derived("substantial", lambda: is_substantial(turn.body.words))


def _proposes(step: Step) -> bool:
    return step.role == "assistant" and not step.exchanges and any(turn.remarks for turn in step.turns)


def _subjects(exchange: Exchange) -> list[str]:
    """Returns the short texts among a call's arguments, such as a file's path or an order's id."""
    call = exchange.request.call
    texts = (leaf for _, leaf in leaves(call.arguments) if isinstance(leaf, str))
    return exchange.entry.derived(
        ("subjects", exchange.place), lambda: [text for text in texts if len(text) in _SUBJECT_LENGTHS][:8]
    )
