"""Passages in the form in which the word index stores them."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from policies.records.record import Body
from policies.search.passages import Span, passages_of

_MOST_COUNTED = 255  # a byte


class PackedPassage(NamedTuple):
    span: Span
    length: int
    terms: Sequence[int]
    """Each XORed with the owner's salt, in order."""
    counts: bytes
    """How often each of the terms occurs."""


def pack_passages(body: Body, salt: int) -> list[PackedPassage]:
    """Cuts a record into passages and finds their terms. A megabyte of Chinese takes about a second."""
    packed = []
    for passage in passages_of(body):
        terms = sorted([term ^ salt for term in passage.counts])
        counts = bytes([min(passage.counts[term ^ salt], _MOST_COUNTED) for term in terms])
        packed.append(PackedPassage(passage.span, passage.length, array("i", terms), counts))
    return packed
