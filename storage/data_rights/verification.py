"""Reading a log as its chain sees it: records and tombstones alike."""

from collections.abc import AsyncIterator
from datetime import datetime

from policies.records.record import ChainLink
from policies.scope import Scope
from storage.postgres.database import Connection
from storage.postgres.rows import stream
from storage.records.records import horizon

_OWN = "tenant = $1 AND conversation_key = $2"
_COLUMNS = "id, seq, kind, occurred_at, task_id, message_id"
_TOMBSTONES = f"SELECT {_COLUMNS}, digest, sha256, erased_at FROM tombstones WHERE {_OWN}"

# Payloads are hashed where they lie, so none crosses the wire.
_LINKS = f"""
SELECT {_COLUMNS}, sha256(salt || payload) AS digest, sha256, NULL AS erased_at FROM records WHERE {_OWN}
UNION ALL {_TOMBSTONES} ORDER BY seq
"""

_PAGE = f"""
{_TOMBSTONES} AND task_id IS NOT DISTINCT FROM coalesce($3, task_id) AND occurred_at <= $4 AND seq > $5
ORDER BY seq LIMIT $6
"""


async def links(connection: Connection, scope: Scope) -> AsyncIterator[ChainLink]:
    async for row in stream(connection, _LINKS, scope.tenant, scope.conversation_key, at_once=500):
        yield ChainLink(*row)


async def tombstones(
    connection: Connection, scope: Scope, as_of: datetime | None, after: int, limit: int
) -> list[ChainLink]:
    keys = scope.tenant, scope.conversation_key, scope.task_id
    return [ChainLink(*row) for row in await connection.fetch(_PAGE, *keys, horizon(as_of), after, limit)]
