"""Finds every match of the grammar in a text, from right to left, so that what follows a token is known first."""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from policies.text.numerals import find_numbers, numeral_words
from policies.text.periods.grammar import TOKEN, Node, grammar
from policies.text.periods.period import OUT_OF_RANGE
from policies.text.periods.recurring import Reference, When

# The symbols that are periods. Of two with one span, the earlier is meant.
_PERIODS = ("comparison", "range", "when")
_BY_WIDTH = {
    1: ("digits",),
    2: ("digits", "two_digits"),
    3: ("three_digits",),
    4: ("four_digits",),
    8: ("eight_digits",),
}
# No real phrase goes past these, and they keep the work for each token bounded.
_MOST_TOKENS = 32
_MOST_ENDS = 6

_Edges: TypeAlias = dict[str, dict[int, Any]]
"""What starts at one token: by symbol, then by its length in tokens, its value. The inner tables are shared with the
grammar, so they are replaced and never changed."""


def parse(folded: str, reference: Reference) -> Iterator[tuple[int, int, When]]:
    """Yields the span and the value of every period. They may overlap."""
    matches = list(TOKEN.finditer(folded))
    chart = _Chart(folded, matches, reference)
    for start in reversed(range(len(matches))):
        if edges := chart.edges[start]:
            chart.complete(start)
            for symbol in _PERIODS:
                if symbol in edges:
                    yield from (
                        (matches[start].start(), matches[start + n - 1].end(), it) for n, it in edges[symbol].items()
                    )


class _Chart:
    def __init__(self, folded: str, matches: list[re.Match[str]], reference: Reference) -> None:
        phrases, self._rules = grammar()
        self._reference = reference
        tokens = ["." if match[0] in "\r\n" else match[0] for match in matches] + [".", ""]
        self.edges: list[_Edges] = [{} for _ in tokens]
        self._ending: dict[int, list[_Edges]] = {}
        for start, token in enumerate(tokens):
            node, end = phrases.children.get(token), start + 1
            while node:
                self._add(start, end, node.edges)
                node, end = node.children.get(tokens[end]), end + 1
            if "0" <= token < ":" and len(token) <= 8:
                symbols = "n", *_BY_WIDTH.get(len(token), ())
                self._add(start, start + 1, {symbol: {1: int(token)} for symbol in symbols})
        if not numeral_words().isdisjoint(tokens):
            self._add_spelled_numbers(folded, matches)

    def _add(self, start: int, end: int, new: _Edges) -> None:
        edges = self.edges[start]
        edges |= {symbol: edges.get(symbol, {}) | lengths for symbol, lengths in new.items()} if edges else new
        self._ending.setdefault(end, []).append(new)

    def _add_spelled_numbers(self, folded: str, matches: list[re.Match[str]]) -> None:
        starts = {match.start(): index for index, match in enumerate(matches)}
        ends = {match.end(): index + 1 for index, match in enumerate(matches)}
        for number in find_numbers(folded):
            whole = number.spelled and not number.percent and number.step >= 1 and number.value < 10_000
            if whole and number.start in starts and number.end in ends:
                start, end = starts[number.start], ends[number.end]
                self._add(start, end, {"n": {end - start: int(number.value)}})

    def complete(self, start: int) -> None:
        """Adds every match that starts at a token. Of two readings of one span as one symbol, the first stays."""
        edges, first = self.edges[start], self._rules.children
        agenda: list[tuple[Node, int, tuple[Any, ...]]] = [
            (first[symbol], start + length, (value,))
            for symbol in edges
            if symbol in first
            for length, value in edges[symbol].items()
        ]
        for node, end, values in agenda:
            if end - start > _MOST_TOKENS:
                continue
            if node.rules:
                self._apply(node, start, end, values, agenda)
            if children := node.children:
                following = self.edges[end]
                for symbol in children if len(children) < len(following) else following:
                    if symbol in children and symbol in following:
                        for length, value in following[symbol].items():
                            agenda.append((children[symbol], end + length, (*values, value)))

    def _apply(
        self, node: Node, start: int, end: int, values: tuple[Any, ...], agenda: list[tuple[Node, int, tuple[Any, ...]]]
    ) -> None:
        edges, following = self.edges[start], self.edges[end]
        for rule in node.rules:
            lengths = edges.get(rule.symbol, {})
            if end - start in lengths or len(lengths) >= _MOST_ENDS:
                continue
            if rule.not_after in following or (rule.after and rule.after not in following):
                continue
            if rule.not_before and any(rule.not_before in each for each in self._ending.get(start, ())):
                continue
            captures = rule.constants.copy()
            for name, index in rule.captures:
                captures[name] = values[index]
            try:
                value = rule.meaning(self._reference, **captures)
            except OUT_OF_RANGE:
                continue
            if value is not None:
                edges[rule.symbol] = {**lengths, end - start: value}
                if onward := self._rules.children.get(rule.symbol):
                    agenda.append((onward, end, (value,)))
