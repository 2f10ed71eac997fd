"""Sources and tools."""

from typing import Annotated

from fastapi import Path, Query

from api.http.caller import AdminWriter, Reader, Writer
from api.http.exact import exact_router
from api.http.problems import problems
from api.models.base import InWorkspace, Page, UrlId
from api.models.catalog import (
    Catalog,
    CatalogQuery,
    CatalogRequest,
    Invalidation,
    InvalidationRequest,
    MatchesView,
    Policies,
    PolicyChanges,
    SourcePolicy,
    SourceRequest,
    SourceView,
    Tools,
    ToolsRequest,
    ToolView,
)
from policies.reuse.tools import tool_from
from service.reuse import catalog

describing = exact_router("Describe")
maintaining = exact_router("Maintain")

SourceName = Annotated[UrlId, Path(description="The source's name.")]
ToolName = Annotated[UrlId, Path(description="The tool's name.")]


@describing.put("/sources/{name:path}", summary="Say how long a source's data stays true")
async def put_source(name: SourceName, body: SourceRequest, caller: AdminWriter) -> SourcePolicy:
    """Call this for each system behind your tools: a policy handbook may hold for a day, stock for a minute.

    The policy replaces the one before, and applies at once to results already stored. It is optional: an unknown
    source lives 300 seconds and is not shared.
    """
    source = body.source(name)
    await catalog.register(caller.stores, body.scope(caller.identity), [source], {}, caller.attempt)
    return SourcePolicy(**vars(source))


@describing.post("/tools", summary="Describe your tools")
async def register_tools(body: ToolsRequest, caller: AdminWriter) -> Tools:
    """Call this so that "那其中完成的呢？" can become a call, and so that a tool that writes is never skipped.

    OpenAI, Anthropic and MCP definitions are taken as they are, with `source`, `read_only`, `aliases` and
    `invalidates` beside their top-level keys. It is optional: without it, conditions are read from earlier calls.
    """
    definitions = body.definitions()
    await catalog.register(caller.stores, body.scope(caller.identity), [], definitions, caller.attempt)
    return Tools(tools=[ToolView.of(tool_from(each)) for each in definitions.values()])


@describing.post("/catalog", summary="Load several sources and tools at once")
async def apply_catalog(body: CatalogRequest, caller: AdminWriter) -> Catalog:
    """Call this from a deployment, to register all of them or none. `factlayer apply FILE` sends a file here."""
    sources, definitions = [policy.source(name) for name, policy in body.sources.items()], body.definitions()
    await catalog.register(caller.stores, body.scope(caller.identity), sources, definitions, caller.attempt)
    return Catalog(
        sources=[SourcePolicy(**vars(source)) for source in sources],
        tools=[ToolView.of(tool_from(each)) for each in definitions.values()],
    )


@maintaining.get("/sources", summary="See how each source is doing")
async def list_sources(query: Annotated[CatalogQuery, Query()], caller: Reader) -> Page[SourceView]:
    """Call this to tune TTLs: it shows each source's reuse rate, calls saved, change rate and a suggested TTL."""
    page = await catalog.list_sources(caller.stores, query.scope(caller.identity), query.cursor or "", query.limit)
    return Page(items=[SourceView.of(each) for each in page.items], next_cursor=page.next_cursor)


@maintaining.patch("/catalog", summary="Change some fields of sources' policies")
async def change_sources(body: PolicyChanges, caller: AdminWriter) -> Policies:
    """Call this to tune a TTL without touching who shares the source. A change applies at once to stored results."""
    changes = {name: change.model_dump(exclude_none=True) for name, change in body.sources.items()}
    sources = await catalog.change_sources(caller.stores, body.scope(caller.identity), changes, caller.attempt)
    return Policies(sources=[SourcePolicy(**vars(source)) for source in sources])


@maintaining.get("/tools", summary="List the registered tools")
async def list_tools(query: Annotated[CatalogQuery, Query()], caller: Reader) -> Page[ToolView]:
    """Call this to check how your definitions were read."""
    page = await catalog.list_tools(caller.stores, query.scope(caller.identity), query.cursor or "", query.limit)
    return Page(items=[ToolView.of(each) for each in page.items], next_cursor=page.next_cursor)


@maintaining.post("/sources/{name:path}/invalidate", summary="Say that a source's data has changed")
async def invalidate_source(name: SourceName, caller: Writer, body: InvalidationRequest | None = None) -> Invalidation:
    """Call this from a webhook or after an import. Every result queried until now ends, even one posted later."""
    body = body or InvalidationRequest()
    scope = body.scope(caller.identity)
    if body.dry_run:
        found = await catalog.find_matches(caller.stores, scope, name, body.arguments)
        return Invalidation(source=name, invalidated_at=None, matches=MatchesView.of(found))
    at = await catalog.invalidate(caller.stores, scope, name, body.arguments, caller.attempt)
    return Invalidation(source=name, invalidated_at=at, matches=None)


@maintaining.delete(
    "/sources/{name:path}", summary="Forget a source's policy", status_code=204, responses=problems(404)
)
async def delete_source(name: SourceName, query: Annotated[InWorkspace, Query()], caller: AdminWriter) -> None:
    """Call this to go back to the default of 300 seconds, not shared. Its results stay."""
    await catalog.delete_source(caller.stores, query.scope(caller.identity), name, caller.attempt)


@maintaining.delete(
    "/tools/{name:path}", summary="Forget a tool's definition", status_code=204, responses=problems(404)
)
async def delete_tool(name: ToolName, query: Annotated[InWorkspace, Query()], caller: AdminWriter) -> None:
    """Call this when a tool is retired. Its results stay."""
    await catalog.delete_tool(caller.stores, query.scope(caller.identity), name, caller.attempt)
