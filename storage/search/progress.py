"""The queue of indexing work: one row for each conversation, claimed with a lease.

`seq` has no gaps and commits in order, so a number says how far a conversation has come. The queue is the one thing
that is read across tenants.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple
from uuid import UUID

from policies.scope import Scope
from policies.search.passages import INDEX_VERSION
from storage.postgres.database import Connection

EMBEDDING_LEASE_SECONDS = 30
WORDS_LEASE_SECONDS = 180  # a document is indexed in one step
QUEUED_AT_ONCE = 1000  # conversations, whose writers wait meanwhile


class Priority(IntEnum):
    """The most urgent first."""

    WORDS = 0
    RECENT = 1
    """Embeddings, for a conversation that was just written to or searched."""
    BACKLOG = 2


class PassageTotals(NamedTuple):
    passages: int = 0
    length: int = 0
    has_speakers: bool = False


@dataclass(frozen=True)
class IndexJob:
    scope: Scope
    lease: datetime
    last_seq: int
    indexed_seq: int
    embedded_seq: int
    embedded_parts: int


class LeaseLostError(Exception):
    """The conversation was erased, reset, or taken over by another worker."""


# In these statements $1 is the index version, and $2 the model, or NULL where there is none to embed with.
UNINDEXED = "CASE WHEN g.version < $1 THEN g.last_seq ELSE g.last_seq - g.indexed_seq END"
UNEMBEDDED = "CASE WHEN g.version < $1 OR g.model <> $2 THEN g.last_seq ELSE g.last_seq - g.embedded_seq END"
OUTDATED = f"(g.version < $1 AND g.need IS DISTINCT FROM {Priority.WORDS} OR g.model <> $2)"

# A worker takes only what is its model's or nobody's, so workers with different models never undo each other's work.
_OURS = f"""g.need <= CASE WHEN $2::integer IS NULL THEN {Priority.WORDS} ELSE {Priority.BACKLOG} END
    AND g.version <= $1 AND (g.need = {Priority.WORDS} OR g.model IS NULL OR g.model = $2)"""

_CLAIM = f"""
WITH next AS (
    SELECT tenant, conversation_key FROM search_progress g WHERE {_OURS} AND g.due_at <= now()
    ORDER BY need, due_at LIMIT 1 FOR UPDATE SKIP LOCKED
)
UPDATE search_progress g SET
    due_at = clock_timestamp() + interval '1 second'
        * CASE WHEN need = {Priority.WORDS} THEN {WORDS_LEASE_SECONDS} ELSE {EMBEDDING_LEASE_SECONDS} END,
    indexed_seq = CASE WHEN version < $1 THEN 0 ELSE indexed_seq END, version = $1, model = coalesce(model, $2)
FROM next JOIN conversations c USING (tenant, conversation_key)
WHERE g.tenant = next.tenant AND g.conversation_key = next.conversation_key
RETURNING c.tenant, c.workspace_id, c.user_id, c.conversation_id,
          g.due_at, g.last_seq, g.indexed_seq, g.embedded_seq, g.embedded_parts
"""

# Gives the conversation back, to the end of the queue. Writers have gone on meanwhile, so `last_seq` is read anew.
_RELEASE = f"""
UPDATE search_progress SET
    indexed_seq = greatest(indexed_seq, $4), embedded_seq = $5, embedded_parts = $6, due_at = now(),
    passages = passages + $7, length = length + $8, has_speakers = has_speakers OR $9,
    need = CASE WHEN greatest(indexed_seq, $4) < last_seq THEN {Priority.WORDS}
                WHEN $5 = last_seq THEN NULL WHEN need = {Priority.WORDS} THEN {Priority.BACKLOG} ELSE need END
WHERE tenant = $1 AND conversation_key = $2 AND due_at = $3
RETURNING true
"""


def _requeue(condition: str, need: Priority) -> str:
    """Returns SQL that queues conversations for a model.

    A change of model starts the embeddings again, and ends the lease of whoever was making the old ones.
    """
    return f"""
