"""Changing memories. The caller holds the lock on their owner's row."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID

from policies.memory import Memory
from policies.memory.relevance import index_terms
from policies.memory.statement import subject_key, wording_key
from policies.scope import Scope, UserScope
from storage.memory.memories.reading import Link
from storage.postgres.database import Connection
from storage.records.records import narrowest


@dataclass(frozen=True)
class ConsolidationProgress:
    """The last `seq` that consolidation has read, and the last that the model has."""

    seq: int = 0
    model_seq: int = 0


_OWN = "tenant = $1 AND conversation_key = $2"

_NEXT_VERSION = f"SELECT max(version) + 1 FROM memories WHERE {_OWN} AND chain_id = $3"

_ADD = """
WITH added AS (
    INSERT INTO memories (tenant, conversation_key, id, chain_id, version, kind, text, subject, wording_key,
                          subject_key, importance, precedence, origin, stated_at, created_at, active_at, review_at,
                          reflected, speaker, expires_at, untrusted, tentative)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
            $13 IN ('reflection', 'capture'), $21, $22, $23, $24)
), linked AS (
    INSERT INTO memory_links (tenant, conversation_key, memory_id, other_id, relation)
    SELECT $1, $2, $3, * FROM unnest($18::uuid[], $19::text[]) ON CONFLICT DO NOTHING
)
INSERT INTO memory_terms (tenant, conversation_key, memory_id, term) SELECT $1, $2, $3, unnest($20::int[])
"""

# Stronger than a foreign key's lock, so that a retraction either is seen or sees the new memory.
_LOCK_RECORDS = "SELECT count(*) FROM (SELECT FROM records WHERE tenant = $1 AND id = ANY($2) ORDER BY id FOR UPDATE) r"
_ANY_RETRACTED = "SELECT EXISTS (SELECT FROM retractions WHERE tenant = $1 AND record_id = ANY($2))"

_CITE = """
INSERT INTO memory_evidence (tenant, conversation_key, memory_id, record_id)
SELECT $1, $2, $3, unnest($4::uuid[]) ON CONFLICT DO NOTHING
"""

_NAME = f"""
WITH named AS (UPDATE memories SET subject = $4, subject_key = $5 WHERE {_OWN} AND id = $3)
INSERT INTO memory_terms (tenant, conversation_key, memory_id, term)
SELECT $1, $2, $3, unnest($6::int[]) ON CONFLICT DO NOTHING
"""

_END = f"UPDATE memories SET ended_at = $4, ending = $5 WHERE {_OWN} AND id = ANY($3) AND ended_at IS NULL"

_RETIRE_TENTATIVE = f"""
UPDATE memories SET ended_at = greatest($4, created_at), ending = 'retired'
WHERE {_OWN} AND tentative AND ended_at IS NULL
  AND id IN (SELECT memory_id FROM memory_evidence WHERE tenant = $1 AND record_id = ANY($3))
"""

_ACTIVATE = f"UPDATE memories SET active_at = $4, tentative = false WHERE {_OWN} AND id = $3"

# Whoever only reviews a memory ($5) and keeps it has seen its conflicts, and decided that both sides hold.
_REVIEWED = f"""
WITH settled AS (
    UPDATE memory_links SET relation = 'related'
    WHERE $5 AND {_OWN} AND relation = 'conflict' AND (memory_id = $3 OR other_id = $3)
)
UPDATE memories SET review_at = $4 WHERE {_OWN} AND id = $3
"""

# The memories that cite the record ($2), and nothing that still stands.
_UNSUPPORTED = """
UPDATE memories m SET review_at = least(m.review_at, $3),
    ended_at = CASE WHEN m.origin = 'capture' THEN greatest($3, m.created_at) END,
    ending = CASE WHEN m.origin = 'capture' THEN 'retired' END
FROM memory_evidence cited
WHERE cited.tenant = $1 AND cited.record_id = $2 AND m.tenant = $1 AND m.id = cited.memory_id
  AND m.ended_at IS NULL AND NOT EXISTS (
    SELECT FROM memory_evidence e WHERE e.tenant = $1 AND e.memory_id = m.id
    AND NOT EXISTS (SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = e.record_id))
