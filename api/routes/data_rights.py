"""Erasing, exporting and verifying a user's data, and how long a workspace keeps it."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated, Any
from uuid import UUID

from fastapi import Query, Response
from fastapi.responses import StreamingResponse
from starlette.types import Message, Receive, Scope, Send

from api.http.caller import Admin, AdminWriter, Reader
from api.http.exact import exact_router
from api.http.problems import problems
from api.models.base import InWorkspace, Page
from api.models.data_rights import (
    Erasure,
    ErasureRequest,
    ErasuresQuery,
    Retention,
    RetentionRequest,
    SubjectRequest,
    Verification,
    VerifyQuery,
)
from service.data_rights import erasure, export, retention, verification

STALLED_READER_SECONDS = 60

governing = exact_router("Data rights")

_NDJSON = "application/x-ndjson"
_EXPORT: dict[int | str, dict[str, Any]] = {200: {"description": "One JSON object a line.", "content": {_NDJSON: {}}}}
_ERASURE = {200: {"description": "A dry run: nothing was erased.", "model": Erasure}, **problems(404)}


class _Download(StreamingResponse):
    """Gives its connection back however the download ends, and sends no status before Postgres has answered."""

    def __init__(self, chunks: AsyncGenerator[bytes]) -> None:
        super().__init__(chunks, 200, {"Content-Disposition": "attachment; filename=export.ndjson"}, _NDJSON)
        self._chunks = chunks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def promptly(message: Message) -> None:
            await asyncio.wait_for(send(message), STALLED_READER_SECONDS)

        async with aclosing(self._chunks) as chunks:
            chunk = await anext(chunks)
            await promptly({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            while chunk:
                await promptly({"type": "http.response.body", "body": chunk, "more_body": True})
                chunk = await anext(chunks, b"")
        await promptly({"type": "http.response.body"})


@governing.get("/verify", summary="Check a conversation's hash chain")
async def verify(query: Annotated[VerifyQuery, Query()], caller: Reader) -> Verification:
    """Call this to learn whether a record was changed, removed or reordered behind the service's back."""
    log = query.scope(caller.identity).conversation(query.conversation_id or "")
    return Verification.of(await verification.verify(caller.stores, log))


@governing.get("/export", summary="Export all of a user's data", response_class=Response, responses=_EXPORT)
async def export_user(query: Annotated[SubjectRequest, Query()], caller: Admin) -> Response:
    """Call this to give a person their data, or to move it: `factlayer import` restores the file.

    It is streamed from one snapshot. Its last line is a checksum, so a file without one was cut off.
    """
    return _Download(export.export_user(caller.stores, query.subject(caller.identity)))


@governing.get("/retention", summary="Read how long a workspace keeps records")
async def read_retention(query: Annotated[InWorkspace, Query()], caller: Admin) -> Retention:
    """Call this to see the policy in force. Without one, records are kept for ever."""
    scope = query.scope(caller.identity)
    return Retention(workspace_id=scope.workspace_id, days=await retention.read_retention(caller.stores, scope))


@governing.put("/retention", summary="Set how long a workspace keeps records")
async def put_retention(body: RetentionRequest, caller: AdminWriter) -> Retention:
    """Call this to have old records erased, with what rests on them. The first sweep starts within a minute."""
    scope = body.scope(caller.identity)
    await retention.put_retention(caller.stores, scope, body.days, caller.attempt)
    return Retention(workspace_id=scope.workspace_id, days=body.days)


@governing.post(
    "/erasures",
    summary="Erase a user, conversation or record",
    status_code=201,
    response_model=Erasure,
    responses=_ERASURE,
)
async def erase(body: ErasureRequest, caller: AdminWriter) -> Erasure | Response:
    """Call this when a person asks to be forgotten, or something was stored that must not be. It cannot be undone.

    All that was derived goes too: the search index, summaries, memories that rest on it, the decision log and the
    cache. A record leaves a tombstone, so `seq` and the hash chain hold. Send `dry_run` first, to see what would go.
    """
    subject = body.subject(caller.identity)
    target = erasure.ErasureTarget(body.conversation_id, body.record_id, personal=bool(caller.identity.user_id))
    if body.dry_run:
        counted = Erasure.of(await erasure.dry_run(caller.stores, subject, target), dry_run=True)
        return Response(counted.model_dump_json(), 200, media_type="application/json")
    return Erasure.of(await erasure.erase(caller.stores, subject, target, caller.attempt))


@governing.get("/erasures", summary="Read the audit log of erasures")
async def list_erasures(query: Annotated[ErasuresQuery, Query()], caller: Admin) -> Page[Erasure]:
    """Call this to show that, and when, something was erased. The newest comes first."""
    tenant, workspace_id = caller.identity.tenant, caller.identity.check(query.workspace_id, query.user_id)
    page = await erasure.list_erasures(
        caller.stores, tenant, workspace_id, query.user_id, query.after(UUID), query.limit
    )
    return Page(items=[Erasure.of(each) for each in page.items], next_cursor=page.next_cursor)
