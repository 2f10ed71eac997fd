"""The background work on the search index: embeddings, and passages that have to be made again."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import replace

from policies.search.passages import Span, pages_of
from policies.search.ranking import PassagePosition
from service.runtime.background import in_background
from service.runtime.stores import Stores
from service.runtime.threads import off_the_loop
from service.search.embedding import EmbedderError
from storage.context import summary
from storage.postgres.database import UnavailableError
from storage.records import conversations
from storage.search import originals, passages, progress
from storage.search.originals import Original, size_of
from storage.search.progress import IndexBacklog, IndexJob, LeaseLostError, PassageTotals

POLL_SECONDS = 0.5
RETRY_SECONDS = 5

_RECORDS_AT_ONCE = 500
_PASSAGES_AT_ONCE = 32
_WORK_OF_EMBEDDING = 30  # a record's, where finding its terms is 1

_log = logging.getLogger(__name__)


def indexing_in_background(stores: Stores) -> AbstractAsyncContextManager[None]:
    """Keeps the embedder loaded and the index up to date.

    Stopping abandons the step in hand, which another worker takes up when its lease ends.
    """
    return in_background(stores.embedder.keep_ready(), _keep_up(stores))


async def rebuild(stores: Stores) -> AsyncIterator[tuple[int, IndexBacklog]]:
    """Queues every record and works beside any other workers. Yields the work left that it can do, until that is 0."""
    await stores.embedder.load()
    async with stores.database.connection() as connection:
        await progress.queue_all(connection)
    while True:
        model = stores.embedder.model_key
        async with stores.database.connection() as connection:
            left = await progress.remaining(connection, model)
        work = left.words + (0 if model is None else _WORK_OF_EMBEDDING * left.embeddings)
        yield work, left
        if not work:
            return
        until = time.monotonic() + POLL_SECONDS
        while time.monotonic() < until:
            if not await step(stores):
                await asyncio.sleep(until - time.monotonic())


async def step(stores: Stores) -> bool:
    """Does one batch of the most urgent work. False if there was none."""
    model = stores.embedder.model_key
    async with stores.database.connection() as connection:
        claim = await progress.claim(connection, model)
    if claim is None:
        return False
    with suppress(LeaseLostError):
        if claim.indexed_seq < claim.last_seq or model is None:
            await _index_words(stores, claim)
        else:
            await _embed(stores, claim, model)
    return True


async def _keep_up(stores: Stores) -> None:
    queued_for: set[int | None] = set()
    while True:
        try:
            if (model := stores.embedder.model_key) not in queued_for:
                async with stores.database.connection() as connection:
                    await progress.queue_outdated(connection, model)
                queued_for.add(model)
            if not await step(stores):
                await asyncio.sleep(POLL_SECONDS)
        except UnavailableError:
            await asyncio.sleep(RETRY_SECONDS)
        except Exception as error:  # the conversation waits out its lease, and the others go on
            _log.error("A step of indexing failed with %s and will be tried again.", type(error).__name__)
            await asyncio.sleep(POLL_SECONDS)


async def _index_words(stores: Stores, claim: IndexJob) -> None:
    """Rebuilds passages and remarks, replacing the old ones in one transaction so that no reader meets a gap."""
    async with stores.database.connection() as connection:
        read = await originals.between(connection, claim.scope, claim.indexed_seq, claim.last_seq, _RECORDS_AT_ONCE)
    records = await off_the_loop(size_of(read), lambda: [each.decoded() for each in read])
    rows = await off_the_loop(size_of(read), passages.rows_of, claim.scope, records)
    remarks = await off_the_loop(size_of(read), summary.remark_rows, claim.scope, records)
    last_seq = read[-1].seq if read else claim.last_seq
    done = replace(
        claim, indexed_seq=last_seq, embedded_seq=min(claim.embedded_seq, claim.indexed_seq), embedded_parts=0
    )
    async with stores.database.transaction() as connection:
        await conversations.hold(connection, claim.scope)
        await summary.replace_remarks(connection, claim.scope, [each.id for each in read], remarks)
        await progress.release(connection, done, await passages.replace(connection, claim, rows, last_seq))


async def _embed(stores: Stores, claim: IndexJob, model: int) -> None:
    scope = claim.scope
    async with stores.database.connection() as connection:
        spans = await passages.to_embed(connection, claim, _PASSAGES_AT_ONCE)
        records = list(dict.fromkeys(place[:2] for place in spans))
        read = await originals.at(connection, scope.tenant, [scope.user_key], records)
    texts = await off_the_loop(size_of(read), _texts, read, spans)
    try:
        vectors = await stores.embedder.embed(list(texts.values()))
    except EmbedderError:  # the embedder has said why, and gives no model key until it works again
        async with stores.database.connection() as connection:
            await progress.release(connection, claim, PassageTotals())
        return
    if len(texts) == len(spans) < _PASSAGES_AT_ONCE:
        done = replace(claim, embedded_seq=claim.indexed_seq, embedded_parts=0)
    else:
        last = max(texts or spans)
        done = replace(claim, embedded_seq=last.seq - 1, embedded_parts=last.part + 1)
    embedded = {place: vector for place, vector in zip(texts, vectors, strict=True) if vector}
    async with stores.database.transaction() as connection:
        await conversations.hold(connection, scope)
        await passages.add_embeddings(connection, scope, model, embedded)
        await progress.release(connection, done, PassageTotals())


def _texts(read: Sequence[Original], spans: dict[PassagePosition, Span]) -> dict[PassagePosition, str]:
    pages = {each.seq: pages_of(each.decoded().body) for each in read}
    return {
        place: pages[place.seq][span.page][span.start : span.end] for place, span in spans.items() if place.seq in pages
    }
