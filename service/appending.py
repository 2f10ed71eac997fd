"""Appends records to a conversation, with all that follows from them, in one transaction."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TypeAlias
from uuid import UUID

from policies.exact_json import dumps
from policies.freshness import Candidate, Moment
from policies.messages import Outcome
from policies.provenance import Provenance, ended_by, provenance_of
from policies.records import Body, Kind, Record, ToolResult, Turn, chain_hash, encode
from policies.scope import Scope
from policies.tools import Call
from policies.transcript import Entry, Posted, entries_of, piece_by_piece, unknown
from service import clock
from service.errors import InvalidError
from service.idempotency import Attempt, write_once
from service.indexer import index_new
from service.stores import Stores
from storage import catalog, conversations, decisions, indexing, records, summary
from storage.conversations import Head
from storage.database import Connection
from storage.indexing import Indexed, name_for_index
from storage.records import Sealed

MOST_ARGUMENT_BYTES = 16 * 1024 * 1024


@dataclass(frozen=True)
class Receipt:
    id: UUID
    kind: Kind
    seq: int
    sha256: str
    occurred_at: datetime
    source: str | None = None
    queried_at: datetime | None = None
    expires_at: datetime | None = None
    writes: bool | None = None


@dataclass(frozen=True)
class Appended:
    records: list[Receipt]
    skipped: int = 0


_Prepare: TypeAlias = Callable[[Connection, Head], Awaitable[tuple[list[Entry], int]]]
"""Runs under the conversation's lock, and gives the new entries and the number of messages skipped."""


async def append_messages(
    stores: Stores,
    scope: Scope,
    posted: Sequence[Posted],
    occurred_at: datetime | None,
    moment: Moment,
    attempt: Attempt | None,
) -> Appended:
    at = clock.no_later_than_now("occurred_at", occurred_at)

    async def prepare(connection: Connection, head: Head) -> tuple[list[Entry], int]:
        pieces = [piece for each in posted for piece in piece_by_piece(each)]
        message_ids = [each.message_id for each in pieces if each.message_id is not None]
        new = unknown(pieces, await records.known_message_ids(connection, scope, message_ids))
        call_ids = {part.call_id for each in new for part in each.parts if isinstance(part, Outcome)}
        earlier = await records.call_turns(connection, scope, call_ids)
        entries = entries_of(new, earlier, at, head.seq + 1)
        _check_copies(entries)
        await _invalidate_for_open_calls(connection, scope, entries, at, head.seq + 1)
        return entries, len(posted) - sum(each.message is not None for each in new)

    return await append(stores, scope, prepare, at, moment, attempt)


async def append_result(
    stores: Stores, scope: Scope, result: ToolResult, moment: Moment, attempt: Attempt | None
) -> Receipt:
    at = clock.no_later_than_now("queried_at", result.queried_at)

    async def prepare(connection: Connection, head: Head) -> tuple[list[Entry], int]:
        return [Entry(replace(result, queried_at=at))], 0

    return (await append(stores, scope, prepare, at, moment, attempt)).records[0]


async def append(
    stores: Stores,
    scope: Scope,
    prepare: _Prepare,
    at: datetime,
    moment: Moment,
    attempt: Attempt | None,
    finish: Callable[[Connection, Record[Body]], Awaitable[None]] | None = None,
) -> Appended:
    """Every record is written here. `finish` runs on the last of them, in the same transaction."""
    to_cache: list[tuple[UUID, bytes, timedelta]] = []

    async def write(connection: Connection) -> Appended:
        head = await conversations.lock(connection, scope, moment.now)
        entries, skipped = await prepare(connection, head)
        if not entries:
            return Appended([], skipped)
        by_seq = dict(enumerate(entries, head.seq + 1))
        provenances = await _provenances(connection, scope, by_seq)
        sealed = _seal(scope, head, by_seq, provenances, at)
        await records.append(connection, scope, list(sealed.values()))
        candidates = await _index(connection, scope, sealed, provenances)
        await index_new(connection, scope, list(sealed.values()))
        await summary.add_remarks(connection, scope, [each.record for each in sealed.values()])
        if finish:
            await finish(connection, sealed[max(sealed)].record)
        to_cache.extend(
            (each.id, sealed[seq].payload, each.expires_at(moment) - moment.now)
            for seq, each in candidates.items()
            if not each.failed
        )
        return Appended([_receipt(each.record, candidates.get(seq), moment) for seq, each in sealed.items()], skipped)

    appended = await write_once(stores.database, scope, attempt, Appended, write)
    await stores.cache.put(scope, to_cache)
    return appended


