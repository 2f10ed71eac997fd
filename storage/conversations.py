"""Conversations: the head of each log."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.records import CHAIN_START
from policies.scope import Scope, UserScope
from storage.database import Connection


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
    """Every write to a log or a library starts here."""
    scope.check_writable()
    keys = scope.tenant, scope.conversation_key, scope.user_key
    ids = scope.workspace_id, scope.user_id, scope.conversation_id
    [row] = await connection.fetch(_LOCK, *keys, *ids, CHAIN_START, now)
    return Head(row["last_seq"], row["last_hash"])


async def page(connection: Connection, scope: UserScope, after: UUID | None, limit: int) -> list[Conversation]:
    return [Conversation(**row) for row in await connection.fetch(_PAGE, scope.tenant, scope.user_key, after, limit)]
