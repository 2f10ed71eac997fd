"""Cuts a question into terms, each with everything that it could mention: a value, a period, a field, a cue."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import TypeAlias

from policies.exact_json import Json
from policies.reuse.follow_ups import lexicon
from policies.reuse.follow_ups.lexicon import UNLISTED, UNSPACED, WORD, LexiconEntry, Phrase, has_word, is_unspaced
from policies.reuse.follow_ups.results import ResultIndex
from policies.reuse.follow_ups.slots import ArgumentSlot, ToolSlots
from policies.text.language import fold
from policies.text.numerals import find_numbers
from policies.text.periods import Period, find_periods

_TextSpan: TypeAlias = tuple[int, int]

_CLAUSE_END = re.compile(rf"[,;!?。、\n~]+|\.(?!\w)| - |(?<=[{UNSPACED}]) +(?=[{UNSPACED}])")
_MOST_WORDS_IN_VALUE = 12
_CONVERSATIONAL = {"yes", "ok", "no", "social", "more", "pointer", "still", "instead", "any", "drop"}


@dataclass(eq=False)
class QuestionTerm:
    """A word, or several that make one value, period or listed phrase."""

    index: int
    start: int
    end: int
    written: str
    key: str
    """The base forms of its words."""
    clause: int
    checks: bool
    """Whether its clause is a yes-or-no question."""
    capital: bool
    """Whether it has a capital that no sentence's start explains."""
    entry: LexiconEntry
    values: dict[ArgumentSlot, Json]
    period: Period | None
    number: Decimal | None
    clock: str | None
    is_code: bool
    senses: frozenset[str] = frozenset()
    fields: frozenset[str] = frozenset()
    """The results' fields that it names or asks for."""
    in_values: bool = False
    in_topic: bool = False
    """Whether the results' tool, arguments or question has it."""

    @property
    def cues(self) -> frozenset[str]:
        return self.entry.cues


def find_terms(question: str, tools: Sequence[ToolSlots], index: ResultIndex, today: date) -> list[QuestionTerm]:
    text = fold(question)
    words, bases = [match.span() for match in WORD.finditer(text)], lexicon.base_forms(text)
    slots = [slot for tool in tools for slot in tool.slots]
    in_force = next((slot.period for tool in tools for slot in tool.periods if slot.period), None)
    possessives = {end - 2: end for _, end in words if text.endswith("'s", 0, end)}
    periods = {(p.start, possessives.get(p.end, p.end)): p.period for p in find_periods(text, today, in_force)}
    numbers = {(found.start, found.end): found.value for found in find_numbers(text)}
    clocks, codes = dict(_clock_times(text)), list(_codes(text, slots))
    phrases = [(words[first][0], words[stop - 1][1]) for first, stop in _phrases(bases, slots)]
    clause_ends = [*(match.end() for match in _CLAUSE_END.finditer(text)), len(text)]
    checks = [bool(lexicon.pattern("checks").search(text[start:end])) for start, end in pairwise((0, *clause_ends))]
    terms: list[QuestionTerm] = []
    for first, stop in _segment(words, [*periods, *clocks, *codes, *phrases, *numbers], _shared_runs(text, index)):
        start, end = span = words[first][0], words[stop - 1][1]
        key, written, clause = bases[first:stop], question[start:end], bisect(clause_ends, start)
        entry = lexicon.entries().get(key, UNLISTED)
        term = QuestionTerm(
            index=len(terms),
            start=start,
            end=end,
            written=written,
            key=" ".join(key),
            clause=clause,
            checks=checks[clause],
            capital=written[0].isupper() and len(written) > 1 and question[:start].rstrip()[-1:] not in ".!?",
            entry=entry,
            values=_values(key, written, entry, slots),
            period=None if "social" in entry.cues else periods.get(span),  # "3Q" is thanks
            number=None if "plain" in entry.cues else numbers.get(span),
            clock=clocks.get(span),
            is_code=span in codes and not entry.cues,
        )
        if "plain" not in entry.cues and (entry.names or not entry.cues & _CONVERSATIONAL):
            _look_up(term, text[start:end], index)
        terms.append(term)
    return terms


def code_shape(code: str) -> str:
    """Returns what two ids of one kind have in common: `ORD-1042` and `ORD-977` are both `a-9`."""
    return re.sub(r"\d+", "9", re.sub("[A-Za-z]+", "a", code))


