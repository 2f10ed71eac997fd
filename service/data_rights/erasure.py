"""Erases a user, a conversation, a record or what has grown too old, with all that was derived from it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from uuid import UUID

from policies.data_rights.erasure import AuditEntry, DataSubject, ErasedCounts, Extent
from policies.identity import ForbiddenError
from policies.records.messages import parts_of
from policies.records.record import Document
from policies.scope import Scope, UserScope
from service.errors import NotFoundError
from service.paging import CursorPage, page_of
from service.records.idempotency import IdempotentRequest, write_once
from service.records.records import record_uuid
from service.runtime import clock
from service.runtime.stores import Stores
from storage.data_rights import erasure
from storage.postgres.database import Connection
from storage.records import idempotency


@dataclass(frozen=True)
class ErasureTarget:
    """Which of a user's data to erase: all of it, unless a conversation or a record is named."""

    conversation_id: str | None = None
    record_id: str | None = None
    personal: bool = False
    """The caller is bound to this user, and so may not erase a document of the workspace."""

    @property
    def extent(self) -> Extent:
        return "record" if self.record_id else "conversation" if self.conversation_id else "user"

    @property
    def uuid(self) -> UUID | None:
        return record_uuid(self.record_id) if self.record_id else None


class _Eraser:
    """One erasure's transaction, and what it has taken so far. Each log is locked before it is passed in."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.expiring = False
        self.counts = ErasedCounts()
        self.cached: dict[Scope, list[UUID]] = {}
        self.owners: set[UUID] = set()
        self.erased: set[UUID] = set()
        """Keys and ids, by which the answers to earlier writes are found."""

    async def whole(self, log: Scope) -> None:
        await self._derived(log, await erasure.ids_until(self.connection, log, None), None, whole=True)
        self.counts += await erasure.delete_log(self.connection, log)
        self.erased.add(log.conversation_key)

    async def part(self, log: Scope, record_ids: Sequence[UUID], decisions_until: datetime | None) -> None:
        await self._derived(log, record_ids, decisions_until, whole=False)
        await erasure.bury(self.connection, log, record_ids, clock.now())
        self.erased.update(record_ids)

    async def _derived(self, log: Scope, record_ids: Sequence[UUID], until: datetime | None, *, whole: bool) -> None:
        self.cached[log] = await erasure.isolate(self.connection, log, record_ids)
        memories = await erasure.delete_memories(
            self.connection, log, record_ids, held_too=whole, expiring=self.expiring
        )
        decisions = await erasure.delete_decisions(self.connection, log, until)
        shared = list(memories.values()).count(log.workspace_log.user_key)
        self.counts += ErasedCounts(
            records=len(record_ids), memories=len(memories), shared_memories=shared, decisions=decisions
        )
        self.owners.update([log.user_key, *memories.values()])
        self.erased.update(memories)


async def erase(
    stores: Stores, subject: DataSubject, target: ErasureTarget, attempt: IdempotentRequest | None
) -> AuditEntry:
    return await _commit(stores, subject, target.extent, target.uuid, attempt, partial(_take, subject, target))


async def dry_run(stores: Stores, subject: DataSubject, target: ErasureTarget) -> AuditEntry:
    """Returns what `erase` would report. It erases and rolls back, so that the two can never count differently."""
    async with stores.database.transaction() as connection:
        savepoint = connection.transaction()
        await savepoint.start()
        await erasure.begin(connection)
        await _take(subject, target, eraser := _Eraser(connection))
        await savepoint.rollback()
    return AuditEntry(clock.new_id(), subject.workspace_id, target.extent, target.uuid, clock.now(), eraser.counts)


async def _take(subject: DataSubject, target: ErasureTarget, eraser: _Eraser) -> None:
    if target.uuid:
        await _take_record(subject, target, target.uuid, eraser)
        return
    # The second pass finds a conversation that was opened while the first waited for its locks.
    for _ in range(2):
        logs = await erasure.logs(eraser.connection, subject, target.conversation_id)
        for log in [each for each in logs if await erasure.lock(eraser.connection, each)]:
            await eraser.whole(log)
            if target.extent == "user":
                eraser.erased.add(log.user_key)


async def _take_record(subject: DataSubject, target: ErasureTarget, record_id: UUID, eraser: _Eraser) -> None:
    """Erases a record, and the conversation's decision log, since any entry may quote it."""
    found = await erasure.place_of(eraser.connection, subject, record_id)
    if found and target.personal and not found[0].user_id:
        raise ForbiddenError("The credential is bound to one user, and cannot erase what the workspace shares.")
    named = found and target.conversation_id in (None, found[0].conversation_id)
    if not (found and named and await erasure.lock(eraser.connection, found[0])):
        raise NotFoundError("No record with this id is there. Check user_id, workspace_id and conversation_id.")
    if record_ids := await _of_one_message(eraser.connection, *found):
        await eraser.part(found[0], record_ids, None)


