"""The log of records: append and read, nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypeVar
from uuid import UUID

import asyncpg

from policies.records.record import Body, Record, Turn, decode, decode_turn
from policies.records.transcript import CallTurn
from policies.reuse.freshness import NO_LAST_SEQ
from policies.scope import Scope, UserScope, key_of
from storage.postgres.database import MOST_BYTES_READ, Connection
from storage.postgres.rows import NewRow, insert

B = TypeVar("B", bound=Body)

MOST_TURNS_READ = 200
LAST_ID = UUID(int=2**128 - 1)
"""Where a list that runs from the newest id begins."""

_END_OF_TIME = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class HashedRecord:
    """A record with all that its hash covers."""

    record: Record[Body]
    message_id: str | None
    payload: bytes
    salt: bytes


@dataclass
class StoredRecord:
    row: asyncpg.Record
    conversation_id: str | None
    message_id: str | None
    retracted: bool
    shared: bool
    """Whether it is one of the workspace's documents."""
    _record: Record[Body] | None = None

    @property
    def size(self) -> int:
        return len(self.row["payload"])

    @property
    def record(self) -> Record[Body]:
        """Decoded when first asked for, so that a large one can be decoded in a thread.

        Not `cached_property`, whose one lock in Python 3.11 would make the event loop wait for that thread.
        """
        if self._record is None:
            self._record = _record(self.row, decode(self.row["kind"], self.row["payload"]))
        return self._record


def horizon(as_of: datetime | None) -> datetime:
    """Returns the latest time that a read sees."""
    return as_of or _END_OF_TIME


def narrowest(scope: Scope) -> tuple[str, UUID]:
    """Returns the column and key that select the task if there is one, else the conversation."""
    return ("task_key", scope.task_key) if scope.task_key else ("conversation_key", scope.conversation_key)


def owners(scope: UserScope) -> list[UUID]:
    """Returns the keys of the owners whose records a user can read: their own, and the workspace's."""
    return [scope.user_key, scope.workspace_log.user_key]


def owner_log_keys(scope: UserScope) -> list[UUID]:
    """Returns the keys of the logs that hold documents: the user's, then the workspace's."""
    return [scope.user_log.conversation_key, scope.workspace_log.conversation_key]


def for_each_scope(statement: str) -> dict[str, str]:
    return {column: statement.replace("{scope}", column) for column in ("conversation_key", "task_key")}


_NOTE_CALL = """
INSERT INTO tool_calls (tenant, conversation_key, call_id_key, seq) VALUES ($1, $2, $3, $4)
ON CONFLICT (tenant, conversation_key, call_id_key) DO UPDATE SET seq = excluded.seq
"""

_CALL_TURNS = """
SELECT r.seq, r.occurred_at, r.payload
FROM (SELECT DISTINCT seq FROM tool_calls WHERE tenant = $1 AND conversation_key = $2 AND call_id_key = ANY($3)) c
JOIN records r ON r.tenant = $1 AND r.conversation_key = $2 AND r.seq = c.seq
"""

_RETRACTED = """EXISTS (
    SELECT FROM retractions x WHERE x.tenant = r.tenant AND x.record_id = r.id AND x.retracted_at <= $3 OFFSET 0)"""

_COLUMNS = "r.id, r.seq, r.kind, r.occurred_at, r.task_id, r.sha256, r.payload"

# One page in order. It ends early, after at least one record, once the payloads pass a size.
_PAGE = for_each_scope(f"""
SELECT * FROM (
    SELECT *, count(*) OVER () AS found, sum(octet_length(payload)) OVER (ORDER BY seq) AS bytes
    FROM (SELECT {_COLUMNS}, r.message_id, {_RETRACTED} AS retracted FROM records r
          WHERE r.tenant = $1 AND r.{{scope}} = $2 AND r.occurred_at <= $3 AND r.seq > $4
          ORDER BY r.seq LIMIT $5 + 1) candidates
) sized
WHERE bytes - octet_length(payload) < {MOST_BYTES_READ}
ORDER BY seq LIMIT $5
""")

