"""Appends records to a conversation, with all that follows from them, all or nothing.

A write locks the conversation, reads what it needs to know, works out its rows and inserts them, in one transaction.
One that turns out to be large lets go of the lock for the slow part: see `large_writes`.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import TypeAlias
from uuid import UUID

from policies.exact_json import dumps
from policies.records.parts import ToolOutput
from policies.records.record import Body, Record, RecordKind, ToolResult
from policies.records.transcript import NewRecord, PostedMessage, entries_of
from policies.reuse.freshness import CandidateResult, Moment
from policies.scope import Scope
from service.errors import InvalidError
from service.records.drafting import draft, known_about
from service.records.edits import reconcile, retract_restated_denials
from service.records.idempotency import IdempotentRequest, write_once
from service.records.large_writes import NotAnalysedError, PreparedPassages, analysed
from service.runtime import clock
from service.runtime.stores import Stores
from service.runtime.threads import LARGE_BYTES, off_the_loop, size_of
from storage.context import summary
from storage.postgres.database import Connection
from storage.records import conversations, records
from storage.records.conversations import Head
from storage.reuse import actions, invalidations, reuses
from storage.search import passages

MOST_ARGUMENT_BYTES = 16 * 1024 * 1024


@dataclass(frozen=True)
class AppendReceipt:
    id: UUID
    kind: RecordKind
    seq: int
    sha256: str
    occurred_at: datetime
    source: str | None = None
    queried_at: datetime | None = None
    expires_at: datetime | None = None
    writes: bool | None = None


@dataclass(frozen=True)
class AppendResult:
    records: list[AppendReceipt]
    skipped: int = 0


_ToCache: TypeAlias = list[tuple[UUID, bytes, timedelta]]
_Prepare: TypeAlias = Callable[[Connection, Head], Awaitable[tuple[Sequence[NewRecord], int]]]
"""Gives the entries to append after a head, and how many messages were skipped as known."""
_Finish: TypeAlias = Callable[[Connection, Sequence[AppendReceipt]], Awaitable[None]]
"""Stores what else belongs to the new records, in their transaction."""


async def append_messages(
    stores: Stores,
    scope: Scope,
    posted: Sequence[PostedMessage],
    occurred_at: datetime | None,
    moment: Moment,
    attempt: IdempotentRequest | None,
) -> AppendResult:
    at = clock.no_later_than_now("occurred_at", occurred_at)

    async def prepare(connection: Connection, head: Head) -> tuple[Sequence[NewRecord], int]:
        if occurred_at and (offset := occurred_at.utcoffset()):
            await conversations.set_utc_offset(connection, scope, offset)
        new = await reconcile(connection, scope, posted, at)
        call_ids = {part.call_id for each in new for part in each.parts if isinstance(part, ToolOutput)}
        entries = entries_of(new, await records.call_turns(connection, scope, call_ids), at, head.seq + 1)
        _check_copies(entries)
        return entries, len(posted) - sum(each.message is not None for each in new)

    async def finish(connection: Connection, receipts: Sequence[AppendReceipt]) -> None:
        await retract_restated_denials(connection, scope, posted, at)

    return await append(stores, scope, prepare, at, moment, attempt, finish)


async def append_result(
    stores: Stores, scope: Scope, result: ToolResult, moment: Moment, attempt: IdempotentRequest | None
) -> AppendReceipt:
    at = clock.no_later_than_now("queried_at", result.queried_at)

    async def prepare(connection: Connection, head: Head) -> tuple[Sequence[NewRecord], int]:
        return [NewRecord(replace(result, queried_at=at))], 0

    return (await append(stores, scope, prepare, at, moment, attempt)).records[0]


async def append(
    stores: Stores,
    scope: Scope,
    prepare: _Prepare,
    at: datetime,
    moment: Moment,
    attempt: IdempotentRequest | None,
    finish: _Finish | None = None,
) -> AppendResult:
    """Appends the entries that `prepare` gives. Every record is written here."""
    to_cache: _ToCache = []

    async def write(connection: Connection, analysis: PreparedPassages | None = None) -> AppendResult:
        head = await conversations.lock_head(connection, scope, moment.now)
        entries, skipped = await prepare(connection, head)
        receipts, to_cache[:] = await _store(connection, scope, head, entries, at, moment, analysis)
        if finish:
            await finish(connection, receipts)
        return AppendResult(receipts, skipped)

    try:
        appended = await write_once(stores.database, scope, attempt, AppendResult, write)
    except NotAnalysedError as large:
        async with analysed(stores, scope, large.bodies) as analysis:
            appended = await write_once(
                stores.database, scope, attempt, AppendResult, partial(write, analysis=analysis)
            )
    await stores.cache.put(scope, to_cache)
    return appended


async def _store(
    connection: Connection,
    scope: Scope,
    head: Head,
    entries: Sequence[NewRecord],
    at: datetime,
    moment: Moment,
    analysis: PreparedPassages | None,
) -> tuple[list[AppendReceipt], _ToCache]:
    """Writes the entries as records after `head`, with all their derived rows. The caller holds the lock."""
    if not entries:
        return [], []
    if (size := size_of(entries)) > LARGE_BYTES and analysis is None:
        raise NotAnalysedError([entry.body for entry in entries])
    known = await known_about(connection, scope, entries)
    new = await off_the_loop(size, draft, scope, head, entries, known, at, analysis)
    await records.append(connection, scope, new.sealed)
    await invalidations.add(connection, scope, new.results, new.ended)
    await actions.add(connection, new.actions)
    await passages.add(connection, scope, new.passages, head.seq + 1, new.head.seq)
    await summary.add_remarks(connection, new.remarks)
    await reuses.drop(connection, scope, known.reuses)
    await conversations.advance(connection, scope, new.head, moment.now)
    candidates = {each.sealed.record.id: await invalidations.candidate(connection, scope, each) for each in new.results}
    receipts = [_receipt(each.record, candidates.get(each.record.id), moment) for each in new.sealed]
    return receipts, [
        (receipt.id, sealed.payload, receipt.expires_at - moment.now)
        for receipt, sealed in zip(receipts, new.sealed, strict=True)
        if receipt.expires_at and not candidates[receipt.id].failed
    ]


def _check_copies(entries: Sequence[NewRecord]) -> None:
    """Refuses results whose arguments add up to too much.

    Each result keeps its call's arguments, so many answers to one large call could multiply a small request.
    """
    left = MOST_ARGUMENT_BYTES
    for entry in entries:
        if isinstance(entry.body, ToolResult) and (left := left - len(dumps(entry.body.arguments))) < 0:
            raise InvalidError("messages", "answer calls whose arguments add up to over 16 MB; send them in parts")


def _receipt(record: Record[Body], candidate: CandidateResult | None, moment: Moment) -> AppendReceipt:
    receipt = AppendReceipt(record.id, record.body.kind, record.seq, record.sha256.hex(), record.occurred_at)
    if candidate is None:
        return receipt
    return replace(
        receipt,
        source=candidate.source.name or None,
        queried_at=candidate.queried_at,
        expires_at=candidate.expires_at(moment),
        writes=candidate.writes,
    )
