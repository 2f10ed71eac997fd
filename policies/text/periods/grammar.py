"""The rules in `words/<language>/periods.toml`, made ready for `chart_parser.py`. All languages make one grammar.

`[words.SYMBOL]` lists phrases by the value that they stand for. `[lists]` holds symbols that have no value.
`[rules]` lists patterns under `SYMBOL.MEANING`: a match is that symbol, and its value is what the function of that
name in `absolute.py` or `relative.py` makes of the captures. A pattern is items with spaces between them:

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
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any

from policies.text.language import fold, words
from policies.text.periods import absolute, relative

TOKEN = re.compile(r"[a-z]+|[0-9]+|[^ \t]")


@dataclass(frozen=True, slots=True)
class Rule:
    symbol: str
    meaning: Callable[..., Any]
    captures: tuple[tuple[str, int], ...]
    """Each name, with the position of its item."""
    constants: dict[str, Any]
    not_before: str | None
    not_after: str | None
    after: str | None


@dataclass(slots=True)
class Node:
    """A trie of rules by symbol, or of phrases by token."""

    children: dict[str, "Node"] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    edges: dict[str, dict[int, Any]] = field(default_factory=dict)
    """Of the phrase that ends here: by symbol, its length in tokens and its value."""

    def at(self, path: list[str]) -> "Node":
        node = self
        for key in path:
            node = node.children.setdefault(key, Node())
        return node


@cache
def grammar() -> tuple[Node, Node]:
    """Returns the trie of phrases and the trie of rules."""
    phrases, rules = Node(), Node()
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


def _add_phrases(phrases: Node, symbol: str, spellings: str, value: Any) -> None:
    for spelling in spellings.split():
        tokens = TOKEN.findall(fold(spelling).replace("_", " "))
        phrases.at(tokens).edges[symbol] = {len(tokens): value}


def _add_rule(phrases: Node, rules: Node, symbol: str, meaning: str, pattern: str) -> None:
    def read(item: str) -> tuple[str, str | None]:
        """Returns the item's symbol, and the name that it is captured under."""
        if item[0] == "<":
            name, _, kind = item[1:-1].partition(":")
            return kind or name, name
        if item[0] == "{":
            return item[1:-1], None
        _add_phrases(phrases, f"'{item}'", item.replace("|", " "), None)
        return f"'{item}'", None

    function = getattr(absolute, meaning, None) or getattr(relative, meaning)
    items = [item for item in pattern.split() if "=" not in item]
    constants = {name: _constant(value) for name, value in re.findall(r"(\w+)=(\S+)", pattern)}
    not_before = read(items.pop(0)[1:])[0] if items[0][0] == "!" else None
    not_after = read(items.pop()[1:])[0] if items[-1][0] == "!" else None
    after = read(items.pop()[1:])[0] if items[-1][0] == "&" else None
    choices = [[read(item[:-1]), None] if item[-1] == "?" else [read(item)] for item in items]
    for choice in product(*choices):
        chosen = [item for item in choice if item]
        captures = tuple((name, index) for index, (_, name) in enumerate(chosen) if name)
        rule = Rule(symbol, function, captures, constants, not_before, not_after, after)
        rules.at([kind for kind, _ in chosen]).rules.append(rule)


def _constant(text: str) -> int | str:
    return int(text) if text.lstrip("-").isdigit() else text
