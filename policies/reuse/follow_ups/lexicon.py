"""Splits text into words, and looks phrases up in the word lists of all languages."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeAlias

from policies.text.language import fold, one_of, words

Phrase: TypeAlias = tuple[str, ...]
"""The base forms of some words."""

UNSPACED = "\u3100-\u312f\u3400-\u9fff"
"""Scripts without spaces, where each character counts as a word."""
WORD = re.compile(rf"[{UNSPACED}]|[^\W\d_{UNSPACED}]+(?:'[a-z]+)?|\d+")
LONGEST_NAME = 80
_UNSPACED = re.compile(f"[{UNSPACED}]")


@dataclass(frozen=True, slots=True)
class LexiconEntry:
    """A phrase's cue classes, and the concepts that it names, asks for or leads to. A concept is written `#price`."""

    cues: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    asks: frozenset[str] = frozenset()
    leads: frozenset[str] = frozenset()


UNLISTED = LexiconEntry()


def is_unspaced(text: str) -> bool:
    return _UNSPACED.match(text) is not None


def has_word(folded: str, word: str) -> bool:
    """Returns whether a text has a whole word, its plural or its singular. One Chinese character says too little."""
    if is_unspaced(word):
        return len(word) > 1 and word in folded
    stem = word.removesuffix("'s").removesuffix("s") or word
    return stem in folded and re.search(rf"(?<![a-z0-9]){re.escape(stem)}s?(?![a-z0-9])", folded) is not None


@lru_cache(maxsize=8192)
def phrase(name: str) -> Phrase:
    """Returns the words of a short name: `checkInDate`, `check_in_date` and "check-in dates" are one phrase."""
    return base_forms(fold(re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name)))


def base_forms(folded: str) -> Phrase:
    return tuple(_base_form(word[:LONGEST_NAME]) for word in WORD.findall(folded))


def senses_of(name: str) -> frozenset[str]:
    """Returns what a name speaks of: its words, and the concepts that they name."""
    return _senses(phrase(name[:LONGEST_NAME]))


@lru_cache(maxsize=4096)
def _senses(bases: Phrase) -> frozenset[str]:
    own = {base for base in bases if "plain" not in entries().get((base,), UNLISTED).cues and not is_unspaced(base)}
    return frozenset(own.union(*(entries()[bases[start:end]].names for start, end in listed_phrases(bases))))


def cues_in(text: str) -> set[str]:
    bases = base_forms(fold(text))
    return {cue for start, end in listed_phrases(bases) for cue in entries()[bases[start:end]].cues}


def listed_phrases(bases: Phrase) -> Iterator[tuple[int, int]]:
    """Yields the word range of every phrase that the lists have. Ranges may overlap."""
    for start, base in enumerate(bases):
        for length in _lengths_by_first_word().get(base, ()):
            if start + length <= len(bases) and bases[start : start + length] in entries():
                yield start, start + length


@cache
def entries() -> Mapping[Phrase, LexiconEntry]:
    @cache  # ten thousand phrases then share a few hundred entries
    def widened(entry: LexiconEntry, role: str, label: str) -> LexiconEntry:
        return replace(entry, **{role: getattr(entry, role) | {label}})

    found: dict[Phrase, LexiconEntry] = {}
    for role, label, text in _labelled_phrases():
        bases = base_forms(text)
        found[bases] = widened(found.get(bases, UNLISTED), role, label)
    return found


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Returns a pattern for folded text that matches any of those with this name in `follow_ups.toml`."""
    return re.compile(one_of(patterns(name)), re.ASCII)


def patterns(name: str) -> list[str]:
    """Returns the folded patterns of this name. Only what is not ASCII is folded, since `\\W` is not `\\w`."""
    return [re.sub(r"[^\x00-\x7f]+", lambda text: fold(text[0]), each) for each in _listed(name)]


@lru_cache(maxsize=8192)
def _base_form(word: str) -> str:
    """Returns the form that the word lists have. A stemmer would confuse "rating" with "rate", or "fare" with "far"."""
    forms = [re.sub(ending, replacement, word) for ending, replacement in _listed("endings") if re.search(ending, word)]
    return next((form for form in (word, *forms) if form in _listed_words()), forms[0] if forms else word)


@cache
def _listed(name: str) -> list[Any]:
    return [item for language in words("follow_ups").values() for item in language["patterns"].get(name, ())]


def _labelled_phrases() -> Iterator[tuple[str, str, str]]:
    for topic, role in ("follow_ups", "cues"), ("follow_ups", "leads"), ("glossary", "names"), ("glossary", "asks"):
        for language in words(topic).values():
            for label, texts in language[role].items():
                yield from ((role, label if role == "cues" else f"#{label}", fold(text)) for text in texts)


@cache
def _listed_words() -> frozenset[str]:
    """Returns the words that are listed alone, so that "days" is "day" although "days off" is listed."""
    alone = {text for _, _, text in _labelled_phrases() if " " not in text}
    return frozenset(word for word in alone if not (word.endswith("s") and word[:-1] in alone and len(word) > 3))


@cache
def _lengths_by_first_word() -> Mapping[str, set[int]]:
    lengths = defaultdict(set)
    for known in entries():
        lengths[known[0]].add(len(known))
    return lengths
