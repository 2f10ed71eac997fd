"""Writing passages and their embeddings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias
from uuid import UUID

from policies.records.record import Body, Record, Turn
from policies.scope import Scope
from policies.search.packing import PackedPassage, pack_passages
from policies.search.passages import INDEX_VERSION, Span
from policies.search.ranking import PassagePosition
from storage.postgres.database import Connection
from storage.postgres.rows import NewRow, insert
from storage.search.progress import IndexJob, PassageTotals, Priority

Vector: TypeAlias = Sequence[float]

_MOST_RESULT_PARTS_EMBEDDED = 4
_MOST_TURN_PARTS_EMBEDDED = 16


@dataclass(frozen=True)
class PassageRows:
    """Passages ready to be inserted."""

    values: list[NewRow]
    sizes: PassageTotals


# Counts the passages of the records $4 to $5. If the records before them are not all indexed, that is work to do.
_KEPT_UP = "g.indexed_seq = $4::bigint - 1 AND g.version = excluded.version"
_COUNT = f"""
INSERT INTO search_progress AS g (tenant, conversation_key, user_key, last_seq, passages, length, has_speakers, version,
                                  indexed_seq, embedded_seq, embedded_parts, need, due_at)
VALUES ($1, $2, $3, $5::bigint, $6, $7, $8, $9, CASE WHEN $4::bigint = 1 THEN $5 ELSE 0 END, 0, 0,
        CASE WHEN $4 = 1 THEN {Priority.RECENT} ELSE {Priority.WORDS} END, now())
ON CONFLICT (tenant, conversation_key) DO UPDATE SET
    last_seq = $5, passages = g.passages + $6, length = g.length + $7, has_speakers = g.has_speakers OR $8,
    indexed_seq = CASE WHEN {_KEPT_UP} THEN $5 ELSE g.indexed_seq END,
    need = CASE WHEN {_KEPT_UP} THEN {Priority.RECENT} ELSE {Priority.WORDS} END
"""

_REMOVE = """
WITH removed AS (
    DELETE FROM passages WHERE tenant = $1 AND conversation_key = $2 AND seq > $3 AND seq <= $4 RETURNING length
)
SELECT count(*), coalesce(sum(length), 0) FROM removed
"""

_TO_EMBED = f"""
SELECT seq, part, page, first_character, end_character FROM passages
WHERE tenant = $1 AND conversation_key = $2 AND (seq, part) >= ($3::bigint + 1, $4) AND seq <= $5
  AND (kind = 'document'
       OR part < CASE kind WHEN 'turn' THEN {_MOST_TURN_PARTS_EMBEDDED} ELSE {_MOST_RESULT_PARTS_EMBEDDED} END)
ORDER BY seq, part LIMIT $6
"""

# A passage that was erased meanwhile gets no embedding.
_EMBED = """
INSERT INTO embeddings (tenant, conversation_key, seq, part, task_key, kind, occurred_at, model, vector)
SELECT $1, $2, given.seq, given.part, p.task_key, p.kind, p.occurred_at, $3, given.vector::halfvec
FROM unnest($4::bigint[], $5::integer[], $6::text[]) AS given(seq, part, vector), LATERAL (
    SELECT * FROM passages WHERE tenant = $1 AND conversation_key = $2 AND seq = given.seq AND part = given.part
    FOR KEY SHARE
) p
ON CONFLICT (tenant, conversation_key, seq, part) DO UPDATE SET model = excluded.model, vector = excluded.vector
"""


def salt_of(user_key: UUID) -> int:
    """Terms are stored XORed with this, which leaves their sign as it is."""
    return user_key.int & 0x7FFFFFFF


def vector_text(vector: Vector) -> str:
    return f"[{('%.5f,' * len(vector) % tuple(vector))[:-1]}]"


def rows_of(
    scope: Scope, records: Sequence[Record[Body]], packed: Mapping[int, Sequence[PackedPassage]] | None = None
) -> PassageRows:
    """Builds the rows of these records. `packed` has, by position, the passages that were worked out already."""
    salt, length = salt_of(scope.user_key), 0
    values: list[NewRow] = []
    for position, record in enumerate(records):
        passages = packed[position] if packed and position in packed else pack_passages(record.body, salt)
        for part, passage in enumerate(passages):
            values.append(
                {
                    "tenant": scope.tenant,
                    "conversation_key": scope.conversation_key,
                    "user_key": scope.user_key,
                    "task_key": scope.key_of_task(record.task_id),
                    "seq": record.seq,
                    "part": part,
                    "record_id": record.id,
                    "kind": record.body.kind,
                    "occurred_at": record.occurred_at,
                    "page": passage.span.page,
                    "first_character": passage.span.start,
                    "end_character": passage.span.end,
                    "length": passage.length,
                    "terms": passage.terms,
                    "counts": passage.counts,
                }
            )
            length += passage.length
    has_speakers = any(isinstance(record.body, Turn) and record.body.name for record in records)
    return PassageRows(values, PassageTotals(len(values), length, has_speakers))


async def add(connection: Connection, scope: Scope, rows: PassageRows, first_seq: int, last_seq: int) -> None:
    """Inserts the passages of new records, and queues them to be embedded."""
    await insert(connection, "passages", rows.values)
    await connection.execute(_COUNT, *scope.log_keys, first_seq, last_seq, *rows.sizes, INDEX_VERSION)


async def replace(connection: Connection, claim: IndexJob, rows: PassageRows, last_seq: int) -> PassageTotals:
    """Replaces the passages of the records after the indexed ones, up to `last_seq`. Returns the change in size."""
    scope = claim.scope
    [(count, length)] = await connection.fetch(
        _REMOVE, scope.tenant, scope.conversation_key, claim.indexed_seq, last_seq
    )
    await insert(connection, "passages", rows.values)
    return PassageTotals(rows.sizes.passages - count, rows.sizes.length - length, rows.sizes.has_speakers)


async def to_embed(connection: Connection, claim: IndexJob, limit: int) -> dict[PassagePosition, Span]:
    tenant, key = claim.scope.tenant, claim.scope.conversation_key
    rows = await connection.fetch(
        _TO_EMBED, tenant, key, claim.embedded_seq, claim.embedded_parts, claim.indexed_seq, limit
    )
    return {PassagePosition(key, seq, part): Span(*span) for seq, part, *span in rows}


async def add_embeddings(
    connection: Connection, scope: Scope, model: int, vectors: dict[PassagePosition, Vector]
) -> None:
    rows = [(place.seq, place.part, vector_text(vector)) for place, vector in vectors.items()]
    if rows:
        await connection.execute(_EMBED, scope.tenant, scope.conversation_key, model, *zip(*rows, strict=True))