async def expire(stores: Stores, log: Scope, until: datetime) -> AuditEntry:
    """Erases a log's records up to a time. A user log stays, for its profile, files and uncited memories."""

    async def work(eraser: _Eraser) -> None:
        eraser.expiring = True
        if not await erasure.lock(eraser.connection, log):
            return
        if log.conversation_id and not await erasure.used_after(eraser.connection, log, until):
            await eraser.whole(log)
        else:
            await eraser.part(log, await erasure.ids_until(eraser.connection, log, until), until)

    return await _commit(stores, DataSubject(log.tenant, log.workspace_id, log.user_id), "retention", None, None, work)


async def list_erasures(
    stores: Stores, tenant: str, workspace_id: str | None, user_id: str | None, before: UUID | None, limit: int
) -> CursorPage[AuditEntry]:
    async with stores.database.connection() as connection:
        found = await erasure.page(connection, tenant, workspace_id, user_id, before, limit + 1)
    return page_of(found, limit, lambda entry: str(entry.id))


async def _commit(
    stores: Stores,
    subject: DataSubject,
    extent: Extent,
    record_id: UUID | None,
    attempt: IdempotentRequest | None,
    work: Callable[[_Eraser], Awaitable[None]],
) -> AuditEntry:
    """Redis is cleared before the commit, in case this process dies, and after it, in case a reader put one back."""
    cached: dict[Scope, list[UUID]] = {}

    async def clear_cache() -> None:
        for log, record_ids in cached.items():
            await stores.cache.forget(log, record_ids)

    async def write(connection: Connection) -> AuditEntry:
        await erasure.begin(connection)
        await work(eraser := _Eraser(connection))
        await idempotency.void(connection, subject.tenant, eraser.owners, eraser.erased)
        entry = AuditEntry(clock.new_id(), subject.workspace_id, extent, record_id, clock.now(), eraser.counts)
        await erasure.audit(connection, subject, entry)
        cached.update(eraser.cached)
        await clear_cache()
        return entry

    # No workspace is named "", so no erasure voids this key, and a retry never takes what was stored since.
    owner = UserScope(subject.tenant, "", subject.user_id)
    entry = await write_once(stores.database, owner, attempt, AuditEntry, write)
    await clear_cache()
    return entry


async def _of_one_message(connection: Connection, log: Scope, seq: int) -> list[UUID]:
    """Returns all the records that the record's message became, since the first holds the whole message.

    Those of its other versions count too: an edit may have stored the same words again.
    """
    under_its_id = await erasure.ids_sharing_message_id(connection, log, seq)
    return list(dict.fromkeys([*await _posted_together(connection, log, seq), *under_its_id]))


async def _posted_together(connection: Connection, log: Scope, seq: int) -> list[UUID]:
    record = first = await erasure.record_at(connection, log, seq)
    if record is None:
        return []
    while first and first.occurred_at == record.occurred_at and not isinstance(first.body, Document):
        if first.body.message is not None:
            parts = [first.id]
            for at in range(first.seq + 1, first.seq + len(parts_of(first.body.message))):
                part = await erasure.record_at(connection, log, at)
                if not part or part.occurred_at != first.occurred_at or getattr(part.body, "message", None):
                    break  # an earlier release made fewer records of this message
                parts.append(part.id)
            return parts if record.id in parts else [record.id]
        first = await erasure.record_at(connection, log, first.seq - 1)
    return [record.id]
