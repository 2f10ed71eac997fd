"""What a tool result leaves beside its record: the row that decisions read, and the invalidations of a write."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import TypeAlias
from uuid import UUID

from policies.exact_json import Json, dumps
from policies.reuse.freshness import Candidate, Source
from policies.reuse.provenance import Provenance
from policies.reuse.tools import UNMARKED, Call, argument_marks
from policies.scope import Scope, WorkspaceScope, key_of
from policies.text.language import storable
from storage.postgres.database import Connection
from storage.postgres.statements import Read, Row, Write, by_column
from storage.records.records import Sealed
from storage.reuse.results import REPEATS, read_repeats

_LONGEST_NAME = 256


Ended: TypeAlias = tuple[UUID, datetime, int | None]
"""The key of a source or a conversation, and the time and `seq` before which its results end. Without a `seq`, only
other conversations' results end."""


class Indexed:
    def __init__(self, sealed: Sealed, provenance: Provenance, source: Source) -> None:
        self.sealed, self.provenance, self.source = sealed, provenance, source
        self.call = Call(provenance.body.tool or "", provenance.body.arguments)
        self.result_key = key_of(provenance.body.result)


def name_for_index(name: str | None) -> str:
    """A transcript may call a tool anything, and a `text` column takes neither NUL nor half an emoji."""
    return storable((name or "")[:_LONGEST_NAME])


# The last run of the call $3 before the time $5, under the share key $4: by this user, or where the source is shared
# across the workspace $2, by anyone. $1 says whether the new run counts, and $6 how it is shared.
_LAST_RUN = """LEFT JOIN LATERAL (
    (SELECT queried_at, result_key FROM tool_results
     WHERE $1 AND NOT $6 AND reusable AND tenant = log.tenant AND user_key = log.user_key
       AND call_key = $3 AND share_key = $4 AND queried_at < $5 ORDER BY queried_at DESC LIMIT 1)
    UNION ALL
    (SELECT queried_at, result_key FROM tool_results
     WHERE $1 AND $6 AND reusable AND tenant = log.tenant AND workspace_key = $2
       AND call_key = $3 AND share_key = $4 AND queried_at < $5 ORDER BY queried_at DESC LIMIT 1)
) last ON true"""
_SINCE_LAST_RUN = "extract(epoch FROM $5::timestamptz - last.queried_at)::float8, last.result_key <> $7"

_ADD = f"""
INSERT INTO tool_results (tenant, conversation_key, user_key, reusable, workspace_key, call_key, share_key, queried_at,
                          result_key, source, tool, task_key, record_id, seq, arguments, argument_marks, source_key,
                          occurred_at, began_at, began_seq, failed, writes, size,
                          is_repeat, seconds_since_last, changed)
SELECT log.*, $1, $2, $3, $4, $5, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21,
       last.queried_at IS NOT NULL, {_SINCE_LAST_RUN}
FROM log {_LAST_RUN}
"""

# The repeats of a tool as they will be once a result is added: its own, if it is one, and those before it.
_REPEATS_WITH = f"""
SELECT {_SINCE_LAST_RUN}, {REPEATS}
FROM (SELECT $10::text AS tenant, $11::uuid AS user_key) log {_LAST_RUN},
     LATERAL (SELECT log.tenant, $2::uuid AS workspace_key, $8::text AS source, $9::text AS tool) r
"""

_END = """
INSERT INTO invalidations (tenant, id, conversation_key, argument_marks, target, at, seq)
SELECT tenant, gen_random_uuid(), conversation_key, '{}', ended.*
FROM log, unnest($1::uuid[], $2::timestamptz[], $3::bigint[]) AS ended
"""

_INVALIDATE = (
    "INSERT INTO invalidations (tenant, id, target, at, argument_marks) VALUES ($1, gen_random_uuid(), $2, $3, $4)"
)


def add(scope: Scope, results: Sequence[Indexed], ended: Collection[Ended] = ()) -> list[Write]:
    return [Write(_ADD, [_row(scope, each) for each in results]), Write(_END, by_column(ended))]


def candidate(scope: Scope, indexed: Indexed) -> Read[Candidate]:
    """A result that is about to be added, as a decision will see it. Only an automatic TTL needs a statement."""
    record, provenance, is_auto = indexed.sealed.record, indexed.provenance, indexed.source.ttl_seconds == "auto"

    def parse(rows: Sequence[Row]) -> Candidate:
        seconds, changed, earlier = rows[0] if rows else (None, None, ())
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
            repeats=read_repeats(earlier if seconds is None else [(seconds, changed), *earlier]),
        )

    if not is_auto:
        return Read(None, (), parse)
    return Read(_REPEATS_WITH, (*_run(scope, indexed), scope.tenant, scope.user_key), parse)


async def invalidate_source(
    connection: Connection, scope: WorkspaceScope, source: str, arguments: Json, at: datetime
) -> None:
    marks = [mark for mark in argument_marks(arguments) if mark != UNMARKED]
    await connection.execute(_INVALIDATE, scope.tenant, scope.source_key(source), at, marks)


def _run(scope: Scope, indexed: Indexed) -> tuple[object, ...]:
    """$1 to $9."""
    provenance, body, source = indexed.provenance, indexed.provenance.body, indexed.source
    reusable = provenance.ran and not (body.is_error or provenance.writes or body.arguments is None)
    return (
        *(reusable, scope.workspace_key, indexed.call.key, body.share_key or "", body.queried_at),
        *(source.share == "workspace", indexed.result_key, source.name, name_for_index(body.tool)),
    )


def _row(scope: Scope, indexed: Indexed) -> tuple[object, ...]:
    record, provenance, arguments = indexed.sealed.record, indexed.provenance, indexed.call.arguments
    return (
        *_run(scope, indexed),
        *(scope.task_key, record.id, record.seq, dumps(arguments), argument_marks(arguments)),
        *(scope.source_key(indexed.source.name), record.occurred_at, *provenance.began),
        *(provenance.body.is_error, provenance.writes, len(indexed.sealed.payload)),
    )
