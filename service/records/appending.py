"""Appends records to a conversation, with all that follows from them, all or nothing.

A write reads the conversation's head, works everything out, and commits in one statement if the head has not moved. If
it has, the write is done again under the conversation's lock.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple, TypeAlias
from uuid import UUID

from policies.exact_json import dumps, size_up_to
from policies.records.messages import Outcome
from policies.records.record import Body, Kind, Record, ToolResult
from policies.records.transcript import Entry, Posted, entries_of, piece_by_piece, unknown
from policies.reuse.freshness import Candidate, Moment
from policies.scope import Scope
from service.errors import InvalidError
from service.records.drafting import Known, draft, known_about
from service.records.idempotency import Attempt, repeated, to_keep
from service.runtime import clock
from service.runtime.stores import Stores
from service.runtime.threads import LARGE_BYTES, off_the_loop
from storage.postgres.statements import ConflictError, Where, together
from storage.records import conversations, idempotency, records
from storage.records.conversations import Head
from storage.records.idempotency import Answered
from storage.reuse import invalidations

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


class Intake(NamedTuple):
    """What is to be appended, and what was read for it, no earlier than the head."""

    head: Head
    entries: Sequence[Entry]
    known: Known
    skipped: int = 0


_ToCache: TypeAlias = list[tuple[UUID, bytes, timedelta]]
_Prepare: TypeAlias = Callable[[Where], Awaitable[Intake | Answered]]
"""Gives the first answer, if the request is a repeat."""


async def append_messages(
    stores: Stores,
    scope: Scope,
    posted: Sequence[Posted],
    occurred_at: datetime | None,
    moment: Moment,
    attempt: Attempt | None,
) -> Appended:
    at = clock.no_later_than_now("occurred_at", occurred_at)
    pieces = [piece for each in posted for piece in piece_by_piece(each)]
    message_ids = [each.message_id for each in pieces if each.message_id is not None]

    async def prepare(where: Where) -> Intake | Answered:
        head, first, stored_ids = await together(
            conversations.head(scope),
            idempotency.answered(scope, attempt.key if attempt else None),
            records.known_message_ids(scope, message_ids),
        ).on(where)
        if first:
            return first
        new = unknown(pieces, stored_ids)
        call_ids = {part.call_id for each in new for part in each.parts if isinstance(part, Outcome)}
        entries = entries_of(new, await records.call_turns(scope, call_ids).on(where), at, head.seq + 1)
        _check_copies(entries)
        skipped = len(posted) - sum(each.message is not None for each in new)
        return Intake(head, entries, await known_about(scope, entries).on(where), skipped)

    return await _append(stores, scope, prepare, at, moment, attempt)


async def append_result(
    stores: Stores, scope: Scope, result: ToolResult, moment: Moment, attempt: Attempt | None
) -> Receipt:
    at = clock.no_later_than_now("queried_at", result.queried_at)
    entries = [Entry(replace(result, queried_at=at))]

    async def prepare(where: Where) -> Intake | Answered:
        head, first, known = await together(
            conversations.head(scope),
            idempotency.answered(scope, attempt.key if attempt else None),
            known_about(scope, entries),
        ).on(where)
        return first or Intake(head, entries, known)

    return (await _append(stores, scope, prepare, at, moment, attempt)).records[0]


async def store(
    where: Where, scope: Scope, intake: Intake, at: datetime, moment: Moment, attempt: Attempt | None = None
) -> tuple[Appended, _ToCache]:
    """Every record is written here. Raises ConflictError, and writes nothing, if the head has moved."""
    size = size_up_to([vars(entry.body) for entry in intake.entries], LARGE_BYTES)
    new = await off_the_loop(size, draft, scope, intake.head, intake.entries, intake.known, at)
    candidates = {each.sealed.record.id: await invalidations.candidate(scope, each).on(where) for each in new.results}
    receipts = [_receipt(each.record, candidates.get(each.record.id), moment) for each in new.sealed]
    appended, writes = Appended(receipts, intake.skipped), list(new.writes)
    if attempt:
        writes.append(idempotency.keep(scope, attempt.key, attempt.request_hash, to_keep(appended, Appended)))
    if receipts or attempt:
        await conversations.advance(where, scope, intake.head, new.head, moment.now, writes)
    return appended, [
        (receipt.id, sealed.payload, receipt.expires_at - moment.now)
        for receipt, sealed in zip(receipts, new.sealed, strict=True)
        if receipt.expires_at and not candidates[receipt.id].failed
    ]


async def _append(
    stores: Stores, scope: Scope, prepare: _Prepare, at: datetime, moment: Moment, attempt: Attempt | None
) -> Appended:
    async def write(where: Where) -> tuple[Appended, _ToCache]:
        intake = await prepare(where)
        if isinstance(intake, Intake):
            return await store(where, scope, intake, at, moment, attempt)
        assert attempt
        return repeated(attempt, intake, Appended), []

    try:
        appended, to_cache = await write(stores.database)
    except ConflictError:
        async with stores.database.transaction() as connection:
            await conversations.lock(connection, scope, moment.now)
            appended, to_cache = await write(connection)
    await stores.cache.put(scope, to_cache)
    return appended


def _check_copies(entries: Sequence[Entry]) -> None:
    """Each result keeps its call's arguments, so many answers to one large call could multiply a small request."""
    left = MOST_ARGUMENT_BYTES
    for entry in entries:
        if isinstance(entry.body, ToolResult) and (left := left - len(dumps(entry.body.arguments))) < 0:
            raise InvalidError("messages", "answer calls whose arguments add up to over 16 MB; send them in parts")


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
