"""The one way that a record leaves, and the audit log of it.

Most of what is derived from a record goes with it by a foreign key. These statements are for the rest.
"""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from uuid import UUID

import asyncpg

from policies.data_rights.erasure import AuditEntry, DataSubject, ErasedCounts, subject_key
from policies.exact_json import dumps, loads
from policies.records.record import Body, Record, decode
from policies.scope import Scope, UserScope
from storage.postgres.database import Connection
from storage.records.records import LAST_ID, horizon

LONGEST_STATEMENT_SECONDS = 600

_OWN = "tenant = $1 AND conversation_key = $2"

_BEGIN = f"""
SELECT set_config('factlayer.erasing', 'on', true),
       set_config('statement_timeout', '{LONGEST_STATEMENT_SECONDS}s', true)
"""

# In each workspace the user log comes first, which is the order in which writers of memories take their locks.
_LOGS = """
SELECT tenant, workspace_id, user_id, conversation_id FROM conversations
WHERE tenant = $1 AND user_id = $2 AND workspace_id = coalesce($3, workspace_id)
  AND conversation_id = coalesce($4, conversation_id)
ORDER BY workspace_id, conversation_id
"""

_LOG_OF_RECORD = """
SELECT c.tenant, c.workspace_id, c.user_id, c.conversation_id, found.seq
FROM (SELECT conversation_key, seq FROM records WHERE tenant = $1 AND id = $4
      UNION ALL SELECT conversation_key, seq FROM tombstones WHERE tenant = $1 AND id = $4) found
JOIN conversations c ON c.tenant = $1 AND c.conversation_key = found.conversation_key
WHERE c.user_id IN ($2, '') AND c.workspace_id = coalesce($3, c.workspace_id)
"""

# Stronger than a writer's lock: it also keeps out whatever would hang a new row on the conversation.
_LOCK = f"SELECT true FROM conversations WHERE {_OWN} FOR UPDATE"

_RECORD_AT = f"SELECT id, seq, occurred_at, task_id, sha256, kind, payload FROM records WHERE {_OWN} AND seq = $3"
_IDS_SHARING_MESSAGE_ID = f"""
SELECT id FROM records WHERE {_OWN} AND message_id = (SELECT message_id FROM records WHERE {_OWN} AND seq = $3)
"""
_IDS_UNTIL = f"SELECT id FROM records WHERE {_OWN} AND occurred_at <= $3"

_USED_AFTER = f"""
SELECT EXISTS (SELECT FROM records WHERE {_OWN} AND occurred_at > $3)
    OR EXISTS (SELECT FROM decisions WHERE {_OWN} AND decided_at > $3)
"""

_CHOSEN = "SELECT seq FROM records WHERE tenant = $1 AND id = ANY($3)"

_UNINDEX = f"""
WITH calls AS (DELETE FROM tool_calls WHERE {_OWN} AND seq IN ({_CHOSEN}))
DELETE FROM passages WHERE {_OWN} AND seq IN ({_CHOSEN})
"""

# From here on no memory can cite them.
_LOCK_RECORDS = "SELECT count(*) FROM (SELECT FROM records WHERE tenant = $1 AND id = ANY($2) FOR UPDATE) locked"
_RESULT_IDS = "SELECT record_id FROM tool_results WHERE tenant = $1 AND record_id = ANY($2)"

# The versions that cite the records ($2) or are in the log ($3), and the insights that rest on those. When records only
# expire ($4), a version stays while it has other evidence. When they are erased, a later version with no evidence goes
# too, since it may be an edit of the same words; but a proposal never takes a version that was in force with it.
_GOING = """
WITH RECURSIVE citing AS (
    SELECT m.id, m.chain_id, m.version, m.active_at
    FROM memory_evidence e JOIN memories m ON m.tenant = $1 AND m.id = e.memory_id
    WHERE e.tenant = $1 AND e.record_id = ANY($2) AND NOT ($4 AND EXISTS (
        SELECT FROM memory_evidence kept
        WHERE kept.tenant = $1 AND kept.memory_id = m.id AND kept.record_id <> ALL($2)))
), going AS (
    SELECT id FROM citing
    UNION
    SELECT later.id FROM citing JOIN memories later ON later.tenant = $1 AND later.chain_id = citing.chain_id
    WHERE NOT $4 AND later.version > citing.version AND later.origin = 'caller'
      AND (citing.active_at IS NOT NULL OR later.active_at IS NULL)
    UNION
    SELECT id FROM memories WHERE tenant = $1 AND conversation_key = $3
    UNION
    SELECT l.memory_id FROM going
    JOIN memory_links l ON l.tenant = $1 AND l.other_id = going.id AND l.relation = 'rests_on'
)"""
_MEMORIES_ON = f"{_GOING} SELECT id FROM going"
_DELETE_MEMORIES = f"""{_GOING}
DELETE FROM memories m WHERE tenant = $1 AND id = ANY(ARRAY(SELECT id FROM going))
RETURNING id, (SELECT user_key FROM conversations c WHERE c.tenant = $1 AND c.conversation_key = m.conversation_key)
"""

