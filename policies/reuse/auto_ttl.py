"""How fast a tool's data moves, and from that how long its results live under `ttl_seconds: "auto"`."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from policies.reuse.tools import Tool
from policies.text.language import fold, words

Volatility = Literal["live", "status", "reference"]


class Lifetime(NamedTuple):
    """In seconds."""

    shortest: int
    start: int
    longest: int


_MINUTE, _HOUR, _DAY = 60, 3600, 86400
LIFETIMES: dict[Volatility, Lifetime] = {
    "live": Lifetime(5, 30, 5 * _MINUTE),
    "status": Lifetime(30, 10 * _MINUTE, 6 * _HOUR),
    "reference": Lifetime(10 * _MINUTE, 4 * _DAY, 14 * _DAY),
}
RECENT_REPEATS = 50
_CHANGES_PER_TTL = 0.1  # a result lives until the chance that it has changed is about one in ten


@dataclass(frozen=True)
class Repeat:
    """The same call was really run again after this long, and its answer did or did not change."""

    seconds: float
    changed: bool


def volatility_of(tool: Tool) -> Volatility:
    """Returns the volatility of the data that the name and description speak of, or else "status"."""
    return _volatility(tool.name[:_READ], tool.description[:_READ])


def auto_ttl(tool: Tool, repeats: Sequence[Repeat]) -> int:
    """Returns the TTL at the most probable rate of change, given up to `RECENT_REPEATS` repeats, newest first.

    Changes are taken to come at random (Poisson). The prior is one change, at the rate that the starting TTL implies.
    A repeat tells only whether there was any change, so one that changed after a long wait says next to nothing.
    """
    shortest, start, longest = LIFETIMES[volatility_of(tool)]
    recent = [repeat for repeat in repeats[:RECENT_REPEATS] if repeat.seconds >= 0]
    if not recent:
        return start
    # One quiet night, with the market closed, must not outweigh a day of changes.
    quiet = start + _CHANGES_PER_TTL * sum(min(r.seconds, longest) for r in recent if not r.changed)
    waits = [_CHANGES_PER_TTL * r.seconds for r in recent if r.changed]

    def long_enough(ttl: int) -> bool:
        """Returns whether the posterior's slope has changed sign by this TTL."""
        return ttl * (1 + sum(_surprise(wait / ttl) for wait in waits)) >= quiet

    return shortest + bisect_left(range(shortest, longest), True, key=long_enough)


def _surprise(expected_changes: float) -> float:
    """Returns the weight of a change: 1 where none was expected, falling to 0 where many were."""
    return expected_changes / math.expm1(expected_changes) if 0 < expected_changes < 50 else float(not expected_changes)


_READ = 1000  # characters: a description says what the tool returns before it explains the details
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_TOKEN = re.compile(r"[a-z0-9]+|[^\W_]")
_PLURAL = re.compile(r"(?<=..)(?:(?<=[hsx])es|(?<![su])s)$")
_LONGEST_TERM = 6
_REFERENCE_EVIDENCE = 4
_REFERENCE_LEAD = 3
_Term = tuple[str, ...]


def _tokens(text: str) -> _Term:
    """Returns the words without their plural endings, or the characters where a script has no spaces."""
    return tuple(_PLURAL.sub("", re.sub("ies$", "y", token)) for token in _TOKEN.findall(fold(_HUMP.sub(" ", text))))


@cache
def _weights() -> dict[_Term, tuple[Volatility, int]]:
    return {
        _tokens(term): (volatility, int(weight))
        for lists in words("volatility").values()
        for volatility in LIFETIMES
        for weight, terms in lists[volatility].items()
        for term in terms.split()
    }


def _terms(text: str) -> Iterator[_Term]:
    """Yields the listed terms in a text, the longest first where they overlap."""
    tokens, at = _tokens(text), 0
    while at < len(tokens):
        candidates = (tokens[at : at + length] for length in range(_LONGEST_TERM, 0, -1))
        term = next((term for term in candidates if term in _weights()), ())
        if term:
            yield term
        at += len(term) or 1


@lru_cache(maxsize=4096)
def _volatility(name: str, description: str) -> Volatility:
    named, described = list(_terms(name)), set(_terms(description))
    # A name ends in the kind of data, after what it is about: a torque spec is a spec. That term counts again.
    head = [term for term in named[-1:] if _tokens(name)[-len(term) :] == term]
    scores = dict.fromkeys(LIFETIMES, 0)
    for term in (*set(named), *head, *described):
        volatility, weight = _weights()[term]
        scores[volatility] += weight
    # A wrong "reference" costs the most, so it needs a clear lead, and one weak word repeated is not enough.
    evidence = sum(
        weight for volatility, weight in map(_weights().__getitem__, {*named, *described}) if volatility == "reference"
    )
    if evidence >= _REFERENCE_EVIDENCE and scores["reference"] >= _REFERENCE_LEAD + scores["live"] + scores["status"]:
        return "reference"
    return "live" if scores["live"] > max(1, scores["status"], scores["reference"] - 1) else "status"
