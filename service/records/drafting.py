"""Works out all that new records bring with them, before anything is written."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from policies.records.calls import Call
from policies.records.record import Record, ToolResult, Turn, chain_hash, encode
from policies.records.transcript import NewRecord
from policies.reuse.freshness import Source
from policies.reuse.provenance import Provenance, ReuseNote, ended_by, provenance_of, reuse_behind, reuse_keys
from policies.reuse.tools import Tool
from policies.scope import Scope
from service.records.large_writes import PreparedPassages
from service.runtime import clock
from storage.context import summary
from storage.postgres.database import Connection
from storage.postgres.rows import NewRow
from storage.records.conversations import Head
from storage.records.records import HashedRecord
from storage.reuse import actions, catalog, reuses
from storage.reuse.invalidations import Ended, IndexedResult, name_for_index
from storage.search import passages


class KnownCalls(NamedTuple):
    """What is stored about the entries' tools and calls."""

    tools: Mapping[str, Tool]
    sources: Mapping[str, Source]
    reuses: Mapping[UUID, ReuseNote]


@dataclass(frozen=True)
class RecordBatch:
    sealed: Sequence[HashedRecord]
    results: Sequence[IndexedResult]
    ended: Sequence[Ended]
    actions: Sequence[actions.ActionRow]
    passages: passages.PassageRows
    remarks: Sequence[NewRow]
    head: Head
    """The conversation's, once this is written."""


async def known_about(connection: Connection, scope: Scope, entries: Sequence[NewRecord]) -> KnownCalls:
    results = [entry.body for entry in entries if isinstance(entry.body, ToolResult)]
    called = [request.call.tool for entry in entries if isinstance(entry.body, Turn) for request in entry.body.calls]
    names = {name_for_index(name) for name in [*called, *(body.tool for body in results)]}
    tools = await catalog.tools_named(connection, scope, names)
    keys = {
        key for body in results if body.tool for key in reuse_keys(Call(body.tool, body.arguments), body.tool_call_id)
    }
    notes = await reuses.noted(connection, scope, keys)
    sources = {body.source or tools[name_for_index(body.tool)].source or name_for_index(body.tool) for body in results}
    sources |= {each.source for each in notes.values()}
    return KnownCalls(tools, await catalog.sources_named(connection, scope, sources), notes)


def draft(
    scope: Scope,
    head: Head,
    entries: Sequence[NewRecord],
    known: KnownCalls,
    at: datetime,
    analysis: PreparedPassages | None,
) -> RecordBatch:
    """Returns the records and their derived rows. It does no I/O; for large records, call it in a thread."""
    sealed, results, sha256 = [], [], head.sha256
    for seq, entry in enumerate(entries, head.seq + 1):
        origin = _provenance(scope, entry, seq, known)
        body = origin.body if origin else entry.body
        id, salt, payload = clock.new_id(), secrets.token_bytes(16), encode(body)
        sha256 = chain_hash(
            sha256, id=id, seq=seq, kind=body.kind, occurred_at=at, task_id=scope.task_id, salt=salt, payload=payload
        )
        sealed.append(HashedRecord(Record(id, seq, at, scope.task_id, sha256, body), entry.message_id, payload, salt))
        if origin:
            name = origin.body.source or ""
            results.append(IndexedResult(sealed[-1], origin, known.sources.get(name) or Source(name)))
    new, last_seq = [each.record for each in sealed], head.seq + len(sealed)
    ended = [*_ended_by_results(results, at), *_ended_by_open_calls(scope, entries, known.tools, at, head.seq + 1)]
    judged = {each.sealed.record.id: each.provenance.writes for each in results}
    packed = analysis.still_true_of([entry.body for entry in entries]) if analysis else None
    return RecordBatch(
        sealed,
        results,
        ended,
        actions.rows_of(scope, new, known.tools, judged),
        passages.rows_of(scope, new, packed),
        summary.remark_rows(scope, new),
        Head(last_seq, sha256),
    )


def _provenance(scope: Scope, entry: NewRecord, seq: int, known: KnownCalls) -> Provenance | None:
    if not isinstance(body := entry.body, ToolResult):
        return None
    reused = reuse_behind(body, known.reuses, clock.now())
    return provenance_of(scope, body, seq, known.tools[name_for_index(body.tool)], entry.called_in, reused)


def _ended_by_results(results: Sequence[IndexedResult], at: datetime) -> list[Ended]:
    """Returns the invalidations that the results of writes cause.

    A write is dated from when it began, and may have taken effect at any time since. Its own conversation's `seq` tells
    what came after it; what others read meanwhile is in doubt.
    """
    ended: list[Ended] = [(key, at, each.sealed.record.seq) for each in results for key in each.provenance.ends]
    return [*ended, *((key, clock.now(), None) for key in {key for key, _, _ in ended})]


def _ended_by_open_calls(
    scope: Scope, entries: Sequence[NewRecord], tools: Mapping[str, Tool], at: datetime, first_seq: int
) -> Collection[Ended]:
    """Returns the invalidations that unanswered calls cause.

    A write may run though its result is never posted, so its call already ends what came before and beside it.
    """
    made = [
        (request.call, seq)
        for seq, entry in enumerate(entries, first_seq)
        if isinstance(entry.body, Turn)
        for request in entry.body.calls
    ]
    answered = {
        (Call(entry.body.tool or "", entry.body.arguments), entry.called_in.seq)
        for entry in entries
        if made and isinstance(entry.body, ToolResult) and entry.called_in and not entry.body.partial
    }
    return {
        (key, at, seq + 1)
        for call, seq in made
        if (call, seq) not in answered
        for key in ended_by(scope, tools[name_for_index(call.tool)], call.arguments)
    }