def _look_up(term: QuestionTerm, folded: str, index: ResultIndex) -> None:
    term.senses = frozenset((term.key, *term.entry.names, *term.entry.asks))
    term.fields = frozenset(
        name
        for name, senses in index.senses.items()
        if term.senses & senses or (is_unspaced(folded) and has_word(fold(name), folded))
    )
    term.in_values = has_word(index.values, folded)
    term.in_topic = not index.subject.isdisjoint((term.key, *term.entry.names)) or has_word(index.asked, folded)


def _segment(words: Sequence[_TextSpan], *candidates: Iterable[_TextSpan]) -> Iterator[tuple[int, int]]:
    """Yields each term's range of words. Earlier lists of candidates win, and within a list the longer spans."""
    starts = {start: n for n, (start, _) in enumerate(words)}
    stops = {end: n + 1 for n, (_, end) in enumerate(words)}
    taken: set[int] = set()
    groups: dict[int, int] = {}
    for spans in candidates:
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            covered = range(starts.get(start, len(words)), stops.get(end, 0))
            if len(covered) > 1 and taken.isdisjoint(covered):
                taken.update(covered)
                groups[covered.start] = covered.stop
    return ((n, groups.get(n, n + 1)) for n in range(len(words)) if n in groups or n not in taken)


def _phrases(bases: Phrase, slots: Sequence[ArgumentSlot]) -> Iterator[tuple[int, int]]:
    """Yields the word ranges of the slots' known values, and then those of the word lists' phrases."""
    values = {value for slot in slots for value in slot.values}
    for length in {len(value) for value in values if 1 < len(value) <= _MOST_WORDS_IN_VALUE}:
        yield from ((n, n + length) for n in range(len(bases) - length + 1) if bases[n : n + length] in values)
    yield from lexicon.listed_phrases(bases)


def _shared_runs(text: str, index: ResultIndex) -> Iterator[_TextSpan]:
    """Yields the runs of Chinese characters that the results also have, which stand in for word segmentation."""
    held = "\n".join((index.values, *map(fold, index.columns)))
    for run in re.finditer(f"[{UNSPACED}]{{2,}}", text):
        for start in range(run.start(), run.end() - 1):
            for end in range(start + 2, min(run.end(), start + _MOST_WORDS_IN_VALUE) + 1):
                piece = text[start:end]
                plain = ["plain" in lexicon.entries().get((char,), UNLISTED).cues for char in piece]
                if piece not in held and (piece not in index.asked or any(plain)):
                    break
                if not all(plain):
                    yield start, end


def _codes(text: str, slots: Sequence[ArgumentSlot]) -> Iterator[_TextSpan]:
    """Yields ids. One that starts with a digit may be a date or a measure, so it needs the shape of an argument."""
    shapes = {code_shape(str(slot.sample)) for slot in slots if slot.type == "code"}
    for match in re.finditer("[a-z0-9]+(?:[._/-][a-z0-9]+)*", text):
        if re.search(r"\d", match[0]) and (match[0][0].isalpha() or code_shape(match[0]) in shapes):
            yield match.span()


def _clock_times(text: str) -> Iterator[tuple[_TextSpan, str]]:
    for form in lexicon.patterns("clock_times"):
        for match in re.finditer(form, text, re.ASCII):
            said = {name for name, value in match.groupdict().items() if value}
            hours = [int(number.value) for number in find_numbers(match["hour"].lstrip("0") or "0")]
            if len(hours) == 1 and hours[0] < 24:
                hour = hours[0] % 12 + 12 * ("pm" in said) if said & {"am", "pm"} else hours[0]
                past = 30 * ("half" in said) + 15 * ("quarter_past" in said) - 15 * ("quarter_to" in said)
                minutes = (hour * 60 + int(match["minute"] or 0) + past) % (24 * 60)
                yield match.span(), f"{minutes // 60:02}:{minutes % 60:02}"


def _values(key: Phrase, written: str, entry: LexiconEntry, slots: Sequence[ArgumentSlot]) -> dict[ArgumentSlot, Json]:
    """Returns the value that a term gives each slot. A plain word, like `US` or `IT`, must be written as the value is.

    The glossary translates a choice ("病假" for `sick`), but within one language its words are too loose for that.
    """
    keys = [*((concept,) for concept in sorted(entry.names) if is_unspaced(written)), key]
    found = {slot: slot.values[each] for each in keys for slot in slots if each in slot.values}
    return {s: v for s, v in found.items() if "plain" not in entry.cues or (written == v and not written.islower())}
