"""Cuts a question into terms, each with everything that it could mention: a value, a period, a field, a cue."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache, cached_property
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from policies.exact_json import Json
from policies.reuse.follow_ups.conditions import Conditions, Slot, shape
from policies.reuse.follow_ups.holdings import Field, Holding
from policies.reuse.follow_ups.lexicon import (
    UNSPACED,
    Entry,
    Phrase,
    Span,
    Word,
    compiled,
    entries,
    is_plain,
    is_unspaced,
    listed,
    listed_phrases_in,
    pattern,
    split,
)
from policies.text.language import fold
from policies.text.numerals import find_numbers
from policies.text.periods import Period, find_periods

_CLAUSE_END = re.compile(rf"[,;!?。、\n~]+|\.(?!\w)| - |(?<=[{UNSPACED}]) +(?=[{UNSPACED}])")
_LONGEST_PIECE = 12
_TALK = {"yes", "ok", "no", "social", "more", "pointer", "still", "instead", "any", "drop"}


@dataclass(eq=False)
class Term:
    """Not to be changed. What it has to do with the results is worked out on demand: many readings never ask."""

    index: int
    start: int
    end: int
    written: str
    folded: str
    gap: str
    """What stands between it and the term before."""
    key: str
    """The base forms of its words."""
    clause: int
    checks: bool
    """Whether its clause is a yes-or-no question."""
    asks: bool
    """Whether its clause is a question of any kind."""
    capital: bool
    """Whether it has a capital that no sentence's start explains."""
    entry: Entry
    senses: frozenset[str]
    values: Sequence[tuple[Slot, Json]]
    period: Period | None
    number: Decimal | None
    clock: str | None
    is_code: bool
    holdings: Sequence[Holding]
    """The results that it may speak of: none, if it is mere talk."""

    @cached_property
    def fields(self) -> Sequence[tuple[Holding, Field]]:
        in_names = len(self.folded) > 1 and is_unspaced(self.folded)
        return [
            (holding, field)
            for holding in self.holdings
            for field in holding.fields
            if not self.senses.isdisjoint(field.senses) or (in_names and self.folded in field.name)
        ]

    @cached_property
    def held_in(self) -> Sequence[Holding]:
        """The results that have it in a value."""
        return [each for each in self.holdings if each.values.has(self.folded)]

    @cached_property
    def topic_of(self) -> Sequence[Holding]:
        """The results that are about it."""
        names, folded = (self.key, *self.entry.names), self.folded
        return [
            h for h in self.holdings if not h.subject.isdisjoint(names) or h.asked.has(folded) or h.quoted.has(folded)
        ]

    @cached_property
    def quoted_in(self) -> Sequence[Holding]:
        """The results with a value that the assistant gave this name."""
        return [each for each in self.holdings if each.quoted.has(self.folded) and not each.asked.has(self.folded)]

    @property
    def cues(self) -> frozenset[str]:
        return self.entry.cues

    @property
    def is_plain(self) -> bool:
        return "plain" in self.entry.cues


class _Wording(NamedTuple):
    """What a text says whatever the tools and the results are."""

    words: Sequence[Word]
    periods: Mapping[Span, Period]
    numbers: Mapping[Span, Decimal]
    clocks: Mapping[Span, str]
    clauses: Sequence[tuple[int, bool, bool]]


def find_terms(question: str, conditions: Sequence[Conditions], holdings: Sequence[Holding], today: date) -> list[Term]:
    text = fold(question)
    slots = [slot for tool in conditions for slot in tool.slots]
    in_force = next((slot.period for tool in conditions for slot in tool.periods if slot.period), None)
    words, periods, numbers, clocks, clauses = _wording(text, today, in_force)
    codes = set(_codes(text, slots))
    whole = [*periods, *clocks, *codes, *_phrases(words, slots), *_whole_values(text, holdings), *numbers]
    terms: list[Term] = []
    for group in _segment(words, whole, _pieces(text, holdings)):
        start, end = span = group[0].start, group[-1].end
        key, written = tuple([word.base for word in group]), question[start:end]
        entry = entries().get(key) or Entry()
        plain = "plain" in entry.cues
        is_talk = plain or (entry.cues & _TALK and not entry.names)
        senses = frozenset() if is_talk else frozenset((" ".join(key), *entry.names, *entry.asks))
        clause = bisect(clauses, start, key=itemgetter(0))
        _, checks, asks = clauses[clause]
        terms.append(
            Term(
                index=len(terms),
                start=start,
                end=end,
                written=written,
                folded=text[start:end],
                gap=question[terms[-1].end if terms else 0 : start],
                key=" ".join(key),
                clause=clause,
                checks=checks,
                asks=asks,
                capital=_has_capital(question, span),
                entry=entry,
                senses=senses,
                values=_values(key, written, entry, slots),
                period=None if "social" in entry.cues else periods.get(span),  # "3Q" is thanks
                number=None if plain else numbers.get(span),
                clock=clocks.get(span),
                is_code=span in codes and not entry.cues,
                holdings=() if is_talk else holdings,
            )
        )
    return terms


def _wording(text: str, today: date, in_force: Period | None) -> _Wording:
    words = split(text)
    possessives = {word.end - 2: word.end for word in words if text.endswith("'s", 0, word.end)}
    periods = {(p.start, possessives.get(p.end, p.end)): p.period for p in find_periods(text, today, in_force)}
    numbers = {(found.start, found.end): found.value for found in find_numbers(text)}
    return _Wording(words, periods, numbers, dict(_clock_times(text)), _clauses(text))


