"""The moment at which each task first asked for context."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.scope import Scope
from storage.postgres.database import Connection
from storage.records.records import narrowest, owner_log_keys


@dataclass(frozen=True)
class PreloadState:
    preloaded_at: datetime | None
    opened_at: datetime | None
    """When the conversation began."""
    newest_memories: list[UUID]
    """The user's and the workspace's, where they have any."""
    has_documents: bool
    profiled_at: datetime | None
    """The last change to the user's profile."""


_TIMES = """
SELECT (SELECT at FROM preloads WHERE tenant = $1 AND conversation_key = $2 AND task_key = $3) AS preloaded_at,
       (SELECT created_at FROM conversations WHERE tenant = $1 AND conversation_key = $2) AS opened_at,
       ARRAY(SELECT newest.id FROM unnest(ARRAY[$4, $5]::uuid[]) AS owner_log, LATERAL (
           SELECT id FROM memories WHERE tenant = $1 AND conversation_key = owner_log ORDER BY id DESC LIMIT 1
       ) newest) AS newest_memories,
       EXISTS (SELECT FROM documents WHERE tenant = $1 AND conversation_key IN ($4, $5)) AS has_documents,
       (SELECT updated_at FROM profiles WHERE tenant = $1 AND conversation_key = $4 ORDER BY version DESC LIMIT 1)
           AS profiled_at
"""

_SET = """
INSERT INTO preloads (tenant, conversation_key, task_key, at)
SELECT tenant, conversation_key, $3, $4 FROM conversations WHERE tenant = $1 AND conversation_key = $2 FOR KEY SHARE
ON CONFLICT (tenant, conversation_key, task_key) DO UPDATE SET at = $4
"""


async def times(connection: Connection, scope: Scope) -> PreloadState:
    [row] = await connection.fetch(_TIMES, *scope.keys, narrowest(scope)[1], *owner_log_keys(scope))
    return PreloadState(**row)


async def set_time(connection: Connection, scope: Scope, at: datetime) -> None:
    await connection.execute(_SET, scope.tenant, scope.conversation_key, narrowest(scope)[1], at)
