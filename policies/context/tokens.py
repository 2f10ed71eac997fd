"""Counts tokens in o200k_base."""

from collections.abc import Callable
from functools import cache

from policies.text.language import well_formed

_MOST_CHARACTERS_A_TOKEN = 16
_CHARACTERS_AT_ONCE = 40_000  # the tokenizer refuses text of over 200,000 tokens, and a character can take four


@cache
def _encode() -> Callable[[str], list[int]]:
    from bpe_openai import get_encoding  # importing it reads three vocabularies, which most commands never need

    encode: Callable[[str], list[int]] = get_encoding("o200k_base").encode_ordinary
    return encode


def count(text: str) -> int:
    starts = range(0, len(text), _CHARACTERS_AT_ONCE)
    return sum(len(_encode()(well_formed(text[start : start + _CHARACTERS_AT_ONCE]))) for start in starts)


def count_up_to(text: str, limit: int) -> int:
    """Returns the count, or any number above `limit` if it is above it.

    The time depends on the limit, not on the text.
    """
    return limit + 1 if len(text) > max(limit, 0) * _MOST_CHARACTERS_A_TOKEN else count(text)