"""

_REFLECTED = (
    f"UPDATE memories SET reflected = true WHERE {_OWN} AND id <= $3 AND active_at IS NOT NULL AND NOT reflected"
)

_PROGRESS = "SELECT seq, model_seq FROM consolidations WHERE tenant = $1 AND read_key = $2 AND scope_key = $3"

_ADVANCE = """
INSERT INTO consolidations AS c (tenant, read_key, scope_key, conversation_key, seq, model_seq)
VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (tenant, read_key, scope_key) DO UPDATE SET seq = greatest(c.seq, $5), model_seq = greatest(c.model_seq, $6)
"""


async def next_version(connection: Connection, owner: Scope, chain_id: UUID) -> int:
    version: int = await connection.fetchval(_NEXT_VERSION, *owner.keys, chain_id)
    return version


async def add(connection: Connection, owner: Scope, memory: Memory, links: Sequence[Link]) -> None:
    await connection.execute(
        _ADD,
        *(*owner.keys, memory.id, memory.chain_id, memory.version, memory.kind, memory.text, memory.subject),
        *(wording_key(memory.text), subject_key(memory.subject) if memory.subject else None),
        *(memory.importance, memory.precedence, memory.origin),
        *(memory.stated_at, memory.since, None if memory.status == "proposed" else memory.since, memory.review_at),
        *([link.id for link in links], [link.relation for link in links], index_terms(memory.text, memory.subject)),
        *(memory.speaker, memory.expires_at, memory.untrusted, memory.status == "tentative"),
    )
    await cite(connection, owner, memory.id, memory.evidence)


async def hold_evidence(
    connection: Connection, owner: Scope, record_ids: Sequence[UUID], *, may_be_retracted: bool
) -> bool:
    """Locks the records that a draft cites. Returns False if one was erased or retracted since it was judged."""
    if not record_ids:
        return True
    if await connection.fetchval(_LOCK_RECORDS, owner.tenant, record_ids) < len(set(record_ids)):
        return False
    return may_be_retracted or not await connection.fetchval(_ANY_RETRACTED, owner.tenant, record_ids)


async def cite(connection: Connection, owner: Scope, memory_id: UUID, record_ids: Sequence[UUID]) -> None:
    if record_ids:
        await connection.execute(_CITE, *owner.keys, memory_id, record_ids)


async def name(connection: Connection, owner: Scope, memory_id: UUID, subject: str) -> None:
    await connection.execute(_NAME, *owner.keys, memory_id, subject, subject_key(subject), index_terms(subject))


async def end(
    connection: Connection,
    owner: Scope,
    memories: Sequence[Memory],
    ending: Literal["superseded", "retired"],
    now: datetime,
) -> None:
    if memories:
        await connection.execute(_END, *owner.keys, [memory.id for memory in memories], now, ending)


async def activate(connection: Connection, owner: Scope, memory_id: UUID, now: datetime) -> None:
    await connection.execute(_ACTIVATE, *owner.keys, memory_id, now)


async def retire_tentative(connection: Connection, owner: Scope, retired: Memory, now: datetime) -> None:
    """Retires the tentative memories from the same turns, which whoever retires a memory has not seen listed."""
    await connection.execute(_RETIRE_TENTATIVE, *owner.keys, retired.evidence, now)


async def note_review(
    connection: Connection, owner: Scope, memory_id: UUID, next_review: datetime, settles: bool
) -> None:
    await connection.execute(_REVIEWED, *owner.keys, memory_id, next_review, settles)


async def note_retraction(connection: Connection, scope: UserScope, record_id: UUID, now: datetime) -> None:
    """Makes what loses its last evidence due for review, and retires it if nobody had chosen to keep it.

    The rest stays in force, since clearing a chat retracts its turns too. No version is added, so no lock is needed.
    """
    await connection.execute(_UNSUPPORTED, scope.tenant, record_id, now)


async def note_reflection(connection: Connection, owner: Scope, up_to: UUID) -> None:
    await connection.execute(_REFLECTED, *owner.keys, up_to)


async def progress(connection: Connection, scope: Scope) -> ConsolidationProgress:
    row = await connection.fetchrow(_PROGRESS, *scope.keys, narrowest(scope)[1])
    return ConsolidationProgress(**row) if row else ConsolidationProgress()


async def advance(connection: Connection, scope: Scope, to: ConsolidationProgress) -> None:
    keys = *scope.keys, narrowest(scope)[1], scope.user_log.conversation_key
    await connection.execute(_ADVANCE, *keys, to.seq, to.model_seq)
