"""Which of the passages that a query brought up are hits, and in what order."""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial, reduce
from operator import mul, or_
from typing import NamedTuple
from uuid import UUID

from policies.records import Kind
from policies.search.passages import ASKS, TELLS_WHEN
from policies.search.query import Reading
from policies.search.terms import Term

K1 = 1.2
B = 0.4
NEIGHBOURS = 2
"""The turns on each side that count as a turn's surroundings."""


class Signals(NamedTuple):
    words: float
    """BM25, as a share of the best."""
    question: float
    """`words` of the turn before, if that asks something."""
    nearby_words: float
    """The share of the query that is found in it and its surroundings."""
    meaning: float
    """How close its embedding is to the query's."""
    session_meaning: float
    """The best `meaning` in its session: that day of its conversation, or its document."""
    speaker: float
    date: float
    tells_when: float
    length: float


WEIGHTS = Signals(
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

ENOUGH_WORDS = 0.4
FEW_WORDS = 0.1
VERY_CLOSE = 0.65
CLOSE_ENOUGH = 0.35
FAINTLY_CLOSE = 0.15
MOST_BEHIND = 6

_STEPS_AROUND = [step for step in range(-NEIGHBOURS, NEIGHBOURS + 1) if step]
_LONG_ENOUGH = 50
_FOR_A_SPEAKER_OR_DATE = 0.15
_LONE_CHARACTER = 0.35
_CLOSENESS_OF_ALL_WORDS = 0.7
_FEWEST_PASSAGES = 20


class Place(NamedTuple):
    conversation_key: UUID
    seq: int
    part: int


class Match(NamedTuple):
    """What the index knows of a passage. It is flat, since a search makes hundreds and returns ten."""

    conversation_key: UUID
    seq: int
    record_id: UUID
    kind: Kind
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
        holding = max(1, self.holding.get(term, 0))
        passages = max(self.passages, holding, _FEWEST_PASSAGES)
        return math.log(1 + (passages - holding + 0.5) / (holding + 0.5))


class Ranked(NamedTuple):
    score: float
    match: Match


def rank(
    matches: Sequence[Match], reading: Reading, frequencies: Frequencies, weights: Signals = WEIGHTS
) -> list[Ranked]:
    """Each record's best passage, best first and then newest. None at all unless one of them is plainly relevant."""
    judged = matches, _shares(matches, reading, frequencies), signals_of(matches, reading, frequencies)
    if not any(map(partial(_is_plainly_relevant, reading), *judged)):
        return []
    scored = [
        (sum(map(mul, weights, signals)), match)
        for match, share, signals in zip(*judged, strict=True)
        if _may_be_relevant(match, share, signals)
    ]
    enough = max([score for score, _ in scored], default=0) - MOST_BEHIND
    ranked = [Ranked(score, match) for score, match in scored if score >= enough]
    ranked.sort(key=lambda each: (each.score, each.match.occurred_at, each.match.seq), reverse=True)
    best: dict[UUID, Ranked] = {}
    for each in ranked:
        best.setdefault(each.match.record_id, each)
    return list(best.values())


def _is_plainly_relevant(reading: Reading, match: Match, share: float, signals: Signals) -> bool:
    """A shared light word alone brings two embeddings close: "passport number" is not "phone number"."""
    by_light_words = not share and not reading.terms.keys().isdisjoint(match.counts)
    by_words = share + _FOR_A_SPEAKER_OR_DATE * (signals.speaker + signals.date) >= ENOUGH_WORDS
    return by_words or (match.closeness or 0) >= (VERY_CLOSE if by_light_words else CLOSE_ENOUGH)


def _may_be_relevant(match: Match, share: float, signals: Signals) -> bool:
    amid_the_subject = signals.nearby_words >= 0.5 and bool(signals.speaker or signals.date)
    return share >= FEW_WORDS or signals.question > 0 or (match.closeness or 0) >= FAINTLY_CLOSE or amid_the_subject


def _shares(matches: Sequence[Match], reading: Reading, frequencies: Frequencies) -> list[float]:
    """How much of what the query is about each passage holds."""
    rarity = {term: frequencies.rarity(term) for term in reading.terms}
    worth = {term: rarity[term] * sought.substance for term, sought in reading.terms.items()}
    whole = min(sum(worth.values()), reading.enough * max(rarity.values(), default=0)) or 1

    def held(term: Term, match: Match) -> float:
        pairs = reading.terms[term].pairs
        return worth[term] * (_LONE_CHARACTER if pairs and match.counts.keys().isdisjoint(pairs) else 1)

    return [sum([held(term, match) for term in match.counts if term in worth]) / whole for match in matches]


def signals_of(matches: Sequence[Match], reading: Reading, frequencies: Frequencies) -> list[Signals]:
    worth = {term: frequencies.rarity(term) * sought.weight for term, sought in reading.terms.items()}
    # A set of the query's terms is a number with one bit for each, and few different sets occur.
    bits = {term: 1 << n for n, term in enumerate(worth)}
    held = [sum([bits.get(term, 0) for term in match.counts]) if match.counts else 0 for match in matches]

    @cache
    def worth_of(terms: int) -> float:
        return sum([worth[term] for term, bit in bits.items() if terms & bit])

    findable = worth_of(reduce(or_, held, 0)) or 1
    bm25 = [_bm25(match, worth, frequencies.mean_length) if match.counts else 0 for match in matches]
    best = max(bm25, default=0) or 1
    # Beside passages that have an embedding, one that has none is as close as its words suggest.
    guess = _CLOSENESS_OF_ALL_WORDS if any(match.closeness is not None for match in matches) else 0
    meaning = [
        guess * worth_of(terms) / findable if match.closeness is None else match.closeness
        for match, terms in zip(matches, held, strict=True)
    ]
    sessions: dict[Hashable, list[int]] = defaultdict(list)
    for n, match in enumerate(matches):
        sessions[_session(match)].append(n)
    found = {}
    for members in sessions.values():
        session_meaning = max(0.0, *[meaning[n] for n in members])
        turns = {matches[n].seq: n for n in members if matches[n].kind == "turn"}
        for n in members:
            match, nearby = matches[n], held[n]
            for step in _STEPS_AROUND:
                nearby |= held[turns.get(match.seq + step, n)]
            before = turns.get(match.seq - 1)
            found[n] = Signals(
                words=bm25[n] / best,
                question=bm25[before] / best if before is not None and ASKS in matches[before].counts else 0,
                nearby_words=worth_of(nearby) / findable,
                meaning=meaning[n],
                session_meaning=session_meaning,
                speaker=not reading.speakers.isdisjoint(match.counts),
                date=bool(reading.periods) and _is_within(match, reading),
                tells_when=reading.asks_when and TELLS_WHEN in match.counts,
                length=math.log1p(min(match.length, _LONG_ENOUGH)),
            )
    return [found[n] for n in range(len(matches))]


def _is_within(match: Match, reading: Reading) -> bool:
    return match.kind != "document" and any(start <= match.occurred_at < end for start, end in reading.periods)


def _bm25(match: Match, worth: Mapping[Term, float], mean_length: float) -> float:
    damping = K1 * (1 - B + B * match.length / mean_length)
    return sum([worth[term] * count / (count + damping) for term, count in match.counts.items() if term in worth])


def _session(match: Match) -> Hashable:
    if match.kind == "document":
        return match.record_id.bytes
    return match.conversation_key.bytes, match.occurred_at.date()
