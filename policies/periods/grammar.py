"""A chart parser for the rules in `words/<language>/periods.toml`. All languages make one grammar, so they mix.

`[words.SYMBOL]` lists phrases by the value that they stand for. `[lists]` holds symbols that have no value.
`[rules]` lists patterns under `SYMBOL.MEANING`: a match is that symbol, and its value is what the function of that
name in `meanings.py` makes of the captures. A pattern is items with spaces between them:

    to|up_to        one of these phrases; `_` stands for a space
    <unit>          a symbol, captured under its own name; <first:when> captures it as `first`
    {to}            a symbol, not captured
    ITEM?           optional
    !ITEM           first: must not come before. Last: must not come after. For phrases, words and lists only
    &ITEM           last: must come after
    count=2         a constant capture

Numbers give the symbols `n` (any whole number), `digits` (one or two), `two_digits`, `three_digits`, `four_digits`
and `eight_digits`. The end of a line counts as a full stop.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any, TypeAlias

from policies.language import fold, words
from policies.numerals import find_numbers

_TOKEN = re.compile(r"[a-z]+|[0-9]+|[^ \t]")
_WIDTHS = {1: ("digits",), 2: ("digits", "two_digits"), 3: ("three_digits",), 4: ("four_digits",), 8: ("eight_digits",)}
# No phrase is longer, which keeps parsing linear.
_MOST_TOKENS = 32

_Edges: TypeAlias = dict[str, dict[int, Any]]
"""What starts at one token: by symbol, then by the token that it ends before, its value."""
Interpreter: TypeAlias = Callable[[str, dict[str, Any]], Any]
"""From a meaning's name and the captures to a value, or to None if they make no sense."""


@dataclass(frozen=True)
class _Rule:
    symbol: str
    meaning: str
    captures: tuple[str | None, ...]
    constants: dict[str, Any]
    not_before: str | None
    not_after: str | None
    after: str | None


@dataclass
class _Node:
    """A trie of rules by symbol, or of phrases by token."""

    children: dict[str, "_Node"] = field(default_factory=dict)
    rules: list[_Rule] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)

    def at(self, path: list[str]) -> "_Node":
        node = self
        for key in path:
            node = node.children.setdefault(key, _Node())
        return node


def parse(folded: str, wanted: tuple[str, ...], interpret: Interpreter) -> Iterator[tuple[int, int, Any]]:
    """The span and value of every match of a wanted symbol. They may overlap."""
    matches = list(_TOKEN.finditer(folded))
    chart = _Chart(folded, matches, interpret)
    for start in sorted(chart.edges, reverse=True):
        edges = chart.complete(start)
        for symbol in wanted:
            for end, value in edges.get(symbol, {}).items():
                yield matches[start].start(), matches[end - 1].end(), value


