"""The pool of connections to Postgres. Driver errors are translated here, once."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self, TypeAlias

import asyncpg

from storage.postgres.connecting import Connector, DriverConnection
from storage.postgres.limits import KeyedSemaphores

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.pool.PoolConnectionProxy

ACQUIRE_TIMEOUT_SECONDS = 20
STATEMENT_TIMEOUT_SECONDS = 30
RELEASE_TIMEOUT_SECONDS = 3
CHECK_TIMEOUT_SECONDS = 4

POOL_SIZE = 10
MOST_FOR_A_TENANT = 8
MOST_FOR_A_USER = 4
LARGE_WRITES_FOR_A_TENANT = 2
LARGE_WRITES_FOR_A_USER = 1

MOST_BYTES_READ = 16 * 1024 * 1024
"""A statement that returns payloads stops once it has passed this many bytes."""

# Planning a statement takes several times as long as running it, so each is planned once for a connection. Such a plan
# has to hold for a long conversation as for a short one, and for a table that has grown since: it follows an index.
_PLANNING = """
SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET random_page_cost = 1.1; SET jit = off
"""

CONNECTION_ERRORS = (
    OSError,  # TimeoutError among them
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,  # a connection that the server ended between two statements
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.TransactionRollbackError,
    asyncpg.ForeignKeyViolationError,  # what a write cites was erased under it
)


class UnavailableError(Exception):
    """Postgres cannot be reached, or cannot take the work just now. Trying again is safe."""


@dataclass(frozen=True)
class Database:
    _pool: "asyncpg.Pool[asyncpg.Record]"
    _spare: "asyncpg.Pool[asyncpg.Record]"
    """One connection for `check`, so that a busy pool does not look like an outage."""
    _tenants: KeyedSemaphores = field(default_factory=lambda: KeyedSemaphores(MOST_FOR_A_TENANT))
    _users: KeyedSemaphores = field(default_factory=lambda: KeyedSemaphores(MOST_FOR_A_USER))
    _large_of_tenants: KeyedSemaphores = field(default_factory=lambda: KeyedSemaphores(LARGE_WRITES_FOR_A_TENANT))
    _large_of_users: KeyedSemaphores = field(default_factory=lambda: KeyedSemaphores(LARGE_WRITES_FOR_A_USER))
    _limits: tuple[asyncio.Semaphore, ...] = ()

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        connector = Connector(url)
        pool, spare = await _new_pool(connector, POOL_SIZE), await _new_pool(connector, 1)
        try:
            yield cls(pool, spare)
        finally:
            pool.terminate()  # requests have finished by now
            spare.terminate()

    def limited_to(self, tenant: str, user_id: str | None) -> Self:
        """Returns the same pool, of which this tenant and this user can take only their share."""
        of_user = () if user_id is None else (self._users.of((tenant, user_id)),)
        return replace(self, _limits=(*of_user, self._tenants.of(tenant)))

    @asynccontextmanager
    async def turn_for_large_write(self, tenant: str, user_id: str) -> AsyncIterator[None]:
        """Waits, with no connection, until this user and this tenant may begin another write that takes seconds."""
        async with self._large_of_users.of((tenant, user_id)), self._large_of_tenants.of(tenant):
            yield

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Gives a connection on which each statement commits by itself. Do not ask for another while you hold it."""
        with _translating_errors():
            async with AsyncExitStack() as held:
                async with asyncio.timeout(ACQUIRE_TIMEOUT_SECONDS):
                    for limit in self._limits:
                        await held.enter_async_context(limit)
                    connection = await _acquire(self._pool)
                held.push_async_callback(self._pool.release, connection, timeout=RELEASE_TIMEOUT_SECONDS)
                yield connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self.connection() as connection, connection.transaction():
            yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Connection]:
        """Gives a read-only connection whose statements all see the same moment."""
        async with self.connection() as connection, connection.transaction(isolation="repeatable_read", readonly=True):
            yield connection

    async def check(self) -> None:
        """Raises UnavailableError unless Postgres answers within a few seconds."""
        with _translating_errors():
            async with asyncio.timeout(CHECK_TIMEOUT_SECONDS):
                connection = await _acquire(self._spare)
                try:
                    await connection.execute("SELECT 1")
                except asyncio.CancelledError:
                    connection.terminate()  # a server that hangs would not confirm the cancellation
                    raise
                finally:
                    await self._spare.release(connection)


@contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except CONNECTION_ERRORS as error:
        if isinstance(error, ValueError):  # the driver could not encode an argument: a bug, not an outage
            raise
        raise UnavailableError(type(error).__name__) from error


async def _acquire(pool: "asyncpg.Pool[asyncpg.Record]") -> Connection:
    try:
        return await pool.acquire()
    except (asyncpg.PostgresError, OSError) as error:  # also a password or a certificate that has changed
        raise UnavailableError(type(error).__name__) from error


async def _new_pool(connector: Connector, size: int) -> "asyncpg.Pool[asyncpg.Record]":
    async def connect(*_: object, **__: object) -> DriverConnection:
        return await connector.connect(
            command_timeout=STATEMENT_TIMEOUT_SECONDS, max_cached_statement_lifetime=0, max_cacheable_statement_size=0
        )

    async def set_planning(connection: DriverConnection) -> None:
        if not connector.is_pooled:  # a pooler would pass the session on to its other clients
            await connection.execute(_PLANNING)

    return await asyncpg.create_pool(connect=connect, init=set_planning, reset=_keep_session, min_size=0, max_size=size)


async def _keep_session(_: object) -> None:
    """Does nothing. A request sets no session state, so the pool's reset statement would only cost a round trip."""