UPDATE search_progress g SET
    need = CASE WHEN {UNINDEXED} > 0 THEN {Priority.WORDS} ELSE {need} END, model = coalesce($2, model),
    embedded_seq = CASE WHEN model <> $2 THEN 0 ELSE embedded_seq END,
    embedded_parts = CASE WHEN model <> $2 THEN 0 ELSE embedded_parts END,
    due_at = CASE WHEN model <> $2 THEN now() ELSE due_at END
WHERE (tenant, conversation_key) IN (
    SELECT tenant, conversation_key FROM search_progress g WHERE {condition}
    LIMIT {QUEUED_AT_ONCE} FOR UPDATE SKIP LOCKED)
"""


_QUEUE_OUTDATED = _requeue(OUTDATED, Priority.BACKLOG)
_HURRY = _requeue(f"tenant = $3 AND user_key = ANY($4) AND ({OUTDATED} OR need = {Priority.BACKLOG})", Priority.RECENT)

# Goes by key, since workers give a conversation its version again meanwhile. Returns the last key that it queued.
_QUEUE_AFTER = f"""
WITH queued AS (
    UPDATE search_progress SET version = 0, need = {Priority.WORDS}, due_at = now()
    WHERE (tenant, conversation_key) IN (
        SELECT tenant, conversation_key FROM search_progress WHERE (tenant, conversation_key) > ($1, $2)
        ORDER BY tenant, conversation_key LIMIT {QUEUED_AT_ONCE} FOR UPDATE)
    RETURNING tenant, conversation_key
)
SELECT tenant, conversation_key FROM queued ORDER BY tenant DESC, conversation_key DESC LIMIT 1
"""

_REMAINING = f"""
SELECT coalesce(sum({UNINDEXED}), 0) AS words,
       coalesce(sum({UNEMBEDDED}) FILTER (WHERE g.model IS NULL OR g.model = $2), 0) AS embeddings,
       coalesce(sum({UNEMBEDDED}) FILTER (WHERE g.model <> $2), 0) AS of_other_models
FROM search_progress g WHERE g.need IS NOT NULL AND g.version <= $1
"""


class IndexBacklog(NamedTuple):
    """Records, across all tenants."""

    words: int
    embeddings: int
    of_other_models: int


async def claim(connection: Connection, model: int | None) -> IndexJob | None:
    row = await connection.fetchrow(_CLAIM, INDEX_VERSION, model)
    return IndexJob(Scope(*row[:4]), *row[4:]) if row else None


async def release(connection: Connection, done: IndexJob, change: PassageTotals) -> None:
    """Ends the lease and stores the progress in `done`. Call it last in the transaction that did the work."""
    keys = done.scope.tenant, done.scope.conversation_key, done.lease
    if not await connection.fetchval(
        _RELEASE, *keys, done.indexed_seq, done.embedded_seq, done.embedded_parts, *change
    ):
        raise LeaseLostError


async def queue_outdated(connection: Connection, model: int | None) -> None:
    """Queues what an older version indexed or another model embedded, in batches so as not to hold up writers."""
    while await connection.execute(_QUEUE_OUTDATED, INDEX_VERSION, model) != "UPDATE 0":
        pass


async def hurry(connection: Connection, tenant: str, user_keys: Sequence[UUID], model: int | None) -> None:
    await connection.execute(_HURRY, INDEX_VERSION, model, tenant, user_keys)


async def queue_all(connection: Connection) -> None:
    """Queues every conversation, in batches so as not to hold up writers. Call it outside a transaction."""
    after: tuple[object, ...] = "", UUID(int=0)
    while last := await connection.fetchrow(_QUEUE_AFTER, *after):
        after = tuple(last)


async def remaining(connection: Connection, model: int | None) -> IndexBacklog:
    [row] = await connection.fetch(_REMAINING, INDEX_VERSION, model)
    return IndexBacklog(*map(int, row))
