"""What one search may see, as values and as the conditions that every look-up shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.records.record import RecordKind
from policies.search.passages import INDEX_VERSION
from storage.postgres.database import Connection
from storage.search.progress import OUTDATED, UNEMBEDDED, UNINDEXED, Priority


@dataclass(frozen=True)
class SearchBounds:
    tenant: str
    owners: Sequence[UUID]
    """The user, and the owner of the workspace's documents. Nothing of anyone else is ever read."""
    everywhere: bool
    conversations: Sequence[UUID]
    """Unless `everywhere`."""
    task_key: UUID | None
    kinds: Sequence[RecordKind]
    after: datetime
    before: datetime
    horizon: datetime
    share_key: str
    excluded: Sequence[UUID]
    filtered: bool
    """Whether the task, the kinds or the times leave anything out."""

    @property
    def values(self) -> tuple[object, ...]:
        """Returns the parameters $1 to $12 of each look-up."""
        return tuple(vars(self).values())


@dataclass(frozen=True)
class IndexStats:
    """How much there is in the conversations that a search may see."""

    owners: Sequence[UUID]
    """Those who have any passage."""
    passages: int
    length: int
    records: int
    """Besides the excluded ones."""
    has_speakers: bool
    has_embeddings: bool
    unindexed: int
    unembedded: int
    uncaptured: int
    waits: bool
    """Some of it is queued behind other users' work, or not queued at all."""


# Gives each of the twelve its type, also in a statement that has no use for one.
TYPED = """typed AS (SELECT $1::text, $2::uuid[], $3::boolean, $4::uuid[], $5::uuid, $6::text[], $7::timestamptz,
                 $8::timestamptz, $9::timestamptz, $10::text, $11::uuid[], $12::boolean)"""

# These two ask of a row `p`. The first is cheap; the second is for the few that are left after sorting.
FILTERED = """(NOT $12 OR p.kind = ANY($6) AND p.occurred_at >= $7 AND p.occurred_at < $8 AND p.occurred_at <= $9
    AND (p.kind = 'document' OR p.task_key IS NOT DISTINCT FROM coalesce($5, p.task_key)))"""

VISIBLE = """p.record_id <> ALL($11)
    AND NOT EXISTS (
        SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = p.record_id AND x.retracted_at <= $9 OFFSET 0)
    AND (p.kind <> 'tool_result' OR EXISTS (
        SELECT FROM tool_results t WHERE t.tenant = $1 AND t.record_id = p.record_id AND t.share_key IN ('', $10)
        OFFSET 0))"""


def conversations_within(table: str, tenant: str, owners: str, everywhere: str, keys: str) -> str:
    """Returns SQL for a table's row of each conversation in the bounds. Each branch has its own index."""
    return f"""(
    SELECT * FROM {table} WHERE {everywhere} AND tenant = {tenant} AND user_key = ANY({owners})
    UNION ALL
    SELECT * FROM (SELECT * FROM {table} WHERE tenant = {tenant} AND conversation_key = ANY({keys}) OFFSET 0) s
    WHERE NOT {everywhere} AND user_key = ANY({owners}))"""


_STATS = f"""
SELECT coalesce(array_agg(DISTINCT user_key) FILTER (WHERE passages > 0), '{{}}'),
       coalesce(sum(passages), 0)::bigint, coalesce(sum(length), 0)::bigint,
       coalesce(sum(last_seq), 0)::bigint - (
           SELECT count(*) FROM unnest($7::uuid[]) AS excluded(id),
                LATERAL (SELECT conversation_key FROM records WHERE tenant = $3 AND id = excluded.id LIMIT 1) r
           WHERE r.conversation_key = ANY($6)),
       coalesce(bool_or(has_speakers), false),
       coalesce(bool_or(model = $2 AND embedded_seq + embedded_parts > 0), false),
       coalesce(sum({UNINDEXED}), 0)::bigint, coalesce(sum({UNEMBEDDED}), 0)::bigint,
       coalesce(sum(last_seq - captured_seq), 0)::bigint,
       coalesce(bool_or({OUTDATED} OR need = {Priority.BACKLOG}), false)
FROM {conversations_within("search_progress", "$3", "$4", "$5", "$6")} g
"""


async def stats_of(connection: Connection, bounds: SearchBounds, model: int | None) -> IndexStats:
    where = bounds.tenant, bounds.owners, bounds.everywhere, bounds.conversations
    [row] = await connection.fetch(_STATS, INDEX_VERSION, model, *where, bounds.excluded)
    return IndexStats(*row)
