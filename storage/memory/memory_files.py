"""A user's memory files, as they stand or as they stood after any command."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from policies.memory.memory_files.commands import from_bytes, to_bytes
from policies.scope import UserScope
from storage.postgres.database import Connection

_OPEN_END = 2**63 - 1


@dataclass(frozen=True)
class FileRow:
    path: str
    size: int
    version: int
    written_at: datetime


@dataclass(frozen=True)
class FileVersionRow:
    version: int
    command: str
    text: str | None
    other_path: str | None
    written_at: datetime


@dataclass(frozen=True)
class FileChange:
    """What the rows of one command share."""

    version: int
    command: str
    written_at: datetime


_OWN = "tenant = $1 AND conversation_key = $2"
_STANDING = f"{_OWN} AND version <= $3 AND until_version > $3"

_LATEST = f"SELECT coalesce(max(version), 0) FROM memory_files WHERE {_OWN}"

_FILES = f"SELECT path, octet_length(text) AS size, version, written_at FROM memory_files WHERE {_STANDING}"

_TEXT = f"SELECT text FROM memory_files WHERE {_STANDING} AND path = $4"

_HISTORY = f"""
SELECT version, command, text, other_path, written_at FROM memory_files
WHERE {_OWN} AND path = $3 AND version < $4 ORDER BY version DESC LIMIT $5
"""

_INSERT = """
INSERT INTO memory_files (tenant, conversation_key, version, command, written_at, path, until_version, other_path, text)
"""

_WRITE = f"""
WITH ended AS (UPDATE memory_files SET until_version = $3 WHERE {_OWN} AND path = $6 AND until_version = {_OPEN_END})
{_INSERT} VALUES ($1, $2, $3, $4, $5, $6, {_OPEN_END}, NULL, $7)
"""

# Ends each file, notes that at its path, and carries its text to the new path if it has one.
_REMOVE = f"""
WITH ended AS (
    UPDATE memory_files SET until_version = $3 FROM unnest($6::text[], $7::text[]) AS gone (old_path, new_path)
    WHERE {_OWN} AND path = old_path AND until_version = {_OPEN_END}
    RETURNING old_path, new_path, text
)
{_INSERT}
SELECT $1, $2, $3, $4::text, $5::timestamptz, old_path, $3, new_path, NULL FROM ended
UNION ALL
SELECT $1, $2, $3, $4, $5, new_path, {_OPEN_END}, old_path, text FROM ended WHERE new_path IS NOT NULL
"""


async def latest_version(connection: Connection, scope: UserScope) -> int:
    version: int = await connection.fetchval(_LATEST, *scope.user_log.keys)
    return version


async def files(connection: Connection, scope: UserScope, version: int) -> list[FileRow]:
    rows = await connection.fetch(_FILES, *scope.user_log.keys, version)
    return sorted((FileRow(**row) for row in rows), key=lambda file: file.path)


async def text(connection: Connection, scope: UserScope, version: int, path: str) -> str | None:
    return _text(await connection.fetchval(_TEXT, *scope.user_log.keys, version, path))


async def history(
    connection: Connection, scope: UserScope, path: str, before: int | None, limit: int
) -> list[FileVersionRow]:
    """Returns a file's versions, newest first."""
    rows = await connection.fetch(_HISTORY, *scope.user_log.keys, path, before or _OPEN_END, limit)
    return [FileVersionRow(**{**row, "text": _text(row["text"])}) for row in rows]


async def write(connection: Connection, scope: UserScope, stamp: FileChange, path: str, text: str) -> None:
    """Stores a file's next version. The caller holds the lock on the user's log, here and in `remove`."""
    await connection.execute(_WRITE, *scope.user_log.keys, *vars(stamp).values(), path, to_bytes(text))


async def remove(connection: Connection, scope: UserScope, stamp: FileChange, gone: Mapping[str, str | None]) -> None:
    await connection.execute(_REMOVE, *scope.user_log.keys, *vars(stamp).values(), list(gone), list(gone.values()))


def _text(content: bytes | None) -> str | None:
    return None if content is None else from_bytes(content)