_BURY = """
WITH erased AS (DELETE FROM records WHERE tenant = $1 AND id = ANY($2) RETURNING *)
INSERT INTO tombstones (tenant, id, conversation_key, seq, kind, task_id, message_id, occurred_at, digest, sha256,
                        erased_at)
SELECT tenant, id, conversation_key, seq, kind, task_id, message_id, occurred_at, sha256(salt || payload), sha256, $3
FROM erased
"""

# Moving `due_at` ends the lease of a worker that read the records before they went.
_RECOUNT = f"""
UPDATE search_progress SET due_at = clock_timestamp(),
    (passages, length) = (SELECT count(*), coalesce(sum(length), 0) FROM passages WHERE {_OWN})
WHERE {_OWN}
"""

_DELETE_DECISIONS = f"""
WITH erased AS (DELETE FROM decisions WHERE {_OWN} AND decided_at <= $3 RETURNING 1) SELECT count(*) FROM erased
"""

# What the conversation's writes ended stays ended, by time alone: its id may be used again, from `seq` 1.
_DELETE_LOG = f"""
WITH detached AS (UPDATE invalidations SET conversation_key = NULL, seq = NULL WHERE {_OWN})
DELETE FROM conversations WHERE {_OWN}
RETURNING (SELECT count(*) FROM profiles WHERE {_OWN}) AS profiles,
          (SELECT count(*) FROM memory_files WHERE {_OWN}) AS memory_files
"""

_AUDIT = """
INSERT INTO erasures (tenant, subject_key, id, workspace_id, extent, record_id, erased_at, counts)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
"""

_ENTRIES = """
SELECT id, workspace_id, extent, record_id, erased_at, counts FROM erasures
WHERE tenant = $1 AND workspace_id IS NOT DISTINCT FROM coalesce($2, workspace_id) AND id < $3"""
_PAGE = f"{_ENTRIES} ORDER BY id DESC LIMIT $4"
_PAGE_OF_SUBJECT = f"{_ENTRIES} AND subject_key = $5 ORDER BY id DESC LIMIT $4"

_OF_SUBJECT = """
SELECT id, workspace_id, extent, record_id, erased_at, counts FROM erasures
WHERE tenant = $1 AND subject_key = $2 AND extent <> 'restored' AND coalesce(workspace_id = $3, true)
ORDER BY id DESC
"""


async def begin(connection: Connection) -> None:
    """Lets this transaction, and no other, past the triggers that refuse DELETE."""
    await connection.execute(_BEGIN)


async def logs(connection: Connection, subject: DataSubject, conversation_id: str | None = None) -> list[Scope]:
    """Returns the subject's conversations and user logs, or only the conversations with this id."""
    rows = await connection.fetch(_LOGS, subject.tenant, subject.user_id, subject.workspace_id, conversation_id)
    return [Scope(*row) for row in rows]


async def place_of(connection: Connection, subject: DataSubject, record_id: UUID) -> tuple[Scope, int] | None:
    """Returns the log and `seq` of a record or tombstone, if it is the subject's or a workspace's document."""
    row = await connection.fetchrow(_LOG_OF_RECORD, subject.tenant, subject.user_id, subject.workspace_id, record_id)
    return (Scope(*row[:4]), row["seq"]) if row else None


async def lock(connection: Connection, log: Scope) -> bool:
    """Locks a log and its user's log, whose memories may go. False if another erasure has taken the log."""
    await connection.execute(_LOCK, *log.user_log.keys)
    return bool(await connection.fetchval(_LOCK, *log.keys))


async def record_at(connection: Connection, log: Scope, seq: int) -> Record[Body] | None:
    row = await connection.fetchrow(_RECORD_AT, *log.keys, seq)
    return Record(row["id"], seq, row["occurred_at"], row["task_id"], row["sha256"], decode(*row[5:])) if row else None


