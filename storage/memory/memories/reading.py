"""Reading memories. Every statement takes the tenant ($1), the libraries in reach ($2) and a moment ($3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

from policies.memory import Kind, Memory, Status, relevant
from policies.memory.relevance import index_terms
from policies.scope import Scope, UserScope
from storage.postgres.database import Connection
from storage.records.records import LAST_ID, horizon, libraries

Relation: TypeAlias = Literal["related", "conflict", "rests_on"]

MOST_CANDIDATES = 100
MOST_LINKS = 20
_MOST_TERMS = 200
_MOST_A_TERM = 50


@dataclass(frozen=True)
class Link:
    id: UUID
    relation: Relation


@dataclass(frozen=True)
class Selection:
    statuses: Sequence[Status] = ("active", "proposed")
    kind: Kind | None = None
    due_by: datetime | None = None
    """Only those to review by then: their date has come, or they may conflict with another."""


def _status(of: str) -> str:
    return f"""CASE WHEN {of}.ended_at <= $3 THEN {of}.ending WHEN {of}.active_at <= $3 THEN 'active'
                    WHEN {of}.created_at <= $3 THEN 'proposed' END"""


def _active(of: str) -> str:
    return f"{of}.active_at <= $3 AND ({of}.ended_at IS NULL OR {of}.ended_at > $3)"


_STANDING = "('active', 'proposed')"
_IN_REACH = "m.tenant = $1 AND m.conversation_key = ANY($2)"
_COLUMNS = f"""
m.id, m.conversation_key, m.chain_id, m.version, m.kind, m.text, m.subject, m.importance, m.origin, m.stated_at,
m.review_at, {_status("m")} AS status, CASE WHEN m.active_at <= $3 THEN m.active_at ELSE m.created_at END AS since,
CASE WHEN m.ended_at <= $3 THEN m.ended_at END AS until,
ARRAY(SELECT record_id FROM memory_evidence e WHERE e.tenant = $1 AND e.memory_id = m.id ORDER BY 1) AS evidence"""

_IN_FORCE = f"""
SELECT {_COLUMNS} FROM unnest($2::uuid[]) library, LATERAL (
    SELECT * FROM memories m WHERE m.tenant = $1 AND m.conversation_key = library AND {_active("m")}
    ORDER BY m.precedence DESC, m.id DESC LIMIT $4
) m ORDER BY m.precedence DESC, m.id DESC LIMIT $4
"""

_BY_ID = f"SELECT {_COLUMNS} FROM memories m WHERE {_IN_REACH} AND m.id = ANY($4) AND m.created_at <= $3"

_CHAIN = f"""
SELECT {_COLUMNS} FROM memories m WHERE {_IN_REACH} AND m.chain_id = $4 AND m.created_at <= $3 AND m.version > $5
ORDER BY m.version LIMIT $6
"""

_STANDING_OF_CHAINS = f"""
SELECT {_COLUMNS} FROM memories m WHERE {_IN_REACH} AND m.chain_id = ANY($4) AND {_status("m")} IN {_STANDING}
"""

# The links of `m`, in both directions. A conflict is over once either side has ended.
_LINKS_OF_M = f"""
SELECT o.id, l.relation FROM (
    SELECT other_id, relation FROM memory_links WHERE tenant = $1 AND memory_id = m.id
    UNION ALL
    SELECT memory_id, replace(relation, 'rests_on', 'related') FROM memory_links WHERE tenant = $1 AND other_id = m.id
) l JOIN memories o ON o.tenant = $1 AND o.id = l.other_id
WHERE l.relation = 'rests_on' OR ({_status("o")} IN {_STANDING} AND {_status("m")} IN {_STANDING})
"""

_LINKS = f"""
SELECT m.id AS of, link.* FROM memories m, LATERAL (
    {_LINKS_OF_M} ORDER BY l.relation = 'related', o.id DESC LIMIT {MOST_LINKS}
) link WHERE {_IN_REACH} AND m.id = ANY($4)
"""

# $4 to $6 are a `Selection`.
_SELECTED = f"""{_status("m")} = ANY($4) AND m.kind = coalesce($5, m.kind) AND (
    $6::timestamptz IS NULL OR m.review_at <= $6 OR EXISTS (SELECT FROM ({_LINKS_OF_M}) l WHERE relation = 'conflict'))
