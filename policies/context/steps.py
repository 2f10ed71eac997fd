"""Groups a conversation's records into steps: a user's turn, or what the model said and called with what came back.

A prompt holds a step or leaves it out, so no call is ever parted from its result.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import Any, Literal
from uuid import UUID

from policies.context.entries import Entry, cleaned_json
from policies.context.results import Withheld
from policies.exact_json import Json, leaves
from policies.records.calls import Call
from policies.records.parts import CallRequest
from policies.records.record import ToolResult, Turn
from policies.reuse.freshness import CandidateResult

_WORD = re.compile(r"[\w./\\-]{4,200}")
_FILE_OR_NUMBERED = re.compile(r"\w\.[A-Za-z]{1,5}$|\d")
_LONGEST_WITH_SUBJECTS = 300
_MOST_SUBJECTS = 8


@dataclass(slots=True, eq=False)
class Exchange:
    """A call and its result. Either may have been posted without the other."""

    request: CallRequest
    turn: Entry[Turn] | None
    place: int = 0
    """Among the calls of that turn."""
    result: Entry[ToolResult] | None = None
    candidate: CandidateResult | None = None
    writes: bool = False
    withheld: Withheld | None = None
    """Why the result's value may not be shown."""

    @property
    def entry(self) -> Entry[Any]:
        """The record that stands for it."""
        entry = self.result or self.turn
        assert entry
        return entry

    @property
    def arguments(self) -> Json:
        return self.entry.derived(("arguments", self.place), lambda: cleaned_json(self.request.call.arguments))

    @property
    def subjects(self) -> list[str]:
        """The paths and ids in the call's short arguments."""
        return self.entry.derived(("subjects", self.place), lambda: _paths_and_ids(self.request.call.arguments))


@dataclass(slots=True, eq=False)
class Step:
    role: Literal["user", "assistant"]
    first: Entry[Any]
    turns: list[Entry[Turn]] = field(default_factory=list)
    """Several for the Responses API, where reasoning, text and each call are items of their own."""
    exchanges: list[Exchange] = field(default_factory=list)
    intact: bool = True
    """False once a call that its turns made has moved to a later step."""

    @property
    def seq(self) -> int:
        return self.first.record.seq

    @property
    def entries(self) -> list[Entry[Any]]:
        return [*self.turns, *(each.result for each in self.exchanges if each.result)]

    @property
    def ended_at(self) -> datetime:
        return max(each.record.occurred_at for each in self.entries)


def steps_of(
    entries: Sequence[Entry[Any]], candidates: Mapping[UUID, CandidateResult], writes: Callable[[Call], bool]
) -> list[Step]:
    """Returns the steps in order. A result without a candidate is another share key's, and is left out.

    So are stored system turns: they are the agent's own prompt, and may hold an earlier context.
    """
    steps: list[Step] = []
    waiting: list[tuple[Step, Exchange]] = []
    for entry in entries:
        body = entry.body
        if isinstance(body, ToolResult):
            if candidate := candidates.get(entry.record.id):
                exchange = _answered(waiting, body) or _alone(steps, entry)
                exchange.result, exchange.candidate, exchange.writes = entry, candidate, candidate.writes
        elif body.role == "user":
            steps.append(Step("user", entry, [entry]))
        elif body.role == "assistant":
            _forget_repeated(waiting, body.calls)
            step = (_open_step(steps) if entry.format == "responses" else None) or _new_step(steps, entry)
            step.turns.append(entry)
            step.exchanges += (made := [Exchange(request, entry, place) for place, request in enumerate(body.calls)])
            waiting += [(step, each) for each in made]
    for _, exchange in waiting:
        exchange.writes = writes(exchange.request.call)
    return [step for step in steps if step.exchanges or any(turn.text.strip() or turn.content for turn in step.turns)]


def _new_step(steps: list[Step], first: Entry[Any]) -> Step:
    steps.append(Step("assistant", first))
    return steps[-1]


def _open_step(steps: Sequence[Step]) -> Step | None:
    """Returns the last step if the model may still be adding to it: nothing has come back yet."""
    last = steps[-1] if steps else None
    return last if last and last.role == "assistant" and not any(each.result for each in last.exchanges) else None


def _answered(waiting: list[tuple[Step, Exchange]], result: ToolResult) -> Exchange | None:
    """Takes the call that a result answers out of those waiting. Call ids repeat, so the latest step's comes first."""
    call = None if result.arguments is None else Call(result.tool or "", result.arguments)
    found = [
        (step.seq, -at, at)
        for at, (step, exchange) in enumerate(waiting)
        if result.tool_call_id in (None, exchange.request.id) and result.tool in (None, exchange.request.call.tool)
        if result.tool_call_id or result.tool
        if call is None or call.arguments == exchange.request.call.arguments
    ]
    if not found:
        return None
    return (waiting[max(found)[2]] if result.partial else waiting.pop(max(found)[2]))[1]  # the final one will follow


def _alone(steps: list[Step], entry: Entry[ToolResult]) -> Exchange:
    """Makes up the call of a result that was posted without one."""
    result = entry.body
    call = Call(result.tool or "tool", {} if result.arguments is None else result.arguments)
    # An item of the Responses API that is a hosted call and its result in one belongs with the reasoning before it.
    hosted = entry.format == "responses" and not str((entry.message or {}).get("type")).endswith("_output")
    step = (_open_step(steps) if hosted else None) or _new_step(steps, entry)
    step.exchanges.append(Exchange(CallRequest("", call, hosted), None))
    return step.exchanges[-1]


def _forget_repeated(waiting: list[tuple[Step, Exchange]], requests: Sequence[CallRequest]) -> None:
    """Drops the waiting calls that these requests post again.

    An adapter posts a write's call before it runs, and its runtime then posts the same call in its own message.
    """
    for step, exchange in list(waiting) if requests else ():
        if exchange.request.id and exchange.request in requests:
            waiting[:] = [pair for pair in waiting if pair[1] is not exchange]
            step.exchanges[:] = [each for each in step.exchanges if each is not exchange]
            if exchange.turn and not exchange.turn.text and len(exchange.turn.body.calls) == 1:
                step.turns.remove(exchange.turn)
            else:
                step.intact = False


def _paths_and_ids(arguments: Json) -> list[str]:
    texts = (leaf for _, leaf in leaves(arguments) if isinstance(leaf, str) and len(leaf) <= _LONGEST_WITH_SUBJECTS)
    words = (word for text in texts for word in _WORD.findall(text))
    return list(islice((word for word in words if _FILE_OR_NUMBERED.search(word) or word.isupper()), _MOST_SUBJECTS))
