"""The present, and ids that sort by it."""

import secrets
import time
from datetime import UTC, datetime, timedelta
from uuid import UUID

from service.errors import InvalidError

CLOCK_SKEW = timedelta(minutes=5)


def now() -> datetime:
    return datetime.now(UTC)


def no_later_than_now(field: str, given: datetime | None) -> datetime:
    """A caller's clock may run a little ahead."""
    present = now()
    if given and given > present + CLOCK_SKEW:
        raise InvalidError(field, "is more than five minutes in the future; check the clock and the UTC offset")
    return min(given, present) if given else present


def new_id() -> UUID:
    """A version 7 UUID, ordered to a fraction of a millisecond: new rows go to the end of their index."""
    milliseconds, nanoseconds = divmod(time.time_ns(), 1_000_000)
    fraction = nanoseconds * 4096 // 1_000_000
    return UUID(int=milliseconds << 80 | 7 << 76 | fraction << 64 | 2 << 62 | secrets.randbits(62))
