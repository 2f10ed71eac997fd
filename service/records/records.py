"""Reading records, and retracting them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from uuid import UUID

from policies.records.record import ChainLink, ToolResult, decode_result
from policies.scope import Scope, UserScope
from service.errors import NotFoundError
from service.paging import CursorPage, page_of
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from service.runtime.threads import off_the_loop
from storage.data_rights import verification
from storage.memory import memories
from storage.postgres.database import Connection
from storage.records import conversations, records
from storage.records.conversations import ConversationRow
from storage.records.records import StoredRecord
from storage.reuse import actions

_NO_SUCH_RECORD = "No record with this id belongs to this user in this workspace. Check user_id and workspace_id."


async def list_records(
    stores: Stores, scope: Scope, as_of: datetime | None, after: int, limit: int
) -> CursorPage[StoredRecord | ChainLink]:
    """Returns a page of the conversation's records, with a tombstone in place of each erased one."""
    async with stores.database.connection() as connection:
        found, more = await records.page(connection, scope, as_of, after, limit)
        erased = await verification.tombstones(connection, scope, as_of, after, limit + 1)
    await _decode(found)
    by_seq: dict[int, StoredRecord | ChainLink] = {each.record.seq: each for each in found}
    by_seq |= {each.seq: each for each in erased if not more or each.seq <= found[-1].record.seq}
    seqs = sorted(by_seq)[:limit]
    return CursorPage([by_seq[seq] for seq in seqs], str(seqs[-1]) if more or len(by_seq) > limit else None)


async def read_record(stores: Stores, scope: UserScope, as_of: datetime | None, record_id: str) -> StoredRecord:
    async with stores.database.connection() as connection:
        found = await records.one(connection, scope, as_of, record_uuid(record_id))
    if found is None:
        raise NotFoundError(_NO_SUCH_RECORD)
    await _decode([found])
    return found


async def read_own_or_shared(
    stores: Stores, scope: UserScope, as_of: datetime | None, share_key: str | None, record_id: str
) -> StoredRecord | ToolResult:
    """Returns the user's own record, or the body alone of a result that another user fetched for the workspace."""
    with suppress(NotFoundError):
        return await read_record(stores, scope, as_of, record_id)
    async with stores.database.connection() as connection:
        payload = await records.shared_result(connection, scope, as_of, share_key, record_uuid(record_id))
    if payload is None:
        raise NotFoundError(_NO_SUCH_RECORD)
    return await off_the_loop(len(payload), decode_result, payload)


async def _decode(found: Sequence[StoredRecord]) -> None:
    await off_the_loop(sum(each.size for each in found), lambda: [each.record for each in found])


async def list_conversations(
    stores: Stores, scope: UserScope, after: UUID | None, limit: int
) -> CursorPage[ConversationRow]:
    async with stores.database.connection() as connection:
        found = await conversations.page(connection, scope, after, limit + 1)
    return page_of(found, limit, lambda conversation: str(conversation.conversation_key))


async def retract(stores: Stores, scope: UserScope, record_id: str, attempt: IdempotentRequest | None) -> datetime:
    async def write(connection: Connection) -> datetime:
        now = clock.now()
        retracted_at = await records.retract(connection, scope, record_uuid(record_id), now)
        if retracted_at is None:
            raise NotFoundError(_NO_SUCH_RECORD)
        await actions.retract(connection, scope, record_uuid(record_id))
        if retracted_at == now:  # a repeat must not undo a review
            await memories.note_retraction(connection, scope, record_uuid(record_id), now)
        return retracted_at

    return await write_once(stores.database, scope, attempt, datetime, write)


def record_uuid(record_id: str) -> UUID:
    """Ids are opaque to callers, so a malformed one is as unknown as any other."""
    try:
        return UUID(record_id)
    except ValueError:
        raise NotFoundError(_NO_SUCH_RECORD) from None
