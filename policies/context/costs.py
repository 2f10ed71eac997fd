"""What each form of a step counts towards the budget."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from policies.context import shortening
from policies.context.slots import Slot
from policies.context.steps import Exchange
from policies.context.tokens import count_up_to
from policies.exact_json import as_text

_CALL_TOKENS = 12
"""A call's id, twice, and the fields around it."""
_BLOCK_TOKENS = 20
_DATE_TOKENS = 14
_SPEAKER_TOKENS = 10


@dataclass(frozen=True)
class Costs:
    budget: int
    """Nothing is counted further than this."""
    most: int
    """What the transcript may cost, if that keeps its newest step whole."""
    limit: int
    """What it may cost otherwise. The rest is left for the notes."""
    framing: int
    """What the format puts around each message."""
    dated: Collection[int]
    """The `seq` of each user turn that carries its date."""

    @property
    def lines_block(self) -> int:
        """The block around a run of lines, and the date of the turn after it."""
        return _BLOCK_TOKENS + self.framing + (_DATE_TOKENS if self.dated else 0)

    def of(self, slot: Slot) -> int:
        if slot.form != "messages":
            return self.lines(slot) if slot.form == "line" else 0
        step = slot.step
        cost = (_DATE_TOKENS if step.seq in self.dated else 0) + (0 if step.turns else self.framing)
        for turn in step.turns:
            cost += turn.tokens_up_to(self.budget) if slot.text_allowance is None else slot.text_allowance
            cost += self.framing + (turn.thinking_tokens if slot.thinking else 0)
            if turn.body.name or not turn.body.trusted:
                cost += _SPEAKER_TOKENS + len((turn.body.name or "")[:64].encode(errors="replace"))
        for place, exchange in enumerate(step.exchanges):
            cost += self.framing + self.call(exchange) + self.result(exchange, slot.allowances.get(place))
        return cost

    def of_all(self, slots: Sequence[Slot]) -> int:
        held = [(slot.form, cost) for slot in slots if slot.form != "gone" and (cost := self.of(slot))]
        runs = sum(form == "line" for form, _ in groupby(form for form, _ in held))
        return sum(cost for _, cost in held) + runs * self.lines_block

    def lines(self, slot: Slot) -> int:
        return sum(line.tokens + 2 + (_DATE_TOKENS if self.dated else 0) for line in slot.lines(self.limit))

    def thinking(self, slot: Slot) -> int:
        return sum(turn.thinking_tokens for turn in slot.step.turns) if slot.thinking and slot.form == "messages" else 0

    def result(self, exchange: Exchange, allowance: int | None) -> int:
        """Returns the cost of a result that is whole, a stub where `allowance` is 0, or cut to `allowance`."""
        if exchange.result is None:
            return shortening.no_result(exchange).tokens
        if exchange.withheld:
            return shortening.withheld(exchange.result, exchange.withheld).tokens
        if allowance is None:
            return exchange.result.tokens_up_to(self.budget)
        return allowance or shortening.stub(exchange.result).tokens

    def call(self, exchange: Exchange) -> int:
        call = exchange.request.call

        def work() -> int:
            text = as_text(call.arguments)
            spaces = text.count('":') + text.count(',"')  # which the model's own spelling of the JSON may have
            return _CALL_TOKENS + count_up_to(call.tool + text, self.budget) + spaces

        return exchange.entry.derived(("call", exchange.place, self.budget), work)
