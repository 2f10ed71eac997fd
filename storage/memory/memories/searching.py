"""Finding memories: by their words, by their meaning, and by their conflicts. Statements start as in `reading`."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from uuid import UUID

from policies.memory import Memory
from policies.memory.appraisal import Appraisal
from policies.memory.reconciling import Neighbour
from policies.memory.relevance import FOR_TOPIC, index_terms
from policies.scope import Scope, UserScope
from storage.memory.memories.reading import COLUMNS, IN_REACH, SELECTED, MemoryFilter, fetch, memory_of
from storage.postgres.database import Connection
from storage.records.records import horizon, owner_log_keys
from storage.search.lookup import QueryVector

MOST_CANDIDATES = 100
_MOST_TERMS = 200
_MOST_A_TERM = 50
_MOST_ALIKE = 10
_LONGEST_RUN_OF_CHANGES = 4
_UNENDED = MemoryFilter(["active", "proposed", "tentative"])

_CONFLICTS_OF = f"""
SELECT {COLUMNS} FROM memories m WHERE {IN_REACH} AND m.ended_at IS NULL AND m.id IN (
    SELECT other_id FROM memory_links WHERE tenant = $1 AND memory_id = $4 AND relation = 'conflict'
    UNION ALL SELECT memory_id FROM memory_links WHERE tenant = $1 AND other_id = $4 AND relation = 'conflict')
