"""The two stores that every use case works on, and the embedder."""

from collections.abc import AsyncIterator, Iterable, MutableMapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from cachetools import TTLCache

from policies.context.entries import Entry
from policies.records.record import ToolResult, decode_result
from policies.reuse.freshness import CandidateResult, Moment, why_unusable
from policies.scope import WorkspaceScope
from service.runtime import metrics
from service.runtime.settings import Settings
from service.runtime.threads import off_the_loop
from service.search.embedding import Embedder
from storage.postgres.database import MOST_BYTES_READ, Database
from storage.reuse import results
from storage.reuse.cache import ResultCache

ENTRY_BYTES = 48 * 1024 * 1024
ENTRY_SECONDS = 600
_ENTRY_OVERHEAD_BYTES = 2000  # an estimate of the Python objects around a record's text


def _entry_cache() -> MutableMapping[tuple[str, UUID, UUID], Entry[Any]]:
    return TTLCache(ENTRY_BYTES, ENTRY_SECONDS, getsizeof=lambda entry: entry.size + _ENTRY_OVERHEAD_BYTES)


@dataclass(frozen=True)
class Stores:
    database: Database
    cache: ResultCache
    embedder: Embedder
    captures_by_default: bool
    """In a workspace that has made no choice."""
    entries: MutableMapping[tuple[str, UUID, UUID], Entry[Any]] = field(default_factory=_entry_cache)
    """Records as prompts need them, by tenant, conversation and id. Each step of a task reads the same ones again.

    Postgres still says which of them are visible, so one that is retracted or erased is never used.
    """


@asynccontextmanager
async def open_stores(settings: Settings) -> AsyncIterator[Stores]:
    database_url, redis_url = settings.urls()
    key = settings.embedder_api_key.get_secret_value() if settings.embedder_api_key else None
    async with (
        Database.open(database_url) as database,
        ResultCache.open(redis_url) as cache,
        aclosing(Embedder(settings.embedder, key)) as embedder,
    ):
        yield Stores(database, cache, embedder, settings.capture)


async def read_bodies(
    stores: Stores, scope: WorkspaceScope, candidates: Iterable[CandidateResult], moment: Moment
) -> dict[UUID, ToolResult]:
    """Returns results from Redis, or else from Postgres, and puts the live ones back in Redis."""
    wanted = {candidate.id: candidate for candidate in candidates}
    payloads = await stores.cache.get(scope, list(wanted))
    metrics.count_cache_reads(len(wanted), len(payloads))
    if missing := [record_id for record_id in wanted if record_id not in payloads]:
        async with stores.database.connection() as connection:
            read = await results.payloads(connection, scope, missing)
        if moment.as_of is None:
            live = [wanted[record_id] for record_id in read if not why_unusable(wanted[record_id], moment)]
            await stores.cache.put(
                scope, [(each.id, read[each.id], each.expires_at(moment) - moment.now) for each in live]
            )
        payloads |= read
    size = sum(map(len, payloads.values()))
    return await off_the_loop(size, lambda: {record_id: decode_result(each) for record_id, each in payloads.items()})


def within_size(candidates: Iterable[CandidateResult], most_bytes: int = MOST_BYTES_READ) -> list[CandidateResult]:
    """Returns the candidates, taken in order, whose bodies fit in `most_bytes` together."""
    kept = []
    for candidate in candidates:
        if candidate.size <= most_bytes:
            kept.append(candidate)
            most_bytes -= candidate.size
    return kept
