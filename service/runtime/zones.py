"""Finds the time zone that decides what "today" means for a user."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from policies.exact_json import JsonObject
from policies.scope import UserScope
from storage.memory import profiles
from storage.postgres.database import Database
from storage.records import conversations

_FIELD_NAME = re.compile("time[ _-]?zone|時區|时区", re.IGNORECASE)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])(\d\d?)(?::?([0-5]\d))?", re.ASCII)


async def zone_for(
    database: Database, scope: UserScope, setting: tzinfo | None, now: datetime, as_of: datetime | None
) -> tzinfo:
    """Returns the profile's zone, else the setting, else the offset of `as_of` or of the turns, else the machine's.

    An offset of zero counts as none, since programs send UTC wherever their users are.
    """
    async with database.connection() as connection:
        profile = await profiles.read(connection, scope, None)
        if zone := (profile and _zone_in(profile.fields)) or setting:
            return zone
        offset = (as_of and as_of.utcoffset()) or await conversations.utc_offset(connection, scope)
    offset = offset or now.astimezone().utcoffset()
    return timezone(offset) if offset else UTC


def _zone_in(fields: JsonObject) -> tzinfo | None:
    """Returns the zone that a profile names. People fill these in, so `Time Zone: asia/taipei` and `UTC+8` count."""
    value = next((value for name, value in fields.items() if _FIELD_NAME.fullmatch(name)), None)
    text = value.strip().lower() if isinstance(value, str) else ""
    if offset := _OFFSET.fullmatch(text):
        with suppress(ValueError):
            return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
    name = _zone_names().get(text.replace(" ", "_")) if text else None
    return ZoneInfo(name) if name else None


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}
