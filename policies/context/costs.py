"""What each form of a step counts towards the budget."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from policies.context import shortening
from policies.context.entries import Entry
from policies.context.formats import PromptFormat
from policies.context.markup import tags_in
from policies.context.planned_steps import LINE_FRAMING_TOKENS, PlannedStep
from policies.context.steps import Exchange
from policies.context.tokens import count_up_to
from policies.exact_json import as_text, leaves
from policies.records.record import Turn

_FRAMING_TOKENS = 4
_TEXT_FRAMING_TOKENS = 11
_ESCAPE_TOKENS = 3
_CALL_TOKENS = 12
"""A call's id, twice, and the fields around it."""
_BLOCK_TOKENS = 20
_DATE_TOKENS = 14
_SPEAKER_TOKENS = 10


@dataclass(frozen=True)
class TokenCosts:
    budget: int
    """Nothing is counted further than this."""
    most: int
    """What the transcript may cost, if that keeps its newest step whole."""
    limit: int
    """What it may cost otherwise. The rest is left for the notes."""
    format: PromptFormat
    dated: Collection[int]
    """The `seq` of each user turn that carries its date."""

    @property
    def framing(self) -> int:
        """What the format puts around each message."""
        return _TEXT_FRAMING_TOKENS if self.format == "text" else _FRAMING_TOKENS

    @property
    def lines_block(self) -> int:
        """The block around a run of lines, and the date of the turn after it."""
        return _BLOCK_TOKENS + self.framing + (_DATE_TOKENS if self.dated else 0)

    def of(self, slot: PlannedStep) -> int:
        if slot.form != "messages":
            return self.lines(slot) if slot.form == "line" else 0
        step = slot.step
        cost = (_DATE_TOKENS if step.seq in self.dated else 0) + (0 if step.turns else self.framing)
        for turn in step.turns:
            cost += self.whole(turn) if slot.text_allowance is None else slot.text_allowance
            cost += self.framing + (turn.thinking_tokens if slot.thinking else 0)
            if turn.body.name or not turn.body.trusted:
                cost += _SPEAKER_TOKENS + len((turn.body.name or "")[:64].encode(errors="replace"))
        for place, exchange in enumerate(step.exchanges):
            cost += self.framing + self.call(exchange) + self.result(exchange, slot.allowances.get(place))
        return cost

    def of_all(self, slots: Sequence[PlannedStep]) -> int:
        held = [(slot.form, cost) for slot in slots if slot.form != "gone" and (cost := self.of(slot))]
        runs = sum(form == "line" for form, _ in groupby(form for form, _ in held))
        return sum(cost for _, cost in held) + runs * self.lines_block

    def lines(self, slot: PlannedStep) -> int:
        return sum(
            line.tokens + LINE_FRAMING_TOKENS + (_DATE_TOKENS if self.dated else 0) for line in slot.lines(self.limit)
        )

    def thinking(self, slot: PlannedStep) -> int:
        return sum(turn.thinking_tokens for turn in slot.step.turns) if slot.thinking and slot.form == "messages" else 0

    def result(self, exchange: Exchange, allowance: int | None) -> int:
        """Returns the cost of a result that is whole, a stub where `allowance` is 0, or cut to `allowance`."""
        if exchange.result is None:
            return shortening.no_result(exchange).tokens
        if exchange.withheld:
            return shortening.withheld(exchange.result, exchange.withheld).tokens
        if allowance is None:
            return self.whole(exchange.result)
        return allowance or shortening.stub(exchange.result).tokens

    def call(self, exchange: Exchange) -> int:
        call, turn = exchange.request.call, exchange.turn

        def work() -> int:
            # A model's own spelling of the JSON, with spaces and escapes, is what comes back.
            spellings = [as_text(call.arguments), *_spelled_arguments(turn)[exchange.place :][:1]]
            arguments = max(count_up_to(text, self.budget) + self._escapes(text) for text in spellings)
            return _CALL_TOKENS + count_up_to(call.tool, self.budget) + arguments

        return exchange.entry.derived(("call", exchange.place, bool(turn), self.budget, self.format), work)

    def whole(self, entry: Entry[Any]) -> int:
        tokens = entry.tokens_up_to(self.budget)
        return tokens + entry.derived("escapes", lambda: self._escapes(entry.text)) if self.format == "text" else tokens

    def _escapes(self, text: str) -> int:
        """Returns what escaping adds to a text.

        In one text, stored words could pose as any of our tags, and each escape of one takes more tokens.
        """
        return _ESCAPE_TOKENS * tags_in(text) if self.format == "text" else 0


def _spelled_arguments(turn: Entry[Turn] | None) -> list[str]:
    found = leaves(turn.message) if turn else ()
    return [leaf for path, leaf in found if path[-1:] == ("arguments",) and isinstance(leaf, str)]
