"""Finds the records that were posted under message ids, and the branch that an edit gives up."""

from collections.abc import Collection, Sequence

import asyncpg

from policies.scope import Scope
from storage.postgres.database import Connection

_SIZE = """
SELECT sum(octet_length(payload)) FROM records WHERE tenant = $1 AND conversation_key = $2 AND message_id = ANY($3)
"""

_UNDER_IDS = """
SELECT r.id, r.seq, r.kind, r.task_id, r.message_id, r.payload, x.retracted_at
FROM records r LEFT JOIN retractions x ON x.tenant = r.tenant AND x.record_id = r.id
WHERE r.tenant = $1 AND r.conversation_key = $2 AND r.message_id = ANY($3)
ORDER BY r.seq
"""

_ERASED = "SELECT message_id FROM tombstones WHERE tenant = $1 AND conversation_key = $2 AND message_id = ANY($3)"

_NEXT_TURN = """
SELECT r.id, r.seq, r.kind, r.task_id, r.message_id, r.payload, NULL::timestamptz AS retracted_at FROM records r
WHERE r.tenant = $1 AND r.conversation_key = $2 AND r.seq > $3 AND r.role IS NOT NULL
  AND r.task_id IS NOT DISTINCT FROM $4
  AND NOT EXISTS (SELECT FROM retractions x WHERE x.tenant = r.tenant AND x.record_id = r.id)
ORDER BY r.seq LIMIT 1
"""

_FROM_SEQ = """
SELECT r.id, r.task_id, r.message_id, r.role FROM records r
WHERE r.tenant = $1 AND r.conversation_key = $2 AND r.seq >= $3
  AND NOT EXISTS (SELECT FROM retractions x WHERE x.tenant = r.tenant AND x.record_id = r.id)
ORDER BY r.seq
"""

_DENIALS_AFTER = """
SELECT id, payload FROM records
WHERE tenant = $1 AND conversation_key = $2 AND seq > $3 AND kind = 'tool_result'
  AND position('"denied":true' IN payload) > 0
ORDER BY seq
"""


async def denials_after(connection: Connection, scope: Scope, seq: int) -> Sequence[asyncpg.Record]:
    """Returns the later results that may be denials, in order."""
    return await connection.fetch(_DENIALS_AFTER, *scope.keys, seq)


async def size_under(connection: Connection, scope: Scope, message_ids: Collection[str]) -> int:
    """Returns how many bytes `stored_under` would read."""
    size: int | None = await connection.fetchval(_SIZE, *scope.keys, list(message_ids))
    return size or 0


async def stored_under(connection: Connection, scope: Scope, message_ids: Collection[str]) -> Sequence[asyncpg.Record]:
    return await connection.fetch(_UNDER_IDS, *scope.keys, list(message_ids))


async def erased_among(connection: Connection, scope: Scope, message_ids: Collection[str]) -> list[str]:
    return [row["message_id"] for row in await connection.fetch(_ERASED, *scope.keys, list(message_ids))]


async def turn_after(connection: Connection, scope: Scope, seq: int, task_id: str | None) -> asyncpg.Record | None:
    """Returns the next turn of the same task that is not retracted."""
    return await connection.fetchrow(_NEXT_TURN, *scope.keys, seq, task_id)


async def standing_from(connection: Connection, scope: Scope, seq: int) -> Sequence[asyncpg.Record]:
    """Lists the records from `seq` on that are not retracted, without their payloads."""
    return await connection.fetch(_FROM_SEQ, *scope.keys, seq)
