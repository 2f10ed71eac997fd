"""The background work on memory: reading users' new turns for what lasts, and embedding memories that lack a vector."""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import replace

from policies.memory import MemoryDraft
from policies.memory.appraisal import appraise_words
from policies.memory.capture import TURNS_LOOKED_BACK, candidates_in, drafts_of
from policies.memory.gate import refusal
from policies.scope import Scope, WorkspaceScope
from service.memory.appraising import appraise_all
from service.memory.remembering import admit_all
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime import clock
from service.runtime.background import in_background
from service.runtime.stores import Stores
from storage.memory import capture
from storage.memory.capture import Backlog
from storage.memory.memories import meanings
from storage.postgres.database import Connection, UnavailableError
from storage.records import conversations
from storage.search.progress import LeaseLostError

POLL_SECONDS = 0.5
RETRY_SECONDS = 5

_MEMORIES_AT_ONCE = 32

_log = logging.getLogger(__name__)


def capturing_in_background(stores: Stores) -> AbstractAsyncContextManager[None]:
    """Runs capture until the block is left.

    Stopping abandons the step in hand, which another worker takes up when its lease ends.
    """
    return in_background(_keep_up(stores))


async def is_enabled(stores: Stores, scope: WorkspaceScope) -> bool:
    async with stores.database.connection() as connection:
        return await capture.is_enabled(connection, scope, stores.captures_by_default)


async def set_enabled(stores: Stores, scope: WorkspaceScope, enabled: bool, attempt: IdempotentRequest | None) -> None:
    """Turns capture on or off for a workspace.

    What was said while capture was off stays unread when it is turned on.
    """
    was_enabled = await is_enabled(stores, scope)

    async def write(connection: Connection) -> bool:
        await capture.choose(connection, scope, enabled)
        if not (was_enabled and enabled):
            await capture.skip_unread(connection, scope)
        return True

    await write_once(stores.database, scope, attempt, bool, write)


async def read_turns(
    stores: Stores, scope: Scope, after: int, last: int, *, unasked: bool
) -> tuple[list[tuple[int, MemoryDraft]], int]:
    """Returns the drafts in the next user turns after a `seq`, each with its turn's, and the `seq` that was reached."""
    async with stores.database.connection() as connection:
        turns, reached = await capture.turns(connection, scope, after, last, TURNS_LOOKED_BACK)
    candidates = await asyncio.to_thread(candidates_in, turns, after, unasked) if turns else []
    if not candidates:
        return [], reached
    embedder, texts = stores.embedder, [each.cued.text for each in candidates]
    if embedder.is_default:
        return await asyncio.to_thread(drafts_of, candidates, await appraise_all(embedder, texts), unasked), reached
    # The classifier cannot read another model's vectors, which may be paid for, so only what is kept gets one.
    found = await asyncio.to_thread(lambda: drafts_of(candidates, list(map(appraise_words, texts)), unasked))
    appraisals = await appraise_all(embedder, [draft.text for _, draft in found])
    return [
        (seq, replace(draft, appraisal=each)) for (seq, draft), each in zip(found, appraisals, strict=True)
    ], reached


async def step(stores: Stores) -> bool:
    """Reads one batch of one conversation's turns. Returns False if none was waiting."""
    async with stores.database.connection() as connection:
        backlog = await capture.claim(connection)
    if backlog is None:
        return False
    with suppress(LeaseLostError):
        await _capture(stores, backlog)
    return True


async def _capture(stores: Stores, backlog: Backlog) -> None:
    """Keeps what lasts in a backlog's next turns.

    The memories and the progress commit together, so a crash neither loses a turn nor reads it twice.
    """
    scope, embedder = backlog.scope, stores.embedder
    enabled = stores.captures_by_default if backlog.enabled is None else backlog.enabled
    found, reached = list[tuple[int, MemoryDraft]](), backlog.last_seq
    if enabled:
        found, reached = await read_turns(stores, scope, backlog.captured_seq, backlog.last_seq, unasked=True)
    today = clock.now().date()
    drafts = [draft for _, draft in found if draft.trusted and not refusal(draft, [], today)]
    async with stores.database.transaction() as connection:
        if drafts:
            await conversations.lock(connection, scope.user_log, clock.now())
            await conversations.hold(connection, scope)
            await admit_all(connection, scope.user_log, drafts)
        read_again = enabled and embedder.is_default and embedder.model_key is None
        if not await capture.release(connection, backlog, reached, read_again=read_again):
            raise LeaseLostError


async def _embed_memories(stores: Stores) -> bool:
    async with stores.database.connection() as connection:
        waiting = await meanings.unembedded(connection, _MEMORIES_AT_ONCE)
    if appraisals := await appraise_all(stores.embedder, [each.text for each in waiting]):
        async with stores.database.connection() as connection:
            await meanings.fill(connection, waiting, appraisals)
    return bool(waiting)


async def _keep_up(stores: Stores) -> None:
    """Turns wait while the embedder first loads. If it fails they are read by words, and again when it works."""
    embedder, last_model = stores.embedder, None
    while True:
        try:
            if (model := embedder.model_key) is not None and model != last_model:
                async with stores.database.connection() as connection:
                    await meanings.queue_outdated(connection, model)
                    await capture.queue_rereads(connection)
            last_model = model
            embedded = model is not None and await _embed_memories(stores)
            is_loading = model is None and embedder.is_expected
            if is_loading or not (await step(stores) or embedded):
                await asyncio.sleep(POLL_SECONDS)
        except UnavailableError:
            await asyncio.sleep(RETRY_SECONDS)
        except Exception as error:  # the conversation waits out its lease, and the others go on
            _log.error("A step of capture failed with %s and will be tried again.", type(error).__name__)
            await asyncio.sleep(POLL_SECONDS)
