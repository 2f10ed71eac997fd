"""Storing an export's lines again. The caller holds the lock of a log that it adds to."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

import asyncpg

from policies.exact_json import JsonObject, dumps
from policies.memory.relevance import index_terms
from policies.records.record import ChainLink
from policies.scope import Scope
from storage.data_rights.erasure import LONGEST_STATEMENT_SECONDS
from storage.data_rights.export import TABLES, owner_columns
from storage.memory.memories import meanings
from storage.postgres.database import Connection
from storage.records.conversations import Head

_OWN = "tenant = $1 AND conversation_key = $2"

_HOLDS_ANYTHING = f"""
SELECT last_seq > 0 OR EXISTS (SELECT FROM memories WHERE {_OWN}) OR EXISTS (SELECT FROM profiles WHERE {_OWN})
    OR EXISTS (SELECT FROM memory_files WHERE {_OWN})
FROM conversations WHERE {_OWN}
"""

_HASH_AT = f"""
SELECT sha256 FROM records WHERE {_OWN} AND seq = $3 UNION ALL SELECT sha256 FROM tombstones WHERE {_OWN} AND seq = $3
"""

# Capture leaves imported turns alone: the file holds the memories that were drawn from them, and not those erased.
_SET_HEAD = f"""
WITH read AS (UPDATE search_progress SET captured_seq = $3 WHERE {_OWN})
UPDATE conversations SET last_seq = $3, last_hash = $4, created_at = $5, updated_at = $6 WHERE {_OWN}
"""

_ADD_TOMBSTONE = """
INSERT INTO tombstones (tenant, conversation_key, id, seq, kind, occurred_at, task_id, message_id, digest, sha256,
                        erased_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
"""

# One that outlived its conversation's erasure, or came with another's results, gets its place back.
_ADD_INVALIDATION = """
INSERT INTO invalidations AS i (tenant, conversation_key, id, target, at, argument_marks, seq)
VALUES ($1, CASE WHEN $7::bigint IS NOT NULL THEN $2::uuid END, $3, $4, $5, $6, $7)
ON CONFLICT (tenant, id) DO UPDATE SET conversation_key = excluded.conversation_key, seq = $7 WHERE i.seq IS NULL
"""

_ADD_TERMS = """
INSERT INTO memory_terms (tenant, conversation_key, memory_id, term) SELECT $1, $2, $3, unnest($4::int[])
"""

# A memory may cite a document of the workspace, which no user's export holds.
_CITED_IS_HERE = "WHERE EXISTS (SELECT FROM records r WHERE r.tenant = given.tenant AND r.id = given.record_id)"

_IS_ERASED = """
SELECT true FROM tombstones t JOIN conversations c USING (tenant, conversation_key)
WHERE t.tenant = $1 AND c.user_key = $2 AND t.id = $3
"""

_HOLDS_OTHER_MEMORIES = f"SELECT true FROM memories WHERE {_OWN} AND ended_at IS NULL AND id <> ALL($3) LIMIT 1"


@contextmanager
def refusals_as_value_errors() -> Iterator[None]:
    try:
        yield
    except (asyncpg.IntegrityConstraintViolationError, asyncpg.DataError) as error:
        raise ValueError(type(error).__name__) from error


async def refresh_statistics(connection: Connection) -> None:
    """Updates the planner's statistics.

    Autovacuum cannot see this transaction's rows, and a plan made for empty tables takes quadratic time.
    """
    await connection.execute("ANALYZE (SKIP_LOCKED) records, tool_results", timeout=LONGEST_STATEMENT_SECONDS)


async def holds_anything(connection: Connection, log: Scope) -> bool:
    return bool(await connection.fetchval(_HOLDS_ANYTHING, *log.keys))


async def hash_at(connection: Connection, log: Scope, seq: int) -> bytes | None:
    sha256: bytes | None = await connection.fetchval(_HASH_AT, *log.keys, seq)
    return sha256


async def set_head(connection: Connection, log: Scope, head: Head, created_at: datetime, updated_at: datetime) -> None:
    await connection.execute(_SET_HEAD, *log.keys, head.seq, head.sha256, created_at, updated_at)


async def add_tombstone(connection: Connection, log: Scope, link: ChainLink) -> None:
    await connection.execute(_ADD_TOMBSTONE, *log.keys, *vars(link).values())


async def add_row(connection: Connection, log: Scope, type: str, fields: JsonObject) -> bool:
    """Stores a row. Returns False if its place is taken, or it cites a record that is not here."""
    if type == "invalidation":
        ended = fields["target"], datetime.fromisoformat(fields["at"]), fields["argument_marks"]
        await connection.execute(_ADD_INVALIDATION, *log.keys, fields["id"], *ended, fields["seq"])
        return True
    rows = f"SELECT * FROM {_given(type)} {_CITED_IS_HERE if type == 'memory_evidence' else ''}"
    statement = f"INSERT INTO {TABLES[type].name} {rows} ON CONFLICT DO NOTHING RETURNING true"
    added = bool(await connection.fetchval(statement, _as_row(log, type, fields)))
    if added and type == "memory":
        await connection.execute(_ADD_TERMS, *log.keys, fields["id"], index_terms(fields["text"], fields["subject"]))
        await meanings.add(connection, log, UUID(fields["id"]), None)
    return added


async def is_erased(connection: Connection, log: Scope, record_id: UUID) -> bool:
    """Tells whether a tombstone has the record's place in one of the user's own logs."""
    return bool(await connection.fetchval(_IS_ERASED, log.tenant, log.user_key, record_id))


async def holds_other_memories(connection: Connection, owner: Scope, memory_ids: Collection[UUID]) -> bool:
    return bool(await connection.fetchval(_HOLDS_OTHER_MEMORIES, *owner.keys, list(memory_ids)))


async def lacks_row(connection: Connection, log: Scope, type: str, fields: JsonObject) -> bool:
    """Tells whether a row that the user wrote is absent here, or different."""
    if type == "invalidation" or not (table := TABLES[type]).same_if:
        return False
    first, *others = table.same_if
    same = [f"t.{column} = given.{column}" for column in ("tenant", "conversation_key", first)]
    same += [f"t.{column} IS NOT DISTINCT FROM given.{column}" for column in others]
    statement = f"SELECT true FROM {table.name} t, {_given(type)} WHERE {' AND '.join(same)}"
    return not await connection.fetchval(statement, _as_row(log, type, fields))


def _given(type: str) -> str:
    return f"json_populate_record(NULL::{TABLES[type].name}, $1::json) AS given"


def _as_row(log: Scope, type: str, fields: JsonObject) -> str:
    readable = TABLES[type].readable.items()
    stored = {name: f"\\x{write(fields[name]).hex()}" for name, (_, write) in readable if fields[name] is not None}
    return dumps({**fields, **stored, **owner_columns(log)}).decode()
