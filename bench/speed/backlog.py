"""Holds background work off from outside, by taking its leases on every conversation."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import cast

from bench.speed.load import BenchmarkError
from bench.speed.stack import Store
from storage.postgres.database import Connection
from storage.search import progress

DRAIN_TIMEOUT_SECONDS = 900

_POLL_SECONDS = 0.2
_FOR_EVER = datetime(2999, 1, 1, tzinfo=UTC)
_UNCAPTURED = "SELECT count(*) FROM search_progress WHERE captured_seq < last_seq"


@asynccontextmanager
async def held(store: Store) -> AsyncIterator[None]:
    """Writers go on, and their work queues. It covers the conversations that exist, and fails if one was not held."""
    await store.connection.execute("UPDATE search_progress SET due_at = $1, capture_due_at = $1", _FOR_EVER)
    await store.connection.execute("VACUUM search_progress")
    yield
    if free := await store.connection.fetchval("SELECT count(*) FROM search_progress WHERE due_at <> $1", _FOR_EVER):
        raise BenchmarkError(f"The indexer was free to work on {free} conversations while it should have been held.")
    await store.connection.execute("UPDATE search_progress SET due_at = now(), capture_due_at = now()")


async def drained(store: Store, embeddings: bool = True) -> None:
    """Waits until no background work is left."""
    async with asyncio.timeout(DRAIN_TIMEOUT_SECONDS):
        while True:
            left = await progress.remaining(cast(Connection, store.connection), 0)
            if not (any(left) if embeddings else left.words) and not await store.connection.fetchval(_UNCAPTURED):
                return
            await asyncio.sleep(_POLL_SECONDS)