_ONE = f"""
SELECT {_COLUMNS}, r.message_id, c.conversation_id, c.user_id = '' AS shared, {_RETRACTED} AS retracted
FROM records r JOIN conversations c USING (tenant, conversation_key)
WHERE r.tenant = $1 AND c.user_key = ANY($2) AND r.occurred_at <= $3 AND r.id = $4
"""

# Another user's result that a decision could give this one: its source is shared across the workspace $2, and its
# share key is $5.
_SHARED_RESULT = f"""
SELECT r.payload FROM records r
JOIN tool_results t ON t.tenant = r.tenant AND t.record_id = r.id
JOIN sources s ON s.tenant = t.tenant AND s.workspace_key = t.workspace_key AND s.name = t.source
WHERE r.tenant = $1 AND t.workspace_key = $2 AND r.occurred_at <= $3 AND r.id = $4
  AND t.reusable AND t.share_key = $5 AND s.share = 'workspace' AND NOT {_RETRACTED}
"""

_VISIBLE = f"r.tenant = $1 AND r.{{scope}} = $2 AND r.occurred_at <= $3 AND NOT {_RETRACTED}"

# The turns of the last $4 rounds before `seq` $5, up to a count and a size, and always the last question.
_LAST_ROUNDS = for_each_scope(f"""
WITH questions AS (
    SELECT {_COLUMNS} FROM records r WHERE {_VISIBLE} AND r.role = 'user' AND r.seq < $5 ORDER BY r.seq DESC LIMIT $4
), turns AS (
    SELECT {_COLUMNS} FROM records r
    WHERE {_VISIBLE} AND r.role IS NOT NULL AND r.seq < $5
      AND r.seq >= (SELECT CASE WHEN count(*) = $4 THEN min(seq) ELSE 0 END FROM questions)
    ORDER BY r.seq DESC LIMIT {MOST_TURNS_READ}
), kept AS (
    SELECT * FROM (SELECT *, sum(octet_length(payload)) OVER (ORDER BY seq DESC) AS bytes FROM turns) sized
    WHERE bytes - octet_length(payload) < {MOST_BYTES_READ}
)
SELECT * FROM kept
UNION ALL
SELECT *, 0 FROM questions WHERE seq = (SELECT max(seq) FROM questions) AND seq < (SELECT min(seq) FROM kept)
ORDER BY seq
""")

# All that `question_of` looks at: the last question, and the last turn.
_LAST_WORDS = for_each_scope(f"""
(SELECT {_COLUMNS} FROM records r WHERE {_VISIBLE} AND r.role = 'user' ORDER BY r.seq DESC LIMIT 1)
UNION ALL
(SELECT {_COLUMNS} FROM (
    SELECT {_COLUMNS}, r.role FROM records r WHERE {_VISIBLE} AND r.role IS NOT NULL ORDER BY r.seq DESC LIMIT 1
) r WHERE r.role <> 'user')
""")

# Answers with the first retraction's time, or with no row if the record is out of this user's reach.
_RETRACT = """
INSERT INTO retractions (tenant, record_id, retracted_at)
SELECT r.tenant, r.id, $4 FROM records r JOIN conversations c USING (tenant, conversation_key)
WHERE r.tenant = $1 AND c.user_key = ANY($2) AND r.id = $3 FOR KEY SHARE OF r
ON CONFLICT (tenant, record_id) DO UPDATE SET retracted_at = retractions.retracted_at
RETURNING retracted_at
"""


async def append(connection: Connection, scope: Scope, sealed: Sequence[HashedRecord]) -> None:
    """Inserts the records, and notes which turn used each call id. The caller holds the conversation's lock."""
    await insert(connection, "records", [_row(scope, each) for each in sealed])
    calls = [
        (*scope.keys, key_of(call_id), each.record.seq)
        for each in sealed
        if isinstance(each.record.body, Turn)
        for request in each.record.body.calls
        for call_id in request.ids
    ]
    if calls:
        await connection.executemany(_NOTE_CALL, calls)


