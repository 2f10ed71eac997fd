"""Counting in o200k_base, and cutting text and JSON down to a count."""

from collections.abc import Callable
from functools import cache

from bpe_openai import get_encoding

from policies.exact_json import Json, JsonObject, dumps, size_up_to
from policies.text.language import well_formed

ELLIPSIS = "…"
_MOST_CHARACTERS_A_TOKEN = 16
_CHARACTERS_AT_ONCE = 40_000  # the tokenizer refuses text of over 200,000 tokens, and a character can take four
_LONG_STRING = 200


@cache
def _encode() -> Callable[[str], list[int]]:
    encode: Callable[[str], list[int]] = get_encoding("o200k_base").encode_ordinary
    return encode


def count(text: str) -> int:
    starts = range(0, len(text), _CHARACTERS_AT_ONCE)
    return sum(len(_encode()(well_formed(text[start : start + _CHARACTERS_AT_ONCE]))) for start in starts)


def count_up_to(text: str, limit: int) -> int:
    """The count, or any number above `limit` if it is above it. The time depends on the limit, not on the text."""
    return limit + 1 if len(text) > max(limit, 0) * _MOST_CHARACTERS_A_TOKEN else count(text)


def is_surely_over(value: Json, limit: int) -> bool:
    """Whether its JSON has more than `limit` tokens, where that is plain without writing it."""
    most = max(limit, 0) * _MOST_CHARACTERS_A_TOKEN
    return size_up_to(value, most) > most


def cut(value: Json, render: Callable[[Json], str], limit: int) -> str | None:
    """The rendering of as much of a value as fits in `limit` tokens, or None if none of it does.

    What is kept is still JSON: whole leading items of lists, the short fields of objects, the start of strings.
    """
    characters = limit * 4
    while characters > 0:
        text = render(_prune(value, characters)[0])
        used = count(text)
        if used <= limit:
            return text
        characters = min(characters - 1, characters * limit * 95 // (used * 100))
    return None


def _prune(value: Json, room: int) -> tuple[Json, int]:
    """A value of about `room` characters at most, and its size. It is the same object if nothing was removed."""
    if isinstance(value, str):
        return (value, len(value) + 3) if len(value) <= room else (value[: max(room, 0)] + ELLIPSIS, room)
    if isinstance(value, list):
        return _prune_list(value, room)
    if isinstance(value, dict):
        return _prune_object(value, room)
    return value, len(dumps(value)) + 1


def _prune_list(items: list[Json], room: int) -> tuple[list[Json], int]:
    kept: list[Json] = []
    used = 2
    for item in items:
        part, size = _prune(item, room - used)
        if part is not item or used + size > room:
            if not kept and used < room:  # part of one item says more than none
                kept, used = [part], used + size
            missing = len(items) - len(kept)
            return [*kept, *([f"{ELLIPSIS} {missing} more"] if missing else [])], used
        kept.append(item)
        used += size
    return items, used


def _prune_object(fields: JsonObject, room: int) -> tuple[JsonObject, int]:
    """Short fields come first, so that a total after a long list survives; the long ones share what is left."""
    long = [key for key, value in fields.items() if _is_long(value)]
    short = [key for key, value in fields.items() if not _is_long(value)]
    kept: JsonObject = {}
    used = 2
    for index, key in enumerate([*short, *long]):
        left = room - used - len(key) - 3
        if left <= 0:
            break
        sharers = 1 if index < len(short) else len(fields) - index
        kept[key], size = _prune(fields[key], max(left // sharers, min(left, _LONG_STRING)))
        used += len(key) + 3 + size
    if len(kept) == len(fields) and all(kept[key] is fields[key] for key in kept):
        return fields, used
    missing = {ELLIPSIS: f"{len(fields) - len(kept)} more"} if len(kept) < len(fields) else {}
    return {**{key: kept[key] for key in fields if key in kept}, **missing}, used


def _is_long(value: Json) -> bool:
    return isinstance(value, dict | list) or (isinstance(value, str) and len(value) > _LONG_STRING)
