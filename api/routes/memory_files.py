"""The memory tool and its files."""

from typing import Annotated

from fastapi import Query

from api.http.caller import Reader, Writer
from api.http.exact import exact_router
from api.http.problems import problems
from api.models.base import Page
from api.models.memory_files import (
    FileHistoryQuery,
    FileVersion,
    ListedFile,
    MemoryToolDefinitions,
    MemoryToolReply,
    MemoryToolRequest,
)
from api.models.records import UserListQuery
from service.memory import memory_files

remembering = exact_router("Remember")


@remembering.get("/memory-tool/definitions", summary="Get the memory tool's definition and prompt")
async def read_memory_tool_definitions() -> MemoryToolDefinitions:
    """Call this once: put your provider's definition among the model's tools, and `rules` in its system prompt."""
    return MemoryToolDefinitions.ready()


@remembering.post("/memory-tool", summary="Run a command of the memory tool")
async def run_memory_tool(body: MemoryToolRequest, caller: Writer) -> MemoryToolReply:
    """Call this when the model calls its `memory` tool, and give it the answer as the tool result.

    It runs `view`, `create`, `str_replace`, `insert`, `delete` and `rename` of Anthropic's `memory_20250818` on this
    user's files under `/memories`. A mistake of the model's is a 200 with `is_error`, so that it can try again.
    """
    outcome = await memory_files.run_command(caller.stores, body.scope(caller.identity), body.input, caller.attempt)
    return MemoryToolReply.of(outcome)


@remembering.get("/memory-files", summary="List a user's memory files")
async def list_memory_files(query: Annotated[UserListQuery, Query()], caller: Reader) -> Page[ListedFile]:
    """Call this to see all that the model keeps, at any depth and hidden files too, in the order of their paths."""
    page = await memory_files.list_files(caller.stores, query.scope(caller.identity), query.cursor or "", query.limit)
    return Page(items=[ListedFile(**vars(each)) for each in page.items], next_cursor=page.next_cursor)


@remembering.get("/memory-files/history", summary="See how a memory file changed", responses=problems(404))
async def list_memory_file_versions(query: Annotated[FileHistoryQuery, Query()], caller: Reader) -> Page[FileVersion]:
    """Call this to read a file, or to recover what the model replaced or deleted. The newest version comes first."""
    scope, before = query.scope(caller.identity), query.after_number(range(1, 2**63))
    page = await memory_files.list_versions(caller.stores, scope, query.path, before, query.limit)
    return Page(items=[FileVersion(**vars(each)) for each in page.items], next_cursor=page.next_cursor)
