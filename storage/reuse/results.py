"""Finding tool results: one statement names the candidates, their policy and whether they were invalidated."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

import asyncpg

from policies.exact_json import loads
from policies.records.calls import Call
from policies.reuse.auto_ttl import RECENT_REPEATS, Repeat
from policies.reuse.freshness import NO_LAST_SEQ, CandidateResult
from policies.reuse.tools import UNMARKED, Tool
from policies.scope import Scope, UserScope, WorkspaceScope
from storage.postgres.database import MOST_BYTES_READ, Connection
from storage.records.records import for_each_scope, horizon, narrowest
from storage.reuse.catalog import read_source, read_tool

RECENT_RESULTS = 50
RECENT_ACTIONS = 30

# In these statements $1 is the tenant, $2 the asking conversation, $3 the horizon and $4 the share key.
_VISIBLE = """r.tenant = $1 AND r.occurred_at <= $3 AND NOT EXISTS (
    SELECT FROM retractions x WHERE x.tenant = $1 AND x.record_id = r.record_id AND x.retracted_at <= $3 OFFSET 0)"""

_OWN = f"{_VISIBLE} AND r.share_key IN ('', $4)"

# Each repeat of a tool's calls, newest first, as seconds since the call before and whether the answer changed.
REPEATS = f"""ARRAY(
    SELECT (p.seconds_since_last, p.changed) FROM tool_results p
    WHERE p.tenant = r.tenant AND p.workspace_key = r.workspace_key AND p.source = r.source AND p.tool = r.tool
      AND p.is_repeat
    ORDER BY p.occurred_at DESC LIMIT {RECENT_REPEATS})"""

_ENDS = f"""i.tenant = $1 AND i.target = ended.target AND i.at >= r.began_at AND i.at <= $3
    AND (r.argument_marks @> i.argument_marks OR '{UNMARKED}' = ANY(r.argument_marks))"""


def _standing(asker: str = "r.user_key", before: str = str(NO_LAST_SEQ)) -> str:
    """Selects the results in `picked` with their policy and what ended them. `asker` is the asking user's key, and
    the asking conversation's writes count only `before` a `seq`.

    From the time it began, a result is ended by an invalidation of its source, of an id that it names, of its
    conversation or of the asking one. A write stored after it in its own conversation ends it whatever their times.
    ORDER BY and LIMIT keep each probe on its index, where EXISTS would tempt the planner to scan.
    """
    targets = f"""r.source_key || ARRAY(
        SELECT encode(substr(sha256(uuid_send(whose) || uuid_send(id)), 1, 16), 'hex')::uuid
        FROM unnest(r.ids) AS id, (SELECT r.user_key UNION SELECT {asker}) AS users(whose))"""
    # Found once for all results. Else each would go through every later write of its own conversation.
    ended_from_outside = f"""ARRAY(
        SELECT named.target FROM (
            SELECT target, r.conversation_key, min(r.began_at) AS since FROM picked r, unnest({targets}) AS target
            GROUP BY 1, 2
        ) named, LATERAL (
            SELECT FROM invalidations i WHERE i.tenant = $1 AND i.target = named.target AND i.at >= named.since
              AND i.conversation_key IS DISTINCT FROM named.conversation_key
            ORDER BY i.at LIMIT 1
        ) found)"""
    return f"""
SELECT r.record_id, r.seq, r.tool, r.arguments, r.queried_at, r.began_at, r.began_seq, r.size, r.failed, r.writes,
       r.unfinished, r.quotes_records, r.conversation_key <> $2 AS shared,
       r.source, s.ttl_seconds, s.share, s.now_within_seconds,
       CASE WHEN s.share IS NOT NULL AND s.ttl_seconds IS NULL THEN {REPEATS} END AS repeats,
       CASE WHEN s.share IS NOT NULL AND s.ttl_seconds IS NULL THEN (
           SELECT definition FROM tools t WHERE t.tenant = $1 AND t.workspace_key = r.workspace_key AND t.name = r.tool
       ) END AS definition,
       least(own.at, outside.at, (
           SELECT min(found.at) FROM unnest(named.targets || r.conversation_key || $2::uuid) AS ended(target), LATERAL (
               SELECT i.at FROM invalidations i
               WHERE {_ENDS}
                 AND (i.at > r.began_at AND i.seq IS NOT NULL OR i.conversation_key IS DISTINCT FROM r.conversation_key)
                 AND (i.conversation_key = $2 AND i.seq >= {before}) IS NOT TRUE
               ORDER BY i.at LIMIT 1
           ) found WHERE own.at IS NULL
       )) AS invalidated_at,
       own.at IS NOT NULL AND outside.at IS NULL AS predates_own_write
