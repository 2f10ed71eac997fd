"""Opens connections to Postgres, directly or through a transaction pooler such as PgBouncer."""

from typing import Any, TypeAlias

import asyncpg

from storage.postgres.urls import connect_arguments

DriverConnection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

CONNECT_TIMEOUT_SECONDS = 8

# asyncpg looks up each array type on first use, and switches `jit` off and on again around that. Outside a
# transaction, a pooler would give the session to another client in between.
_LOOK_UP_TYPES = """
SELECT $1::uuid[], $2::bigint[], $3::integer[], $4::smallint[], $5::text[], $6::bytea[], $7::timestamptz[],
       $8::boolean[], $9::real[], $10::float8[], $11::jsonb[], $12::record[]
"""


class Connector:
    """Connects to one URL, and finds out at its first connection whether a pooler answers there."""

    def __init__(self, url: str) -> None:
        self._arguments, self.is_pooled = connect_arguments(url)

    async def connect(self, **options: Any) -> DriverConnection:
        """Returns a new connection. Through a pooler it prepares no named statements, which would outlive it."""
        options = {**self._arguments, "timeout": CONNECT_TIMEOUT_SECONDS, **options}
        if self.is_pooled is None:
            self.is_pooled = await _finds_a_pooler(options)
        if not self.is_pooled:
            direct: DriverConnection = await asyncpg.connect(**options)
            return direct
        pooled: DriverConnection = await asyncpg.connect(**options, statement_cache_size=0)
        try:
            async with pooled.transaction():
                await pooled.prepare(_LOOK_UP_TYPES)
        except BaseException:
            pooled.terminate()
            raise
        return pooled


async def _finds_a_pooler(options: dict[str, Any]) -> bool:
    """Returns whether a pooler answers. One greets each client with a made-up process id, which no backend has."""
    connection = await asyncpg.connect(**options)
    try:
        greeted_as = connection.get_server_pid()
        found: str = await connection.execute(f"SELECT WHERE pg_backend_pid() = {greeted_as}")  # prepares nothing
        await connection.close()
    finally:
        connection.terminate()
    return found == "SELECT 0"
