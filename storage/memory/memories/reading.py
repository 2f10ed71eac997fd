"""Reading memories. Every statement takes the tenant ($1), the user logs in reach ($2) and a moment ($3)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Literal, TypeAlias
from uuid import UUID

import asyncpg

from policies.memory import Kind, Memory, Status
from policies.scope import Scope, UserScope
from storage.postgres.database import Connection
from storage.records.records import LAST_ID, horizon, owner_log_keys

Relation: TypeAlias = Literal["related", "conflict", "rests_on"]

MOST_LINKS = 20
_START_OF_TIME = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Link:
    id: UUID
    relation: Relation


@dataclass(frozen=True)
class MemoryFilter:
    statuses: Sequence[Status] = ("active", "proposed")
    kind: Kind | None = None
    due_by: datetime | None = None
    """Only those to review by then: their date has come, or they may conflict with another."""

    @property
    def values(self) -> tuple[object, ...]:
        """Returns the parameters $4 to $6 of a statement that selects."""
        return self.statuses, self.kind, self.due_by


_FIELDS = [each.name for each in fields(Memory) if each.name not in ("shared", "evidence")]


def _expired(of: str) -> str:
    """Returns SQL that tells whether a memory has lapsed.

    A read of the present has the end of time for its moment, so that no replica's clock can hide a write.
    """
    return f"{of}.expires_at <= CASE WHEN $3 < '9999-01-01'::timestamptz THEN $3 ELSE now() END"


def _status(of: str) -> str:
    return f"""CASE WHEN {of}.ended_at <= $3 THEN {of}.ending WHEN {of}.created_at > $3 THEN NULL
        WHEN {_expired(of)} THEN 'expired' WHEN {of}.tentative THEN 'tentative' WHEN {of}.active_at <= $3 THEN 'active'
        ELSE 'proposed' END"""


def _active(of: str) -> str:
    return f"{_status(of)} = 'active'"


_STANDING = "('active', 'proposed')"
IN_REACH = "m.tenant = $1 AND m.conversation_key = ANY($2)"
COLUMNS = f"""
m.id, m.conversation_key, m.chain_id, m.version, m.kind, m.text, m.subject, m.importance, m.origin, m.stated_at,
m.review_at, m.speaker, m.expires_at, coalesce(m.untrusted, false) AS untrusted, {_status("m")} AS status,
CASE WHEN m.active_at <= $3 THEN m.active_at ELSE m.created_at END AS since,
CASE WHEN m.ended_at <= $3 THEN m.ended_at END AS until,
ARRAY(SELECT record_id FROM memory_evidence e WHERE e.tenant = $1 AND e.memory_id = m.id ORDER BY 1) AS evidence"""

# The weightiest $5 that were active when a task began ($4), and the weightiest of those that came into force later.
_FOR_TASK = f"""
SELECT {COLUMNS} FROM (VALUES (true), (false)) part(at_first), LATERAL (
    SELECT m.* FROM unnest($2::uuid[]) owner_log, LATERAL (
        SELECT * FROM memories m WHERE m.tenant = $1 AND m.conversation_key = owner_log AND m.tentative IS NOT TRUE
          AND CASE WHEN at_first THEN m.active_at <= $4 AND coalesce(least(m.ended_at, m.expires_at) > $4, true)
                   ELSE m.active_at > $4 AND {_active("m")} END
        ORDER BY m.precedence DESC, m.id DESC LIMIT $5
    ) m ORDER BY m.precedence DESC, m.id DESC LIMIT $5
) m ORDER BY m.precedence DESC, m.id DESC
"""

_HAS_TENTATIVE = """
SELECT EXISTS (
    SELECT FROM memories m JOIN memory_evidence e ON e.tenant = $1 AND e.memory_id = m.id
    WHERE m.tenant = $1 AND m.conversation_key = $2 AND m.tentative AND m.ended_at IS NULL AND e.record_id <> ALL($3))
"""

_BY_ID = f"SELECT {COLUMNS} FROM memories m WHERE {IN_REACH} AND m.id = ANY($4) AND m.created_at <= $3"

_CHAIN = f"""
SELECT {COLUMNS} FROM memories m WHERE {IN_REACH} AND m.chain_id = $4 AND m.created_at <= $3 AND m.version > $5
ORDER BY m.version LIMIT $6
"""

_UNENDED_OF_CHAINS = f"""
SELECT {COLUMNS} FROM memories m WHERE {IN_REACH} AND m.chain_id = ANY($4) AND m.ended_at IS NULL
"""

_CITING = f"""
SELECT {COLUMNS} FROM memory_evidence cited JOIN memories m ON m.tenant = $1 AND m.id = cited.memory_id
WHERE cited.tenant = $1 AND cited.record_id = $4 AND {IN_REACH}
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
) link WHERE {IN_REACH} AND m.id = ANY($4)
"""

# $4 to $6 are a `MemoryFilter`.
SELECTED = f"""{_status("m")} = ANY($4) AND m.kind = coalesce($5, m.kind) AND (
    $6::timestamptz IS NULL OR m.review_at <= $6 OR EXISTS (SELECT FROM ({_LINKS_OF_M}) l WHERE relation = 'conflict'))
