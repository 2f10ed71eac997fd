"""Filing documents, listing them, and returning their files."""

from collections.abc import Sequence
from uuid import UUID

from policies.records.record import Document
from policies.records.transcript import NewRecord
from policies.reuse.freshness import Moment
from policies.scope import Scope, UserScope
from service.errors import InvalidError, NotFoundError
from service.paging import CursorPage, page_of
from service.records.appending import AppendReceipt, append
from service.records.idempotency import IdempotentRequest
from service.records.records import read_record, record_uuid
from service.runtime.stores import Stores
from storage.memory import memories
from storage.postgres.database import Connection
from storage.records import documents, records
from storage.records.conversations import Head
from storage.records.documents import DocumentRow


async def add_document(
    stores: Stores,
    owner: Scope,
    document: Document,
    file: bytes | None,
    moment: Moment,
    attempt: IdempotentRequest | None,
) -> AppendReceipt:
    """Files a document.

    The edition that it supersedes is retracted in the same transaction, so search never finds both or neither.
    """

    async def prepare(connection: Connection, head: Head) -> tuple[Sequence[NewRecord], int]:
        if document.supersedes:
            await _retire(connection, owner, UUID(document.supersedes), moment)
        return [NewRecord(document)], 0

    async def keep_file(connection: Connection, receipts: Sequence[AppendReceipt]) -> None:
        await documents.add(connection, owner, receipts[0].id, document, file)

    return (await append(stores, owner, prepare, moment.now, moment, attempt, keep_file)).records[0]


async def _retire(connection: Connection, owner: Scope, edition: UUID, moment: Moment) -> None:
    current = await documents.is_current(connection, owner, edition)
    if current is None:
        raise NotFoundError("`supersedes` names no document of this owner. Check user_id and `shared`.")
    if not current:
        raise InvalidError("supersedes", "was already superseded or retracted; name the current edition")
    await records.retract(connection, owner, edition, moment.now)
    await memories.note_retraction(connection, owner, edition, moment.now)


async def list_documents(stores: Stores, scope: UserScope, after: UUID | None, limit: int) -> CursorPage[DocumentRow]:
    async with stores.database.connection() as connection:
        found = await documents.page(connection, scope, after, limit + 1)
    return page_of(found, limit, lambda document: str(document.id))


async def read_file(stores: Stores, scope: UserScope, record_id: str) -> tuple[str, bytes]:
    """Returns a name and the uploaded bytes.

    A document posted as JSON gives its text, with form feeds between pages.
    """
    document = (await read_record(stores, scope, None, record_id)).record.body
    if not isinstance(document, Document):
        raise NotFoundError("This record is not a document. Read it at /records/{id}.")
    if document.file_sha256 is None:
        return f"{document.title}.txt", "\f".join(document.pages).encode(errors="replace")
    async with stores.database.connection() as connection:
        content = await documents.file(connection, scope, record_uuid(record_id))
    if content is None:
        raise NotFoundError("This document's file is gone.")
    return document.filename or document.title, content