async def call_turns(connection: Connection, scope: Scope, call_ids: set[str]) -> list[CallTurn]:
    """Returns the latest turn that used each of these call ids."""
    rows = await connection.fetch(_CALL_TURNS, *scope.keys, list(map(key_of, call_ids))) if call_ids else []
    return [CallTurn(decode_turn(row["payload"]).calls, row["occurred_at"], row["seq"]) for row in rows]


async def page(
    connection: Connection, scope: Scope, as_of: datetime | None, after: int, limit: int
) -> tuple[list[StoredRecord], bool]:
    """Returns the records after a `seq`, and whether there are more."""
    column, key = narrowest(scope)
    rows = await connection.fetch(_PAGE[column], scope.tenant, key, horizon(as_of), after, limit)
    return [_stored(row, scope.conversation_id) for row in rows], bool(rows) and rows[0]["found"] > len(rows)


async def one(connection: Connection, scope: UserScope, as_of: datetime | None, record_id: UUID) -> StoredRecord | None:
    row = await connection.fetchrow(_ONE, scope.tenant, owners(scope), horizon(as_of), record_id)
    return _stored(row, row["conversation_id"] or None) if row else None


async def shared_result(
    connection: Connection, scope: UserScope, as_of: datetime | None, share_key: str | None, record_id: UUID
) -> bytes | None:
    """Returns the payload of a tool result that the workspace shares, whoever fetched it."""
    asking = scope.tenant, scope.workspace_key, horizon(as_of), record_id, share_key or ""
    payload: bytes | None = await connection.fetchval(_SHARED_RESULT, *asking)
    return payload


async def last_rounds(
    connection: Connection, scope: Scope, as_of: datetime | None, rounds: int, before: int = NO_LAST_SEQ
) -> list[Record[Turn]]:
    column, key = narrowest(scope)
    return _turns(await connection.fetch(_LAST_ROUNDS[column], scope.tenant, key, horizon(as_of), rounds, before))


async def last_words(connection: Connection, scope: Scope, as_of: datetime | None) -> list[Record[Turn]]:
    """Returns the last question, and the last turn if that is another."""
    column, key = narrowest(scope)
    return _turns(await connection.fetch(_LAST_WORDS[column], scope.tenant, key, horizon(as_of)))


async def retract(connection: Connection, scope: UserScope, record_id: UUID, now: datetime) -> datetime | None:
    reach = [scope.user_key] if scope.personal else owners(scope)
    retracted_at: datetime | None = await connection.fetchval(_RETRACT, scope.tenant, reach, record_id, now)
    return retracted_at


def _row(scope: Scope, sealed: HashedRecord) -> NewRow:
    record = sealed.record
    return {
        "tenant": scope.tenant,
        "conversation_key": scope.conversation_key,
        "task_id": scope.task_id,
        "task_key": scope.task_key,
        "id": record.id,
        "seq": record.seq,
        "kind": record.body.kind,
        "role": record.body.role if isinstance(record.body, Turn) else None,
        "message_id": sealed.message_id,
        "occurred_at": record.occurred_at,
        "payload": sealed.payload,
        "salt": sealed.salt,
        "sha256": record.sha256,
    }


def _record(row: asyncpg.Record, body: B) -> Record[B]:
    return Record(row["id"], row["seq"], row["occurred_at"], row["task_id"], row["sha256"], body)


def _turns(rows: Sequence[asyncpg.Record]) -> list[Record[Turn]]:
    return [_record(row, decode_turn(row["payload"])) for row in rows]


def _stored(row: asyncpg.Record, conversation_id: str | None) -> StoredRecord:
    return StoredRecord(row, conversation_id, row["message_id"], row["retracted"], row.get("shared", False))
