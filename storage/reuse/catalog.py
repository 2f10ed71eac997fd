"""A workspace's sources and tools."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

import asyncpg

from policies.exact_json import JsonObject, dumps, loads
from policies.reuse.freshness import Share, Source
from policies.reuse.tools import Tool, tool_from
from policies.scope import WorkspaceScope
from storage.postgres.database import Connection

_PUT_SOURCE = """
UPDATE sources SET ttl_seconds = $4, share = $5, now_within_seconds = $6
WHERE tenant = $1 AND workspace_key = $2 AND name = $3
"""
_PUT_TOOL = """
INSERT INTO tools (tenant, workspace_key, name, definition, source) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (tenant, workspace_key, name) DO UPDATE SET definition = $4, source = $5
"""
_ALL_SOURCES = (
    "SELECT name, ttl_seconds, share, now_within_seconds FROM sources WHERE tenant = $1 AND workspace_key = $2"
)
_NAMED_SOURCES = f"{_ALL_SOURCES} AND name = ANY($3::text[])"
_LOCK_SOURCE = """
INSERT INTO sources (tenant, workspace_key, name, ttl_seconds, share, now_within_seconds)
VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (tenant, workspace_key, name) DO UPDATE SET name = $3
"""
_ALL_TOOLS = "SELECT definition FROM tools WHERE tenant = $1 AND workspace_key = $2"
_NAMED_TOOLS = f"{_ALL_TOOLS} AND name = ANY($3::text[])"
_TOOL_PAGE = f"{_ALL_TOOLS} AND name > $3 ORDER BY name LIMIT $4"
_COUNT_TOOLS = "SELECT count(*) FROM tools WHERE tenant = $1 AND workspace_key = $2"
_DELETE_SOURCE = "DELETE FROM sources WHERE tenant = $1 AND workspace_key = $2 AND name = $3 RETURNING true"
_DELETE_TOOL = "DELETE FROM tools WHERE tenant = $1 AND workspace_key = $2 AND name = $3 RETURNING true"


def read_source(name: str, ttl_seconds: int | None, share: Share | None, now_within_seconds: int) -> Source:
    """Returns the source in a row of `sources`, or the defaults if an outer join found none."""
    if share is None:
        return Source(name)
    return Source(name, "auto" if ttl_seconds is None else ttl_seconds, share, now_within_seconds)


@lru_cache(maxsize=1024)
def read_tool(definition: bytes) -> Tool:
    """Returns the tool that a definition describes. It is cached by content, so no replica can be out of date."""
    return tool_from(loads(definition))


async def lock_sources(connection: Connection, scope: WorkspaceScope, names: Collection[str]) -> dict[str, Source]:
    """Returns the policies, locked until the transaction ends. A new source is registered with the defaults."""
    in_order = sorted(names)  # one order of locks for all writers
    await connection.executemany(_LOCK_SOURCE, [_source_row(scope, Source(name)) for name in in_order])
    return await sources_named(connection, scope, names)


async def put_sources(connection: Connection, scope: WorkspaceScope, sources: Collection[Source]) -> None:
    """Stores the policies of sources that the caller has locked."""
    await connection.executemany(_PUT_SOURCE, [_source_row(scope, each) for each in sources])


async def put_tools(connection: Connection, scope: WorkspaceScope, definitions: Mapping[str, JsonObject]) -> None:
    rows = [
        (scope.tenant, scope.workspace_key, name, dumps(definition), tool_from(definition).source)
        for name, definition in sorted(definitions.items())
    ]
    await connection.executemany(_PUT_TOOL, rows)


async def all_sources(connection: Connection, scope: WorkspaceScope) -> dict[str, Source]:
    return _sources(await connection.fetch(_ALL_SOURCES, scope.tenant, scope.workspace_key))


async def sources_named(connection: Connection, scope: WorkspaceScope, names: Collection[str]) -> dict[str, Source]:
    """Returns a source for every name. One that is not registered has the defaults."""
    rows = await connection.fetch(_NAMED_SOURCES, scope.tenant, scope.workspace_key, list(names)) if names else []
    return {name: Source(name) for name in names} | _sources(rows)


async def all_tools(connection: Connection, scope: WorkspaceScope) -> dict[str, Tool]:
    return _by_name(await connection.fetch(_ALL_TOOLS, scope.tenant, scope.workspace_key))


async def tools_named(connection: Connection, scope: WorkspaceScope, names: Collection[str]) -> dict[str, Tool]:
    """Returns a tool for every name. Of one that is not registered, only the name is known."""
    rows = await connection.fetch(_NAMED_TOOLS, scope.tenant, scope.workspace_key, list(names)) if names else []
    return {name: Tool(name) for name in names} | _by_name(rows)


async def tool_page(connection: Connection, scope: WorkspaceScope, after: str, limit: int) -> list[Tool]:
    return list(_by_name(await connection.fetch(_TOOL_PAGE, scope.tenant, scope.workspace_key, after, limit)).values())


async def count_tools(connection: Connection, scope: WorkspaceScope) -> int:
    return int(await connection.fetchval(_COUNT_TOOLS, scope.tenant, scope.workspace_key))


async def delete_source(connection: Connection, scope: WorkspaceScope, name: str) -> bool:
    return bool(await connection.fetchval(_DELETE_SOURCE, scope.tenant, scope.workspace_key, name))


async def delete_tool(connection: Connection, scope: WorkspaceScope, name: str) -> bool:
    return bool(await connection.fetchval(_DELETE_TOOL, scope.tenant, scope.workspace_key, name))


def _source_row(scope: WorkspaceScope, source: Source) -> tuple[object, ...]:
    ttl = None if source.ttl_seconds == "auto" else source.ttl_seconds
    return scope.tenant, scope.workspace_key, source.name, ttl, source.share, source.now_within_seconds


def _sources(rows: Sequence[asyncpg.Record]) -> dict[str, Source]:
    return {row["name"]: read_source(**row) for row in rows}


def _by_name(rows: Sequence[asyncpg.Record]) -> dict[str, Tool]:
    return {tool.name: tool for tool in (read_tool(row["definition"]) for row in rows)}
