"""Notes of the calls that were told to reuse, kept until the agent posts the result back."""

from collections.abc import Collection, Mapping
from uuid import UUID

from policies.reuse.provenance import Reused
from policies.scope import Scope
from storage.postgres.database import Connection

# The result was live at the conversation's present `seq`, so only a later write can end it.
_NOTE = """
INSERT INTO reuses (tenant, conversation_key, key, source, share_key, queried_at, began_at, began_seq, record_id,
                    fingerprint, noted_at)
SELECT $1, $2, $3, $4, $5, $6, $7, last_seq, $8, $9, $10 FROM conversations WHERE tenant = $1 AND conversation_key = $2
FOR KEY SHARE
ON CONFLICT (tenant, conversation_key, key) DO UPDATE
SET source = $4, share_key = $5, queried_at = $6, began_at = $7, began_seq = excluded.began_seq, record_id = $8,
    fingerprint = $9, noted_at = $10
"""

_NOTED = """
SELECT key, source, share_key, queried_at, began_at, began_seq, record_id, fingerprint, noted_at FROM reuses
WHERE tenant = $1 AND conversation_key = $2 AND key = ANY($3::uuid[])
"""

_DROP = "DELETE FROM reuses WHERE tenant = $1 AND conversation_key = $2 AND key = ANY($3::uuid[])"


async def note(connection: Connection, scope: Scope, notes: Mapping[UUID, Reused]) -> None:
    rows = [
        (
            *(*scope.keys, key, each.source, each.share_key, each.queried_at, each.began_at),
            *(each.record_id, each.fingerprint, each.noted_at),
        )
        for key, each in sorted(notes.items())  # one order of locks for all writers
    ]
    if rows:
        await connection.executemany(_NOTE, rows)


async def noted(connection: Connection, scope: Scope, keys: Collection[UUID]) -> dict[UUID, Reused]:
    rows = await connection.fetch(_NOTED, *scope.keys, list(keys)) if keys else []
    return {row["key"]: Reused(**{name: value for name, value in row.items() if name != "key"}) for row in rows}


async def drop(connection: Connection, scope: Scope, keys: Collection[UUID]) -> None:
    """Deletes these notes. Each is used once, since runtimes repeat call ids."""
    if keys:
        await connection.execute(_DROP, *scope.keys, list(keys))
