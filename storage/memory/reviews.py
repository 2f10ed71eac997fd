"""The memories that wait for a person, across a workspace's users."""

from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

from policies.scope import UserScope, WorkspaceScope
from storage.postgres.database import Connection

Queue: TypeAlias = Literal["proposed", "conflict", "due"]


def _listed(of: str) -> str:
    return f"{of}.ended_at IS NULL AND {of}.tentative IS NOT TRUE AND coalesce({of}.expires_at > $4, true)"


# Each queue has a partial index, so the work follows the queue's length and not the number of memories.
_WAITING: dict[Queue, str] = {
    "proposed": f"""
SELECT id, conversation_key FROM memories m
WHERE tenant = $1 AND active_at IS NULL AND {_listed("m")} AND created_at <= $4""",
    "conflict": f"""
SELECT DISTINCT newer.id, newer.conversation_key FROM memory_links l
JOIN memories newer ON newer.tenant = $1 AND newer.id = l.memory_id AND {_listed("newer")}
JOIN memories older ON older.tenant = $1 AND older.id = l.other_id AND {_listed("older")}
WHERE l.tenant = $1 AND l.relation = 'conflict' AND newer.created_at <= $4""",
    "due": f"SELECT id, conversation_key FROM memories m WHERE tenant = $1 AND {_listed('m')} AND review_at <= $4",
}


def _page(queue: Queue, owners: str) -> str:
    return f"""
WITH waiting AS MATERIALIZED ({_WAITING[queue]})
SELECT w.id, c.user_id FROM waiting w JOIN conversations c ON c.tenant = $1 AND c.conversation_key = w.conversation_key
WHERE {owners} AND w.id > $3 ORDER BY w.id LIMIT $5
"""


_OF_WORKSPACE = {queue: _page(queue, "c.workspace_id = $2") for queue in _WAITING}
_OF_OWNERS = {queue: _page(queue, "w.conversation_key = ANY($2)") for queue in _WAITING}


async def waiting(
    connection: Connection, scope: WorkspaceScope, queue: Queue, now: datetime, after: UUID | None, limit: int
) -> dict[UUID, str]:
    """Returns the ids of a queue's memories, oldest first, each with its owner's id.

    That is empty for the workspace's memories, which a user's scope holds too.
    """
    rest = after or UUID(int=0), now, limit
    if isinstance(scope, UserScope):
        owners = [scope.user_log.conversation_key, scope.workspace_log.conversation_key]
        rows = await connection.fetch(_OF_OWNERS[queue], scope.tenant, owners, *rest)
    else:
        rows = await connection.fetch(_OF_WORKSPACE[queue], scope.tenant, scope.workspace_id, *rest)
    return {row["id"]: row["user_id"] for row in rows}