FROM picked r
LEFT JOIN LATERAL (
    SELECT * FROM sources s WHERE s.tenant = $1 AND s.workspace_key = r.workspace_key AND s.name = r.source LIMIT 1
) s ON true
CROSS JOIN LATERAL (SELECT {targets} AS targets OFFSET 0) named
LEFT JOIN LATERAL (
    SELECT i.at FROM invalidations i
    WHERE i.tenant = $1 AND i.conversation_key = r.conversation_key AND i.seq > r.began_seq
      AND i.target = ANY(named.targets || r.conversation_key) IS TRUE AND i.at <= $3
      AND (r.conversation_key <> $2 OR i.seq < {before})
    ORDER BY i.seq LIMIT 1
) own ON true
CROSS JOIN LATERAL (
    SELECT min(found.at) AS at FROM (
        SELECT target FROM unnest(named.targets) AS target WHERE target = ANY({ended_from_outside}) OFFSET 0
    ) ended, LATERAL (
        SELECT i.at FROM invalidations i
        WHERE {_ENDS} AND i.conversation_key IS DISTINCT FROM r.conversation_key
        ORDER BY i.at LIMIT 1
    ) found WHERE own.at IS NOT NULL
) outside
"""


# For each call: the conversation's newest result and its newest good one, and the user's and the workspace's newest
# where the source shares that far.
_OF_CALLS = f"""
WITH picked AS (
    SELECT found.* FROM unnest($7::uuid[]) AS wanted(call_key), LATERAL (
        (SELECT r.*, 'conversation' AS reach FROM tool_results r
         WHERE {_OWN} AND r.conversation_key = $2 AND r.call_key = wanted.call_key AND r.seq < $8
         ORDER BY r.queried_at DESC, r.seq DESC LIMIT 1)
        UNION ALL
        (SELECT r.*, 'conversation' FROM tool_results r
         WHERE {_OWN} AND r.conversation_key = $2 AND r.call_key = wanted.call_key AND r.seq < $8 AND NOT r.failed
         ORDER BY r.queried_at DESC, r.seq DESC LIMIT 1)
        UNION ALL
        (SELECT r.*, 'user' FROM tool_results r
         WHERE {_VISIBLE} AND r.reusable AND r.user_key = $5 AND r.call_key = wanted.call_key AND r.share_key = $4
         ORDER BY r.queried_at DESC, r.seq DESC LIMIT 1)
        UNION ALL
        (SELECT r.*, 'workspace' FROM tool_results r
         WHERE {_VISIBLE} AND r.reusable AND r.workspace_key = $6 AND r.call_key = wanted.call_key AND r.share_key = $4
         ORDER BY r.queried_at DESC, r.seq DESC LIMIT 1)
    ) found
)
{_standing(asker="$5::uuid", before="$8")}
WHERE (r.reach = 'conversation' OR s.share IN (r.reach, 'workspace')) AND (r.conversation_key <> $2 OR r.seq < $8)
"""


def _newest(condition: str, standing: str) -> dict[str, str]:
    """The last results of a conversation or task ($5) before a `seq` ($6), oldest first, up to a count ($7) and
    a size of arguments."""
    return for_each_scope(f"""