async def ids_sharing_message_id(connection: Connection, log: Scope, seq: int) -> list[UUID]:
    """Returns the records that have the same message id as this one, or none if it has no id."""
    return [row["id"] for row in await connection.fetch(_IDS_SHARING_MESSAGE_ID, *log.keys, seq)]


async def ids_until(connection: Connection, log: Scope, until: datetime | None) -> list[UUID]:
    return [row["id"] for row in await connection.fetch(_IDS_UNTIL, *log.keys, horizon(until))]


async def used_after(connection: Connection, log: Scope, moment: datetime) -> bool:
    return bool(await connection.fetchval(_USED_AFTER, *log.keys, moment))


async def isolate(connection: Connection, log: Scope, record_ids: Sequence[UUID]) -> list[UUID]:
    """Takes the records out of the indexes and locks them. Answers with those that Redis may hold."""
    await connection.execute(_UNINDEX, *log.keys, record_ids, timeout=LONGEST_STATEMENT_SECONDS)
    await connection.execute(_LOCK_RECORDS, log.tenant, record_ids, timeout=LONGEST_STATEMENT_SECONDS)
    return [row["record_id"] for row in await connection.fetch(_RESULT_IDS, log.tenant, record_ids)]


async def memories_on(connection: Connection, tenant: str, record_ids: Sequence[UUID]) -> set[UUID]:
    """Returns the memories that erasing the records would take."""
    rows = await connection.fetch(_MEMORIES_ON, tenant, record_ids, None, False, timeout=LONGEST_STATEMENT_SECONDS)
    return {row["id"] for row in rows}


async def delete_memories(
    connection: Connection, log: Scope, record_ids: Sequence[UUID], *, held_too: bool, expiring: bool
) -> dict[UUID, UUID]:
    """Deletes the memories that rest on the records, or all of the log's too. Returns each one's owner's key."""
    held_in = log.conversation_key if held_too else None
    rows = await connection.fetch(
        _DELETE_MEMORIES, log.tenant, record_ids, held_in, expiring, timeout=LONGEST_STATEMENT_SECONDS
    )
    return {row["id"]: row["user_key"] for row in rows}


async def delete_decisions(connection: Connection, log: Scope, until: datetime | None) -> int:
    count = await connection.fetchval(_DELETE_DECISIONS, *log.keys, horizon(until), timeout=LONGEST_STATEMENT_SECONDS)
    return int(count)


async def bury(connection: Connection, log: Scope, record_ids: Sequence[UUID], now: datetime) -> None:
    """Leaves a tombstone in each record's place."""
    await connection.execute(_BURY, log.tenant, record_ids, now, timeout=LONGEST_STATEMENT_SECONDS)
    await connection.execute(_RECOUNT, *log.keys)


async def delete_log(connection: Connection, log: Scope) -> ErasedCounts:
    [row] = await connection.fetch(_DELETE_LOG, *log.keys, timeout=LONGEST_STATEMENT_SECONDS)
    return ErasedCounts(conversations=int(bool(log.conversation_id)), **row)


async def audit(connection: Connection, subject: DataSubject, entry: AuditEntry) -> None:
    await connection.execute(
        _AUDIT,
        *(subject.tenant, subject_key(subject.tenant, subject.user_id), entry.id, entry.workspace_id),
        *(entry.extent, entry.record_id, entry.erased_at, dumps(asdict(entry.counts))),
    )


async def page(
    connection: Connection, tenant: str, workspace_id: str | None, user_id: str | None, before: UUID | None, limit: int
) -> list[AuditEntry]:
    """Returns entries of the audit log, newest first."""
    wanted = tenant, workspace_id, before or LAST_ID, limit
    if user_id is None:
        rows = await connection.fetch(_PAGE, *wanted)
    else:
        rows = await connection.fetch(_PAGE_OF_SUBJECT, *wanted, subject_key(tenant, user_id))
    return list(map(_entry, rows))


async def last_of(connection: Connection, scope: UserScope) -> AuditEntry | None:
    """Returns the latest erasure that took anything of the user, and covered this workspace."""
    rows = await connection.fetch(
        _OF_SUBJECT, scope.tenant, subject_key(scope.tenant, scope.user_id), scope.workspace_id
    )
    return next((entry for entry in map(_entry, rows) if entry.matched), None)


def _entry(row: asyncpg.Record) -> AuditEntry:
    return AuditEntry(**{**row, "counts": ErasedCounts(**loads(row["counts"]))})
