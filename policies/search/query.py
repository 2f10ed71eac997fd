"""What a query asks for: its terms, and the speakers and days that it names."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from functools import cache
from itertools import islice, pairwise
from unicodedata import normalize

from policies.reuse.freshness import Moment
from policies.search.passages import first_name_mark, speaker_mark
from policies.search.terms import UNSPACED, WORD, Term, holds, listed, pattern, runs_in, term_of, word_terms
from policies.text.language import fold
from policies.text.periods import PeriodMention, find_periods
from policies.text.periods.period import OUT_OF_RANGE

LONGEST_QUERY = 1000
"""Of a longer one the two ends are read, where people put the question about what they paste."""
MOST_TERMS = 96

_MOST_NAMES = 128
_MOST_PERIODS = 4
_YEARS_BACK = 5
_TOLD_WITHIN = timedelta(days=7)  # people tell of a day during the week after it
_TELLING_WORDS = 5
_LIGHT_WEIGHT = 0.5
_NAME_WEIGHT = 0.1


@dataclass(frozen=True)
class QueryTerm:
    weight: float = 1
    """Its part in the score."""
    substance: float = 1
    """Its part in what the query is about: a word's is 1, a character's half, and a pair's or a light word's none."""
    pairs: tuple[Term, ...] = ()
    """For a character, the pairs that it stands in. Apart from them it is probably part of another word."""


@dataclass(frozen=True)
class ParsedQuery:
    terms: dict[Term, QueryTerm]
    enough: float
    """How many rare words' worth of it a passage must hold to hold it all."""
    subject: str
    """The query without the speakers' names, which would draw an embedding to every greeting."""
    speakers: frozenset[Term]
    periods: list[tuple[datetime, datetime]]
    asks_when: bool

    @property
    def has_subject(self) -> bool:
        return any(each.substance for each in self.terms.values())


def bounded(query: str) -> str:
    half = LONGEST_QUERY // 2
    ends = query if len(query) <= LONGEST_QUERY else f"{query[:half]} {query[-half:]}"
    return normalize("NFKC", ends)[: 2 * LONGEST_QUERY]


def possible_speakers(query: str) -> dict[Term, list[tuple[int, int]]]:
    """Returns each stretch of the query that could be a name, under the mark that such a speaker would have."""
    found: dict[Term, list[tuple[int, int]]] = {}
    for mark, start, end in islice(_names(query), _MOST_NAMES):
        found.setdefault(mark, []).append((start, end))
    return found


def parse_query(query: str, speakers: Collection[Term], moment: Moment) -> ParsedQuery:
    """Returns the terms, speakers and periods that a query asks for.

    `query` is `bounded`, and `speakers` are those of `possible_speakers` who have spoken.
    """
    folded = fold(query)
    names = [span for mark, spans in possible_speakers(query).items() if mark in speakers for span in spans]
    mentions = find_periods(folded, moment.today)[:_MOST_PERIODS]
    subject = _without(query, names)
    # Each layer overrides the one before, so a term keeps its most telling use.
    terms = {term: QueryTerm(_NAME_WEIGHT, 0) for term in _sought(query)}
    terms |= {term: replace(each, substance=0) for term, each in _sought(subject).items()}
    terms |= _sought(_without(query, [*names, *((each.start, each.end) for each in mentions)]))
    enough = _TELLING_WORDS
    if not any(each.substance for each in terms.values()):
        terms, enough = _sought(query, () if folded.strip() in listed("framing") else ("framing",)), 1
    periods = [period for mention in mentions for period in _periods(mention, moment)]
    subject = " ".join(subject.split()) if _sought(subject) else query
    return ParsedQuery(
        _from_both_ends(terms), enough, subject, frozenset(speakers), periods, holds("asks_when", folded)
    )


def _names(query: str) -> Iterator[tuple[Term, int, int]]:
    found = list(pattern(WORD).finditer(query))
    for index, word in enumerate(found):
        end = word.end() + (2 if fold(query[word.end() : word.end() + 2]) == "'s" else 0)
        if word_terms(word[0]).pieces:
            yield speaker_mark(word[0]), word.start(), end
        if word[0].istitle() and word_terms(word[0]).pieces:
            yield first_name_mark(word[0]), word.start(), end
            for last in found[index + 1 : index + 3]:
                yield speaker_mark(query[word.start() : last.end()]), word.start(), last.end()
    for run in pattern(f"{UNSPACED}+").finditer(query):
        for start in range(run.start(), run.end() - 1):
            for end in range(start + 2, min(start + 3, run.end()) + 1):
                yield speaker_mark(query[start:end]), start, end


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _sought(text: str, light: tuple[str, ...] = ("framing", "light")) -> dict[Term, QueryTerm]:
    """Returns a text's terms with their weights. Words of the `light` lists count for no substance."""
    found: dict[Term, QueryTerm] = {}
    for word in pattern(WORD).findall(text):
        pieces, wholes = word_terms(word)
        found |= {term: QueryTerm(substance=0 if pieces else 1) for term in wholes if term not in found}
        found |= {term: QueryTerm() for term in pieces}
    for run in runs_in(text):
        found |= _sought_in_run(run, found, _light_characters(run, light))
    return found | {term: QueryTerm(_LIGHT_WEIGHT, 0) for term in found if term in _light_terms(light)}


def _sought_in_run(run: str, known: dict[Term, QueryTerm], light: set[int]) -> dict[Term, QueryTerm]:
    stop = listed("stop")
    found = {term_of(a + b): QueryTerm(substance=0) for a, b in pairwise(run) if a not in stop or b not in stop}
    telling = {at for at, char in enumerate(run) if char not in stop and at not in light}
    for at, char in enumerate(run):
        term = term_of(char)
        if at in telling:
            pairs = [term_of(run[first : first + 2]) for first in (at - 1, at) if {first, first + 1} <= telling]
            earlier = (found.get(term) or known.get(term) or QueryTerm()).pairs
            found[term] = QueryTerm(substance=0.5, pairs=tuple(dict.fromkeys([*earlier, *pairs])))
        elif char not in stop and term not in known:
            found.setdefault(term, QueryTerm(_LIGHT_WEIGHT, 0))
    return found


def _light_characters(run: str, lists: tuple[str, ...]) -> set[int]:
    light = frozenset[str]().union(*map(listed, lists))
    return {at + n for size in (1, 2) for at in range(len(run)) if run[at : at + size] in light for n in range(size)}


@cache
def _light_terms(lists: tuple[str, ...]) -> frozenset[Term]:
    light = (word for kind in lists for word in listed(kind) if word.isascii())
    return frozenset(term for word in light for term in word_terms(word).pieces)


def _from_both_ends(terms: dict[Term, QueryTerm]) -> dict[Term, QueryTerm]:
    items = list(terms.items())
    return terms if len(items) <= MOST_TERMS else dict(items[: MOST_TERMS // 2] + items[-MOST_TERMS // 2 :])


def _periods(mention: PeriodMention, moment: Moment) -> list[tuple[datetime, datetime]]:
    """Returns the times that a mention covers. A month or day without its year may be in any recent year."""
    found = []
    for years in range(_YEARS_BACK + 1 if mention.repeats == "year" else 1):
        with suppress(*OUT_OF_RANGE):
            period = mention.period.moved(-years, "year")
            start, last = (datetime.combine(day, time(), moment.zone) for day in (period.start, period.end))
            found.append((start.astimezone(UTC), (last + timedelta(days=1) + _TOLD_WITHIN).astimezone(UTC)))
    return found
