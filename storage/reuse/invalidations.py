"""What a tool result leaves beside its record: the row that decisions read, and the invalidations of a write."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import TypeAlias
from uuid import UUID

from policies.exact_json import Json, dumps
from policies.records.calls import Call
from policies.reuse.freshness import CandidateResult, Source
from policies.reuse.provenance import Provenance, traits_of
from policies.reuse.tools import UNMARKED, argument_marks
from policies.scope import Scope, WorkspaceScope, key_of
from policies.text.language import storable
from storage.postgres.database import Connection
from storage.postgres.rows import NewRow, insert
from storage.records.records import HashedRecord
from storage.reuse.results import REPEATS, read_repeats

_LONGEST_NAME = 256


Ended: TypeAlias = tuple[UUID, datetime, int | None]
"""The key of a source or a conversation, and the time and `seq` before which its results end. Without a `seq`, only
other conversations' results end."""


class IndexedResult:
    def __init__(self, sealed: HashedRecord, provenance: Provenance, source: Source) -> None:
        self.sealed, self.provenance, self.source = sealed, provenance, source
        self.call = Call(provenance.body.tool or "", provenance.body.arguments)
        self.result_key = key_of(provenance.body.result)
        self.traits = traits_of(provenance.body)


def name_for_index(name: str | None) -> str:
    """Returns a name that a `text` column takes. A transcript's may hold NUL or half an emoji."""
    return storable((name or "")[:_LONGEST_NAME])


# Marks each new result ($2) that repeats an earlier run of its call, for automatic TTLs. The earlier run is this
# user's, or anyone's where the source is shared across the workspace ($3).
_MARK_REPEATS = """
UPDATE tool_results SET is_repeat = true, seconds_since_last = found.seconds, changed = found.changed
FROM (
    SELECT r.record_id, extract(epoch FROM r.queried_at - last.queried_at)::float8 AS seconds,
           last.result_key <> r.result_key AS changed
    FROM tool_results r, LATERAL (
        (SELECT queried_at, result_key FROM tool_results
         WHERE NOT $3 AND reusable AND tenant = $1 AND user_key = r.user_key
           AND call_key = r.call_key AND share_key = r.share_key AND queried_at < r.queried_at
         ORDER BY queried_at DESC LIMIT 1)
        UNION ALL
        (SELECT queried_at, result_key FROM tool_results
         WHERE $3 AND reusable AND tenant = $1 AND workspace_key = r.workspace_key
           AND call_key = r.call_key AND share_key = r.share_key AND queried_at < r.queried_at
         ORDER BY queried_at DESC LIMIT 1)
    ) last
    WHERE r.tenant = $1 AND r.record_id = $2
) found
WHERE tenant = $1 AND tool_results.record_id = $2
"""

_REPEATS_OF_TOOL = f"""
SELECT {REPEATS} FROM (SELECT $1::text AS tenant, $2::uuid AS workspace_key, $3::text AS source, $4::text AS tool) r
"""

_END = """
INSERT INTO invalidations (tenant, id, conversation_key, argument_marks, target, at, seq)
VALUES ($1, gen_random_uuid(), $2, '{}', $3, $4, $5)
"""

_INVALIDATE = (
    "INSERT INTO invalidations (tenant, id, target, at, argument_marks) VALUES ($1, gen_random_uuid(), $2, $3, $4)"
)


async def add(
    connection: Connection, scope: Scope, results: Sequence[IndexedResult], ended: Collection[Ended] = ()
) -> None:
    """Inserts the rows of new results, and the invalidations that their writes cause."""
    await insert(connection, "tool_results", [_row(scope, each) for each in results])
    if reads := [each for each in results if _is_reusable(each.provenance)]:
        runs = [(scope.tenant, each.sealed.record.id, each.source.share == "workspace") for each in reads]
        await connection.executemany(_MARK_REPEATS, runs)
    if ended:
        await connection.executemany(_END, [(*scope.keys, *each) for each in ended])


async def candidate(connection: Connection, scope: Scope, indexed: IndexedResult) -> CandidateResult:
    """Returns a result that was just added as a decision will see it. Only an automatic TTL needs a query."""
    record, provenance, source = indexed.sealed.record, indexed.provenance, indexed.source
    repeats = None
    if source.ttl_seconds == "auto":
        tool = name_for_index(provenance.body.tool)
        repeats = await connection.fetchval(_REPEATS_OF_TOOL, scope.tenant, scope.workspace_key, source.name, tool)
    return CandidateResult(
        id=record.id,
        seq=record.seq,
        call=indexed.call,
        tool=provenance.tool,
        source=source,
        queried_at=provenance.body.queried_at,
        began=provenance.began,
        size=len(indexed.sealed.payload),
        failed=provenance.body.is_error or provenance.body.partial,
        writes=provenance.writes,
        repeats=read_repeats(repeats),
        quotes_records=indexed.traits.quotes_records,
    )


async def invalidate_source(
    connection: Connection, scope: WorkspaceScope, source: str, arguments: Json, at: datetime
) -> None:
    marks = [mark for mark in argument_marks(arguments) if mark != UNMARKED]
    await connection.execute(_INVALIDATE, scope.tenant, scope.source_key(source), at, marks)


def _is_reusable(provenance: Provenance) -> bool:
    body = provenance.body
    return provenance.ran and not (body.is_error or provenance.writes or body.arguments is None)


def _row(scope: Scope, indexed: IndexedResult) -> NewRow:
    record, provenance, body = indexed.sealed.record, indexed.provenance, indexed.provenance.body
    began_at, began_seq = provenance.began
    return {
        "tenant": scope.tenant,
        "workspace_key": scope.workspace_key,
        "user_key": scope.user_key,
        "conversation_key": scope.conversation_key,
        "task_key": scope.task_key,
        "record_id": record.id,
        "seq": record.seq,
        "tool": name_for_index(body.tool),
        "call_key": indexed.call.key,
        "arguments": dumps(indexed.call.arguments),
        "argument_marks": argument_marks(indexed.call.arguments),
        "source": indexed.source.name,
        "source_key": scope.source_key(indexed.source.name),
        "share_key": body.share_key or "",
        "occurred_at": record.occurred_at,
        "queried_at": body.queried_at,
        "began_at": began_at,
        "began_seq": began_seq,
        "failed": body.is_error or body.partial,
        "writes": provenance.writes,
        "reusable": _is_reusable(provenance),
        "size": len(indexed.sealed.payload),
        "result_key": indexed.result_key,
        "is_repeat": False,
        "ids": indexed.traits.ids,
        "unfinished": indexed.traits.unfinished,
        "quotes_records": indexed.traits.quotes_records,
    }
