"""Reads a page of a conversation: its records, and the decisions made between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.exact_json import loads
from policies.records.parts import TurnRole
from policies.records.record import Body, RecordKind, decode
from policies.scope import Scope
from storage.postgres.database import Connection
from storage.records.records import LAST_ID
from storage.reuse.decisions import DecisionRow

LARGEST_BODY_READ = 32 * 1024
MOST_DECISIONS_A_GAP = 20


@dataclass(frozen=True)
class TimelineRow:
    id: UUID
    seq: int
    kind: RecordKind | None
    """None for an erased record."""
    occurred_at: datetime
    task_id: str | None
    role: TurnRole | None = None
    size: int = 0
    body: Body | None = None
    """None if it is large. A page then costs the same whatever its records hold."""
    retracted: bool = False
    share_key: str | None = None
    replaced: bool = False
    """A tool result whose call has been run again since."""


# `seq` has no gaps, so a range is a page. Measuring a payload does not read it.
_ROWS = f"""
SELECT r.id, r.seq, r.kind, r.occurred_at, r.task_id, r.role, octet_length(r.payload) AS size,
       CASE WHEN octet_length(r.payload) <= {LARGEST_BODY_READ} THEN r.payload END AS payload,
       EXISTS (SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = r.id OFFSET 0) AS retracted,
       nullif(t.share_key, '') AS share_key,
       EXISTS (
           SELECT FROM tool_results later
           WHERE later.tenant = $1 AND later.conversation_key = $2 AND later.call_key = t.call_key
             AND later.queried_at > t.queried_at AND later.share_key IN ('', t.share_key)
             AND NOT EXISTS (SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = later.record_id OFFSET 0)
           OFFSET 0
       ) AS replaced
FROM records r LEFT JOIN LATERAL (SELECT * FROM tool_results WHERE tenant = $1 AND record_id = r.id LIMIT 1) t ON true
WHERE r.tenant = $1 AND r.conversation_key = $2 AND r.seq BETWEEN $3 AND $4
UNION ALL
SELECT id, seq, NULL, occurred_at, task_id, NULL, 0, NULL, false, NULL, false FROM tombstones
WHERE tenant = $1 AND conversation_key = $2 AND seq BETWEEN $3 AND $4
ORDER BY seq
"""

# The ids of records and decisions both sort by when they were stored, whatever times the records carry.
_DECISIONS = f"""
SELECT gap.seq, d.* FROM unnest($3::bigint[], $4::uuid[], $5::uuid[]) AS gap(seq, after, before), LATERAL (
    SELECT id, decided_at, payload FROM decisions
    WHERE tenant = $1 AND conversation_key = $2 AND id > gap.after AND id < gap.before
    ORDER BY id LIMIT {MOST_DECISIONS_A_GAP}
) d ORDER BY d.id
"""


async def rows(connection: Connection, scope: Scope, first: int, last: int) -> list[TimelineRow]:
    """Returns the records from `first` to `last`, both included, in order."""
    found = []
    for row in map(dict, await connection.fetch(_ROWS, *scope.keys, first, last)):
        payload = row.pop("payload")
        found.append(TimelineRow(**row, body=decode(row["kind"], payload) if payload else None))
    return found


async def decisions(
    connection: Connection, scope: Scope, page: Sequence[TimelineRow], following: UUID | None
) -> list[tuple[int, DecisionRow]]:
    """Returns a page's decisions, each with the `seq` that it came after, or 0. `following` is the next record."""
    starts = [(row.seq, row.id) for row in page]
    if not page or page[0].seq == 1:
        starts.insert(0, (0, UUID(int=0)))
    seqs, ids = zip(*starts, strict=True)
    found = await connection.fetch(_DECISIONS, *scope.keys, seqs, ids, [*ids[1:], following or LAST_ID])
    return [(row["seq"], DecisionRow(row["id"], row["decided_at"], loads(row["payload"]))) for row in found]
