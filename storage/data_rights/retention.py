"""How long each workspace keeps its records, and whose turn it is to be swept."""

from datetime import datetime
from uuid import UUID

from policies.scope import Scope, WorkspaceScope
from storage.postgres.database import Connection

SWEEP_EVERY_SECONDS = 3600

_OWN = "tenant = $1 AND workspace_id = $2"
_READ = f"SELECT days FROM retentions WHERE {_OWN}"
_CLEAR = f"DELETE FROM retentions WHERE {_OWN}"
_SET = """
INSERT INTO retentions (tenant, workspace_id, days, due_at) VALUES ($1, $2, $3, now())
ON CONFLICT (tenant, workspace_id) DO UPDATE SET days = $3, due_at = now()
"""

# Read across tenants. A sweep that is cut short is made up for by the next.
_CLAIM = f"""
UPDATE retentions SET due_at = now() + interval '{SWEEP_EVERY_SECONDS} seconds'
WHERE (tenant, workspace_id) = (
    SELECT tenant, workspace_id FROM retentions WHERE due_at <= now() ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING tenant, workspace_id
"""

# A page of a workspace's logs. One is overdue if it holds something too old, or is an old conversation with nothing
# left in it. The workspace's own documents belong to no user, and stay.
_IN_LOG = "tenant = $1 AND conversation_key = c.conversation_key"
_LOGS = f"""
SELECT tenant, workspace_id, user_id, conversation_id, coalesce(
    (SELECT true FROM records WHERE {_IN_LOG} AND occurred_at <= $3 ORDER BY seq LIMIT 1),
    (SELECT true FROM decisions WHERE {_IN_LOG} AND decided_at <= $3 ORDER BY id LIMIT 1),
    conversation_id <> '' AND updated_at <= $3 AND NOT EXISTS (SELECT FROM records WHERE {_IN_LOG} OFFSET 0)
        AND NOT EXISTS (SELECT FROM decisions WHERE {_IN_LOG} OFFSET 0)) AS overdue
FROM conversations c WHERE {_OWN} AND conversation_key > $4 AND user_id <> ''
ORDER BY conversation_key LIMIT 100
"""


async def read(connection: Connection, scope: WorkspaceScope) -> int | None:
    days: int | None = await connection.fetchval(_READ, scope.tenant, scope.workspace_id)
    return days


async def put(connection: Connection, scope: WorkspaceScope, days: int | None) -> None:
    if days is None:
        await connection.execute(_CLEAR, scope.tenant, scope.workspace_id)
    else:
        await connection.execute(_SET, scope.tenant, scope.workspace_id, days)


async def claim(connection: Connection) -> WorkspaceScope | None:
    row = await connection.fetchrow(_CLAIM)
    return WorkspaceScope(*row) if row else None


async def logs(
    connection: Connection, scope: WorkspaceScope, until: datetime, after: Scope | None
) -> list[tuple[Scope, bool]]:
    """Returns a page of a workspace's logs, each with whether it holds anything too old."""
    key = after.conversation_key if after else UUID(int=0)
    rows = await connection.fetch(_LOGS, scope.tenant, scope.workspace_id, until, key)
    return [(Scope(*row[:4]), row["overdue"]) for row in rows]
