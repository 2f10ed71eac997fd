"""Which memories bear on a question. Sharing one word of several is not enough: no answer beats a wrong one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from policies.memory.cues import HAN, cue, reworded
from policies.memory.memory import DOUBTFUL_IMPORTANCE, Memory
from policies.search.terms import Term, listed, runs_in, term_of, terms_in, word_terms
from policies.text.language import fold

CHARACTERS_READ = 2000
MOST_WORDS = 0.5
"""The `share_held` at which one text says much the same as another. Chosen by hand."""
_LONGEST_PLAIN_QUESTION = 4.5
_NEARLY_AS_GOOD = 0.8

# A memory's score for a question is their closeness in meaning, from 0 to 1, plus this share of the probability that
# the question calls for the memory's topic. All were set on bench/memory.py and bench/people.py.
FOR_TOPIC = 0.35
ANSWERS_ABOVE = 0.5
"""A search should find nothing rather than something else."""
BEARS_ABOVE = 0.3
MAY_BEAR_ABOVE = 0.1
"""A prompt can afford a line that turns out not to matter."""
_FOR_WORDS = 0.25
_AGAINST_THE_DOUBTFUL = 0.1
_PIECES = re.compile(rf"([{HAN}]+)|([^\W{HAN}]+(?:[-./@][^\W{HAN}]+)*)|[^ ]")
_NAME = re.compile(r"(?<=[^.!?\n] )[A-Z][A-Za-z]+")
_CODE = re.compile(r"[a-z][_/.\d-]+[a-z\d]")


@dataclass(frozen=True)
class _Unit:
    """A word, or a character, which is about half of one."""

    term: Term
    weight: float
    pairs: tuple[Term, ...] = ()

    def is_in(self, terms: frozenset[Term]) -> bool:
        return not terms.isdisjoint(self.pairs or [self.term])


@dataclass(frozen=True)
class _Topic:
    phrases: tuple[tuple[_Unit, ...], ...]
    """Runs of units with no stop word or punctuation between them."""
    terms: frozenset[Term]
    codes: frozenset[str]
    names: frozenset[str]
    words: frozenset[str]
    asks_openly: bool


def relevant(question: str, memories: Sequence[Memory]) -> list[Memory]:
    """Returns the memories that bear on a question by their words, best first."""
    asked = _topic(question[:CHARACTERS_READ])
    scored = [(score, memory) for memory in memories if (score := _score(asked, memory))]
    scored.sort(key=lambda pair: (-pair[0], -pair[1].precedence))
    # A plain question has one answer, so what fits it much less well than the best is about something else.
    least = _NEARLY_AS_GOOD * scored[0][0] if scored and _held(asked, frozenset())[1] <= _LONGEST_PLAIN_QUESTION else 0
    return [memory for score, memory in scored if score >= least]


def by_meaning(
    question: str, by_words: Sequence[Memory], scored: Sequence[tuple[Memory, float]], least: float
) -> list[Memory]:
    """Returns those that `relevant` found and those that score at least `least`, best first."""
    asked, scores = _topic(question[:CHARACTERS_READ]), dict(scored)
    for place, memory in enumerate(by_words):
        scores[memory] = max(scores.get(memory, 0), least) + _FOR_WORDS / (1 + place)
    kept = [
        memory
        for memory, score in scores.items()
        if memory in by_words or (score >= least + _handicap(memory) and not _asks_of_another(asked, memory))
    ]
    return sorted(kept, key=lambda each: _handicap(each) - scores[each])


def _handicap(memory: Memory) -> float:
    """Returns what a memory loses for being, more likely than not, of no lasting worth."""
    return _AGAINST_THE_DOUBTFUL * (memory.importance <= DOUBTFUL_IMPORTANCE)


def _asks_of_another(asked: _Topic, memory: Memory) -> bool:
    """Tells whether a plain question is about another thing than the memory is.

    An embedder finds "the billing service's port" very near "the mail service's port".
    """
    is_plain = asked.asks_openly and _held(asked, frozenset())[1] <= _LONGEST_PLAIN_QUESTION
    return is_plain and _about_another(asked, _topic(f"{memory.text}\n{memory.subject or ''}"))


def index_terms(text: str, subject: str | None = None) -> list[Term]:
    """Returns the terms that a memory is found by, or that a text looks for."""
    both = f"{text[:CHARACTERS_READ]}\n{subject or ''}"
    return list(dict.fromkeys([*terms_in(both), *terms_in(reworded(both))]))


def share_held(text: str, by: str) -> float:
    """Returns how much of what a text is about is also in another, from 0 to 1."""
    held, total = _held(_topic(text), frozenset(terms_in(by) + terms_in(fold(by))))
    return held / total if total else 0


def substance(text: str) -> float:
    """Counts a text's different words that are not stop words."""
    return sum({unit.term: unit.weight for phrase in _phrases(fold(text)) for unit in phrase}.values())


