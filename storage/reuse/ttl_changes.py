"""The history of each source's TTL."""

from collections.abc import Sequence

from policies.reuse.ttl_changes import TtlChange
from policies.scope import Scope, WorkspaceScope
from storage.postgres.database import Connection

_ADD = """
INSERT INTO ttl_changes (tenant, workspace_key, id, source, changed_at, ttl_before) VALUES ($1, $2, $3, $4, $5, $6)
"""

_SINCE = """
SELECT id, source, changed_at, ttl_before FROM ttl_changes
WHERE tenant = $1 AND workspace_key = $3 AND id > coalesce(
    (SELECT id FROM records WHERE tenant = $1 AND conversation_key = $2 AND seq <= $4 ORDER BY seq DESC LIMIT 1),
    '00000000-0000-0000-0000-000000000000')
ORDER BY id DESC
"""


async def add(connection: Connection, scope: WorkspaceScope, changes: Sequence[TtlChange]) -> None:
    rows = [
        (each.id, each.source, each.changed_at, None if each.ttl_before == "auto" else each.ttl_before)
        for each in changes
    ]
    await connection.executemany(_ADD, [(scope.tenant, scope.workspace_key, *row) for row in rows])


async def since(connection: Connection, scope: Scope, seq: int) -> list[TtlChange]:
    """Returns the workspace's changes since a record of the conversation was stored, newest first."""
    rows = await connection.fetch(_SINCE, *scope.keys, scope.workspace_key, seq)
    return [
        TtlChange(
            row["id"], row["source"], row["changed_at"], "auto" if row["ttl_before"] is None else row["ttl_before"]
        )
        for row in rows
    ]
