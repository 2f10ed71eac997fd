"""How a workspace's sources have been used."""

from collections.abc import Sequence
from dataclasses import dataclass

from policies.reuse.auto_ttl import Repeat
from policies.scope import WorkspaceScope
from storage.postgres.database import Connection
from storage.reuse.results import REPEATS, read_repeats

RECENT_DECISIONS = 10_000


@dataclass(frozen=True)
class Tally:
    decisions: int
    reused: int
    calls_saved: int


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
    """By source, then by tool."""
    found: dict[str, dict[str, list[Repeat]]] = {}
    for row in await connection.fetch(_REPEATS_BY_TOOL, scope.tenant, scope.workspace_key):
        found.setdefault(row["source"], {})[row["tool"]] = read_repeats(row["repeats"])
    return found


async def tallies(connection: Connection, scope: WorkspaceScope, sources: Sequence[str]) -> list[Tally]:
    rows = await connection.fetch(_TALLIES, scope.tenant, [scope.source_key(source) for source in sources])
    return [Tally(**row) for row in rows]
