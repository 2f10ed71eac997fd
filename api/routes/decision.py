"""The reuse decision, its log, and the record of actions."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends, Query, Request

from api.http.caller import Reader
from api.http.exact import exact_router
from api.models.actions import ActionsQuery, ActionView
from api.models.base import Page
from api.models.decision import DecisionRequest, DecisionsQuery, DecisionView, LoggedDecision
from service.llm import LanguageModel
from service.reuse import actions, decision

asking = exact_router("Ask")
inspecting = exact_router("Inspect")


async def _configured_model(request: Request) -> LanguageModel | None:
    model: LanguageModel | None = request.state.language_model
    return model


ConfiguredModel = Annotated[LanguageModel | None, Depends(_configured_model)]


@asking.post("/reuse-decision", summary="May I reuse what I fetched?")
async def reuse_decision(body: DecisionRequest, caller: Reader, model: ConfiguredModel) -> DecisionView:
    """Call this before running a tool, with `tool` and `arguments`; or with just the question, to have the call worked
    out. The answer is `reuse`, `requery` or `clarify`.

    A result that is expired, invalidated or failed is never reused, and a tool that may write is never skipped.
    For such a tool, `done_before` lists the same user's earlier identical calls.
    """
    scope = body.scope(caller.identity)
    request = body.reuse_request(await caller.moment_for(scope, body.as_of, body.timezone))
    if call := body.call():
        return DecisionView.of(await decision.about_call(caller.stores, scope, request, call, body.tool_call_id))
    return DecisionView.of(await decision.about_question(caller.stores, scope, request, body.tool_call_id, model))


@inspecting.get("/decisions", summary="Read the log of decisions")
async def list_decisions(query: Annotated[DecisionsQuery, Query()], caller: Reader) -> Page[LoggedDecision]:
    """Call this to learn why the agent reused, queried or asked, and which records it was given. Oldest first."""
    scope = query.scope(caller.identity)
    page = await decision.list_decisions(caller.stores, scope, query.as_of, query.after(UUID), query.limit)
    items = [LoggedDecision(id=each.id, decided_at=each.decided_at, **each.details) for each in page.items]
    return Page(items=items, next_cursor=page.next_cursor)


@inspecting.get("/actions", summary="List what was done for a user")
async def list_actions(query: Annotated[ActionsQuery, Query()], caller: Reader) -> Page[ActionView]:
    """Call this to see every call that wrote, in any of the user's conversations, and how it ended. Newest first."""
    scope, after = query.scope(caller.identity), query.after(actions.read_cursor)
    page = await actions.list_actions(caller.stores, scope, query.as_of, query.filter(), after, query.limit)
    return Page(items=[ActionView.of(each) for each in page.items], next_cursor=page.next_cursor)
