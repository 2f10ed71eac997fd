"""Reading the records that the index points at. They stay undecoded, so that a large one can be decoded in a thread."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.records.record import Body, Record, RecordKind, decode
from policies.scope import Scope
from storage.postgres.database import MOST_BYTES_READ, Connection


@dataclass(frozen=True)
class Original:
    conversation_id: str
    id: UUID
    seq: int
    kind: RecordKind
    occurred_at: datetime
    task_id: str | None
    sha256: bytes
    payload: bytes

    def decoded(self) -> Record[Body]:
        return Record(self.id, self.seq, self.occurred_at, self.task_id, self.sha256, decode(self.kind, self.payload))


def size_of(originals: Sequence[Original]) -> int:
    return sum(len(each.payload) for each in originals)


def _within_size(rows: str) -> str:
    """Returns SQL that reads records in the order of `n`: at least one, and then until they pass a size."""
    return f"""
SELECT conversation_id, id, seq, kind, occurred_at, task_id, sha256, payload
FROM (SELECT *, sum(octet_length(payload)) OVER (ORDER BY n) AS bytes FROM ({rows}) found) sized
WHERE bytes - octet_length(payload) < {MOST_BYTES_READ} ORDER BY n
"""


_AT = _within_size("""
SELECT wanted.n, found.* FROM unnest($3::uuid[], $4::bigint[]) WITH ORDINALITY AS wanted(key, seq, n), LATERAL (
    SELECT r.*, c.conversation_id FROM records r, conversations c
    WHERE r.tenant = $1 AND r.conversation_key = wanted.key AND r.seq = wanted.seq
      AND c.tenant = $1 AND c.conversation_key = wanted.key AND c.user_key = ANY($2) LIMIT 1
) found""")

_BETWEEN = _within_size("""
SELECT *, seq AS n, $3::text AS conversation_id FROM records
WHERE tenant = $1 AND conversation_key = $2 AND seq > $4 AND seq <= $5 ORDER BY seq LIMIT $6""")


async def at(
    connection: Connection, tenant: str, owners: Sequence[UUID], places: Sequence[tuple[UUID, int]]
) -> list[Original]:
    """Returns the records at these conversations and `seq`s, as far as they fit in a size."""
    if not places:
        return []
    return [Original(*row) for row in await connection.fetch(_AT, tenant, owners, *zip(*places, strict=True))]


async def between(connection: Connection, scope: Scope, after: int, last: int, limit: int) -> list[Original]:
    keys = scope.tenant, scope.conversation_key, scope.conversation_id
    return [Original(*row) for row in await connection.fetch(_BETWEEN, *keys, after, last, limit)]
