"""The log of decisions."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.exact_json import JsonObject, dumps, loads
from policies.records.record import CHAIN_START
from policies.scope import Scope
from storage.postgres.database import Connection
from storage.records.records import LAST_ID, for_each_scope, horizon, narrowest


@dataclass(frozen=True)
class DecisionRow:
    id: UUID
    decided_at: datetime
    details: JsonObject
    quotes: Sequence[UUID] = ()
    """The records that the details were worked out from."""


# A decision may come before the conversation's first record, and then creates the conversation. It never creates a
# user, who may have been erased: one with nothing stored is answered without an entry.
# An entry is dropped if an erasure holds its conversation, or has taken a record ($14) that it may quote.
_LOG = """
WITH quotable AS (
    SELECT FROM unnest($14::uuid[]) AS quoted(id)
    HAVING count(*) = count((SELECT true FROM records r WHERE r.tenant = $1 AND r.id = quoted.id))
), opening AS (
    SELECT FROM quotable
    WHERE NOT EXISTS (SELECT FROM conversations WHERE tenant = $1 AND conversation_key = $2)
      AND EXISTS (SELECT FROM conversations WHERE tenant = $1 AND user_key = $3 FOR KEY SHARE SKIP LOCKED)
), conversation AS (
    INSERT INTO conversations (tenant, conversation_key, user_key, workspace_id, user_id, conversation_id,
                               last_seq, last_hash, created_at, updated_at)
    SELECT $1, $2, $3, $4, $5, $6, 0, $7, $9, $9 FROM opening
    ON CONFLICT DO NOTHING
)
INSERT INTO decisions (tenant, conversation_key, id, decided_at, task_key, source_key, calls_saved, payload)
SELECT $1, $2, $8, $9, $10, $11, $12, $13 FROM quotable
WHERE EXISTS (SELECT FROM conversations WHERE tenant = $1 AND conversation_key = $2 FOR KEY SHARE SKIP LOCKED)
   OR EXISTS (SELECT FROM opening)
"""

_PAGE = for_each_scope("""
SELECT id, decided_at, payload FROM decisions
WHERE tenant = $1 AND conversation_key = $2 AND {scope} = $3 AND decided_at <= $4 AND id > $5
ORDER BY id LIMIT $6
""")

# The newest decision before the record $3 was stored, and the last 20 of the newest 200 that reused a result.
_LAST_GIVEN = f"""
SELECT payload FROM (
    SELECT payload, calls_saved, row_number() OVER (ORDER BY id DESC) AS age FROM decisions
    WHERE tenant = $1 AND conversation_key = $2 AND id < coalesce(
        (SELECT id FROM records WHERE tenant = $1 AND conversation_key = $2 AND seq = $3), '{LAST_ID}')
    ORDER BY id DESC LIMIT 200
) newest WHERE age = 1 OR calls_saved > 0 ORDER BY age LIMIT 20
"""


async def log(connection: Connection, scope: Scope, entry: DecisionRow, source: str | None, calls_saved: int) -> None:
    """Logs a decision, and counts it in the statistics of `source`."""
    values = (
        *(*scope.log_keys, scope.workspace_id, scope.user_id, scope.conversation_id, CHAIN_START),
        *(entry.id, entry.decided_at, scope.task_key, scope.source_key(source) if source else None, calls_saved),
        *(dumps(entry.details, default=str), entry.quotes),
    )
    await connection.execute(_LOG, *values)


async def page(
    connection: Connection, scope: Scope, as_of: datetime | None, after: UUID | None, limit: int
) -> list[DecisionRow]:
    column, key = narrowest(scope)
    keys = scope.tenant, scope.conversation_key, key
    rows = await connection.fetch(_PAGE[column], *keys, horizon(as_of), after or UUID(int=0), limit)
    return [DecisionRow(row["id"], row["decided_at"], loads(row["payload"])) for row in rows]


async def records_given(connection: Connection, scope: Scope, before: int) -> list[UUID]:
    """Returns the records that the conversation's last decisions gave to its agent, before a `seq` was stored."""
    rows = await connection.fetch(_LAST_GIVEN, *scope.keys, before)
    return list({UUID(record_id) for row in rows for record_id in loads(row["payload"])["record_ids"]})
