"""What each form of a step counts towards the budget."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from policies.context import shortening
from policies.context.steps import Exchange, Step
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
    framing: int
    """What the format puts around each message."""
    dated: Collection[int]
    """The `seq` of each user turn that carries its date."""

    @property
    def lines_block(self) -> int:
        """The block around a run of lines, and the date of the turn after it."""
        return _BLOCK_TOKENS + self.framing + (_DATE_TOKENS if self.dated else 0)

    def messages(self, step: Step, allowances: Mapping[int, int], text_allowance: int | None, *, thinking: bool) -> int:
        cost = 0
        for turn in step.turns:
            cost += self.framing + (turn.tokens_up_to(self.budget) if text_allowance is None else text_allowance)
            cost += turn.thinking_tokens if thinking else 0
            if turn.body.name or not turn.body.trusted:
                cost += _SPEAKER_TOKENS + len((turn.body.name or "")[:64].encode())
        for place, exchange in enumerate(step.exchanges):
            cost += self.framing + self._call(exchange) + self.result(exchange, allowances.get(place))
        return cost + (_DATE_TOKENS if step.seq in self.dated else 0) + (0 if step.turns else self.framing)

    def lines(self, lines: Sequence[shortening.Text]) -> int:
        return sum(line.tokens + 2 + (_DATE_TOKENS if self.dated else 0) for line in lines)

    def thinking(self, step: Step) -> int:
        return sum(turn.thinking_tokens for turn in step.turns)

    def result(self, exchange: Exchange, allowance: int | None) -> int:
        """Returns the cost of a result that is whole, a stub where `allowance` is 0, or cut to `allowance`."""
        if exchange.result is None:
            return shortening.no_result(exchange).tokens
        if exchange.withheld:
            return shortening.withheld(exchange.result, exchange.withheld).tokens
        if allowance is None:
            return exchange.result.tokens_up_to(self.budget)
        return allowance or shortening.stub(exchange.result).tokens

    def _call(self, exchange: Exchange) -> int:
        call = exchange.request.call

        def work() -> int:
            text = as_text(call.arguments)
            spaces = text.count('":') + text.count(',"')  # which the model's own spelling of the JSON may have
            return _CALL_TOKENS + count_up_to(call.tool + text, self.budget) + spaces

        return exchange.entry.derived(("call", exchange.place, self.budget), work)
