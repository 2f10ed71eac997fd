"""Connections to Postgres. Driver errors are translated here, once."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Self, TypeAlias

import asyncpg

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.pool.PoolConnectionProxy

CONNECT_TIMEOUT_SECONDS = 3
ACQUIRE_TIMEOUT_SECONDS = 10
STATEMENT_TIMEOUT_SECONDS = 30
POOL_SIZE = 10

MOST_BYTES_READ = 16 * 1024 * 1024
"""A statement that returns payloads stops once it has passed this many bytes."""

CONNECTION_ERRORS = (
    OSError,  # TimeoutError among them
    asyncpg.InterfaceError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.TransactionRollbackError,
)


class UnavailableError(Exception):
    """Postgres cannot be reached, or cannot take the work just now. Trying again is safe."""


class Database:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        pool = await asyncpg.create_pool(
            url,
            min_size=0,
            max_size=POOL_SIZE,
            timeout=CONNECT_TIMEOUT_SECONDS,
            command_timeout=STATEMENT_TIMEOUT_SECONDS,
            reset=_keep_session,
        )
        try:
            yield cls(pool)
        finally:
            pool.terminate()  # requests have finished by now

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Each statement commits by itself."""
        try:
            async with self._pool.acquire(timeout=ACQUIRE_TIMEOUT_SECONDS) as connection:
                yield connection
        except CONNECTION_ERRORS as error:
            if isinstance(error, ValueError):  # the driver could not encode an argument: a bug, not an outage
                raise
            raise UnavailableError(type(error).__name__) from error

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self.connection() as connection, connection.transaction():
            yield connection

    async def check(self) -> None:
        async with self.connection() as connection:
            await connection.fetchval("SELECT 1", timeout=CONNECT_TIMEOUT_SECONDS)


async def _keep_session(_: object) -> None:
    """No session state is ever set, so the pool's reset statement would only cost a round trip."""
