"""Writing, finding and reading records."""

from typing import Annotated, Any
from uuid import UUID

from fastapi import Path, Query

from api.http.caller import Reader, Writer
from api.http.exact import exact_router
from api.http.problems import problems
from api.models.base import Page, Paged
from api.models.directory import IdentityView, ListedUser, ListedWorkspace, UsersQuery
from api.models.excerpts import Excerpt, ExcerptQuery
from api.models.records import (
    AnyRecord,
    Conversation,
    Receipt,
    Receipts,
    RecordQuery,
    RecordsQuery,
    RecordText,
    RecordTextQuery,
    Retraction,
    RetractionRequest,
    SharedResult,
    ToolResultRequest,
    TurnsRequest,
    UserListQuery,
    record_view,
)
from api.models.timeline import Timeline, TimelineQuery
from policies.exact_json import resolve
from policies.records.parts import ToolOutput
from policies.records.record import ToolResult
from policies.reuse.freshness import Moment
from policies.search.passages import pages_of
from policies.text.periods import depends_on_today
from service.context import excerpts
from service.errors import NotFoundError
from service.records import appending, directory, records, timeline
from service.runtime import clock
from service.runtime.threads import off_the_loop, size_of

recording = exact_router("Record")
inspecting = exact_router("Inspect")

RecordId = Annotated[str, Path(description="The record's id.")]


@recording.post("/turns", summary="Store what was said", status_code=201)
async def post_turns(body: TurnsRequest, caller: Writer) -> Receipts:
    """Call this after each turn, or with your runtime's messages as they are.

    A tool message among `messages` is paired with its call and becomes a tool result, so posting the transcript is
    enough. When this answers, the records are committed.
    """
    scope, posted = body.scope(caller.identity), await off_the_loop(size_of(body), body.posted)
    # Only a result's expiry depends on the zone, so plain turns save the look-up.
    has_results = any(isinstance(part, ToolOutput) for each in posted for part in each.parts)
    moment = await caller.moment_for(scope) if has_results else Moment(clock.now())
    appended = await appending.append_messages(caller.stores, scope, posted, body.occurred_at, moment, caller.attempt)
    return Receipts(records=[Receipt(**vars(each)) for each in appended.records], skipped=appended.skipped)


@recording.post("/tool-results", summary="Store what a tool returned", status_code=201)
async def post_tool_result(body: ToolResultRequest, caller: Writer) -> Receipt:
    """Call this after a tool has run, so that the next step gets the exact value and may reuse it while it is fresh.

    If the tool writes, the earlier results of its source end.
    """
    scope = body.scope(caller.identity)
    result = await off_the_loop(size_of(body), body.body, clock.now())
    # Only a call about "today" expires at the user's midnight, so the others save the look-up of the zone.
    is_dated = await off_the_loop(size_of(result.arguments), depends_on_today, result.arguments)
    moment = await caller.moment_for(scope) if is_dated else Moment(clock.now())
    return Receipt(**vars(await appending.append_result(caller.stores, scope, result, moment, caller.attempt)))


@inspecting.get("/identity", summary="See what your credential may do")
async def read_identity(caller: Reader) -> IdentityView:
    """Call this to check a key, or to offer a person only what their role allows."""
    return IdentityView(**vars(caller.identity))


@inspecting.get("/workspaces", summary="List the workspaces")
async def list_workspaces(query: Annotated[Paged, Query()], caller: Reader) -> Page[ListedWorkspace]:
    """Call this, with a credential that is not bound, for each workspace that holds anything of a user's or shares a
    document or memory. One that only has sources and tools is not listed.
    """
    page = await directory.list_workspaces(caller.stores, caller.identity, query.cursor or "", query.limit)
    return Page(items=[ListedWorkspace(workspace_id=each) for each in page.items], next_cursor=page.next_cursor)


@inspecting.get("/users", summary="Find a workspace's users")
async def list_users(query: Annotated[UsersQuery, Query()], caller: Reader) -> Page[ListedUser]:
    """Call this for each user of whom anything is stored, in the order of `user_id`."""
    scope = query.scope(caller.identity)
    if query.record_id:
        owner = await directory.find_owner(caller.stores, scope, query.record_id)
        return Page(items=[ListedUser(user_id=owner)] if owner else [], next_cursor=None)
    page = await directory.list_users(caller.stores, scope, query.prefix or "", query.cursor or "", query.limit)
    return Page(items=[ListedUser(user_id=each) for each in page.items], next_cursor=page.next_cursor)