"""

# Those in conflict with one of the memories $7, and said after it.
_NEWER_CONFLICTS = f"""
SELECT later.older, {COLUMNS} FROM (
  SELECT new.id, array_agg(old.id) AS older FROM (
    SELECT memory_id, other_id FROM memory_links WHERE tenant = $1 AND memory_id = ANY($7) AND relation = 'conflict'
    UNION ALL
    SELECT other_id, memory_id FROM memory_links WHERE tenant = $1 AND other_id = ANY($7) AND relation = 'conflict'
  ) l(id, other_id) JOIN memories old ON old.tenant = $1 AND old.id = l.id
  JOIN memories new ON new.tenant = $1 AND new.id = l.other_id
  WHERE (new.stated_at, new.chain_id) > (old.stated_at, old.chain_id) GROUP BY new.id
) later, LATERAL (SELECT * FROM memories m WHERE {IN_REACH} AND m.id = later.id AND {SELECTED} OFFSET 0) m
ORDER BY m.stated_at DESC, m.chain_id DESC
"""

# An exact scan of the user logs: model $7, vector $8, its cosine $9 for unrelated texts, and a bonus $11 by topic $10.
_NEAREST = f"""
SELECT v.closeness, v.topic, v.tells_of_change, {COLUMNS} FROM (
    SELECT * FROM (
        SELECT memory_id, topic, tells_of_change, ($11::float8[])[array_position($10::text[], topic)] AS bonus,
               CASE WHEN model = $7 THEN (-(vector <#> (SELECT $8::text::halfvec)) - $9) / (1 - $9) END AS closeness
        FROM memory_meanings WHERE tenant = $1 AND conversation_key = ANY($2) OFFSET 0
    ) scored ORDER BY coalesce(closeness, 0) + coalesce(bonus, 0) DESC, memory_id DESC OFFSET 0
) v, LATERAL (SELECT * FROM memories m WHERE m.tenant = $1 AND m.id = v.memory_id AND {SELECTED} OFFSET 0) m
LIMIT $12
"""

# Each term gives its newest few memories, and counts for more the fewer it has. So the work does not grow with the
# library. OFFSET 0 keeps the planner from reading the whole library for a join.
_SHARING_TERMS = f"""
WITH found AS (
    SELECT hit.memory_id, 1.0 / count(*) OVER (PARTITION BY wanted) AS weight
    FROM unnest($2::uuid[]) owner_log, unnest($7::int[]) wanted, LATERAL (
        SELECT t.memory_id FROM memory_terms t
        WHERE t.tenant = $1 AND t.conversation_key = owner_log AND t.term = wanted
          AND EXISTS (SELECT FROM memories m WHERE m.tenant = $1 AND m.id = t.memory_id AND {SELECTED} OFFSET 0)
        ORDER BY t.memory_id DESC LIMIT $9
    ) hit
), best AS (SELECT memory_id, sum(weight) AS weight FROM found GROUP BY 1 ORDER BY 2 DESC, 1 DESC LIMIT $8)
SELECT {COLUMNS} FROM best, LATERAL (SELECT * FROM memories WHERE tenant = $1 AND id = best.memory_id OFFSET 0) m
ORDER BY best.weight DESC, m.id DESC
"""

# The newest versions with these words ($4) or this subject ($5), ended ones too.
_NAMESAKES = f"""
(SELECT {COLUMNS} FROM memories m
 WHERE m.tenant = $1 AND m.conversation_key = ($2::uuid[])[1] AND m.wording_key = $4 ORDER BY m.id DESC LIMIT 10)
UNION
SELECT {COLUMNS} FROM memories m WHERE {IN_REACH} AND m.subject_key = $5 AND m.ended_at IS NULL
"""


async def sharing_terms(
    connection: Connection, scope: UserScope, at: datetime | None, selection: MemoryFilter, text: str, limit: int
) -> list[Memory]:
    """Returns those that share the text's rarest terms, and at least `limit` of them if there are as many."""
    wanted = index_terms(text)[:_MOST_TERMS], max(limit, MOST_CANDIDATES), max(limit, _MOST_A_TERM)
    return await fetch(connection, scope, owner_log_keys(scope), at, _SHARING_TERMS, *selection.values, *wanted)


async def nearest(
    connection: Connection,
    scope: UserScope,
    at: datetime | None,
    selection: MemoryFilter,
    probe: QueryVector | None,
    bonus: Mapping[str, float],
    limit: int,
) -> list[Neighbour]:
    """Returns those with the greatest sum of closeness to the probe and bonus for their topic."""
    vector = (probe.model, probe.text, probe.zero) if probe else (None, None, 0.0)
    selected = horizon(at), *selection.values, *vector, list(bonus), list(bonus.values()), limit
    rows = await connection.fetch(_NEAREST, scope.tenant, owner_log_keys(scope), *selected)
    return [Neighbour(memory_of(scope, row), row["closeness"], row["topic"], row["tells_of_change"]) for row in rows]


async def alike(connection: Connection, owner: Scope, appraisal: Appraisal) -> list[Neighbour]:
    """Returns the user log's own standing memories that are nearest in meaning to a draft."""
    probe = (
        QueryVector(appraisal.model, appraisal.vector, appraisal.zero) if appraisal.model and appraisal.vector else None
    )
    found = await nearest(connection, owner, None, _UNENDED, probe, {appraisal.scores.topic: FOR_TOPIC}, _MOST_ALIKE)
    return [each for each in found if each.memory.shared == (owner == owner.workspace_log)]


async def newer_conflicts(
    connection: Connection, scope: UserScope, at: datetime | None, selection: MemoryFilter, memories: Sequence[Memory]
) -> dict[UUID, list[Memory]]:
    """Returns by id the selected memories, said later, that each is in conflict with, and the same for those."""
    found: dict[UUID, list[Memory]] = {}
    ids = {each.id for each in memories}
    for _ in range(_LONGEST_RUN_OF_CHANGES):
        if not ids:
            break
        found |= {memory_id: [] for memory_id in ids}
        selected = horizon(at), *selection.values, list(ids)
        for row in (rows := await connection.fetch(_NEWER_CONFLICTS, scope.tenant, owner_log_keys(scope), *selected)):
            later = memory_of(scope, row)
            for older in row["older"]:
                found[older].append(later)
        ids = {row["id"] for row in rows} - found.keys()
    return found


async def conflicts_of(connection: Connection, owner: Scope, memory_id: UUID) -> list[Memory]:
    return await fetch(connection, owner, [owner.conversation_key], None, _CONFLICTS_OF, memory_id)


async def neighbours(
    connection: Connection, owner: Scope, text: str, wording_key: UUID, subject_key: UUID | None
) -> list[Memory]:
    """Returns what a draft is reconciled with: its namesakes, and the standing memories that share its rarest terms."""
    own = [owner.conversation_key]
    wanted = index_terms(text)[:_MOST_TERMS], MOST_CANDIDATES, _MOST_A_TERM
    near = await fetch(connection, owner, own, None, _SHARING_TERMS, *_UNENDED.values, *wanted)
    named = await fetch(connection, owner, own, None, _NAMESAKES, wording_key, subject_key)
    return list({memory.id: memory for memory in [*near, *named]}.values())
