"""What a tool result leaves beside its record: the row that decisions read, and the invalidations of a write."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

import asyncpg

from policies.exact_json import Json, dumps
from policies.freshness import Candidate, Source
from policies.language import storable
from policies.pace import Repeat
from policies.provenance import Provenance
from policies.scope import Scope, WorkspaceScope, key_of
from policies.tools import UNMARKED, Call, argument_marks
from storage.database import Connection
from storage.records import Sealed
from storage.results import REPEATS, read_repeats

_LONGEST_NAME = 256


@dataclass(frozen=True)
class Indexed:
    sealed: Sealed
    provenance: Provenance
    source: Source

    @property
    def call(self) -> Call:
        return Call(self.provenance.body.tool or "", self.provenance.body.arguments)


def name_for_index(name: str | None) -> str:
    """A transcript may call a tool anything, and a `text` column takes neither NUL nor half an emoji."""
    return storable((name or "")[:_LONGEST_NAME])


# Adds a result, noting how it compares with the last run of the same call by this user, or by anyone who shares it.
_ADD = f"""
INSERT INTO tool_results AS r (tenant, workspace_key, user_key, conversation_key, task_key, record_id, seq,
                          tool, call_key, arguments, argument_marks, source, source_key, share_key,
                          occurred_at, queried_at, began_at, began_seq, failed, writes, reusable, size, result_key,
                          is_repeat, seconds_since_last, changed)
SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23,
       last.queried_at IS NOT NULL, extract(epoch FROM $16::timestamptz - last.queried_at), last.result_key <> $23
FROM (VALUES (1)) AS one LEFT JOIN (
    (SELECT queried_at, result_key FROM tool_results
     WHERE $21 AND NOT $24 AND reusable AND tenant = $1 AND user_key = $3 AND call_key = $9 AND share_key = $14
       AND queried_at < $16 ORDER BY queried_at DESC LIMIT 1)
    UNION ALL
    (SELECT queried_at, result_key FROM tool_results
     WHERE $21 AND $24 AND reusable AND tenant = $1 AND workspace_key = $2 AND call_key = $9 AND share_key = $14
       AND queried_at < $16 ORDER BY queried_at DESC LIMIT 1)
) last ON true
RETURNING is_repeat, seconds_since_last, changed, CASE WHEN $25 THEN {REPEATS} END AS repeats
"""

_INVALIDATE = """
INSERT INTO invalidations (tenant, id, target, at, argument_marks, conversation_key, seq)
VALUES ($1, gen_random_uuid(), $2, $3, $4, $5, $6)
"""


async def add(connection: Connection, scope: Scope, results: Sequence[Indexed]) -> list[Candidate]:
    """Answers with each result as a decision would now see it."""
    keys = scope.tenant, scope.workspace_key, scope.user_key, scope.conversation_key, scope.task_key
    rows = await connection.fetchmany(_ADD, [(*keys, *_row(scope, each)) for each in results])
    ended = [
        (target, each.sealed.record.occurred_at, each.sealed.record.seq)
        for each in results
        for target in each.provenance.ends
    ]
    await invalidate_for_writes(connection, scope, ended)
    return [_candidate(each, row) for each, row in zip(results, rows, strict=True)]


async def invalidate_for_writes(
    connection: Connection, scope: Scope, ended: Sequence[tuple[UUID, datetime, int]]
) -> None:
    """Each is the key of a source or a conversation, and the time and `seq` before which its results end."""
    rows = [(scope.tenant, target, at, (), scope.conversation_key, seq) for target, at, seq in ended]
    if rows:
        await connection.executemany(_INVALIDATE, rows)


async def invalidate_source(
    connection: Connection, scope: WorkspaceScope, source: str, arguments: Json, at: datetime
) -> None:
    marks = [mark for mark in argument_marks(arguments) if mark != UNMARKED]
    await connection.execute(_INVALIDATE, scope.tenant, scope.source_key(source), at, marks, None, None)


def _row(scope: Scope, indexed: Indexed) -> tuple[object, ...]:
    record, provenance, source, call = indexed.sealed.record, indexed.provenance, indexed.source, indexed.call
    body = provenance.body
    reusable = provenance.ran and not (body.is_error or provenance.writes or body.arguments is None)
    return (
        *(record.id, record.seq, name_for_index(call.tool), call.key),
        *(dumps(call.arguments), argument_marks(call.arguments)),
        *(source.name, scope.source_key(source.name), body.share_key or ""),
        *(record.occurred_at, body.queried_at, *provenance.began),
        *(body.is_error, provenance.writes, reusable, len(indexed.sealed.payload), key_of(body.result)),
        *(source.share == "workspace", source.ttl_seconds == "auto"),
    )


def _candidate(indexed: Indexed, row: asyncpg.Record) -> Candidate:
    record, provenance = indexed.sealed.record, indexed.provenance
    own = [Repeat(row["seconds_since_last"], row["changed"])] if row["is_repeat"] else []
    return Candidate(
        id=record.id,
        seq=record.seq,
        call=indexed.call,
        tool=provenance.tool,
        source=indexed.source,
        queried_at=provenance.body.queried_at,
        began=provenance.began,
        size=len(indexed.sealed.payload),
        failed=provenance.body.is_error,
        writes=provenance.writes,
        repeats=[*own, *read_repeats(row)],  # a statement does not see its own row
    )
