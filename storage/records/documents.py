"""The list of a user log's documents, and their uploaded files."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.records.record import Document
from policies.scope import Scope, UserScope
from storage.postgres.database import Connection
from storage.records.records import LAST_ID, owner_log_keys


@dataclass(frozen=True)
class DocumentRow:
    id: UUID
    title: str
    pages: int | None
    characters: int
    supersedes: UUID | None
    filename: str | None
    shared: bool
    occurred_at: datetime


_ADD = """
INSERT INTO documents (tenant, conversation_key, record_id, title, pages, characters, supersedes, filename, file)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
"""

_CURRENT = "NOT EXISTS (SELECT FROM retractions x WHERE x.tenant = d.tenant AND x.record_id = d.record_id)"

_IS_CURRENT = f"SELECT {_CURRENT} FROM documents d WHERE tenant = $1 AND conversation_key = $2 AND record_id = $3"

# The user's own ($2) and the workspace's ($3), newest first.
_PAGE = f"""
SELECT d.record_id AS id, d.title, d.pages, d.characters, d.supersedes, d.filename,
       d.conversation_key = $3 AS shared, r.occurred_at
FROM documents d JOIN records r ON r.tenant = d.tenant AND r.id = d.record_id
WHERE d.tenant = $1 AND d.conversation_key IN ($2, $3) AND d.record_id < $4 AND {_CURRENT}
ORDER BY d.record_id DESC LIMIT $5
"""

_FILE = "SELECT file FROM documents WHERE tenant = $1 AND conversation_key IN ($2, $3) AND record_id = $4"


async def add(connection: Connection, owner: Scope, record_id: UUID, document: Document, file: bytes | None) -> None:
    sizes = len(document.pages) if document.paged else None, sum(map(len, document.pages))
    keys = owner.tenant, owner.conversation_key, record_id
    await connection.execute(_ADD, *keys, document.title, *sizes, document.supersedes, document.filename, file)


async def is_current(connection: Connection, owner: Scope, record_id: UUID) -> bool | None:
    """Returns whether a document is not retracted, or None if this owner has no such document."""
    current: bool | None = await connection.fetchval(_IS_CURRENT, owner.tenant, owner.conversation_key, record_id)
    return current


async def page(connection: Connection, scope: UserScope, after: UUID | None, limit: int) -> list[DocumentRow]:
    rows = await connection.fetch(_PAGE, scope.tenant, *owner_log_keys(scope), after or LAST_ID, limit)
    return [DocumentRow(**row) for row in rows]


async def file(connection: Connection, scope: UserScope, record_id: UUID) -> bytes | None:
    content: bytes | None = await connection.fetchval(_FILE, scope.tenant, *owner_log_keys(scope), record_id)
    return content
