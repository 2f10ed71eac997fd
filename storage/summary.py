"""The remarks that summaries are made from. They are noted as each turn is written, so reading them costs the same
however long the conversation is."""

from collections.abc import Sequence
from datetime import datetime

from policies.exact_json import dumps, loads
from policies.records import Body, Record
from policies.scope import Scope
from policies.summary import MOST_OF_A_KIND, REMARK_KINDS, Remark, remarks_in
from storage.database import Connection
from storage.records import for_each_scope, horizon, narrowest

# The place and time come from the record, and nothing is added for one that has been erased meanwhile.
_ADD = """
INSERT INTO remarks (tenant, conversation_key, task_key, record_id, position, seq, occurred_at, kind, text)
SELECT tenant, conversation_key, task_key, id, $4, seq, occurred_at, $5, $6 FROM records
WHERE tenant = $1 AND id = $3 AND conversation_key = $2 FOR KEY SHARE
ON CONFLICT DO NOTHING
"""

_REMOVE = "DELETE FROM remarks WHERE tenant = $1 AND conversation_key = $2 AND record_id = ANY($3)"

_VISIBLE = """m.tenant = $1 AND m.{scope} = $2 AND m.kind = wanted.kind AND m.occurred_at <= $3 AND NOT EXISTS (
    SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = m.record_id AND x.retracted_at <= $3 OFFSET 0)"""

# The first few and the last of each kind: a task's ground rules are set at its start.
_REMARKS = for_each_scope(f"""
SELECT found.* FROM unnest($4::text[]) AS wanted(kind), LATERAL (
    (SELECT record_id, seq, position, kind, text FROM remarks m WHERE {_VISIBLE}
     ORDER BY seq LIMIT {MOST_OF_A_KIND // 3})
    UNION
    (SELECT record_id, seq, position, kind, text FROM remarks m WHERE {_VISIBLE}
     ORDER BY seq DESC LIMIT {MOST_OF_A_KIND - MOST_OF_A_KIND // 3})
) found
ORDER BY seq, position
""")


async def add_remarks(connection: Connection, scope: Scope, records: Sequence[Record[Body]]) -> None:
    keys = scope.tenant, scope.conversation_key
    rows = [
        (*keys, record.id, position, remark.kind, dumps(remark.text))
        for record in records
        for position, remark in enumerate(remarks_in(record))
    ]
    if rows:
        await connection.executemany(_ADD, rows)


async def replace_remarks(connection: Connection, scope: Scope, records: Sequence[Record[Body]]) -> None:
    await connection.execute(_REMOVE, scope.tenant, scope.conversation_key, [record.id for record in records])
    await add_remarks(connection, scope, records)


async def remarks(connection: Connection, scope: Scope, as_of: datetime | None) -> list[Remark]:
    column, key = narrowest(scope)
    rows = await connection.fetch(_REMARKS[column], scope.tenant, key, horizon(as_of), REMARK_KINDS)
    return [Remark(row["record_id"], row["seq"], row["kind"], loads(row["text"])) for row in rows]