"""

_PAGE = f"""
SELECT {_COLUMNS} FROM unnest($2::uuid[]) library, LATERAL (
    SELECT * FROM memories m WHERE m.tenant = $1 AND m.conversation_key = library AND m.id < $7 AND {_SELECTED}
    ORDER BY m.id DESC LIMIT $8
) m ORDER BY m.id DESC LIMIT $8
"""

# Each term gives its newest few memories, and counts for more the fewer it has. So the work does not grow with the
# library. OFFSET 0 keeps the planner from reading the whole library for a join.
_SHARING_TERMS = f"""
WITH found AS (
    SELECT hit.memory_id, 1.0 / count(*) OVER (PARTITION BY wanted) AS weight
    FROM unnest($2::uuid[]) library, unnest($7::int[]) wanted, LATERAL (
        SELECT t.memory_id FROM memory_terms t
        WHERE t.tenant = $1 AND t.conversation_key = library AND t.term = wanted
          AND EXISTS (SELECT FROM memories m WHERE m.tenant = $1 AND m.id = t.memory_id AND {_SELECTED} OFFSET 0)
        ORDER BY t.memory_id DESC LIMIT $9
    ) hit
), best AS (SELECT memory_id, sum(weight) AS weight FROM found GROUP BY 1 ORDER BY 2 DESC, 1 DESC LIMIT $8)
SELECT {_COLUMNS} FROM best, LATERAL (SELECT * FROM memories WHERE tenant = $1 AND id = best.memory_id OFFSET 0) m
ORDER BY best.weight DESC, m.id DESC
"""

# The newest versions with these words ($4) or this subject ($5), ended ones too.
_NAMESAKES = f"""
(SELECT {_COLUMNS} FROM memories m
 WHERE m.tenant = $1 AND m.conversation_key = ($2::uuid[])[1] AND m.wording_key = $4 ORDER BY m.id DESC LIMIT 10)
