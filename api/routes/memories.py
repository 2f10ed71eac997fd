"""Long-term memory: remembering, upkeep and consolidation."""

from typing import Annotated
from uuid import UUID

from fastapi import Path, Query

from api.http.caller import Admin, AdminWriter, Reader, Writer
from api.http.exact import exact_router
from api.http.problems import problems
from api.models.base import InWorkspace, OfUser, Page
from api.models.memories import (
    Capture,
    CaptureRequest,
    ChangeView,
    ConsolidationRequest,
    ConsolidationView,
    EditRequest,
    HistoryQuery,
    MemoriesQuery,
    MemoryQuery,
    MemoryRequest,
    MemoryView,
)
from api.models.reviews import Review, ReviewsQuery
from api.routes.decision import ConfiguredModel
from service.memory import capture, consolidation, memories, reviews
from service.memory.memories import Author
from service.runtime import clock

remembering = exact_router("Remember")

MemoryId = Annotated[str, Path(description="The id of one version of a memory.")]
Owner = Annotated[OfUser, Query()]


@remembering.post("/memories", summary="Remember something", responses=problems(404))
async def remember(body: MemoryRequest, caller: Writer) -> ChangeView:
    """Call this with one line that later tasks should know. The answer says what became of it: `ADD`, `UPDATE`,
    `DELETE`, `NOOP`, or `REJECT` for guesses, process, chit-chat, secrets and the assistant's own claims.

    Some memories are only proposed until an admin confirms them: a rule, whatever cites an untrusted record, an order
    taken from a page or a document, and an order that an agent's key would share with the workspace.
    """
    return await remember_as(Author(caller.identity.role == "admin"), body, caller)


async def remember_as(author: Author, body: MemoryRequest, caller: Writer) -> ChangeView:
    scope = body.scope(caller.identity)
    moment = await caller.moment_for(scope)
    done = await memories.remember(caller.stores, scope, author, body.shared, body.draft(), moment, caller.attempt)
    return ChangeView.of(done)


@remembering.get("/capture", summary="Read whether a workspace remembers by itself")
async def read_capture(query: Annotated[InWorkspace, Query()], caller: Admin) -> Capture:
    """Call this to see whether users' turns are read for what is of lasting worth. By default they are."""
    scope = query.scope(caller.identity)
    return Capture(workspace_id=scope.workspace_id, enabled=await capture.is_enabled(caller.stores, scope))


@remembering.put("/capture", summary="Turn remembering by itself on or off")
async def put_capture(body: CaptureRequest, caller: AdminWriter) -> Capture:
    """Call this to stop or start capture in a workspace. Memories stay, and turns stored while off stay unread."""
    scope = body.scope(caller.identity)
    await capture.set_enabled(caller.stores, scope, body.enabled, caller.attempt)
    return Capture(workspace_id=scope.workspace_id, enabled=body.enabled)


@remembering.post("/consolidate", summary="Keep what a finished task taught")
async def consolidate(body: ConsolidationRequest, caller: Writer, model: ConfiguredModel) -> ConsolidationView:
    """Call this after a task. It reads the records since the last call, and keeps the lessons of its failed calls and
    what capture has not yet kept of its turns. A configured language model proposes more. Calling it twice changes
    nothing.
    """
    scope = body.scope(caller.identity)
    today = (await caller.moment_for(scope)).today
    done = await consolidation.consolidate(caller.stores, model, scope, body.outcome, today, caller.attempt)
    return ConsolidationView.of(done)


@remembering.get("/memories", summary="List or search memories")
async def list_memories(query: Annotated[MemoriesQuery, Query()], caller: Reader) -> Page[MemoryView]:
    """Call this to see the user's memories and the workspace's, newest first; or those to confirm or to review."""
    seen = caller.stores, query.scope(caller.identity), query.as_of, query.selection(query.as_of or clock.now())
    if query.query:
        page = await memories.search_memories(*seen, query.query, query.limit)
    else:
        page = await memories.list_memories(*seen, query.after(UUID), query.limit)
    return Page(items=[MemoryView.of(each) for each in page.items], next_cursor=page.next_cursor)


@remembering.get("/reviews", summary="List the memories that wait for a person")
async def list_reviews(query: Annotated[ReviewsQuery, Query()], caller: Reader) -> Page[Review]:
    """Call this to work through a workspace's proposals, conflicts or due reviews, oldest first, whoever owns them."""
    scope, now = query.scope(caller.identity), clock.now()
    page = await reviews.list_waiting(caller.stores, scope, query.queue, now, query.after(UUID), query.limit)
    return Page(items=[Review.of(each) for each in page.items], next_cursor=page.next_cursor)


@remembering.get("/memories/{id}", summary="Read a memory", responses=problems(404))
async def read_memory(id: MemoryId, query: Annotated[MemoryQuery, Query()], caller: Reader) -> MemoryView:
    """Call this to follow a link from another memory."""
    return MemoryView.of(await memories.read_memory(caller.stores, query.scope(caller.identity), query.as_of, id))


@remembering.get("/memories/{id}/history", summary="Read a memory's versions", responses=problems(404))
async def memory_history(id: MemoryId, query: Annotated[HistoryQuery, Query()], caller: Reader) -> Page[MemoryView]:
    """Call this with the id of any version to get them all, oldest first."""
    scope, version = query.scope(caller.identity), query.after_number(range(1, 2**31)) or 0
    page = await memories.history(caller.stores, scope, query.as_of, id, version, query.limit)
    return Page(items=[MemoryView.of(each) for each in page.items], next_cursor=page.next_cursor)


@remembering.post("/memories/{id}/confirm", summary="Confirm a proposed memory", responses=problems(404))
async def confirm_memory(id: MemoryId, query: Owner, caller: AdminWriter) -> MemoryView:
    """Call this once a person has read it. It comes into force, and supersedes the version that was."""
    return MemoryView.of(await memories.confirm(caller.stores, query.scope(caller.identity), id, caller.attempt))


@remembering.patch("/memories/{id}", summary="Edit a memory", responses=problems(404))
async def edit_memory(id: MemoryId, query: Owner, body: EditRequest, caller: Writer) -> ChangeView:
    """Call this to make the next version, which has a new id and passes the gate. A rule needs confirming again.

    Send `review_at` alone to say that the memory was reviewed and still holds: that also settles its conflicts.
    """
    scope, author = query.scope(caller.identity), Author(caller.identity.role == "admin")
    done = await memories.edit(
        caller.stores, scope, author, id, body.edit(), await caller.moment_for(scope), caller.attempt
    )
    return ChangeView.of(done)


@remembering.delete("/memories/{id}", summary="Retire a memory", status_code=204, responses=problems(404))
async def retire_memory(id: MemoryId, query: Owner, caller: Writer) -> None:
    """Call this when it no longer holds, or to turn down a proposal. It stays in the history.

    Only an admin can retire a rule that is in force.
    """
    await memories.retire(caller.stores, query.scope(caller.identity), caller.identity, id, caller.attempt)