@inspecting.get("/conversations", summary="List a user's conversations")
async def list_conversations(query: Annotated[UserListQuery, Query()], caller: Reader) -> Page[Conversation]:
    """Call this to find a conversation. The newest comes first."""
    page = await records.list_conversations(caller.stores, query.scope(caller.identity), query.after(UUID), query.limit)
    return Page(items=[Conversation(**vars(each)) for each in page.items], next_cursor=page.next_cursor)


@inspecting.get("/records", summary="Read a conversation")
async def list_records(query: Annotated[RecordsQuery, Query()], caller: Reader) -> Page[AnyRecord]:
    """Call this to see everything as it was sent, in order. A page of very large records may end before `limit`."""
    after = query.after_number(range(2**63)) or 0
    page = await records.list_records(caller.stores, query.scope(caller.identity), query.as_of, after, query.limit)
    return Page(items=[record_view(each) for each in page.items], next_cursor=page.next_cursor)


@inspecting.get("/timeline", summary="Read a conversation from its end, with its decisions")
async def read_timeline(query: Annotated[TimelineQuery, Query()], caller: Reader) -> Timeline:
    """Call this to show a person what happened: the newest records first, whether each tool result is still fresh,
    and the decisions made between them. A page stays small however large its records are.
    """
    scope = query.scope(caller.identity).conversation(query.conversation_id)
    through = query.after_number(range(1, 2**62)) or query.through
    page = await timeline.read_page(caller.stores, scope, through, query.limit)
    return Timeline.of(page, await caller.moment_for(scope, timezone=query.timezone))


@inspecting.get("/records/{id}", summary="Read one record, or one part of it", responses=problems(404))
async def read_record(
    id: RecordId, query: Annotated[RecordQuery, Query()], caller: Reader
) -> AnyRecord | SharedResult | Any:
    """Call this for the original behind an id, such as a result that was cut to fit a prompt.

    With `pointer`, the answer is that part alone. Of a result that another user fetched from a source that the
    workspace shares, it is the call and the value, and nothing of that user.
    """
    scope = query.scope(caller.identity)
    found = await records.read_own_or_shared(caller.stores, scope, query.as_of, query.share_key, id)
    view = SharedResult.of(id, found) if isinstance(found, ToolResult) else record_view(found)
    try:
        return await off_the_loop(size_of(view), resolve, vars(view), query.pointer or "")
    except LookupError:
        raise NotFoundError("The record has nothing at this pointer. Leave it out to see the whole.") from None


@inspecting.get("/records/{id}/text", summary="Read a record as search does", responses=problems(404))
async def read_record_text(id: RecordId, query: Annotated[RecordTextQuery, Query()], caller: Reader) -> RecordText:
    """Call this to show what lies around a hit. Its `start` and `end` count in this text."""
    stored = await records.read_record(caller.stores, query.scope(caller.identity), query.as_of, id)
    return RecordText(pages=await off_the_loop(stored.size, pages_of, stored.record.body))


@inspecting.get("/records/{id}/excerpt", summary="Read a record for a model", responses=problems(404))
async def read_excerpt(id: RecordId, query: Annotated[ExcerptQuery, Query()], caller: Reader) -> Excerpt:
    """Call this when the model calls `read_record`, as a stub in its prompt tells it to.

    It gives no more than a prompt may show: an expired or invalidated result of an earlier round has no value.
    """
    scope = query.scope(caller.identity)
    moment = await caller.moment_for(scope, query.as_of, query.timezone)
    reading = excerpts.ExcerptRequest(scope, query.conversation_id, query.share_key, moment)
    text, next_offset = await excerpts.read_excerpt(caller.stores, reading, id, query.offset)
    return Excerpt(text=text, next_offset=next_offset)


@inspecting.post("/retractions", summary="Take a record out of context", status_code=201, responses=problems(404))
async def retract(body: RetractionRequest, caller: Writer) -> Retraction:
    """Call this when an answer is regenerated or a turn is popped. The record stays, but is never given or reused."""
    at = await records.retract(caller.stores, body.scope(caller.identity), body.record_id, caller.attempt)
    return Retraction(record_id=body.record_id, retracted_at=at)
