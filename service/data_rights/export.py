"""Writes out all that a user has stored."""

import hashlib
from collections.abc import AsyncGenerator
from contextlib import aclosing

from policies.data_rights.erasure import DataSubject
from policies.data_rights.export import FORMAT, ExportedRecord, end_line, line, record_line
from service.runtime import clock
from service.runtime.stores import Stores
from storage.data_rights import export
from storage.postgres.database import Connection

_CHUNK_BYTES = 64 * 1024


async def export_user(stores: Stores, subject: DataSubject) -> AsyncGenerator[bytes]:
    """Yields the file in chunks, from one snapshot. It holds a connection until it is exhausted or closed."""
    checksum, chunk = hashlib.sha256(), bytearray()
    async with stores.database.snapshot() as connection, aclosing(_lines(connection, subject)) as lines:
        async for each in lines:
            checksum.update(each)
            chunk += each
            if len(chunk) >= _CHUNK_BYTES:
                yield bytes(chunk)
                chunk.clear()
    yield bytes(chunk) + end_line(checksum.hexdigest())


async def _lines(connection: Connection, subject: DataSubject) -> AsyncGenerator[bytes]:
    yield line("export", {"format": FORMAT, **vars(subject), "exported_at": clock.now()})
    async for log, head in export.logs(connection, subject):
        yield line("conversation" if log.conversation_id else "library", head)
        async for each in export.records(connection, log):
            yield record_line(each) if isinstance(each, ExportedRecord) else line("tombstone", vars(each))
        async for type, fields in export.rows(connection, log):
            yield line(type, fields)
