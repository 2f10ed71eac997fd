"""Notes of the calls that were told to reuse, kept until the agent posts the result back.

A user who has stored nothing can still be given a shared result, and a read must not create that user. Their notes
hang from the workspace's log instead, under keys that are hashed with their conversation's.
"""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from uuid import UUID

from policies.records.record import CHAIN_START
from policies.reuse.provenance import ReuseNote
from policies.scope import Scope, key_of
from storage.postgres.database import Connection

_KEPT_FOR_A_NEWCOMER = timedelta(days=1)

# The result was live at the conversation's present `seq`, so only a later write can end it.
_PRESENT_SEQ = "SELECT last_seq FROM conversations WHERE tenant = $1 AND conversation_key = $2"

_OPEN_WORKSPACE_LOG = """
WITH lapsed AS (
    DELETE FROM reuses WHERE tenant = $1 AND conversation_key = $2 AND key IN (
        SELECT key FROM reuses WHERE tenant = $1 AND conversation_key = $2 AND noted_at < $7 FOR UPDATE SKIP LOCKED)
)
INSERT INTO conversations (tenant, conversation_key, user_key, workspace_id, user_id, conversation_id,
                           last_seq, last_hash, created_at, updated_at)
VALUES ($1, $2, $3, $4, '', '', 0, $5, $6, $6)
ON CONFLICT DO NOTHING
"""

_NOTE = """
INSERT INTO reuses (tenant, conversation_key, key, source, share_key, queried_at, began_at, began_seq, record_id,
                    fingerprint, noted_at)
SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 FROM conversations WHERE tenant = $1 AND conversation_key = $2
FOR KEY SHARE
ON CONFLICT (tenant, conversation_key, key) DO UPDATE
SET source = $4, share_key = $5, queried_at = $6, began_at = $7, began_seq = $8, record_id = $9, fingerprint = $10,
    noted_at = $11
"""

_IN_EITHER_PLACE = "tenant = $1 AND conversation_key IN ($2, $3) AND key = ANY($4::uuid[])"

_NOTED = f"""
SELECT key, source, share_key, queried_at, began_at, began_seq, record_id, fingerprint, noted_at FROM reuses
WHERE {_IN_EITHER_PLACE} ORDER BY noted_at
"""

_DROP = f"DELETE FROM reuses WHERE {_IN_EITHER_PLACE}"


async def note(connection: Connection, scope: Scope, notes: Mapping[UUID, ReuseNote]) -> None:
    if not notes:
        return
    holder, seq = scope, await connection.fetchval(_PRESENT_SEQ, *scope.keys)
    if seq is None:
        await _open_workspace_log(connection, scope, max(each.noted_at for each in notes.values()))
        holder, notes = scope.workspace_log, {_newcomers_key(scope, key): each for key, each in notes.items()}
    rows = [
        (
            *(*holder.keys, key, each.source, each.share_key, each.queried_at, each.began_at, seq or 0),
            *(each.record_id, each.fingerprint, each.noted_at),
        )
        for key, each in sorted(notes.items())  # one order of locks for all writers
    ]
    await connection.executemany(_NOTE, rows)


async def noted(connection: Connection, scope: Scope, keys: Collection[UUID]) -> dict[UUID, ReuseNote]:
    stored = _stored_keys(scope, keys)
    rows = await connection.fetch(_NOTED, *_places(scope), list(stored)) if keys else []
    return {
        stored[row["key"]]: ReuseNote(**{name: value for name, value in row.items() if name != "key"}) for row in rows
    }


async def drop(connection: Connection, scope: Scope, keys: Collection[UUID]) -> None:
    """Deletes these notes. Each is used once, since runtimes repeat call ids."""
    if keys:
        await connection.execute(_DROP, *_places(scope), list(_stored_keys(scope, keys)))


async def _open_workspace_log(connection: Connection, scope: Scope, now: datetime) -> None:
    owner = scope.workspace_log.log_keys
    await connection.execute(
        _OPEN_WORKSPACE_LOG, *owner, scope.workspace_id, CHAIN_START, now, now - _KEPT_FOR_A_NEWCOMER
    )


def _places(scope: Scope) -> tuple[str, UUID, UUID]:
    return *scope.keys, scope.workspace_log.conversation_key


def _stored_keys(scope: Scope, keys: Collection[UUID]) -> dict[UUID, UUID]:
    """Returns each key that a note may be stored under, with the key that it was asked for by."""
    return {stored: key for key in keys for stored in (key, _newcomers_key(scope, key))}


def _newcomers_key(scope: Scope, key: UUID) -> UUID:
    return key_of(scope.conversation_key.hex, key.hex)
