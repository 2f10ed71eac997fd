"""Cuts text and JSON down to a number of tokens, keeping the start, the end and the rows that a question names."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from policies.context.summary import terms_in
from policies.context.tokens import count
from policies.exact_json import Json, JsonObject, as_text, unwrap
from policies.text.language import fold

ELLIPSIS = "…"

_LARGEST_PARSED = 512 * 1024
"""Longer JSON is cut as text, because parsing it would cost far more than the prompt that it goes into."""
_LONG_STRING = 200
_LONGEST_ROW = 600
_MOST_TERMS = 16
_MOST_ROWS = 8
"""A word that more rows hold than this picks none of them out."""


def cut(text: str, limit: int, question: str = "", escape: Callable[[str], str] = str) -> str:
    """Returns as much of a text as fits in `limit` tokens. JSON stays JSON, with its short fields such as a total."""
    value = unwrap(text) if len(text) <= _LARGEST_PARSED else text
    terms = _rare_terms(text if isinstance(value, str) else as_text(value), question)
    characters = limit * 4
    while characters > 0:
        kept = escape(as_text(_prune(value, characters, terms)[0]))
        if (used := count(kept)) <= limit:
            return kept
        characters = min(characters - 1, characters * limit * 95 // (used * 100))
    return ""


def rows_named(text: str, question: str) -> list[str]:
    """Returns the lines, or the JSON objects, that hold a rare word of the question. The rarest word's come first."""
    return [text[start:end] for start, end in _rows(text, _rare_terms(text, question))]


def _rare_terms(text: str, question: str) -> list[str]:
    words = sorted(terms_in(question[:1000]), key=lambda term: (-len(term), term))[:_MOST_TERMS]
    if not words:
        return []
    if "\\u" in text[:10_000]:  # JSON that spells Chinese as escapes, which folding cannot see through
        pairs = (question[at : at + 2] for at in range(min(len(question), 1000)))
        words += [json.dumps(pair)[1:-1] for pair in pairs if not pair.isascii() and fold(pair) in words]
    folded = fold(text)
    counted = sorted((folded.count(word), word) for word in words)
    return [word for times, word in counted if 0 < times <= _MOST_ROWS]


def _rows(text: str, terms: Sequence[str]) -> list[tuple[int, int]]:
    folded = fold(text) if terms else ""
    opening, closing = "{}" if text[:64].lstrip().startswith(("{", "[")) else "\n\n"

    def around(term: str) -> Iterator[tuple[int, int]]:
        at = folded.find(term)
        while at >= 0:
            first, last = max(0, at - _LONGEST_ROW // 2), min(len(text), at + _LONGEST_ROW // 2)
            end = text.find(closing, at, last) + 1 or last
            yield max(first, text.rfind(opening, first, at)), end
            at = folded.find(term, end)

    return list(islice(dict.fromkeys(chain.from_iterable(map(around, terms))), _MOST_ROWS))


def _prune(value: Json, room: int, terms: Sequence[str]) -> tuple[Json, int]:
    """Returns a value of about `room` characters at most, and its size. Unchanged, it is the same object."""
    if isinstance(value, str):
        return (value, len(value) + 3) if len(value) <= room else (_prune_text(value, max(room, 0), terms), room)
    if isinstance(value, list):
        return _prune_list(value, room, terms)
    if isinstance(value, dict):
        return _prune_object(value, room, terms)
    return value, len(as_text(value)) + 1


def _prune_text(text: str, room: int, terms: Sequence[str]) -> str:
    spans, left = [], room
    for start, end in _rows(text, terms):
        if left - (end - start) >= room * 2 // 3:
            spans.append((start, end))
            left -= end - start
    pieces, reached = [], 0
    for start, end in sorted([(0, left // 2), *spans, (len(text) - left // 2, len(text))]):
        pieces += [f" {ELLIPSIS} " if start > reached else "", text[max(start, reached) : end]]
        reached = max(reached, end)
    return "".join(pieces)


def _prune_list(items: list[Json], room: int, terms: Sequence[str]) -> tuple[list[Json], int]:
    """Takes the named rows first, then rows from the two ends in turn."""
    rows = [fold(repr(item)) for item in items] if terms else []
    named = (at for term in terms for at, row in enumerate(rows) if term in row)
    from_both_ends = (at // 2 if at % 2 == 0 else len(items) - 1 - at // 2 for at in range(len(items)))
    kept: dict[int, Json] = {}
    used = 2
    for at in (at for at in chain(named, from_both_ends) if at not in kept):
        part, size = _prune(items[at], room - used, terms)
        if part is not items[at] or used + size > room:
            if room - used > _LONG_STRING or (not kept and used < room):  # part of a long item says more than none
                kept[at], used = part, used + size
            break
        kept[at], used = part, used + size
    if len(kept) == len(items) and all(part is items[at] for at, part in kept.items()):
        return items, used
    pruned, reached = [], 0
    for at in [*sorted(kept), len(items)]:
        pruned += [*([f"{ELLIPSIS} {at - reached} more"] if at > reached else []), *([kept[at]] if at in kept else [])]
        reached = at + 1
    return pruned, used


def _prune_object(fields: JsonObject, room: int, terms: Sequence[str]) -> tuple[JsonObject, int]:
    """Returns the fields that fit, and their size.

    Named and short fields come first, so that a total after a long list survives. The long ones share the rest.
    """
    long = [key for key, value in fields.items() if _is_long(value)]
    short = [key for key, value in fields.items() if not _is_long(value)]
    order = [*short, *long]
    if terms and len(fields) > _MOST_ROWS:  # rows that are keyed by their id
        order.sort(key=lambda key: not any(term in fold(f"{key} {fields[key]!r}") for term in terms))
    kept: JsonObject = {}
    used, sharers = 2, len(long)
    for key in order:
        if (left := room - used - len(key) - 3) <= 0:
            break
        share = left // sharers if _is_long(fields[key]) else left
        sharers -= _is_long(fields[key])
        kept[key], size = _prune(fields[key], max(share, min(left, _LONG_STRING)), terms)
        used += len(key) + 3 + size
    if len(kept) == len(fields) and all(kept[key] is fields[key] for key in kept):
        return fields, used
    missing = {ELLIPSIS: f"{len(fields) - len(kept)} more"} if len(kept) < len(fields) else {}
    return {**{key: kept[key] for key in fields if key in kept}, **missing}, used


def _is_long(value: Json) -> bool:
    return isinstance(value, dict | list) or (isinstance(value, str) and len(value) > _LONG_STRING)