def _score(asked: _Topic, memory: Memory) -> float:
    told = _topic(f"{memory.text}\n{memory.subject or ''}")
    held, total = _held(asked, told.terms)
    if not held:
        return 0
    if total <= _LONGEST_PLAIN_QUESTION:
        bears = not _about_another(asked, told) and (held > total / 2 or _is_named(memory, asked))
    else:  # a task, most of whose words no memory will have
        bears = held >= 2 or bool(asked.codes & told.codes) or _is_named(memory, asked)
    return held / total + held / len(told.terms) / 10 if bears else 0


def _is_named(memory: Memory, asked: _Topic) -> bool:
    held, total = _held(_topic(memory.subject or memory.text), asked.terms)
    return held == total > 0


def _held(topic: _Topic, terms: frozenset[Term]) -> tuple[float, float]:
    """Returns the weight of a topic's words that are among `terms`, and the weight of them all.

    A character that stands alone is a word. One of a longer run counts only beside the same neighbour.
    """
    weights = {unit: unit.weight if unit.pairs else 1 for phrase in topic.phrases for unit in phrase}
    held = sum(weight for unit, weight in weights.items() if unit.is_in(terms))
    return held, sum(weights.values())


def _about_another(asked: _Topic, told: _Topic) -> bool:
    """Tells whether each qualifies the same word in its own way, as "billing service" and "order service" do.

    So it is when each has a name that the other lacks, unless the question is whether its name is the right one.
    """

    def qualified(one: _Topic, other: _Topic) -> set[Term]:
        return {
            b.term
            for phrase in one.phrases
            for (a, b), before in zip(pairwise(phrase), accumulate(unit.weight for unit in phrase), strict=False)
            if before <= 1 and not a.is_in(other.terms) and b.is_in(other.terms)
        }

    names_differ = asked.asks_openly and asked.names - told.words and told.names - asked.words
    return bool(names_differ or qualified(asked, told) & qualified(told, asked))


@lru_cache(maxsize=2048)
def _topic(text: str) -> _Topic:
    folded = fold(text)
    phrases = _phrases(cue("light").sub("\n", cue("possessive").sub(" ", folded))) or _phrases(folded)
    codes = (match[2] for match in _PIECES.finditer(folded) if match[2] and _CODE.search(match[2]))
    names = frozenset(name for name in map(fold, _NAME.findall(text)) if not cue("date").fullmatch(name))
    words, asks_openly = frozenset(re.findall("[a-z]+", folded)), bool(cue("open_question").search(folded))
    return _Topic(phrases, frozenset(index_terms(text)), frozenset(codes), names, words, asks_openly)


def _phrases(folded: str) -> tuple[tuple[_Unit, ...], ...]:
    phrases: list[list[_Unit]] = [[]]
    for run, word in _PIECES.findall(folded):
        if run:
            first, *rest = "".join(" " if char in listed("stop") else char for char in " ".join(runs_in(run))).split(
                " "
            )
            phrases[-1] += _characters(first)
            phrases += map(_characters, rest)
        elif pieces := word_terms(word).pieces:
            phrases[-1] += [_Unit(term, 1) for term in pieces]
        else:
            phrases.append([])
    return tuple(tuple(phrase) for phrase in phrases if phrase)


def _characters(run: str) -> list[_Unit]:
    pairs = [term_of(a + b) for a, b in pairwise(run)]
    return [_Unit(term_of(char), 0.5, tuple(pairs[max(at - 1, 0) : at + 1])) for at, char in enumerate(run)]
