"""A workspace's sources and tools: registering, listing, deleting and invalidating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from policies.exact_json import Json, JsonObject
from policies.reuse.auto_ttl import Repeat, auto_ttl
from policies.reuse.freshness import Moment, Source
from policies.reuse.tools import Tool
from policies.reuse.ttl_changes import TtlChange, ttls_at
from policies.scope import Scope, WorkspaceScope
from service.errors import InvalidError, NotFoundError
from service.paging import CursorPage, page_of
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from storage.postgres.database import Connection
from storage.reuse import catalog, invalidations, ttl_changes, usage
from storage.reuse.usage import MatchingResults, ReuseCounts

MAX_TOOLS = 1000


@dataclass(frozen=True)
class SourceReport:
    source: Source
    registered: bool
    tally: ReuseCounts
    repeats: Sequence[Repeat]
    suggested_ttl_seconds: int


async def register(
    stores: Stores,
    scope: WorkspaceScope,
    sources: Sequence[Source],
    tools: Mapping[str, JsonObject],
    attempt: IdempotentRequest | None,
) -> None:
    """Stores sources and tools, all or nothing. What has the same name is replaced, and the rest stays."""

    async def write(connection: Connection) -> bool:
        await _change_policies(connection, scope, {each.name: vars(each) for each in sources})
        await catalog.put_tools(connection, scope, tools)
        if tools and await catalog.count_tools(connection, scope) > MAX_TOOLS:
            raise InvalidError("tools", f"would bring the workspace over {MAX_TOOLS} tools; delete some first")
        return True

    await write_once(stores.database, scope, attempt, bool, write)


async def change_sources(
    stores: Stores, scope: WorkspaceScope, changes: Mapping[str, JsonObject], attempt: IdempotentRequest | None
) -> list[Source]:
    """Sets the given fields of each source's policy, and keeps the others."""
    return await write_once(
        stores.database, scope, attempt, list[Source], lambda link: _change_policies(link, scope, changes)
    )


async def rewound(stores: Stores, scope: Scope, moment: Moment, up_to_seq: int | None) -> Moment:
    """Returns the moment of a replay up to a record, with the TTLs that held then. Without a record, the same."""
    if up_to_seq is None:
        return moment
    async with stores.database.connection() as connection:
        changes = await ttl_changes.since(connection, scope, up_to_seq)
    return replace(moment, up_to_seq=up_to_seq, ttls=ttls_at(moment.now, changes))


async def find_matches(stores: Stores, scope: WorkspaceScope, source: str, arguments: Json) -> MatchingResults:
    """Returns the stored results that an invalidation with these arguments would apply to."""
    async with stores.database.connection() as connection:
        return await usage.matches(connection, scope, source, arguments)


async def invalidate(
    stores: Stores, scope: WorkspaceScope, source: str, arguments: Json, attempt: IdempotentRequest | None
) -> datetime:
    async def write(connection: Connection) -> datetime:
        at = clock.now()
        await invalidations.invalidate_source(connection, scope, source, arguments, at)
        return at

    return await write_once(stores.database, scope, attempt, datetime, write)


async def delete_source(stores: Stores, scope: WorkspaceScope, name: str, attempt: IdempotentRequest | None) -> None:
    async def write(connection: Connection) -> bool:
        if name in await catalog.all_sources(connection, scope):
            await _change_policies(connection, scope, {name: vars(Source(name))})
        return await catalog.delete_source(connection, scope, name)

    if not await write_once(stores.database, scope, attempt, bool, write):
        raise NotFoundError("No source of this name is registered in this workspace.")


async def delete_tool(stores: Stores, scope: WorkspaceScope, name: str, attempt: IdempotentRequest | None) -> None:
    if not await write_once(stores.database, scope, attempt, bool, lambda link: catalog.delete_tool(link, scope, name)):
        raise NotFoundError("No tool of this name is registered in this workspace.")


async def list_tools(stores: Stores, scope: WorkspaceScope, after: str, limit: int) -> CursorPage[Tool]:
    async with stores.database.connection() as connection:
        found = await catalog.tool_page(connection, scope, after, limit + 1)
    return page_of(found, limit, lambda tool: tool.name)


async def list_sources(stores: Stores, scope: WorkspaceScope, after: str, limit: int) -> CursorPage[SourceReport]:
    """Returns the registered sources, and those that only results have named."""
    async with stores.database.connection() as connection:
        registered = await catalog.all_sources(connection, scope)
        tools = await catalog.all_tools(connection, scope)
        repeats = await usage.repeats_by_source(connection, scope)
        names = page_of(sorted(name for name in {*registered, *repeats} if name > after), limit, str)
        tallies = await usage.tallies(connection, scope, names.items)
    reports = []
    for name, tally in zip(names.items, tallies, strict=True):
        declared: dict[str, list[Repeat]] = {tool.name: [] for tool in tools.values() if tool.source == name}
        by_tool = declared | repeats.get(name, {}) or {name: []}
        suggested = min(auto_ttl(tools.get(tool, Tool(tool)), seen) for tool, seen in by_tool.items())
        every_repeat = [repeat for seen in by_tool.values() for repeat in seen]
        reports.append(
            SourceReport(registered.get(name, Source(name)), name in registered, tally, every_repeat, suggested)
        )
    return CursorPage(reports, names.next_cursor)


async def _change_policies(
    connection: Connection, scope: WorkspaceScope, changes: Mapping[str, JsonObject]
) -> list[Source]:
    before = await catalog.lock_sources(connection, scope, changes)
    after = [replace(before[name], **fields) for name, fields in changes.items()]
    await catalog.put_sources(connection, scope, after)
    ended = [before[each.name] for each in after if each.ttl_seconds != before[each.name].ttl_seconds]
    await ttl_changes.add(
        connection, scope, [TtlChange(clock.new_id(), each.name, clock.now(), each.ttl_seconds) for each in ended]
    )
    return after
