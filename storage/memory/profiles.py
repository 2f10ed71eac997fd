"""Profiles, with every version that each has had."""

from datetime import datetime

import asyncpg

from policies.exact_json import dumps, loads
from policies.memory.profiles import Profile
from policies.scope import UserScope, WorkspaceScope
from storage.postgres.database import Connection

_SELECT = "SELECT user_id, version, fields, updated_at FROM profiles"

_READ = f"""
{_SELECT} WHERE tenant = $1 AND conversation_key = $2 AND updated_at <= coalesce($3::timestamptz, 'infinity')
ORDER BY version DESC LIMIT 1
"""

_HISTORY = f"{_SELECT} WHERE tenant = $1 AND conversation_key = $2 AND version < $3 ORDER BY version DESC LIMIT $4"

# The fields' names are cut out of the JSON before $5 is sought in it, or "tier" would find everybody.
_PAGE = rf"""
{_SELECT} WHERE tenant = $1 AND workspace_key = $2 AND listed AND user_id > $3 AND ($5 = '' OR strpos(
    lower(user_id || regexp_replace(convert_from(fields, 'UTF8'), '"([^"\\]|\\.)*":', '', 'g')), lower($5)) > 0)
ORDER BY user_id LIMIT $4
"""

# Every field name in a workspace, in the order in which profiles tend to have them.
_NAMES = """
SELECT name FROM profiles, unnest(names) WITH ORDINALITY AS field (name, position)
WHERE tenant = $1 AND workspace_key = $2 AND listed
GROUP BY name ORDER BY avg(position), name LIMIT $3
"""

_ADD = """
WITH replaced AS (
    UPDATE profiles SET listed = false WHERE tenant = $1 AND conversation_key = $2 AND version = $3::bigint - 1
)
INSERT INTO profiles (tenant, conversation_key, version, workspace_key, user_id, fields, names, updated_at, listed)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
"""


async def read(connection: Connection, scope: UserScope, at: datetime | None) -> Profile | None:
    """As it stood at that time, or now. One that was cleared has no fields."""
    row = await connection.fetchrow(_READ, scope.tenant, scope.user_log.conversation_key, at)
    return _profile(row) if row else None


async def history(connection: Connection, scope: UserScope, before: int | None, limit: int) -> list[Profile]:
    """Newest first."""
    keys = scope.tenant, scope.user_log.conversation_key
    return [_profile(row) for row in await connection.fetch(_HISTORY, *keys, before or 2**63 - 1, limit)]


async def page(connection: Connection, scope: WorkspaceScope, holding: str, after: str, limit: int) -> list[Profile]:
    """Returns the profiles whose user id or values hold a text. Every profile holds the empty text."""
    rows = await connection.fetch(_PAGE, scope.tenant, scope.workspace_key, after, limit, holding)
    return [_profile(row) for row in rows]


async def names(connection: Connection, scope: WorkspaceScope, limit: int) -> list[str]:
    return [row["name"] for row in await connection.fetch(_NAMES, scope.tenant, scope.workspace_key, limit)]


async def add(connection: Connection, scope: UserScope, profile: Profile) -> None:
    """The caller holds the lock on the user's log."""
    keys = scope.tenant, scope.user_log.conversation_key, profile.version, scope.workspace_key, scope.user_id
    fields = profile.fields
    await connection.execute(_ADD, *keys, dumps(fields), list(fields), profile.updated_at, bool(fields))


def _profile(row: asyncpg.Record) -> Profile:
    return Profile(row["user_id"], row["version"], loads(row["fields"]), row["updated_at"])
