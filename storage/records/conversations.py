"""Conversations: the head of each log."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from policies.records.record import CHAIN_START
from policies.scope import Scope, UserScope
from storage.postgres.database import Connection


@dataclass(frozen=True)
class Head:
    seq: int
    sha256: bytes


@dataclass(frozen=True)
class ConversationRow:
    conversation_key: UUID
    conversation_id: str
    records: int
    created_at: datetime
    updated_at: datetime


# Creates the conversation if it is new, and holds its row until the transaction ends.
_LOCK = """
INSERT INTO conversations (tenant, conversation_key, user_key, workspace_id, user_id, conversation_id,
                           last_seq, last_hash, created_at, updated_at)
VALUES ($1, $2, $3, $4, $5, $6, 0, $7, $8, $8)
ON CONFLICT (tenant, conversation_key) DO UPDATE SET updated_at = $8
RETURNING last_seq, last_hash
"""

_HOLD = "SELECT FROM conversations WHERE tenant = $1 AND conversation_key = $2 FOR KEY SHARE"

_HEAD = "SELECT last_seq, last_hash FROM conversations WHERE tenant = $1 AND conversation_key = $2"

_LOCK_HEAD = f"{_HEAD} FOR NO KEY UPDATE"

_ADVANCE = """
UPDATE conversations SET last_seq = $3, last_hash = $4, updated_at = $5 WHERE tenant = $1 AND conversation_key = $2
"""

_SET_OFFSET = """
UPDATE conversations SET utc_offset_minutes = $3
WHERE tenant = $1 AND conversation_key = $2 AND utc_offset_minutes IS DISTINCT FROM $3
"""

# The conversation's own, else that of one of the user's newest few.
_OFFSET = """
SELECT coalesce(
    (SELECT utc_offset_minutes FROM conversations WHERE tenant = $1 AND conversation_key = $2),
    (SELECT utc_offset_minutes FROM (
         SELECT utc_offset_minutes, created_at FROM conversations WHERE tenant = $1 AND user_key = $3
         ORDER BY created_at DESC LIMIT 5) newest
     WHERE utc_offset_minutes IS NOT NULL ORDER BY created_at DESC LIMIT 1))
"""

# Newest first, after the cursor's conversation. Neither the user log nor one that only has decisions is listed.
_PAGE = """
SELECT conversation_key, conversation_id, last_seq AS records, created_at, updated_at
FROM conversations
WHERE tenant = $1 AND user_key = $2 AND last_seq > 0 AND conversation_id <> ''
  AND (created_at, conversation_key) < (
      coalesce((SELECT created_at FROM conversations WHERE tenant = $1 AND conversation_key = $3 AND user_key = $2),
               'infinity'),
      coalesce($3, conversation_key))
ORDER BY created_at DESC, conversation_key DESC
LIMIT $4
"""


async def lock(connection: Connection, scope: Scope, now: datetime) -> Head:
    """Keeps other writers out until the transaction ends."""
    scope.check_writable()
    ids = scope.workspace_id, scope.user_id, scope.conversation_id
    [row] = await connection.fetch(_LOCK, *scope.log_keys, *ids, CHAIN_START, now)
    return Head(row["last_seq"], row["last_hash"])


async def lock_head(connection: Connection, scope: Scope, now: datetime) -> Head:
    """Locks as `lock` does, but leaves `updated_at` to `advance`: a post of known messages changes nothing."""
    scope.check_writable()
    row = await connection.fetchrow(_LOCK_HEAD, *scope.keys)
    return Head(row["last_seq"], row["last_hash"]) if row else await lock(connection, scope, now)


async def hold(connection: Connection, scope: Scope) -> None:
    """Keeps erasures out until the transaction ends, and lets writers in."""
    await connection.execute(_HOLD, *scope.keys)


async def head(connection: Connection, scope: Scope) -> Head:
    row = await connection.fetchrow(_HEAD, *scope.keys)
    return Head(row["last_seq"], row["last_hash"]) if row else Head(0, CHAIN_START)


async def advance(connection: Connection, scope: Scope, new: Head, now: datetime) -> None:
    """Moves the head past new records. The caller holds the conversation's lock."""
    await connection.execute(_ADVANCE, *scope.keys, new.seq, new.sha256, now)


async def set_utc_offset(connection: Connection, scope: Scope, offset: timedelta) -> None:
    await connection.execute(_SET_OFFSET, *scope.keys, offset // timedelta(minutes=1))


async def utc_offset(connection: Connection, scope: UserScope) -> timedelta | None:
    """Returns the last offset other than zero that turns were sent with."""
    minutes = await connection.fetchval(_OFFSET, *(scope if isinstance(scope, Scope) else scope.user_log).log_keys)
    return timedelta(minutes=minutes) if minutes else None


async def page(connection: Connection, scope: UserScope, after: UUID | None, limit: int) -> list[ConversationRow]:
    return [ConversationRow(**row) for row in await connection.fetch(_PAGE, scope.tenant, scope.user_key, after, limit)]