def _segment(words: Sequence[Word], whole: Iterable[Span], pieces: Iterable[Span]) -> Iterator[Sequence[Word]]:
    """Longer spans win. Pieces of names take only what no whole value or phrase has taken."""
    starts = {word.start: n for n, word in enumerate(words)}
    ends = {word.end: n + 1 for n, word in enumerate(words)}
    taken: set[int] = set()
    groups: dict[int, int] = {}
    for spans in whole, pieces:
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            covered = range(starts.get(start, len(words)), ends.get(end, 0))
            if len(covered) > 1 and taken.isdisjoint(covered):
                taken.update(covered)
                groups[covered.start] = covered.stop
    return (words[n : groups.get(n, n + 1)] for n in range(len(words)) if n in groups or n not in taken)


def _phrases(words: Sequence[Word], slots: Sequence[Slot]) -> Iterator[Span]:
    """Where the arguments' known values stand, and then the phrases of the word lists."""
    bases = tuple(word.base for word in words)
    values = {value for slot in slots for value in slot.values if len(value) > 1}
    lengths = sorted({len(value) for value in values if len(value) <= _LONGEST_PIECE})
    ranges = [(n, n + length) for length in lengths for n in range(len(bases) - length + 1)]
    for first, last in (*sorted((n, stop) for n, stop in ranges if bases[n:stop] in values), *listed_phrases_in(bases)):
        yield words[first].start, words[last - 1].end


def _clauses(text: str) -> list[tuple[int, bool, bool]]:
    """Where each clause ends, whether it is a yes-or-no question, and whether it is a question at all."""
    ends = [*(match.end() for match in _CLAUSE_END.finditer(text)), len(text)]
    return [
        (end, bool(pattern("checks").search(text[start:end])), bool(pattern("asks").search(text[start:end])))
        for start, end in pairwise((0, *ends))
    ]


def _whole_values(text: str, holdings: Sequence[Holding]) -> Iterator[Span]:
    for holding in holdings:
        for value in (*holding.values.folded.split("\n"), *(field.name for field in holding.fields)):
            if len(value) > 1 and (start := text.find(value)) >= 0:
                yield start, start + len(value)


def _pieces(text: str, holdings: Sequence[Holding]) -> Iterator[Span]:
    """In a script without spaces, the stretches of the question that a result or its question also has."""
    if text.isascii():
        return
    held = "\n".join(part for h in holdings for part in (h.values.folded, *(field.name for field in h.fields)))
    asked = "\n".join(part.folded for holding in holdings for part in (holding.asked, holding.quoted))
    for run in re.finditer(f"[{UNSPACED}]{{2,}}", text):
        for start in range(run.start(), run.end() - 1):
            for end in range(start + 2, min(run.end(), start + _LONGEST_PIECE) + 1):
                piece = text[start:end]
                if piece not in held and (piece not in asked or any(map(is_plain, piece))):
                    break
                if not all(map(is_plain, piece)):
                    yield start, end


def _codes(text: str, slots: Sequence[Slot]) -> Iterator[Span]:
    """Ids, and names like `billing-api` where an argument has one.

    What starts with a digit may be a date or a measure, and counts only in the shape of an argument.
    """
    shapes = {shape(str(slot.sample)) for slot in slots if slot.kind == "code"}
    joiners = {char for slot in slots if slot.kind == "text" for char in slot.sample or "" if char in "._/-"}
    for match in re.finditer("[a-z0-9]+(?:[._/-][a-z0-9]+)*", text):
        is_id = re.search(r"\d", match[0]) or not joiners.isdisjoint(match[0])
        if is_id and (match[0][0].isalpha() or shape(match[0]) in shapes):
            yield match.span()


def _clock_times(text: str) -> Iterator[tuple[Span, str]]:
    for form in _clock_forms():
        for match in form.finditer(text):
            said = {name for name, value in match.groupdict().items() if value}
            hours = [int(number.value) for number in find_numbers(match["hour"].lstrip("0") or "0")]
            if len(hours) == 1 and hours[0] < 24:
                hour = hours[0] % 12 + 12 * ("pm" in said) if said & {"am", "pm"} else hours[0]
                past = 30 * ("half" in said) + 15 * ("quarter_past" in said) - 15 * ("quarter_to" in said)
                minutes = (hour * 60 + int(match["minute"] or 0) + past) % (24 * 60)
                yield match.span(), f"{minutes // 60:02}:{minutes % 60:02}"


@cache
def _clock_forms() -> list[re.Pattern[str]]:
    return [compiled(form) for form in listed("clock", "times")]


def _has_capital(question: str, span: Span) -> bool:
    before = question[: span[0]].rstrip()
    return question[span[0]].isupper() and before[-1:] not in ("", ".", "!", "?") and span[1] - span[0] > 1


def _values(key: Phrase, written: str, entry: Entry, slots: Sequence[Slot]) -> list[tuple[Slot, Json]]:
    """A value that is also a plain word, like `US` or `IT`, has to be written as the value is.

    The glossary translates a choice ("病假" for `sick`), but within one language its words are too loose for that.
    """
    keys = [key, *[(concept,) for concept in sorted(entry.names)]] if is_unspaced(written) else [key]
    found = {slot: slot.values[each] for each in reversed(keys) for slot in slots if each in slot.values}
    is_word = "plain" in entry.cues
    return [
        (slot, value) for slot, value in found.items() if not is_word or (written == value and not written.islower())
    ]