UNION
SELECT {_COLUMNS} FROM memories m WHERE {_IN_REACH} AND m.subject_key = $5 AND m.ended_at IS NULL
"""

# `old` was in force, and its words no longer are: an edit that keeps them, or a value that came back, ends nothing.
_OUTDATED = f"""
old.tenant = $1 AND old.conversation_key = ANY($2) AND old.active_at IS NOT NULL AND old.ended_at <= $3
AND NOT EXISTS (SELECT FROM memories same WHERE same.tenant = $1 AND same.conversation_key = old.conversation_key
                AND same.wording_key = old.wording_key AND {_active("same")} OFFSET 0)"""

_SUCCESSOR = f"(SELECT m.id FROM memories m WHERE m.tenant = $1 AND m.chain_id = old.chain_id AND {_active('m')})"

_ENDED_SINCE = f"""
SELECT old.id AS key, {_SUCCESSOR} AS current FROM memories old WHERE old.id = ANY($4) AND old.ended_at > $5
AND {_OUTDATED}
"""

# A record that also supports the successor has stated the new value too.
_SUPERSEDED_EVIDENCE = f"""
SELECT * FROM (
    SELECT e.record_id AS key, {_SUCCESSOR} AS current, old.ended_at
    FROM memory_evidence e JOIN memories old ON old.id = e.memory_id
    WHERE e.tenant = $1 AND e.record_id = ANY($4) AND old.origin <> 'reflection' AND {_OUTDATED}
) found
WHERE NOT EXISTS (SELECT FROM memory_evidence e WHERE e.tenant = $1 AND e.memory_id = current AND e.record_id = key)
ORDER BY ended_at
"""

_UNREFLECTED = f"""
SELECT {_COLUMNS} FROM memories m WHERE {_IN_REACH} AND {_active("m")} AND NOT m.reflected ORDER BY m.id DESC LIMIT $4
"""


async def in_force(connection: Connection, scope: UserScope, at: datetime | None, limit: int) -> list[Memory]:
    """The user's and the workspace's that were active then: constraints and rules first, then by importance."""
    return await _read(connection, scope, libraries(scope), at, _IN_FORCE, limit)


async def matching(
    connection: Connection,
    scope: UserScope,
    at: datetime | None,
    text: str,
    limit: int,
    selection: Selection | None = None,
) -> list[Memory]:
    """Those that bear on the text, best first. Without a selection, the active ones."""
    selected = _arguments(selection or Selection(["active"]))
    wanted = index_terms(text)[:_MOST_TERMS], max(limit, MOST_CANDIDATES), max(limit, _MOST_A_TERM)
    return relevant(text, await _read(connection, scope, libraries(scope), at, _SHARING_TERMS, *selected, *wanted))[
        :limit
    ]


async def ended_since(
    connection: Connection, scope: UserScope, at: datetime, ids: Sequence[UUID], as_of: datetime | None = None
) -> dict[UUID, Memory | None]:
    """Those of these memories that were superseded or retired after `at`, each with the version in force, if any."""
    return await _with_successors(connection, scope, as_of, _ENDED_SINCE, ids, at) if ids else {}


async def superseded_evidence(
    connection: Connection, scope: UserScope, as_of: datetime | None, record_ids: Sequence[UUID]
) -> dict[UUID, Memory | None]:
    """Those of these records that stated a superseded or retired value, each with the memory in force, if any."""
    return await _with_successors(connection, scope, as_of, _SUPERSEDED_EVIDENCE, record_ids) if record_ids else {}


async def by_id(
    connection: Connection, scope: UserScope, as_of: datetime | None, ids: Sequence[UUID]
) -> dict[UUID, Memory]:
    found = await _read(connection, scope, libraries(scope), as_of, _BY_ID, ids) if ids else []
    return {memory.id: memory for memory in found}


async def page(
    connection: Connection,
    scope: UserScope,
    as_of: datetime | None,
    selection: Selection,
    after: UUID | None,
    limit: int,
) -> list[Memory]:
    """Newest first."""
    return await _read(
        connection, scope, libraries(scope), as_of, _PAGE, *_arguments(selection), after or LAST_ID, limit
    )


async def chain(
    connection: Connection, scope: UserScope, as_of: datetime | None, chain_id: UUID, after: int, limit: int
) -> list[Memory]:
    return await _read(connection, scope, libraries(scope), as_of, _CHAIN, chain_id, after, limit)


async def links(
    connection: Connection, scope: UserScope, as_of: datetime | None, ids: Sequence[UUID]
) -> dict[UUID, list[Link]]:
    found: dict[UUID, list[Link]] = {memory_id: [] for memory_id in ids}
    for row in await connection.fetch(_LINKS, scope.tenant, libraries(scope), horizon(as_of), ids):
        found[row["of"]].append(Link(row["id"], row["relation"]))
    return found


async def neighbours(
    connection: Connection, library: Scope, text: str, wording_key: UUID, subject_key: UUID | None
) -> list[Memory]:
    """What a draft is reconciled with: its namesakes, and the standing memories that share its rarest terms."""
    own = [library.conversation_key]
    wanted = index_terms(text)[:_MOST_TERMS], MOST_CANDIDATES, _MOST_A_TERM
    near = await _read(connection, library, own, None, _SHARING_TERMS, *_arguments(Selection()), *wanted)
    named = await _read(connection, library, own, None, _NAMESAKES, wording_key, subject_key)
    return list({memory.id: memory for memory in [*near, *named]}.values())


async def standing_of(connection: Connection, library: Scope, chain_ids: Sequence[UUID]) -> list[Memory]:
    """A chain has at most one active version and one proposed."""
    return await _read(connection, library, [library.conversation_key], None, _STANDING_OF_CHAINS, chain_ids)


async def unreflected(connection: Connection, scope: UserScope, limit: int) -> list[Memory]:
    """The user's newest active memories that no reflection has seen."""
    return await _read(connection, scope, [scope.library.conversation_key], None, _UNREFLECTED, limit)


async def _with_successors(
    connection: Connection, scope: UserScope, as_of: datetime | None, statement: str, *arguments: object
) -> dict[UUID, Memory | None]:
    rows = await connection.fetch(statement, scope.tenant, libraries(scope), horizon(as_of), *arguments)
    current = await by_id(connection, scope, as_of, [row["current"] for row in rows if row["current"]])
    return {row["key"]: current.get(row["current"]) for row in rows}


async def _read(
    connection: Connection, scope: UserScope, reach: list[UUID], at: datetime | None, statement: str, *more: object
) -> list[Memory]:
    rows = [dict(row) for row in await connection.fetch(statement, scope.tenant, reach, horizon(at), *more)]
    for row in rows:
        row["shared"] = row.pop("conversation_key") == scope.shared_library.conversation_key
        row["evidence"] = tuple(row["evidence"])
    return [Memory(**row) for row in rows]


def _arguments(selection: Selection) -> tuple[object, ...]:
    return selection.statuses, selection.kind, selection.due_by
