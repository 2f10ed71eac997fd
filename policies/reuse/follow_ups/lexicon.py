"""Splits text into words, and says what the word lists of all languages know about a phrase."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeAlias

from policies.text.language import fold, one_of, words

Phrase: TypeAlias = tuple[str, ...]
Span: TypeAlias = tuple[int, int]

UNSPACED = "\u3100-\u312f\u3400-\u9fff"
"""Scripts without spaces, where each character counts as a word."""
_WORD = rf"[{UNSPACED}]|[^\W\d_{UNSPACED}]+(?:'[a-z]+)?|\d+"
_LONGEST_CACHED = 80


class Word(NamedTuple):
    start: int
    end: int
    base: str


@dataclass(frozen=True, slots=True)
class Entry:
    """A phrase's cue classes, and the concepts that it names, asks for or leads to. A concept is written `#price`."""

    cues: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    asks: frozenset[str] = frozenset()
    leads: frozenset[str] = frozenset()


def split(folded: str) -> list[Word]:
    return [Word(*match.span(), base_form(match[0])) for match in _word().finditer(folded)]


def spellings(folded: str) -> list[str]:
    """The words as they are spelled, which is quicker to find than their base forms."""
    return _word().findall(folded)


def is_unspaced(text: str) -> bool:
    return not text.isascii() and _unspaced().match(text) is not None


@lru_cache(maxsize=8192)
def phrase(text: str) -> Phrase:
    """The base forms of a short name or value: `checkInDate`, `check_in_date` and "check-in dates" are one phrase."""
    spaced = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text[:_LONGEST_CACHED])
    return tuple(map(base_form, spellings(fold(spaced))))


@lru_cache(maxsize=8192)
def base_form(word: str) -> str:
    """The form that the word lists have. Endings alone would confuse "rating" with "rate", or "fare" with "far"."""
    if word in _listed_words():
        return word
    forms = [ending.sub(replacement, word) for ending, replacement in _endings() if ending.search(word)]
    return next((form for form in forms if form in _listed_words()), forms[0] if forms else word)


def senses(bases: Phrase) -> frozenset[str]:
    """What a name or a description speaks of: its words, and the concepts that they name."""
    found = {base for base in bases if not is_plain(base) and not is_unspaced(base)}
    for start, end in listed_phrases_in(bases):
        found |= entries()[bases[start:end]].names
    return frozenset(found)


@lru_cache(maxsize=8192)
def senses_of(name: str) -> frozenset[str]:
    return senses(phrase(name))


def has_cue(text: str, *cues: str) -> bool:
    bases = tuple(map(base_form, spellings(fold(text))))
    return any(entries()[bases[start:end]].cues.intersection(cues) for start, end in listed_phrases_in(bases))


def is_plain(base: str) -> bool:
    entry = entries().get((base,))
    return entry is not None and "plain" in entry.cues


@cache
def entries() -> Mapping[Phrase, Entry]:
    """Ten thousand phrases share a few hundred entries."""

    @cache
    def widened(entry: Entry, role: str, label: str) -> Entry:
        return replace(entry, **{role: getattr(entry, role) | {label}})

    found: dict[Phrase, Entry] = {}
    for role, label, text in _listed():
        bases = tuple(map(base_form, spellings(fold(text))))
        found[bases] = widened(found.get(bases, Entry()), role, label)
    return found


def listed_phrases_in(bases: Phrase) -> Iterator[Span]:
    """Every place where a listed phrase stands, overlaps included, as indexes of words."""
    known, lengths = entries(), _lengths_by_first_word()
    for start, base in enumerate(bases):
        for length in lengths.get(base, ()):
            if start + length <= len(bases) and bases[start : start + length] in known:
                yield start, start + length


@cache
def pattern(*path: str) -> re.Pattern[str]:
    """Matches any of the patterns that any language lists at this place in `follow_ups.toml`."""
    return compiled(one_of(listed(*path)))


def compiled(source: str) -> re.Pattern[str]:
    """For folded text. The pattern's own ASCII is left alone, since `\\W` is not `\\w`."""
    return re.compile(re.sub(r"[^\x00-\x7f]+", lambda text: fold(text[0]), source), re.ASCII)


def listed(*path: str) -> Sequence[Any]:
    """What all languages list at this place in `follow_ups.toml`."""
    tables: list[Any] = list(words("follow_ups").values())
    for key in path:
        tables = [table[key] for table in tables if key in table]
    return [item for table in tables for item in table]


def _listed() -> Iterator[tuple[str, str, str]]:
    for topic, role in ("follow_ups", "cues"), ("follow_ups", "leads"), ("glossary", "names"), ("glossary", "asks"):
        for language in words(topic).values():
            for label, texts in language[role].items():
                yield from ((role, label if role == "cues" else f"#{label}", text) for text in texts)


@cache
def _listed_words() -> frozenset[str]:
    """Only words that are listed alone, so that "days" is "day" although "days off" is listed."""
    alone = {fold(text) for _, _, text in _listed() if " " not in text}
    return frozenset(word for word in alone if not (word.endswith("s") and word[:-1] in alone and len(word) > 3))


@cache
def _lengths_by_first_word() -> Mapping[str, tuple[int, ...]]:
    lengths = defaultdict(set)
    for known in entries():
        lengths[known[0]].add(len(known))
    return {word: tuple(found) for word, found in lengths.items()}


@cache
def _word() -> re.Pattern[str]:
    return re.compile(_WORD)


@cache
def _unspaced() -> re.Pattern[str]:
    return re.compile(f"[{UNSPACED}]")


@cache
def _endings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(ending), replacement) for ending, replacement in listed("endings")]
