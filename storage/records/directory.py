"""Which workspaces and users there are. Neither has a table: each is known by its conversations and user logs."""

from uuid import UUID

from policies.scope import WorkspaceScope
from storage.postgres.database import Connection

# Both skip through an index, one step a name, however many conversations each name has.
_WORKSPACES = """
WITH RECURSIVE found AS (
    SELECT $2::text AS workspace_id, 0 AS step
    UNION ALL
    SELECT next.workspace_id, step + 1 FROM found, LATERAL (
        SELECT workspace_id FROM conversations WHERE tenant = $1 AND workspace_id > found.workspace_id
        ORDER BY workspace_id LIMIT 1
    ) next WHERE step < $3
)
SELECT workspace_id FROM found WHERE step > 0 ORDER BY step
"""

# `~>~` compares bytes whatever the database's collation, so that the names with one prefix lie together.
_USERS = """
WITH RECURSIVE found AS (
    SELECT $3::text AS user_id, 0 AS step
    UNION ALL
    SELECT next.user_id, step + 1 FROM found, LATERAL (
        SELECT user_id FROM conversations
        WHERE tenant = $1 AND workspace_id = $2 AND user_id ~>~ found.user_id AND user_id ~>=~ $4
        ORDER BY user_id USING ~<~ LIMIT 1
    ) next WHERE step < $5 AND starts_with(next.user_id, $4)
)
SELECT user_id FROM found WHERE step > 0 ORDER BY step
"""

_OWNER = """
SELECT nullif(c.user_id, '') FROM records r JOIN conversations c USING (tenant, conversation_key)
WHERE r.tenant = $1 AND c.workspace_id = $2 AND r.id = $3
"""


async def workspaces(connection: Connection, tenant: str, after: str, limit: int) -> list[str]:
    return [row["workspace_id"] for row in await connection.fetch(_WORKSPACES, tenant, after, limit)]


async def users(connection: Connection, scope: WorkspaceScope, prefix: str, after: str, limit: int) -> list[str]:
    rows = await connection.fetch(_USERS, scope.tenant, scope.workspace_id, after, prefix, limit)
    return [row["user_id"] for row in rows]


async def owner(connection: Connection, scope: WorkspaceScope, record_id: UUID) -> str | None:
    """Returns the user whose record this is. None for the workspace's own documents, and for an unknown id."""
    user_id: str | None = await connection.fetchval(_OWNER, scope.tenant, scope.workspace_id, record_id)
    return user_id
