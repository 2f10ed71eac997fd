"""How a workspace's sources have been used."""

from collections.abc import Sequence
from dataclasses import dataclass

from policies.exact_json import Json, loads
from policies.records.calls import Call
from policies.reuse.auto_ttl import Repeat
from policies.reuse.tools import UNMARKED, argument_marks
from policies.scope import WorkspaceScope
from storage.postgres.database import Connection
from storage.reuse.results import REPEATS, read_repeats

RECENT_DECISIONS = 10_000
MOST_MATCHES_COUNTED = 1000
MOST_CALLS_LISTED = 20


@dataclass(frozen=True)
class ReuseCounts:
    decisions: int
    reused: int
    calls_saved: int


@dataclass(frozen=True)
class MatchingResults:
    count: int
    more: bool
    calls: list[Call]


# The results of a source whose arguments hold the marks $4, as an invalidation would find them.
_MATCHES = f"""
SELECT tool, arguments, (sum(count(*)) OVER ())::integer AS matches FROM (
    SELECT tool, arguments, occurred_at FROM tool_results
    WHERE tenant = $1 AND workspace_key = $2 AND source = $3 AND NOT (failed OR writes)
      AND (argument_marks @> $4 OR '{UNMARKED}' = ANY(argument_marks))
    LIMIT {MOST_MATCHES_COUNTED + 1}
) matched
GROUP BY tool, arguments ORDER BY max(occurred_at) DESC LIMIT {MOST_CALLS_LISTED}
"""

# Each pair of source and tool that has a result, found by skipping through the index, with its recent repeats.
_REPEATS_BY_TOOL = f"""
WITH RECURSIVE seen AS (
    (SELECT workspace_key, source, tool FROM tool_results
     WHERE tenant = $1 AND workspace_key = $2 ORDER BY source, tool LIMIT 1)
    UNION ALL
    SELECT next.* FROM seen, LATERAL (
        SELECT workspace_key, source, tool FROM tool_results
        WHERE tenant = $1 AND workspace_key = $2 AND (source, tool) > (seen.source, seen.tool)
        ORDER BY source, tool LIMIT 1
    ) next
)
SELECT r.source, r.tool, {REPEATS} AS repeats FROM (SELECT $1 AS tenant, * FROM seen) r WHERE r.source <> ''
"""

_TALLIES = f"""
SELECT tally.* FROM unnest($2::uuid[]) WITH ORDINALITY AS wanted(source_key, position), LATERAL (
    SELECT count(*) AS decisions, count(*) FILTER (WHERE calls_saved > 0) AS reused,
           coalesce(sum(calls_saved), 0) AS calls_saved
    FROM (SELECT calls_saved FROM decisions WHERE tenant = $1 AND source_key = wanted.source_key
          ORDER BY id DESC LIMIT {RECENT_DECISIONS}) recent
) tally
ORDER BY wanted.position
"""


async def repeats_by_source(connection: Connection, scope: WorkspaceScope) -> dict[str, dict[str, list[Repeat]]]:
    """Returns the recent repeats by source, then by tool."""
    found: dict[str, dict[str, list[Repeat]]] = {}
    for row in await connection.fetch(_REPEATS_BY_TOOL, scope.tenant, scope.workspace_key):
        found.setdefault(row["source"], {})[row["tool"]] = read_repeats(row["repeats"])
    return found


async def tallies(connection: Connection, scope: WorkspaceScope, sources: Sequence[str]) -> list[ReuseCounts]:
    rows = await connection.fetch(_TALLIES, scope.tenant, [scope.source_key(source) for source in sources])
    return [ReuseCounts(**row) for row in rows]


async def matches(connection: Connection, scope: WorkspaceScope, source: str, arguments: Json) -> MatchingResults:
    marks = [mark for mark in argument_marks(arguments) if mark != UNMARKED]
    rows = await connection.fetch(_MATCHES, scope.tenant, scope.workspace_key, source, marks)
    count, calls = rows[0]["matches"] if rows else 0, [Call(row["tool"], loads(row["arguments"])) for row in rows]
    return MatchingResults(min(count, MOST_MATCHES_COUNTED), count > MOST_MATCHES_COUNTED, calls)
