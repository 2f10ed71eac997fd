"""The first answer to each write that came with an Idempotency-Key."""

from dataclasses import dataclass

from policies.scope import WorkspaceScope
from storage.database import Connection


@dataclass(frozen=True)
class Answered:
    request_hash: bytes
    answer: bytes


# Waits for a transaction that holds the same key, so a parallel repeat finds the first one's answer.
_CLAIM = """
INSERT INTO idempotency_keys (tenant, workspace_key, key, request_hash, created_at) VALUES ($1, $2, $3, $4, now())
ON CONFLICT DO NOTHING RETURNING true
"""
_ANSWERED = "SELECT request_hash, answer FROM idempotency_keys WHERE tenant = $1 AND workspace_key = $2 AND key = $3"
_ANSWER = "UPDATE idempotency_keys SET answer = $4 WHERE tenant = $1 AND workspace_key = $2 AND key = $3"


async def claim(connection: Connection, scope: WorkspaceScope, key: str, request_hash: bytes) -> Answered | None:
    """None if the key is new, and now held by this transaction."""
    if await connection.fetchval(_CLAIM, scope.tenant, scope.workspace_key, key, request_hash):
        return None
    [row] = await connection.fetch(_ANSWERED, scope.tenant, scope.workspace_key, key)
    return Answered(**row)


async def answer(connection: Connection, scope: WorkspaceScope, key: str, answer: bytes) -> None:
    await connection.execute(_ANSWER, scope.tenant, scope.workspace_key, key, answer)
