"""The records that a prompt is built from. They are listed first, so that only those not read before are fetched."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

import asyncpg

from policies.exact_json import loads
from policies.reuse.freshness import NO_LAST_SEQ
from policies.scope import Scope
from storage.postgres.database import Connection
from storage.records.records import for_each_scope, horizon, narrowest

OPENING_QUESTIONS = 3
EARLIER_QUESTIONS = 40
DECISIONS_READ = 300

# In these statements $1 is the tenant, $2 the conversation or task, $3 the horizon, and $4 the `seq` to stay below.
_VISIBLE = """r.tenant = $1 AND r.{scope} = $2 AND r.occurred_at <= $3 AND r.seq < $4 AND NOT EXISTS (
    SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = r.id AND x.retracted_at <= $3 OFFSET 0)"""

_LISTED = "r.id, r.seq, r.role, octet_length(r.payload) AS size"

_NEWEST = for_each_scope(f"SELECT {_LISTED} FROM records r WHERE {_VISIBLE} ORDER BY r.seq DESC LIMIT $5")

# The first and the last user turns, the records named in $5, and the user's reply to each of the turns named in $6.
_EARLIER = for_each_scope(f"""
(SELECT {_LISTED} FROM records r WHERE {_VISIBLE} AND r.role = 'user' ORDER BY r.seq LIMIT {OPENING_QUESTIONS})
UNION
(SELECT {_LISTED} FROM records r WHERE {_VISIBLE} AND r.role = 'user' ORDER BY r.seq DESC LIMIT {EARLIER_QUESTIONS})
UNION
SELECT found.* FROM unnest($5::uuid[]) AS wanted(id), LATERAL (
    SELECT {_LISTED} FROM records r WHERE {_VISIBLE} AND r.id = wanted.id LIMIT 1
) found
UNION
SELECT found.* FROM unnest($6::bigint[]) AS answered(seq), LATERAL (
    SELECT {_LISTED} FROM records r WHERE {_VISIBLE} AND r.role = 'user' AND r.seq > answered.seq ORDER BY r.seq LIMIT 1
) found
ORDER BY seq
""")

_BETWEEN = for_each_scope(f"SELECT r.id FROM records r WHERE {_VISIBLE} AND r.seq > $5 ORDER BY r.seq")

_COUNT_VISIBLE = for_each_scope(f"""
SELECT count(*) FROM unnest($5::uuid[]) AS wanted(id), LATERAL (
    SELECT FROM records r WHERE {_VISIBLE} AND r.id = wanted.id LIMIT 1
) found
""")

_READ = """
SELECT found.* FROM unnest($3::uuid[]) AS wanted(id), LATERAL (
    SELECT id, seq, kind, occurred_at, task_id, sha256, payload FROM records r
    WHERE r.tenant = $1 AND r.conversation_key = $2 AND r.id = wanted.id LIMIT 1
) found
"""

_DECISIONS = f"""
SELECT payload FROM decisions WHERE tenant = $1 AND conversation_key = $2 ORDER BY id DESC LIMIT {DECISIONS_READ}
"""


async def newest(
    connection: Connection, scope: Scope, as_of: datetime | None, before: int, limit: int
) -> list[asyncpg.Record]:
    """Returns the `id`, `seq`, `role` and `size` of the last records before a `seq`, newest first."""
    column, key = narrowest(scope)
    return await connection.fetch(_NEWEST[column], scope.tenant, key, horizon(as_of), before, limit)


async def earlier(
    connection: Connection, scope: Scope, as_of: datetime | None, before: int, ids: Sequence[UUID], plans: Sequence[int]
) -> list[asyncpg.Record]:
    """Returns the same of the records before a `seq` that may outlive a compaction, oldest first."""
    column, key = narrowest(scope)
    return await connection.fetch(_EARLIER[column], scope.tenant, key, horizon(as_of), before, ids, plans)


async def ids_between(
    connection: Connection, scope: Scope, as_of: datetime | None, after: int, before: int
) -> list[UUID]:
    column, key = narrowest(scope)
    rows = await connection.fetch(_BETWEEN[column], scope.tenant, key, horizon(as_of), before, after)
    return [row["id"] for row in rows]


async def all_visible(connection: Connection, scope: Scope, as_of: datetime | None, ids: Sequence[UUID]) -> bool:
    """Tells whether none of these records has been retracted or erased."""
    column, key = narrowest(scope)
    found = await connection.fetchval(_COUNT_VISIBLE[column], scope.tenant, key, horizon(as_of), NO_LAST_SEQ, ids)
    return bool(found == len(ids))


async def read(connection: Connection, scope: Scope, ids: Sequence[UUID]) -> list[asyncpg.Record]:
    """Returns these records of the conversation, each with its `payload` not yet decoded."""
    return await connection.fetch(_READ, *scope.keys, ids) if ids else []


async def prompts_sent(connection: Connection, scope: Scope) -> list[tuple[int, str]]:
    """Returns the fingerprint of each recent prompt that has one, with the `seq` of its last record."""
    rows = await connection.fetch(_DECISIONS, *scope.keys)
    return [tuple(entry["fingerprint"]) for row in rows if "fingerprint" in (entry := loads(row["payload"]))]
