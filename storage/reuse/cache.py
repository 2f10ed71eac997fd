"""The bodies of fresh results, in Redis. Postgres alone says which may be used, so a miss only costs time."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from typing import Any, Self, TypeAlias
from uuid import UUID

from redis.asyncio import Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import MovedError, RedisClusterException, RedisError

from policies.scope import WorkspaceScope

TIMEOUT_SECONDS = 0.5
PAUSE_AFTER_FAILURE_SECONDS = 2
MOST_CONNECTIONS = 16
MOST_KEYS_TO_FORGET = 100_000

_DELETES_AT_ONCE = 500
_BLANK_SECONDS = 60
_COUNT_SECONDS = 5
_ERRORS = (RedisError, RedisClusterException, OSError)
_Command: TypeAlias = tuple[str | bytes | int, ...]

log = logging.getLogger(__name__)


def cache_key(scope: WorkspaceScope, record_id: UUID) -> str:
    return f"factlayer:{scope.tenant}:{scope.workspace_key.hex}:{record_id.hex}"


class ResultCache:
    """Every command names one key, so a cluster can take them all."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._single = Redis.from_url(url, **_options())
        self._cluster: RedisCluster | None = None
        self._turns = asyncio.Semaphore(MOST_CONNECTIONS)
        self._paused_until = 0.0
        self._to_forget: deque[_Command] = deque(maxlen=MOST_KEYS_TO_FORGET)

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        cache = cls(url)
        try:
            yield cache
        finally:
            with suppress(*_ERRORS):
                await cache._single.aclose()
                if cache._cluster:
                    await cache._cluster.aclose()

    async def get(self, scope: WorkspaceScope, record_ids: Sequence[UUID]) -> dict[UUID, bytes]:
        payloads = await self._attempt([("GET", cache_key(scope, each)) for each in record_ids])
        return {each: payload for each, payload in zip(record_ids, payloads, strict=False) if payload}

    async def put(self, scope: WorkspaceScope, entries: Sequence[tuple[UUID, bytes, timedelta]]) -> None:
        """Keeps each payload for the life that its result has left."""
        await self._attempt(
            [
                ("SET", cache_key(scope, record_id), payload, "PX", milliseconds, "NX")
                for record_id, payload, life in entries
                if (milliseconds := life // timedelta(milliseconds=1)) > 0
            ]
        )

    async def forget(self, scope: WorkspaceScope, record_ids: Sequence[UUID]) -> None:
        """Blanks each key for a while, so that a read in flight cannot put the body back.

        What cannot be blanked now goes with the next commands that get through.
        """
        commands: list[_Command] = [("SET", cache_key(scope, each), b"", "EX", _BLANK_SECONDS) for each in record_ids]
        for start in range(0, len(commands), _DELETES_AT_ONCE):
            if not await self._attempt(batch := commands[start : start + _DELETES_AT_ONCE]):
                self._to_forget += batch

    async def count_request(self, tenant: str, second: int) -> int:
        """Adds one to the tenant's count for that second, on all replicas, and returns the sum. Without Redis, 0."""
        key = f"factlayer:{tenant}:requests:{second}"
        [count] = await self._attempt([("INCRBY", key, 1)]) or [0]
        if count == 1:
            await self._attempt([("EXPIRE", key, _COUNT_SECONDS)])
        return int(count)

    async def is_up(self) -> bool:
        return bool(await self._attempt([("EXISTS", "factlayer:probe")]))

    async def _attempt(self, commands: Sequence[_Command]) -> list[Any]:
        """Returns the replies, or none if Redis fails. It is then left alone for a moment, in case it hangs."""
        if not commands:
            return []
        async with self._turns:
            if time.monotonic() < self._paused_until:
                return []
            overdue = [self._to_forget.popleft() for _ in range(min(len(self._to_forget), _DELETES_AT_ONCE))]
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    return (await self._send([*overdue, *commands]))[len(overdue) :]
            except _ERRORS as error:
                self._to_forget += overdue
                if time.monotonic() >= self._paused_until:
                    log.warning("Redis is unavailable (%s); reading results from Postgres", type(error).__name__)
                self._paused_until = time.monotonic() + PAUSE_AFTER_FAILURE_SECONDS
                return []

    async def _send(self, commands: Sequence[_Command]) -> list[Any]:
        """Sends the commands, and switches to a cluster client if a node points to another."""
        if self._cluster is None:
            with suppress(MovedError):
                return await _pipelined(self._single, commands)
        self._cluster = self._cluster or RedisCluster.from_url(self._url, require_full_coverage=False, **_options())
        return await _pipelined(self._cluster, commands)


async def _pipelined(client: Redis | RedisCluster, commands: Sequence[_Command]) -> list[Any]:
    if len(commands) == 1:  # a pipeline costs more CPU
        return [await client.execute_command(*commands[0])]
    pipeline = client.pipeline(transaction=False)
    for command in commands:
        pipeline.execute_command(*command)
    replies: list[Any] = await pipeline.execute()
    return replies


def _options() -> dict[str, Any]:
    return {
        "socket_timeout": None,  # it would cost a task for each write, and `_attempt` bounds the whole exchange
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "retry": Retry(NoBackoff(), 1),
    }
