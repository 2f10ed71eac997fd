"""Each memory's vector and topic. They are derived from its text, so no export holds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from policies.memory.appraisal import Appraisal
from policies.scope import Scope
from storage.postgres.database import Connection
from storage.search.passages import vector_text


@dataclass(frozen=True)
class UnembeddedMemory:
    tenant: str
    id: UUID
    text: str


_ADD = """
INSERT INTO memory_meanings (tenant, memory_id, conversation_key, model, vector, topic, tells_of_change)
VALUES ($1, $2, $3, $4, $5::text::halfvec, $6, $7)
"""

_SET = """
UPDATE memory_meanings SET model = $3, vector = $4::text::halfvec, topic = $5, tells_of_change = $6
WHERE tenant = $1 AND memory_id = $2
"""

# These two are read across tenants.
_UNEMBEDDED = """
SELECT m.tenant, m.id, m.text FROM (SELECT tenant, memory_id FROM memory_meanings WHERE model IS NULL LIMIT $1) v
JOIN memories m ON m.tenant = v.tenant AND m.id = v.memory_id
"""

_QUEUE_OUTDATED = """
UPDATE memory_meanings SET model = NULL, vector = NULL WHERE (tenant, memory_id) IN (
    SELECT tenant, memory_id FROM memory_meanings WHERE model <> $1 LIMIT 1000 FOR UPDATE SKIP LOCKED)
"""


async def add(connection: Connection, owner: Scope, memory_id: UUID, appraisal: Appraisal | None) -> None:
    """Stores a memory's vector and topic. Without a vector, the memory waits for the background work to give it one."""
    values = _values(appraisal) if appraisal else (None, None, None, False)
    await connection.execute(_ADD, owner.tenant, memory_id, owner.conversation_key, *values)


async def unembedded(connection: Connection, limit: int) -> list[UnembeddedMemory]:
    return [UnembeddedMemory(**row) for row in await connection.fetch(_UNEMBEDDED, limit)]


async def fill(connection: Connection, memories: Sequence[UnembeddedMemory], appraisals: Sequence[Appraisal]) -> None:
    for memory, appraisal in zip(memories, appraisals, strict=True):  # one at a time, so no erasure waits on two rows
        await connection.execute(_SET, memory.tenant, memory.id, *_values(appraisal))


async def queue_outdated(connection: Connection, model: int) -> None:
    """Queues the memories that another model embedded."""
    while await connection.execute(_QUEUE_OUTDATED, model) != "UPDATE 0":
        pass


def _values(appraisal: Appraisal) -> tuple[int | None, str | None, str, bool]:
    vector = vector_text(appraisal.vector) if appraisal.vector else None
    return appraisal.model, vector, appraisal.scores.topic, appraisal.tells_of_change