def _check_copies(entries: Sequence[Entry]) -> None:
    """Each result keeps its call's arguments, so many answers to one large call could multiply a small request."""
    left = MOST_ARGUMENT_BYTES
    for entry in entries:
        if isinstance(entry.body, ToolResult) and (left := left - len(dumps(entry.body.arguments))) < 0:
            raise InvalidError("messages", "answer calls whose arguments add up to over 16 MB; send them in parts")


async def _invalidate_for_open_calls(
    connection: Connection, scope: Scope, entries: Sequence[Entry], at: datetime, first_seq: int
) -> None:
    """A write may run though its result is never posted, so its call already ends what came before and beside it."""
    made = [
        (request.call, seq)
        for seq, entry in enumerate(entries, first_seq)
        if isinstance(entry.body, Turn)
        for request in entry.body.calls
    ]
    if not made:
        return
    answered = {
        (Call(entry.body.tool or "", entry.body.arguments), entry.called_in.seq)
        for entry in entries
        if isinstance(entry.body, ToolResult) and entry.called_in
    }
    if unanswered := [(name_for_index(call.tool), call, seq) for call, seq in made if (call, seq) not in answered]:
        tools = await catalog.tools_named(connection, scope, {name for name, _, _ in unanswered})
        ended = {
            (key, at, seq + 1) for name, call, seq in unanswered for key in ended_by(scope, tools[name], call.arguments)
        }
        await indexing.invalidate_for_writes(connection, scope, list(ended))


async def _provenances(connection: Connection, scope: Scope, entries: dict[int, Entry]) -> dict[int, Provenance]:
    results = {seq: entry.body for seq, entry in entries.items() if isinstance(entry.body, ToolResult)}
    if not results:
        return {}
    names = {seq: name_for_index(body.tool) for seq, body in results.items()}
    tools = await catalog.tools_named(connection, scope, set(names.values()))
    keys = {
        seq: decisions.reuse_key(body.tool_call_id, Call(body.tool, body.arguments))
        for seq, body in results.items()
        if body.tool_call_id and body.tool
    }
    reuses = await decisions.take_reuses(connection, scope, list(keys.values()))
    reused = {seq: reuses.get(key) for seq, key in keys.items()}
    return {
        seq: provenance_of(scope, body, seq, tools[names[seq]], entries[seq].called_in, reused.get(seq))
        for seq, body in results.items()
    }


def _seal(
    scope: Scope, head: Head, entries: dict[int, Entry], provenances: dict[int, Provenance], at: datetime
) -> dict[int, Sealed]:
    sealed, sha256 = {}, head.sha256
    for seq, entry in entries.items():
        body = provenances[seq].body if seq in provenances else entry.body
        id, salt, payload = clock.new_id(), secrets.token_bytes(16), encode(body)
        sha256 = chain_hash(
            sha256, id=id, seq=seq, kind=body.kind, occurred_at=at, task_id=scope.task_id, salt=salt, payload=payload
        )
        sealed[seq] = Sealed(Record(id, seq, at, scope.task_id, sha256, body), entry.message_id, payload, salt)
    return sealed


async def _index(
    connection: Connection, scope: Scope, sealed: dict[int, Sealed], provenances: dict[int, Provenance]
) -> dict[int, Candidate]:
    if not provenances:
        return {}
    names = {seq: each.body.source or "" for seq, each in provenances.items()}
    sources = await catalog.sources_named(connection, scope, set(names.values()))
    indexed = [Indexed(sealed[seq], each, sources[names[seq]]) for seq, each in provenances.items()]
    return {candidate.seq: candidate for candidate in await indexing.add(connection, scope, indexed)}


def _receipt(record: Record[Body], candidate: Candidate | None, moment: Moment) -> Receipt:
    receipt = Receipt(record.id, record.body.kind, record.seq, record.sha256.hex(), record.occurred_at)
    if candidate is None:
        return receipt
    return replace(
        receipt,
        source=candidate.source.name or None,
        queried_at=candidate.queried_at,
        expires_at=candidate.expires_at(moment),
        writes=candidate.writes,
    )
