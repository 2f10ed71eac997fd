"""Which of the passages that a query brought up are hits, and in what order."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, reduce
from operator import mul, or_
from typing import Generic, NamedTuple, TypeAlias, TypeVar
from uuid import UUID

from policies.records.record import RecordKind
from policies.search.passages import ASKS, TELLS_WHEN
from policies.search.query import ParsedQuery
from policies.search.terms import Term

K1 = 1.2
B = 0.4
NEIGHBOURS = 2
"""The turns on each side that count as a turn's surroundings."""

T = TypeVar("T")


class Signals(NamedTuple, Generic[T]):
    """Numbers, for one passage or as weights; or lists, with a number for each passage."""

    words: T
    """BM25, as a share of the best."""
    question: T
    """`words` of the turn before, if that asks something."""
    nearby_words: T
    """The share of the query that is found in it and its surroundings."""
    meaning: T
    """How close its embedding is to the query's."""
    session_meaning: T
    """The best `meaning` in its session: that day of its conversation, or its document."""
    speaker: T
    date: T
    tells_when: T
    length: T


WEIGHTS: Signals[float] = Signals(
    words=1.5,
    question=1.5,
    nearby_words=2.5,
    meaning=4,
    session_meaning=6,
    speaker=2.5,
    date=3.5,
    tells_when=2,
    length=0.8,
)

# The weights above and these thresholds were tuned on the data of `bench/recall.py`. They are shares of the query's
# words, and closeness in meaning.
ENOUGH_WORDS = 0.4
FEW_WORDS = 0.1
VERY_CLOSE = 0.65
CLOSE_ENOUGH = 0.35
CLOSE_ENOUGH_IF_LONG = 0.5
FAINTLY_CLOSE = 0.15
MOST_BEHIND = 6
"""A passage that scores this much less than the best hit is no hit."""

_STEPS_AROUND = [step for step in range(-NEIGHBOURS, NEIGHBOURS + 1) if step]
_LONG_ENOUGH = 50  # terms; more earn no more for `length`
_TERMS_OF_AN_EMBEDDING = 100  # a longer passage's embedding gives its topic, and loses its details
_FOR_A_SPEAKER_OR_DATE = 0.15
_AMID_THE_SUBJECT = 0.5
_LONE_CHARACTER = 0.35
_CLOSENESS_OF_ALL_WORDS = 0.7
_FEWEST_PASSAGES = 20

_Spot: TypeAlias = tuple[int, int]
"""A session's number, and `seq`."""


class PassagePosition(NamedTuple):
    conversation_key: UUID
    seq: int
    part: int


class Match(NamedTuple):
    """What the index knows of a passage. It is flat, since a search makes hundreds and returns ten."""

    conversation_key: UUID
    seq: int
    record_id: UUID
    kind: RecordKind
    occurred_at: datetime
    page: int
    start: int
    end: int
    length: int
    counts: Mapping[Term, int]
    """Of the query's terms and of the marks, those that it holds."""
    closeness: float | None
    """To the query: 0 as for unrelated texts, 1 for the same. None if either has no embedding."""


@dataclass(frozen=True)
class Frequencies:
    passages: int
    mean_length: float
    holding: Mapping[Term, int]

    def rarity(self, term: Term) -> float:
        """Returns BM25's inverse document frequency."""
        holding = max(1, self.holding.get(term, 0))
        passages = max(self.passages, holding, _FEWEST_PASSAGES)
        return math.log(1 + (passages - holding + 0.5) / (holding + 0.5))


class RankedMatch(NamedTuple):
    score: float
    match: Match


def rank(
    matches: Sequence[Match],
    parsed: ParsedQuery,
    frequencies: Frequencies,
    weights: Signals[float] = WEIGHTS,
    hidden: Collection[UUID] = (),
) -> Iterator[RankedMatch]:
    """Yields each record's best passage, best first and then newest; or none, unless one is plainly relevant.

    `hidden` records are never hits, though their words still point to the turns around them.
    """
    matches = [each._replace(closeness=0) if each.record_id in hidden and each.closeness else each for each in matches]
    rows = list(zip(*signals_of(matches, parsed, frequencies), strict=True))
    scores = [sum(map(mul, weights, row)) for row in rows]
    shown = [n for n, match in enumerate(matches) if match.record_id not in hidden]
    order = sorted(shown, key=lambda n: (scores[n], matches[n].occurred_at, matches[n].seq), reverse=True)
    share_of = _share_finder(parsed, frequencies)

    def judged(n: int) -> tuple[Match, float, Signals[float]]:
        return matches[n], share_of(matches[n]), Signals(*rows[n])

    after_hidden = {(each.conversation_key, each.seq + 1) for each in matches if each.record_id in hidden}
    replies = any((matches[n].conversation_key, matches[n].seq) in after_hidden for n in order)
    if not (replies or any(_is_plainly_relevant(parsed, *judged(n)) for n in order)):
        return
    seen, least = set[UUID](), -math.inf
    for n in order:
        if scores[n] < least:
            return
        if matches[n].record_id not in seen and _may_be_relevant(*judged(n)):
            seen.add(matches[n].record_id)
            least = max(least, scores[n] - MOST_BEHIND)
            yield RankedMatch(scores[n], matches[n])