"""

_PAGE = f"""
SELECT {COLUMNS} FROM unnest($2::uuid[]) owner_log, LATERAL (
    SELECT * FROM memories m WHERE m.tenant = $1 AND m.conversation_key = owner_log AND m.id < $7 AND {SELECTED}
    ORDER BY m.id DESC LIMIT $8
) m ORDER BY m.id DESC LIMIT $8
"""

_OF_CHAINS = f"SELECT {COLUMNS} FROM memories m WHERE {IN_REACH} AND m.chain_id = ANY($7) AND {SELECTED}"

# `old` was in force, and its words no longer are: an edit that keeps them, or a value that came back, ends nothing.
_OUTDATED = f"""
old.tenant = $1 AND old.conversation_key = ANY($2) AND old.active_at IS NOT NULL AND old.ended_at <= $3
AND NOT EXISTS (SELECT FROM memories same WHERE same.tenant = $1 AND same.conversation_key = old.conversation_key
                AND same.wording_key = old.wording_key AND {_active("same")} OFFSET 0)"""

_SUCCESSOR = f"(SELECT m.id FROM memories m WHERE m.tenant = $1 AND m.chain_id = old.chain_id AND {_active('m')})"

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
SELECT {COLUMNS} FROM memories m WHERE {IN_REACH} AND {_active("m")} AND NOT m.reflected ORDER BY m.id DESC LIMIT $4
"""


async def in_force(connection: Connection, scope: UserScope, at: datetime | None, limit: int) -> list[Memory]:
    """Returns the user's and the workspace's active memories: constraints and rules first, then by importance."""
    return await for_task(connection, scope, at, _START_OF_TIME, limit)


async def for_task(
    connection: Connection, scope: UserScope, at: datetime | None, began: datetime, limit: int
) -> list[Memory]:
    """Returns by precedence those that were active when a task began, ended ones too, and those active since."""
    return await fetch(connection, scope, owner_log_keys(scope), at, _FOR_TASK, began, limit)


async def has_tentative(connection: Connection, scope: UserScope, besides: Collection[UUID]) -> bool:
    """Tells whether the user has a tentative memory from any record but these."""
    return bool(await connection.fetchval(_HAS_TENTATIVE, *scope.user_log.keys, list(besides)))


async def of_chains(
    connection: Connection, scope: UserScope, at: datetime | None, selection: MemoryFilter, chain_ids: Sequence[UUID]
) -> list[Memory]:
    selected = *selection.values, chain_ids
    return await fetch(connection, scope, owner_log_keys(scope), at, _OF_CHAINS, *selected) if chain_ids else []


async def citing(connection: Connection, owner: Scope, record_id: UUID) -> list[Memory]:
    """Returns every version in the user log that cites a record, ended ones too."""
    return await fetch(connection, owner, [owner.conversation_key], None, _CITING, record_id)


async def superseded_evidence(
    connection: Connection, scope: UserScope, as_of: datetime | None, record_ids: Sequence[UUID]
) -> dict[UUID, Memory | None]:
    """Returns the records that stated a superseded or retired value, each with the memory in force, if any."""
    return await _with_successors(connection, scope, as_of, _SUPERSEDED_EVIDENCE, record_ids) if record_ids else {}


async def by_id(
    connection: Connection, scope: UserScope, as_of: datetime | None, ids: Sequence[UUID]
) -> dict[UUID, Memory]:
    found = await fetch(connection, scope, owner_log_keys(scope), as_of, _BY_ID, ids) if ids else []
    return {memory.id: memory for memory in found}


async def page(
    connection: Connection,
    scope: UserScope,
    as_of: datetime | None,
    selection: MemoryFilter,
    after: UUID | None,
    limit: int,
) -> list[Memory]:
    """Returns a page of the selected memories, newest first."""
    return await fetch(
        connection, scope, owner_log_keys(scope), as_of, _PAGE, *selection.values, after or LAST_ID, limit
    )


async def chain(
    connection: Connection, scope: UserScope, as_of: datetime | None, chain_id: UUID, after: int, limit: int
) -> list[Memory]:
    return await fetch(connection, scope, owner_log_keys(scope), as_of, _CHAIN, chain_id, after, limit)


async def links(
    connection: Connection, scope: UserScope, as_of: datetime | None, ids: Sequence[UUID]
) -> dict[UUID, list[Link]]:
    found: dict[UUID, list[Link]] = {memory_id: [] for memory_id in ids}
    for row in await connection.fetch(_LINKS, scope.tenant, owner_log_keys(scope), horizon(as_of), ids):
        found[row["of"]].append(Link(row["id"], row["relation"]))
    return found


async def standing_of(connection: Connection, owner: Scope, chain_ids: Sequence[UUID]) -> list[Memory]:
    """Returns the versions that have not ended, which an expired one has not. A chain has at most two."""
    return await fetch(connection, owner, [owner.conversation_key], None, _UNENDED_OF_CHAINS, chain_ids)


async def unreflected(connection: Connection, scope: UserScope, limit: int) -> list[Memory]:
    """Returns the user's newest active memories that no reflection has seen."""
    return await fetch(connection, scope, [scope.user_log.conversation_key], None, _UNREFLECTED, limit)


async def _with_successors(
    connection: Connection, scope: UserScope, as_of: datetime | None, statement: str, *arguments: object
) -> dict[UUID, Memory | None]:
    rows = await connection.fetch(statement, scope.tenant, owner_log_keys(scope), horizon(as_of), *arguments)
    current = await by_id(connection, scope, as_of, [row["current"] for row in rows if row["current"]])
    return {row["key"]: current.get(row["current"]) for row in rows}


async def fetch(
    connection: Connection, scope: UserScope, reach: list[UUID], at: datetime | None, statement: str, *more: object
) -> list[Memory]:
    return [memory_of(scope, row) for row in await connection.fetch(statement, scope.tenant, reach, horizon(at), *more)]


def memory_of(scope: UserScope, row: asyncpg.Record) -> Memory:
    shared = row["conversation_key"] == scope.workspace_log.conversation_key
    return Memory(**{name: row[name] for name in _FIELDS}, shared=shared, evidence=tuple(row["evidence"]))
