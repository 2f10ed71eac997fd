"""Conversations: the head of each log."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.records.record import CHAIN_START
from policies.scope import Scope, UserScope
from storage.postgres.database import Connection
from storage.postgres.statements import Read, Where, Write, write_if


@dataclass(frozen=True)
class Head:
    seq: int
    sha256: bytes


@dataclass(frozen=True)
class Conversation:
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

# These two give the row only if its hash is still $3. The first gives none, rather than wait, if the row is locked.
_MOVE = """
UPDATE conversations SET last_seq = $4, last_hash = $5, updated_at = $6
WHERE tenant = $1 AND conversation_key = $2 AND last_hash = $3
  AND EXISTS (SELECT FROM conversations WHERE tenant = $1 AND conversation_key = $2 FOR NO KEY UPDATE SKIP LOCKED)
RETURNING tenant, conversation_key, user_key
"""
_BEGIN = """
INSERT INTO conversations AS c (tenant, conversation_key, last_seq, last_hash, created_at, updated_at,
                                user_key, workspace_id, user_id, conversation_id)
VALUES ($1, $2, $4, $5, $6, $6, $7, $8, $9, $10)
ON CONFLICT (tenant, conversation_key) DO UPDATE SET last_seq = $4, last_hash = $5, updated_at = $6
WHERE c.last_hash = $3
RETURNING tenant, conversation_key, user_key
"""

# Newest first, after the cursor's conversation. Neither the library nor one that only has decisions is listed.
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


async def hold(connection: Connection, scope: Scope) -> None:
    """Keeps erasures out until the transaction ends, and lets writers in."""
    await connection.execute(_HOLD, *scope.keys)


def head(scope: Scope) -> Read[Head]:
    return Read(_HEAD, scope.keys, lambda rows: Head(*rows[0]) if rows else Head(0, CHAIN_START))


async def advance(where: Where, scope: Scope, old: Head, new: Head, now: datetime, writes: Sequence[Write]) -> None:
    """Moves the head and makes the writes. Raises ConflictError if the head has moved, is gone or is locked."""
    scope.check_writable()
    move = *scope.keys, old.sha256, new.seq, new.sha256, now
    if old.seq:
        await write_if(where, _MOVE, move, writes, may_wait=False)
    else:
        ids = scope.user_key, scope.workspace_id, scope.user_id, scope.conversation_id
        await write_if(where, _BEGIN, (*move, *ids), writes, may_wait=True)


async def page(connection: Connection, scope: UserScope, after: UUID | None, limit: int) -> list[Conversation]:
    return [Conversation(**row) for row in await connection.fetch(_PAGE, scope.tenant, scope.user_key, after, limit)]