def _is_plainly_relevant(parsed: ParsedQuery, match: Match, share: float, signals: Signals[float]) -> bool:
    """Tells whether a passage alone justifies giving any hits.

    A shared light word alone brings two embeddings close: "passport number" is not "phone number".
    """
    by_light_words = not share and not parsed.terms.keys().isdisjoint(match.counts)
    by_words = share + _FOR_A_SPEAKER_OR_DATE * (signals.speaker + signals.date) >= ENOUGH_WORDS
    enough = CLOSE_ENOUGH_IF_LONG if match.length > _TERMS_OF_AN_EMBEDDING else CLOSE_ENOUGH
    return by_words or (match.closeness or 0) >= (VERY_CLOSE if by_light_words else enough)


def _may_be_relevant(match: Match, share: float, signals: Signals[float]) -> bool:
    amid_the_subject = signals.nearby_words >= _AMID_THE_SUBJECT and bool(signals.speaker or signals.date)
    return share >= FEW_WORDS or signals.question > 0 or (match.closeness or 0) >= FAINTLY_CLOSE or amid_the_subject


def _share_finder(parsed: ParsedQuery, frequencies: Frequencies) -> Callable[[Match], float]:
    """Tells how much of what the query is about a passage holds."""
    rarity = {term: frequencies.rarity(term) for term in parsed.terms}
    worth = {term: rarity[term] * sought.substance for term, sought in parsed.terms.items()}
    whole = min(sum(worth.values()), parsed.enough * max(rarity.values(), default=0)) or 1

    def held(term: Term, match: Match) -> float:
        pairs = parsed.terms[term].pairs
        return worth[term] * (_LONE_CHARACTER if pairs and match.counts.keys().isdisjoint(pairs) else 1)

    return lambda match: sum(held(term, match) for term in match.counts if term in worth) / whole


def signals_of(matches: Sequence[Match], parsed: ParsedQuery, frequencies: Frequencies) -> Signals[list[float]]:
    worth = {term: frequencies.rarity(term) * sought.weight for term, sought in parsed.terms.items()}
    # A set of the query's terms is a number with one bit for each, and few different sets occur.
    bits = {term: 1 << n for n, term in enumerate(worth)}
    held = [sum([bits.get(term, 0) for term in match.counts]) if match.counts else 0 for match in matches]

    @cache
    def worth_of(terms: int) -> float:
        return sum([worth[term] for term, bit in bits.items() if terms & bit])

    findable = worth_of(reduce(or_, held, 0)) or 1
    bm25 = [_bm25(match, worth, frequencies.mean_length) if match.counts else 0 for match in matches]
    best = max(bm25, default=0) or 1
    coverage = worth_of(reduce(or_, held, 0)) / (sum(worth.values()) or 1)
    guess = _CLOSENESS_OF_ALL_WORDS if any(match.closeness is not None for match in matches) else 0
    meaning = [
        _meaning(match, guess * worth_of(terms) / findable, coverage)
        for match, terms in zip(matches, held, strict=True)
    ]
    spots = _spots(matches)
    turns = {spots[n]: n for n, match in enumerate(matches) if match.kind == "turn"}
    asking = {(session, seq + 1): bm25[n] / best for (session, seq), n in turns.items() if ASKS in matches[n].counts}
    around = _spread({spot: held[n] for spot, n in turns.items() if held[n]})
    return Signals(
        words=[score / best for score in bm25],
        question=[asking.get(spot, 0) for spot in spots],
        nearby_words=[worth_of(held[n] | around.get(spot, 0)) / findable for n, spot in enumerate(spots)],
        meaning=meaning,
        session_meaning=_best_of_session(spots, meaning),
        speaker=[not parsed.speakers.isdisjoint(match.counts) for match in matches],
        date=[bool(parsed.periods) and _is_within(match, parsed) for match in matches],
        tells_when=[parsed.asks_when and TELLS_WHEN in match.counts for match in matches],
        length=[math.log1p(min(match.length, _LONG_ENOUGH)) for match in matches],
    )


def _meaning(match: Match, by_words: float, coverage: float) -> float:
    """Returns a passage's closeness, or what its words suggest as far as its embedding does not tell.

    `coverage` is the share of the query's words that any passage holds. It is 0 across languages, where only the
    embedding can tell.
    """
    if match.closeness is None:
        return by_words
    unseen = coverage * max(0, 1 - _TERMS_OF_AN_EMBEDDING / match.length)
    return unseen * by_words + (1 - unseen) * match.closeness


def _spots(matches: Sequence[Match]) -> list[_Spot]:
    numbers: dict[Hashable, int] = {}
    return [(numbers.setdefault(_session(match), len(numbers)), match.seq) for match in matches]


def _spread(held: Mapping[_Spot, int]) -> dict[_Spot, int]:
    """Returns, for each spot, the terms that the turns around it hold."""
    around: dict[_Spot, int] = defaultdict(int)
    for (session, seq), terms in held.items():
        for step in _STEPS_AROUND:
            around[session, seq + step] |= terms
    return around


def _best_of_session(spots: Sequence[_Spot], meaning: Sequence[float]) -> list[float]:
    best: dict[int, float] = defaultdict(float)
    for (session, _), closeness in zip(spots, meaning, strict=True):
        if closeness > best[session]:
            best[session] = closeness
    return [best[session] for session, _ in spots]


def _is_within(match: Match, parsed: ParsedQuery) -> bool:
    return match.kind != "document" and any(start <= match.occurred_at < end for start, end in parsed.periods)


def _bm25(match: Match, worth: Mapping[Term, float], mean_length: float) -> float:
    damping = K1 * (1 - B + B * match.length / mean_length)
    return sum([worth[term] * count / (count + damping) for term, count in match.counts.items() if term in worth])


def _session(match: Match) -> Hashable:
    if match.kind == "document":
        return match.record_id.bytes
    return match.conversation_key.bytes, match.occurred_at.date()
