"""Reading all that a user has stored, through cursors. The caller holds one snapshot throughout."""

from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field

from policies.data_rights.erasure import DataSubject
from policies.data_rights.export import ExportedRecord, ResultFacts
from policies.exact_json import Json, JsonObject, dumps, loads
from policies.memory.memory_files.commands import from_bytes, to_bytes
from policies.records.record import ChainLink
from policies.scope import Scope
from storage.postgres.database import Connection
from storage.postgres.rows import stream

_RECORDS_AT_ONCE = 200
_LARGE_BYTES = 64 * 1024


@dataclass(frozen=True)
class ExportedTable:
    """One whose rows are exported as they are, since no record can rebuild them."""

    name: str
    order: str
    same_if: tuple[str, ...] = ()
    """The columns that tell whether a row is stored already. With none, a missing row is no clash."""
    readable: Mapping[str, tuple[Callable[[bytes], Json], Callable[[Json], bytes]]] = field(default_factory=dict)
    """How each column of bytes becomes JSON, and comes back."""


TABLES = {
    "decision": ExportedTable("decisions", "id", readable={"payload": (loads, dumps)}),
    "memory": ExportedTable("memories", "id", ("id",)),
    "memory_evidence": ExportedTable("memory_evidence", "memory_id, record_id"),
    "memory_link": ExportedTable("memory_links", "memory_id, other_id"),
    "consolidation": ExportedTable("consolidations", "read_key, scope_key"),
    "profile": ExportedTable("profiles", "version", ("version", "fields"), {"fields": (loads, dumps)}),
    "memory_file": ExportedTable(
        "memory_files", "version, path", ("version", "path", "text"), {"text": (from_bytes, to_bytes)}
    ),
}
"""By the type of their lines, each after those that it refers to. All but the first belong to user logs."""

_OWN = "tenant = $1 AND conversation_key = $2"

# In each workspace the user log comes last, since its memories cite the conversations' records.
_LOGS = """
SELECT workspace_id, conversation_id, last_seq, last_hash, created_at, updated_at, utc_offset_minutes
FROM conversations
WHERE tenant = $1 AND user_id = $2 AND workspace_id = coalesce($3, workspace_id)
ORDER BY workspace_id, conversation_id = '', created_at, conversation_key
"""

# A large payload and a file are left for `_CONTENT`, so that a batch of rows has a bounded size.
_RECORDS = f"""
SELECT r.id, r.seq, r.kind, r.occurred_at, r.task_id, r.message_id, ''::bytea AS digest, r.sha256, NULL AS erased_at,
       r.salt, CASE WHEN kind <> 'document' AND octet_length(payload) < {_LARGE_BYTES} THEN payload END AS payload,
       (SELECT retracted_at FROM retractions x WHERE x.tenant = $1 AND x.record_id = r.id) AS retracted_at,
       (SELECT (began_at, began_seq, writes, reusable) FROM tool_results t
        WHERE t.tenant = $1 AND t.record_id = r.id) AS standing,
       (SELECT bool_or(replaced) FROM actions a WHERE a.tenant = $1 AND a.record_id = r.id) AS still_an_action
FROM records r WHERE {_OWN}
UNION ALL
SELECT id, seq, kind, occurred_at, task_id, message_id, digest, sha256, erased_at, NULL, NULL, NULL, NULL, NULL
FROM tombstones WHERE {_OWN}
ORDER BY seq
"""

_CONTENT = """
SELECT payload, (SELECT file FROM documents WHERE tenant = $1 AND record_id = $2)
FROM records WHERE tenant = $1 AND id = $2
"""

# Those by the conversation's own writes, and for each of its results the first from elsewhere that ends it.
_INVALIDATIONS = f"""
SELECT id, target, at, argument_marks, seq FROM invalidations WHERE {_OWN}
UNION
SELECT first.*, NULL FROM tool_results r, unnest(ARRAY[r.source_key, $2]) AS ended(target), LATERAL (
    SELECT i.id, i.target, i.at, i.argument_marks FROM invalidations i
    WHERE i.tenant = $1 AND i.target = ended.target AND i.at >= r.began_at AND r.argument_marks @> i.argument_marks
      AND i.conversation_key IS DISTINCT FROM $2
    ORDER BY i.at LIMIT 1
) first
WHERE r.tenant = $1 AND r.conversation_key = $2
ORDER BY at, id
"""


async def logs(connection: Connection, subject: DataSubject) -> AsyncIterator[tuple[Scope, JsonObject]]:
    async for row in stream(connection, _LOGS, subject.tenant, subject.user_id, subject.workspace_id):
        yield Scope(subject.tenant, row["workspace_id"], subject.user_id, row["conversation_id"]), dict(row)


async def records(connection: Connection, log: Scope) -> AsyncIterator[ExportedRecord | ChainLink]:
    """Yields a log's records in order, with tombstones in their places."""
    async for row in stream(connection, _RECORDS, log.tenant, log.conversation_key, at_once=_RECORDS_AT_ONCE):
        link, payload, file = ChainLink(*row[:9]), row["payload"], None
        if link.erased_at:
            yield link
            continue
        if payload is None:
            [(payload, file)] = await connection.fetch(_CONTENT, log.tenant, link.id)
        standing = ResultFacts(*row["standing"]) if row["standing"] else None
        yield ExportedRecord(
            link, row["salt"], payload, row["retracted_at"], standing, file, bool(row["still_an_action"])
        )


async def rows(connection: Connection, log: Scope) -> AsyncIterator[tuple[str, JsonObject]]:
    """Yields the log's other rows, each with the type of its line."""
    keys, implied = (log.tenant, log.conversation_key), owner_columns(log)
    async for row in stream(connection, _INVALIDATIONS, *keys):
        yield "invalidation", dict(row)
    for type in ["decision"] if log.conversation_id else TABLES:
        table = TABLES[type]
        async for row in stream(connection, f"SELECT * FROM {table.name} WHERE {_OWN} ORDER BY {table.order}", *keys):
            fields = {name: value for name, value in row.items() if name not in implied}
            for name, (read, _) in table.readable.items():
                fields[name] = None if row[name] is None else read(row[name])
            yield type, fields


def owner_columns(log: Scope) -> JsonObject:
    """Returns the columns that say whose a row is. They follow from its log, so no line holds them."""
    keys = {"conversation_key": str(log.conversation_key), "workspace_key": str(log.workspace_key)}
    return {"tenant": log.tenant, "user_id": log.user_id, **keys}
