"""Tells the values that a user states from those that they only quote back.

"You said 4,711, and that is wrong" must not become the record that supports 4,711.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from datetime import date
from functools import cache

from policies.grounding.mentions import IdMention, Mention, QuantityMention, TimeMention, find_mentions, pattern_of
from policies.text.language import fold
from policies.text.sentences import sentences_in

_DIGITS = re.compile("[0-9]+(?:,[0-9]{3})*")
# How many of the assistant's sentences are read for each number that a user gives. It only bounds the work.
_MOST_SENTENCES = 5


def own_words(turns: Iterable[tuple[str, str]], today: date) -> Iterator[str]:
    """Yields the text of each (role, text) turn, with a blank where a user quotes or disputes a value.

    A user quotes a value that the assistant stated earlier. One that it only asked about is the user's to confirm.
    """
    stated: dict[str, list[str]] = defaultdict(list)
    for role, text in turns:
        if role == "assistant" and _DIGITS.search(text):
            for sentence in (each for each in sentences_in(text) if not each.endswith(("?", "？"))):
                for digits in _digits_in(sentence):
                    stated[digits].append(sentence)
        elif role == "user":
            alike = {sentence for digits in _digits_in(text) for sentence in stated[digits][-_MOST_SENTENCES:]}
            text = _blanked(text, [*_complaints(text, today), *_repetitions(text, alike, today)])
        yield text


def _digits_in(text: str) -> set[str]:
    return {digits.replace(",", "") for digits in _DIGITS.findall(fold(text))}


def _repetitions(text: str, sentences: set[str], today: date) -> list[tuple[int, int]]:
    if not sentences:
        return []
    values = {_value_of(each) for sentence in sentences for each in find_mentions(sentence, today)}
    return [(each.start, each.end) for each in find_mentions(text, today) if _value_of(each) in values]


def _value_of(mention: Mention) -> Hashable:
    match mention:
        case QuantityMention():
            return mention.number.value
        case IdMention():
            return mention.key
        case TimeMention():
            return mention.minutes[0] % (12 * 60), "o'clock"
        case _:
            return mention.period


def _complaints(text: str, today: date) -> list[tuple[int, int]]:
    """Returns the values in clauses such as "you told me 4,711 yesterday". An id there only says what it is about."""
    complaint, clause = _patterns()
    folded = fold(text)
    if not complaint.search(folded):
        return []
    quoted = {at for match in clause.finditer(folded) if complaint.search(match[0]) for at in range(*match.span())}
    values = (each for each in find_mentions(text, today) if not isinstance(each, IdMention))
    return [(each.start, each.end) for each in values if each.start in quoted]


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    if not spans:
        return text
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "…" * (end - start)
    return "".join(characters)


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    end = rf"[;!?。\n]|\.(?!\w)|(?<![0-9]),|,(?![0-9]{{3}})|{pattern_of('contrasts')}"
    return re.compile(pattern_of("complaints")), re.compile(rf"(?:(?!{end}).)+")
