"""The first answer to each write that came with an Idempotency-Key."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from policies.scope import Scope, UserScope, WorkspaceScope, key_of
from storage.postgres.database import Connection


@dataclass(frozen=True)
class StoredAnswer:
    """Both are None once what the write stored has been erased."""

    request_hash: bytes | None
    answer: bytes | None


# Waits for a transaction that holds the same key, so a parallel repeat finds the first one's answer.
_CLAIM = """
INSERT INTO idempotency_keys (tenant, owner_key, key, conversation_key, request_hash, created_at)
VALUES ($1, $2, $3, $4, $5, now())
ON CONFLICT DO NOTHING RETURNING true
"""
_ANSWERED = "SELECT request_hash, answer FROM idempotency_keys WHERE tenant = $1 AND owner_key = $2 AND key = $3"
_ANSWER = "UPDATE idempotency_keys SET answer = $4, mentions = $5 WHERE tenant = $1 AND owner_key = $2 AND key = $3"

# The key stays taken, so that a late retry cannot store the erased content again.
_VOID = """
UPDATE idempotency_keys SET request_hash = NULL, answer = NULL, mentions = NULL, conversation_key = NULL
WHERE tenant = $1 AND owner_key = ANY($2) AND request_hash IS NOT NULL
  AND (owner_key = ANY($3) OR conversation_key = ANY($3)
       OR EXISTS (SELECT FROM unnest(mentions) AS mentioned WHERE mentioned = ANY($3)))
"""


async def claim(connection: Connection, scope: WorkspaceScope, key: str, request_hash: bytes) -> StoredAnswer | None:
    """Returns the answer stored under a key, or None if the key is new and now held by this transaction."""
    keys = _keys(scope, key)
    if await connection.fetchval(
        _CLAIM, *keys, scope.conversation_key if isinstance(scope, Scope) else None, request_hash
    ):
        return None
    row = await connection.fetchrow(_ANSWERED, *keys)
    return StoredAnswer(**row) if row else None


async def answer(connection: Connection, scope: WorkspaceScope, key: str, answer: bytes) -> None:
    await connection.execute(_ANSWER, *_keys(scope, key), answer, _ids_in(answer))


async def void(connection: Connection, tenant: str, user_keys: Collection[UUID], erased: Collection[UUID]) -> None:
    """Removes the stored answers that concern erased data.

    `erased` holds the keys of users and conversations, and the ids of records and memories.
    """
    await connection.execute(_VOID, tenant, list(user_keys), list(erased))


def _ids_in(answer: bytes) -> list[str]:
    return re.findall('"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"', answer.decode())


def _keys(scope: WorkspaceScope, key: str) -> tuple[str, UUID, UUID]:
    """Returns the row's key. The caller's key is hashed, since it may be made from a name or from content."""
    owner = scope.user_key if isinstance(scope, UserScope) else scope.workspace_key
    return scope.tenant, owner, key_of(owner.hex, key)
