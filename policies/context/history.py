"""How far back a prompt is built from. It follows the budget, not the length of the conversation."""

from collections.abc import Sequence

_BYTES_A_TOKEN = 6
"""Stored bytes, with each message's fields around its text. A little generous, so that the budget can be filled."""
_HEAVIEST_RECORD = 400
"""A larger record soon becomes a stub or a line, so it counts as no more than this."""
_FEWEST_RECORDS = 200
_RECORDS_A_ROUND = 4
_ENOUGH_BYTES = 16 * 1024 * 1024
_SLACK = 1.5


def window_start(newest_first: Sequence[tuple[int, int]], max_tokens: int, rounds: int) -> int | None:
    """Given records as `seq` and size, returns the `seq` to build from, or None if they do not reach back far enough.

    A new start changes the prompt from its first message. So of all the starts that reach far enough and not too
    far, this is the roundest number, which stays the same for many steps.
    """
    records = max(_FEWEST_RECORDS, rounds * _RECORDS_A_ROUND)
    enough = max(max_tokens * _BYTES_A_TOKEN, records * _HEAVIEST_RECORD)
    share, latest = 0.0, None
    for seq, size in newest_first:
        share += min(size, _HEAVIEST_RECORD) / enough + size / _ENOUGH_BYTES
        if latest is None and share >= 1:
            latest = seq
        if latest and share >= _SLACK:
            return _roundest(seq, latest)
    return None


def _roundest(low: int, high: int) -> int:
    """Returns the number from `low` to `high` that the highest power of two divides."""
    shift = ((low - 1) ^ high).bit_length() - 1
    return high >> shift << shift
