"""The remarks that summaries are made from. They are noted as each turn is written, so reading them costs the same
however long the conversation is."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from policies.context.summary import FIRST_OF_A_KIND, MOST_OF_A_KIND, REMARK_KINDS, Remark, remarks_in
from policies.exact_json import dumps, loads
from policies.records.record import Body, Record
from policies.scope import Scope
from storage.postgres.database import Connection
from storage.postgres.rows import NewRow, insert
from storage.records.records import for_each_scope, horizon, narrowest

_REMOVE = "DELETE FROM remarks WHERE tenant = $1 AND conversation_key = $2 AND record_id = ANY($3)"

_VISIBLE = """m.tenant = $1 AND m.{scope} = $2 AND m.kind = wanted.kind AND m.occurred_at <= $3
    AND m.seq < $4 AND NOT EXISTS (
    SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = m.record_id AND x.retracted_at <= $3 OFFSET 0)"""

# The first few and the last of each kind: a task's ground rules are set at its start.
_REMARKS = for_each_scope(f"""
SELECT found.* FROM unnest(ARRAY{list(REMARK_KINDS)}) AS wanted(kind), LATERAL (
    (SELECT record_id, seq, position, kind, text FROM remarks m WHERE {_VISIBLE}
     ORDER BY seq LIMIT {FIRST_OF_A_KIND})
    UNION
    (SELECT record_id, seq, position, kind, text FROM remarks m WHERE {_VISIBLE}
     ORDER BY seq DESC LIMIT {MOST_OF_A_KIND - FIRST_OF_A_KIND})
) found
ORDER BY seq, position
""")


def remark_rows(scope: Scope, records: Sequence[Record[Body]]) -> list[NewRow]:
    """Returns the rows for the remarks in new records.

    No I/O, and time in proportion to the text: for a long one, call it in a thread.
    """
    return [
        {
            "tenant": scope.tenant,
            "conversation_key": scope.conversation_key,
            "task_key": scope.key_of_task(record.task_id),
            "record_id": record.id,
            "seq": record.seq,
            "occurred_at": record.occurred_at,
            "position": position,
            "kind": remark.kind,
            "text": dumps(remark.text),
        }
        for record in records
        for position, remark in enumerate(remarks_in(record))
    ]


async def add_remarks(connection: Connection, rows: Sequence[NewRow]) -> None:
    await insert(connection, "remarks", rows)


async def replace_remarks(
    connection: Connection, scope: Scope, record_ids: Sequence[UUID], rows: Sequence[NewRow]
) -> None:
    await connection.execute(_REMOVE, *scope.keys, record_ids)
    await add_remarks(connection, rows)


async def remarks(connection: Connection, scope: Scope, as_of: datetime | None, before: int) -> list[Remark]:
    column, key = narrowest(scope)
    rows = await connection.fetch(_REMARKS[column], scope.tenant, key, horizon(as_of), before)
    return [Remark(row["record_id"], row["seq"], row["kind"], loads(row["text"])) for row in rows]
