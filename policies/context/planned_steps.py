"""A planned step, or slot, is a step with how much of it the prompt holds: its messages, one line, or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal, TypeAlias

from policies.context import shortening
from policies.context.entries import Entry
from policies.context.steps import Exchange, Step
from policies.context.summary import approves, is_substantial
from policies.records.record import Turn

Form: TypeAlias = Literal["messages", "line", "gone"]
Lasting: TypeAlias = Literal["task", "instruction", "plan", "action"]

STUB = 0
LINE_FRAMING_TOKENS = 2

_CALL_LINE_TOKENS = 48
_USER_LINE_TOKENS = 100
_SHORTEST_QUOTE = 12
_COUNT_LINE_TOKENS = 24


@dataclass(slots=True, eq=False)
class PlannedStep:
    step: Step
    position: int
    question: str
    """Of its round. A cut keeps the rows that this names."""
    lasting: Lasting | None = None
    """Why it outlives a compaction, if it does."""
    form: Form = "messages"
    allowances: dict[int, int] = field(default_factory=dict)
    """The tokens allowed to each result that is not whole, by its place in the step. `STUB` allows none."""
    text_allowance: int | None = None
    line_allowance: int | None = None
    """Set for the newest step where only a line can hold it. That line quotes its last result."""
    line_room: int = 0
    """What all the lines of such a step may cost."""
    thinking: bool = True

    def holds(self, exchange: Exchange) -> bool:
        """Tells whether the prompt has this result of the step, whole or cut."""
        return self.form == "messages" and self.allowances.get(self.step.exchanges.index(exchange)) != STUB

    def lines(self, limit: int) -> list[shortening.CountedText]:
        """Returns what stands for the step once it has left the messages. What the assistant said has no line."""
        step = self.step
        if step.role == "user":
            turn = step.turns[0]
            if not (turn.body.trusted and (self.lasting or _is_substantial(turn))):
                return []
            longest = limit // 4 if self.lasting == "task" else min(_USER_LINE_TOKENS, limit // 4)
            return [
                shortening.turn_line(turn, longest, remarks_only=self.lasting == "instruction" and bool(turn.remarks))
            ]
        if self.lasting == "plan":
            return [shortening.turn_line(turn, limit // 5, remarks_only=False) for turn in step.turns if turn.remarks]
        if self.line_allowance is None:
            return _call_lines([each for each in step.exchanges if not each.withheld], limit // 3)
        *before, last = step.exchanges
        quoted = (self.question or " ") if self.line_allowance >= _SHORTEST_QUOTE else ""
        newest = shortening.exchange_line(last, max(self.line_allowance, _SHORTEST_QUOTE), quoted)
        return [*_call_lines(before, self.line_room - newest.tokens), newest]


def slots_of(steps: Sequence[Step]) -> list[PlannedStep]:
    """Returns a slot for each step, marked if it is the task, an instruction, an approved plan or an action."""
    slots: list[PlannedStep] = []
    question, has_task = "", False
    for step in steps:
        question = step.turns[0].body.words if step.role == "user" else question
        slot = PlannedStep(step, len(slots), question)
        if step.role == "assistant":
            slot.lasting = "action" if any(each.writes for each in step.exchanges) else None
        elif (turn := step.turns[0]).body.trusted:
            if slots and _proposes(slots[-1].step) and approves(question):
                slots[-1].lasting, slot.lasting = "plan", "instruction"
            elif (not has_task and _is_substantial(turn)) or any(each.kind == "goal" for each in turn.remarks):
                slot.lasting, has_task = "task", True
            elif turn.remarks:
                slot.lasting = "instruction"
        slots.append(slot)
    return slots


def _call_lines(exchanges: Sequence[Exchange], room: int) -> list[shortening.CountedText]:
    """Returns a line for each of a step's calls. Of very many, the last that fit get one, and the rest are counted."""
    lines = [shortening.exchange_line(each, _CALL_LINE_TOKENS) for each in exchanges]
    if len(lines) < 2 or sum(each.tokens + LINE_FRAMING_TOKENS for each in lines) <= room:
        return lines
    totals = accumulate(each.tokens + LINE_FRAMING_TOKENS for each in reversed(lines))
    first = len(lines) - sum(total <= room - _COUNT_LINE_TOKENS for total in totals)
    return [shortening.count_line(exchanges[:first]), *lines[first:]]


def _is_substantial(turn: Entry[Turn]) -> bool:
    return turn.derived("substantial", lambda: is_substantial(turn.body.words))


def _proposes(step: Step) -> bool:
    return step.role == "assistant" and not step.exchanges and any(turn.remarks for turn in step.turns)
