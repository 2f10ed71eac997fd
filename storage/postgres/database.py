"""Connections to Postgres. Driver errors are translated here, once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Self, TypeAlias

import asyncpg

from storage.postgres.urls import connect_arguments

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.pool.PoolConnectionProxy

CONNECT_TIMEOUT_SECONDS = 3
ACQUIRE_TIMEOUT_SECONDS = 20
STATEMENT_TIMEOUT_SECONDS = 30
POOL_SIZE = 10
MOST_WAITING = 500

STALL_SECONDS = 4
"""A queue that moves is worth waiting in. One in which nothing has finished for this long is not."""
_SUSPECT_SECONDS = 1
_TICK_SECONDS = 0.25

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


class Database:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", url: str) -> None:
        self._pool = pool
        self._url = url
        self._waiting: set[asyncio.Timeout] = set()
        self._held: set[Connection] = set()
        self._stalled_seconds = 0.0
        self._hung = False

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        arguments = connect_arguments(url)
        pool = await asyncpg.create_pool(
            **arguments,
            init=None if arguments.get("statement_cache_size") == 0 else _set_planning,  # a pooler shares sessions
            max_cached_statement_lifetime=0,
            max_cacheable_statement_size=0,
            min_size=0,
            max_size=POOL_SIZE,
            timeout=STALL_SECONDS * 2,  # the watch ends the wait sooner, unless this process is the slow one
            command_timeout=STATEMENT_TIMEOUT_SECONDS,
            reset=_keep_session,
        )
        database = cls(pool, url)
        watch = asyncio.create_task(database._watch())
        try:
            yield database
        finally:
            watch.cancel()
            pool.terminate()  # requests have finished by now

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Each statement commits by itself."""
        try:
            connection = await self._acquire()
            self._held.add(connection)
            try:
                yield connection
            finally:
                self._held.remove(connection)
                self._stalled_seconds = 0
                await self._pool.release(connection, timeout=CONNECT_TIMEOUT_SECONDS)
        except CONNECTION_ERRORS as error:
            if isinstance(error, ValueError):  # the driver could not encode an argument: a bug, not an outage
                raise
            raise UnavailableError(type(error).__name__) from error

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
        async with self.connection() as connection:
            await connection.fetchval("SELECT 1")

    async def _acquire(self) -> Connection:
        if self._hung:
            raise UnavailableError("it does not answer")
        if len(self._waiting) >= MOST_WAITING or self._is_exhausted():
            raise UnavailableError("every connection is busy")
        async with asyncio.timeout(ACQUIRE_TIMEOUT_SECONDS) as wait:
            self._waiting.add(wait)
            try:
                return await self._pool.acquire()
            except (asyncpg.PostgresError, OSError) as error:  # also a password or a certificate that has changed
                raise UnavailableError(type(error).__name__) from error
            finally:
                self._waiting.remove(wait)

    def _is_exhausted(self) -> bool:
        return len(self._held) == POOL_SIZE and self._stalled_seconds >= STALL_SECONDS

    async def _watch(self) -> None:
        """A statement may be slow, so only a new connection that also gets no answer shows that Postgres hangs.

        Time is counted in ticks of this loop: a process that was itself held up does not blame Postgres.
        """
        async with asyncio.TaskGroup() as probes:
            probe, silent_seconds = None, 0.0
            while True:
                await asyncio.sleep(_TICK_SECONDS)
                self._stalled_seconds = self._stalled_seconds + _TICK_SECONDS if self._held or self._waiting else 0
                if probe and probe.done():
                    silent_seconds = 0 if probe.result() else silent_seconds
                    probe = None
                elif probe:
                    silent_seconds += _TICK_SECONDS
                elif self._hung or (self._stalled_seconds and self._stalled_seconds % _SUSPECT_SECONDS == 0):
                    probe = probes.create_task(self._probe())
                if self._stalled_seconds >= STALL_SECONDS and silent_seconds >= STALL_SECONDS - _SUSPECT_SECONDS:
                    self._hung = True
                    self._end_statements()
                if self._hung or self._is_exhausted():
                    self._end_waits()

    async def _probe(self) -> bool:
        """Whether Postgres answers. A refusal is an answer, and as quick for a request."""
        try:
            async with asyncio.timeout(STALL_SECONDS * 2):
                connection = await asyncpg.connect(**connect_arguments(self._url))
                try:
                    await connection.execute("SELECT 1")  # a pooler accepts connections by itself
                    await connection.close()
                finally:
                    connection.terminate()
        except (*CONNECTION_ERRORS, asyncpg.PostgresError) as error:
            if isinstance(error, TimeoutError):
                return False
        self._hung = False
        return True

    def _end_statements(self) -> None:
        for connection in self._held:
            with suppress(asyncpg.InterfaceError):  # it has been closed already
                connection.terminate()

    def _end_waits(self) -> None:
        for wait in self._waiting:
            if not wait.expired():
                wait.reschedule(0)


async def _set_planning(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    await connection.execute(_PLANNING)


async def _keep_session(_: object) -> None:
    """A request sets no session state, so the pool's reset statement would only cost a round trip."""
