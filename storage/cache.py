"""The bodies of fresh results, in Redis. Postgres alone says which may be used, so a miss only costs time."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any, Self
from uuid import UUID

from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from policies.scope import WorkspaceScope

TIMEOUT_SECONDS = 0.5
PAUSE_AFTER_FAILURE_SECONDS = 2

log = logging.getLogger(__name__)


def cache_key(scope: WorkspaceScope, record_id: UUID) -> str:
    return f"factlayer:{scope.tenant}:{scope.workspace_key.hex}:{record_id.hex}"


class ResultCache:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._paused_until = 0.0

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str) -> AsyncIterator[Self]:
        async with Redis.from_url(
            url, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS, retry=Retry(NoBackoff(), 1)
        ) as redis:
            yield cls(redis)

    async def get(self, scope: WorkspaceScope, record_ids: Sequence[UUID]) -> dict[UUID, bytes]:
        if not record_ids:
            return {}
        payloads = await self._attempt(lambda: self._redis.mget([cache_key(scope, each) for each in record_ids]))
        return {each: payload for each, payload in zip(record_ids, payloads or (), strict=False) if payload}

    async def put(self, scope: WorkspaceScope, entries: Sequence[tuple[UUID, bytes, timedelta]]) -> None:
        """Keeps each payload for the life that its result has left."""
        pipeline = self._redis.pipeline(transaction=False)
        for record_id, payload, life in entries:
            if (milliseconds := life // timedelta(milliseconds=1)) > 0:
                pipeline.set(cache_key(scope, record_id), payload, px=milliseconds)
        if len(pipeline):
            await self._attempt(pipeline.execute)

    async def forget(self, scope: WorkspaceScope, record_ids: Sequence[UUID]) -> None:
        if record_ids:
            await self._attempt(lambda: self._redis.delete(*(cache_key(scope, each) for each in record_ids)))

    async def count_request(self, tenant: str) -> int:
        """How many the tenant has made in this second, on all replicas. Without Redis, nobody is turned away."""
        key = f"factlayer:{tenant}:requests:{int(time.time())}"
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.incr(key)
        pipeline.expire(key, 5)
        counted = await self._attempt(pipeline.execute)
        return counted[0] if counted else 0

    async def is_up(self) -> bool:
        return bool(await self._attempt(self._redis.ping))

    async def _attempt(self, command: Callable[[], Awaitable[Any]]) -> Any:
        """None if Redis fails. It is then left alone for a moment, so that a hung one does not slow every request."""
        if time.monotonic() < self._paused_until:
            return None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await command()
        except (RedisError, OSError) as error:
            self._paused_until = time.monotonic() + PAUSE_AFTER_FAILURE_SECONDS
            log.warning("Redis is unavailable (%s); reading results from Postgres", type(error).__name__)
            return None