WITH newest AS (
    SELECT * FROM tool_results r WHERE {_OWN} AND r.{{scope}} = $5 AND r.seq < $6 AND {condition}
    ORDER BY r.seq DESC LIMIT $7
), picked AS (
    SELECT * FROM (SELECT *, sum(octet_length(arguments)) OVER (ORDER BY seq DESC) AS bytes FROM newest) sized
    WHERE bytes - octet_length(arguments) < {MOST_BYTES_READ}
)
{standing}
ORDER BY r.seq
""")


_RECENT = _newest("true", _standing(before="$6"))
_ACTIONS = _newest("r.conversation_key = $2 AND r.writes", _standing())

# Those of the results $7 that were fetched in other conversations: the user's ($5) own, or the workspace's ($6).
_FROM_ELSEWHERE = f"""
WITH picked AS (
    SELECT found.* FROM unnest($7::uuid[]) AS wanted(id), LATERAL (
        SELECT * FROM tool_results r
        WHERE {_OWN} AND r.record_id = wanted.id AND r.workspace_key = $6 AND r.conversation_key <> $2 LIMIT 1
    ) found
)
{_standing(asker="$5::uuid", before="$8")}
WHERE r.user_key = $5 OR (r.reusable AND r.share_key = $4 AND s.share = 'workspace')
ORDER BY r.queried_at
"""

_BY_IDS = f"""
WITH picked AS (
    SELECT found.* FROM unnest($6::uuid[]) AS wanted(id), LATERAL (
        SELECT * FROM tool_results r WHERE {_OWN} AND r.record_id = wanted.id AND r.user_key = $5 LIMIT 1
    ) found
)
SELECT standing.*, (
    SELECT true FROM picked own, tool_results r
    WHERE own.record_id = standing.record_id AND {_OWN} AND r.conversation_key = own.conversation_key
      AND r.call_key = own.call_key AND r.queried_at > own.queried_at
    ORDER BY r.queried_at DESC LIMIT 1
) AS outdone
FROM ({_standing()}) standing
"""

_PAYLOADS = """
SELECT r.id, r.payload FROM unnest($3::uuid[]) AS wanted(id), LATERAL (
    SELECT r.id, r.payload FROM records r JOIN tool_results t ON t.tenant = $1 AND t.record_id = wanted.id
    WHERE r.tenant = $1 AND r.id = wanted.id AND t.workspace_key = $2 LIMIT 1
) r
"""


async def of_calls(
    connection: Connection,
    scope: Scope,
    as_of: datetime | None,
    share_key: str | None,
    calls: Sequence[Call],
    before: int = NO_LAST_SEQ,
) -> list[CandidateResult]:
    """Returns the newest results of these calls that the conversation may see, its own and shared ones."""
    if not calls:
        return []
    asking = *scope.keys, horizon(as_of), share_key or ""
    keys = [call.key for call in calls]
    rows = await connection.fetch(_OF_CALLS, *asking, scope.user_key, scope.workspace_key, keys, before)
    return _candidates({row["record_id"]: row for row in rows}.values())


async def recent(
    connection: Connection,
    scope: Scope,
    as_of: datetime | None,
    share_key: str | None,
    before: int = NO_LAST_SEQ,
    limit: int = RECENT_RESULTS,
) -> list[CandidateResult]:
    """Returns the last results of the conversation or task before a `seq`, oldest first."""
    column, key = narrowest(scope)
    asking = *scope.keys, horizon(as_of), share_key or ""
    return _candidates(await connection.fetch(_RECENT[column], *asking, key, before, limit)) if limit else []


async def actions_before(
    connection: Connection, scope: Scope, as_of: datetime | None, share_key: str | None, before: int
) -> list[CandidateResult]:
    """Returns the last results of writes of the conversation or task before a `seq`, oldest first."""
    column, key = narrowest(scope)
    asking = *scope.keys, horizon(as_of), share_key or ""
    return _candidates(await connection.fetch(_ACTIONS[column], *asking, key, before, RECENT_ACTIONS))


async def by_ids(
    connection: Connection, scope: UserScope, as_of: datetime | None, share_key: str | None, ids: Sequence[UUID]
) -> list[CandidateResult]:
    """Returns this user's visible results with these ids. One whose call was run again counts as invalidated."""
    if not ids:
        return []
    asker = scope if isinstance(scope, Scope) else scope.user_log
    asking = scope.tenant, asker.conversation_key, horizon(as_of), share_key or ""
    rows = await connection.fetch(_BY_IDS, *asking, scope.user_key, ids)
    found = zip(_candidates(rows), rows, strict=True)
    return [
        each._replace(invalidated=True, predates_own_write=False) if row["outdone"] else each for each, row in found
    ]


async def from_elsewhere(
    connection: Connection,
    scope: Scope,
    as_of: datetime | None,
    share_key: str | None,
    ids: Sequence[UUID],
    before: int,
) -> list[CandidateResult]:
    """Returns those of these records that are results of other conversations which this user may see, oldest first."""
    if not ids:
        return []
    asking = *scope.keys, horizon(as_of), share_key or "", scope.user_key, scope.workspace_key
    return _candidates(await connection.fetch(_FROM_ELSEWHERE, *asking, ids, before))


async def payloads(connection: Connection, scope: WorkspaceScope, record_ids: Sequence[UUID]) -> dict[UUID, bytes]:
    rows = await connection.fetch(_PAYLOADS, scope.tenant, scope.workspace_key, record_ids)
    return {row["id"]: row["payload"] for row in rows}


def read_repeats(pairs: Iterable[tuple[float, bool]] | None) -> list[Repeat]:
    return [Repeat(*pair) for pair in pairs or ()]


def _candidates(rows: Iterable[asyncpg.Record]) -> list[CandidateResult]:
    return list(map(_candidate, rows))


def _candidate(row: asyncpg.Record) -> CandidateResult:
    return CandidateResult(
        id=row["record_id"],
        seq=row["seq"],
        call=Call(row["tool"], loads(row["arguments"])),
        tool=read_tool(row["definition"]) if row["definition"] else Tool(row["tool"]),
        source=read_source(row["source"], row["ttl_seconds"], row["share"], row["now_within_seconds"]),
        queried_at=row["queried_at"],
        began=(row["began_at"], 0 if row["shared"] else row["began_seq"]),
        size=row["size"],
        failed=row["failed"],
        writes=row["writes"],
        invalidated=row["invalidated_at"] is not None,
        invalidated_at=row["invalidated_at"],
        predates_own_write=row["predates_own_write"],
        unfinished=row["unfinished"],
        quotes_records=row["quotes_records"],
        shared=row["shared"],
        repeats=read_repeats(row["repeats"]),
    )
