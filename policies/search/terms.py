"""Text as terms: stems of words, and for scripts without spaces each character and each pair."""

import re
import zlib
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from Stemmer import Stemmer

from policies.text.language import fold, words

Term: TypeAlias = int
"""A hash of 31 bits, which takes less room than the word. Negative ones are marks: they say something about a text."""

UNSPACED = "[\u0e00-\u0eff\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff]"
_ACCENT = "[\u0300-\u036f]"
_LETTER = rf"(?:[^\W_{UNSPACED[1:-1]}]|{_ACCENT}|[\u0900-\u0963\u0970-\u0dff])"  # `\w` leaves out Indic vowel signs
_JOINER = "[-_.@/]"
WORD = rf"{_LETTER}{{1,64}}(?:{_JOINER}{_LETTER}{{1,64}}){{0,7}}"
_PIECE = "[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+"
_MOST_PIECES_OF_A_CODE = 4


class WordTerms(NamedTuple):
    pieces: tuple[Term, ...]
    wholes: tuple[Term, ...]


def term_of(word: str) -> Term:
    return zlib.crc32(word.encode(errors="replace")) >> 1


def mark_of(name: str) -> Term:
    return ~term_of(name)


def terms_in(text: str) -> list[Term]:
    """Returns a text's terms, with repeats and in no useful order."""
    text = normalize("NFKC", text)
    found = [term for word in pattern(WORD).findall(text) for terms in word_terms(word) for term in terms]
    stop = listed("stop")
    for run in runs_in(text):
        found += [term_of(char) for char in run if char not in stop]
        found += [term_of(a + b) for a, b in pairwise(run) if a not in stop or b not in stop]
    return found


def runs_in(text: str) -> Iterator[str]:
    """Returns the stretches of unspaced script, such as Chinese, folded and split at its longer stop words."""
    if not text.isascii():
        for run in pattern(f"{UNSPACED}+").findall(text):
            yield from _unspaced_stop_words().split(fold(run))


@lru_cache(maxsize=10_000)
def word_terms(word: str) -> WordTerms:
    """Returns the terms of a word's pieces and of the whole.

    `getOrder_B12` is found by `order` and by `12`, by `getorder` and `b12`, and best by all of it.
    """
    parts = pattern(_JOINER).split(pattern(_ACCENT).sub("", normalize("NFD", word)))
    pieces = [piece for part in parts for piece in _pieces(part)]
    stems = dict.fromkeys(_stem(piece) for piece in pieces if piece and piece.casefold() not in listed("stop"))
    wholes = {_stem(each) for each in [*parts, "".join(parts)] if each not in pieces} - stems.keys()
    return WordTerms(tuple(map(term_of, stems)), tuple(map(term_of, sorted(wholes))))


@cache
def listed(kind: str) -> frozenset[str]:
    """Returns one of the word lists, folded, from every language."""
    lists = (language.get(kind, ()) for language in words("search").values())
    return frozenset(fold(word) for each in lists for word in (each.split() if isinstance(each, str) else each))


def holds(kind: str, folded: str) -> bool:
    """Tells whether a text holds a word or phrase of one of the lists."""
    return bool(_any_of(kind).search(folded))


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source)


def _pieces(part: str) -> list[str]:
    """Splits a code into its pieces. A hash or a key is left whole, since its pieces would mean nothing."""
    pieces = pattern(_PIECE).findall(part) if part.isascii() else [part]
    return pieces if len(pieces) <= _MOST_PIECES_OF_A_CODE or part.isalpha() else [part]


def _stem(word: str) -> str:
    word = word.casefold()
    return str(Stemmer("english", 0).stemWord(_base_forms().get(word, word)))  # threads must not share a stemmer


@cache
def _base_forms() -> dict[str, str]:
    return {form: line.split()[0] for line in listed("irregular") for form in line.split()}


@cache
def _unspaced_stop_words() -> re.Pattern[str]:
    found = (word for word in listed("stop") if len(word) > 1 and pattern(UNSPACED).match(word))
    return re.compile("|".join(sorted(found, key=lambda word: (-len(word), word))))


@cache
def _any_of(kind: str) -> re.Pattern[str]:
    spaced = "|".join(re.escape(word) for word in listed(kind) if word.isascii())
    return re.compile("|".join([rf"\b(?:{spaced})s?\b", *(re.escape(w) for w in listed(kind) if not w.isascii())]))