class _Chart:
    def __init__(self, folded: str, matches: list[re.Match[str]], interpret: Interpreter) -> None:
        phrases, self._rules = _grammar()
        self._interpret = interpret
        self.edges: dict[int, _Edges] = defaultdict(dict)
        self._ending: set[tuple[int, str]] = set()
        tokens = [*("." if match[0] in "\r\n" else match[0] for match in matches), "."]
        spelled = False
        for start, token in enumerate(tokens):
            if "0" <= token[0] <= "9" and len(token) <= 8:
                for symbol in ("n", *_WIDTHS.get(len(token), ())):
                    self._add(start, start + 1, symbol, int(token))
            spelled = spelled or token in _numeral_tokens()
            node, end = phrases.children.get(token), start + 1
            while node:
                for symbol, value in node.values.items():
                    self._add(start, end, symbol, value)
                node, end = node.children.get(tokens[end]) if end < len(tokens) else None, end + 1
        if spelled:
            self._add_spelled_numbers(folded, matches)

    def _add(self, start: int, end: int, symbol: str, value: Any) -> None:
        self.edges[start].setdefault(symbol, {})[end] = value
        self._ending.add((end, symbol))

    def _add_spelled_numbers(self, folded: str, matches: list[re.Match[str]]) -> None:
        starts = {match.start(): index for index, match in enumerate(matches)}
        ends = {match.end(): index + 1 for index, match in enumerate(matches)}
        for number in find_numbers(folded):
            whole = number.spelled and not number.percent and number.step >= 1 and number.value < 10_000
            if whole and number.start in starts and number.end in ends:
                self._add(starts[number.start], ends[number.end], "n", int(number.value))

    def complete(self, start: int) -> _Edges:
        """Adds all that starts at a token. What starts later must be complete. Of two readings, the first stays."""
        edges = self.edges[start]
        agenda = [(symbol, end, value) for symbol, ends in edges.items() for end, value in ends.items()]
        for symbol, end, value in agenda:
            if node := self._rules.children.get(symbol):
                self._extend(node, start, end, (value,), agenda)
        return edges

    def _extend(
        self, node: _Node, start: int, end: int, values: tuple[Any, ...], agenda: list[tuple[str, int, Any]]
    ) -> None:
        edges, following = self.edges[start], self.edges.get(end, {})
        for rule in node.rules:
            if end in edges.get(rule.symbol, ()) or (start, rule.not_before) in self._ending:
                continue
            if rule.not_after in following or (rule.after and rule.after not in following):
                continue
            captures = {name: value for name, value in zip(rule.captures, values, strict=True) if name}
            value = self._interpret(rule.meaning, captures | rule.constants)
            if value is not None:
                edges.setdefault(rule.symbol, {})[end] = value
                agenda.append((rule.symbol, end, value))
        if node.children and end - start < _MOST_TOKENS:
            for symbol, ends in following.items():
                if child := node.children.get(symbol):
                    for later, value in ends.items():
                        self._extend(child, start, later, (*values, value), agenda)


@cache
def _numeral_tokens() -> frozenset[str]:
    languages = words("numerals").values()
    return frozenset(fold(word) for language in languages for word in (*language["digits"], *language["multipliers"]))


@cache
def _grammar() -> tuple[_Node, _Node]:
    phrases, rules = _Node(), _Node()
    for language in words("periods").values():
        for symbol, table in language["words"].items():
            for value, spellings in table.items():
                _add_phrases(phrases, symbol, spellings, _constant(value))
        for symbol, spellings in language["lists"].items():
            _add_phrases(phrases, symbol, spellings, None)
        for symbol, meanings in language["rules"].items():
            for meaning, patterns in meanings.items():
                for pattern in patterns:
                    _add_rule(phrases, rules, symbol, meaning, pattern)
    return phrases, rules


def _add_phrases(phrases: _Node, symbol: str, spellings: str, value: Any) -> None:
    for spelling in spellings.split():
        phrases.at(_TOKEN.findall(fold(spelling).replace("_", " "))).values[symbol] = value


def _add_rule(phrases: _Node, rules: _Node, symbol: str, meaning: str, pattern: str) -> None:
    def read(item: str) -> tuple[str, str | None]:
        """The item's symbol, and the name that it is captured under."""
        if item[0] == "<":
            name, _, kind = item[1:-1].partition(":")
            return kind or name, name
        if item[0] == "{":
            return item[1:-1], None
        _add_phrases(phrases, f"'{item}'", item.replace("|", " "), None)
        return f"'{item}'", None

    items = [item for item in pattern.split() if "=" not in item]
    constants = {name: _constant(value) for name, value in re.findall(r"(\w+)=(\S+)", pattern)}
    not_before = read(items.pop(0)[1:])[0] if items[0][0] == "!" else None
    not_after = read(items.pop()[1:])[0] if items[-1][0] == "!" else None
    after = read(items.pop()[1:])[0] if items[-1][0] == "&" else None
    choices = [[read(item[:-1]), None] if item[-1] == "?" else [read(item)] for item in items]
    for choice in product(*choices):
        chosen = [item for item in choice if item]
        rule = _Rule(symbol, meaning, tuple(name for _, name in chosen), constants, not_before, not_after, after)
        rules.at([kind for kind, _ in chosen]).rules.append(rule)


def _constant(text: str) -> int | str:
    return int(text) if text.lstrip("-").isdigit() else text
