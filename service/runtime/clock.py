"""The present, and ids that sort by it."""

from datetime import UTC, datetime, timedelta
from uuid import UUID

from uuid_utils.compat import uuid7

from service.errors import InvalidError

CLOCK_SKEW = timedelta(minutes=5)


def now() -> datetime:
    return datetime.now(UTC)


def no_later_than_now(field: str, given: datetime | None) -> datetime:
    """Returns the given time, or now if it is absent or slightly ahead. Raises InvalidError beyond `CLOCK_SKEW`."""
    present = now()
    if given and given > present + CLOCK_SKEW:
        raise InvalidError(field, "is more than five minutes in the future; check the clock and the UTC offset")
    return min(given.astimezone(UTC), present) if given else present


def new_id() -> UUID:
    """Returns an id that sorts by time, so that new rows go to the end of their index."""
    return uuid7()
