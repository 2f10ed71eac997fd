"""Answers whether an agent may reuse, must query, or has to ask; and logs the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

from policies.exact_json import JsonObject, dumps
from policies.records.calls import Call
from policies.records.record import Record, ToolResult, Turn
from policies.reuse import follow_ups, window
from policies.reuse.actions import Action
from policies.reuse.decision import Decision, ReuseCriteria, calls_needed, decide_call, decide_question
from policies.reuse.dialogue import Dialogue, FollowUp, NewQuestion
from policies.reuse.explanations import clarifying_question, explain
from policies.reuse.freshness import CandidateResult, Moment, why_unusable
from policies.reuse.provenance import ReuseNote, fingerprint_of, reuse_keys
from policies.reuse.tools import Tool
from policies.reuse.writes import effect_of
from policies.scope import Scope
from service.llm import LanguageModel, ModelError, ModelFailure, resolving
from service.paging import CursorPage, page_of
from service.runtime import clock, metrics
from service.runtime.stores import Stores, read_bodies
from service.runtime.threads import off_the_loop, size_of
from storage.postgres.database import Connection
from storage.records import records
from storage.reuse import actions, catalog, decisions, results, reuses
from storage.reuse.decisions import DecisionRow

LOGGED_CHARACTERS = 2000

RecentHistory: TypeAlias = tuple[Sequence[Record[Turn]], Sequence[CandidateResult], Mapping[str, Tool]]
"""A conversation's last turns and results, and the workspace's tools."""


@dataclass(frozen=True)
class ReuseRequest:
    """What a request asks, before the conversation is read."""

    moment: Moment
    question: str | None = None
    share_key: str | None = None
    force_refresh: bool = False
    max_age_seconds: int | None = None
    resolve_with_model: bool = False
    assume_read_only: bool = False

    def criteria(self, turns: Sequence[Record[Turn]]) -> ReuseCriteria:
        question = window.question_of(self.question, turns)
        return ReuseCriteria(question, self.moment, self.force_refresh, self.max_age_seconds, self.share_key)


@dataclass(frozen=True)
class DialogueState:
    """The end of a conversation as it was read for one question."""

    criteria: ReuseCriteria
    turns: Sequence[Record[Turn]]
    recent: Sequence[CandidateResult]
    dialogue: Dialogue
    bodies: Mapping[UUID, ToolResult]


@dataclass(frozen=True)
class ExplainedDecision:
    id: UUID
    decision: Decision
    criteria: ReuseCriteria
    explanation: str
    clarifying_question: str | None
    bodies: Mapping[UUID, ToolResult]
    """The results that were read while deciding, by id. They include the decision's `results` and `stale`."""
    model_error: ModelFailure | None = None
    done_before: Sequence[Action] = ()


async def about_call(
    stores: Stores, scope: Scope, request: ReuseRequest, call: Call, tool_call_id: str | None
) -> ExplainedDecision:
    as_of, share_key = request.moment.as_of, request.share_key
    async with stores.database.connection() as connection:
        tools = await catalog.tools_named(connection, scope, [call.tool])
    effect = await off_the_loop(size_of(call.arguments), effect_of, tools[call.tool], call.arguments)
    if effect == "undeclared" and request.assume_read_only:
        effect = "reads"
    candidates, done = [], []
    async with stores.database.connection() as connection:
        turns = await records.last_words(connection, scope, as_of)
        if effect != "writes":
            candidates = await results.of_calls(connection, scope, as_of, share_key, [call])
        if effect != "reads":
            done = await actions.done_before(connection, scope, as_of, share_key, call, tool_call_id)
    criteria = request.criteria(turns)
    refresh = follow_ups.refresh_wanted(criteria.question.text)
    decision = decide_call(call, candidates, criteria, effect=effect, refresh=refresh)
    decided = replace(await _complete(stores, scope, decision, criteria, {}), done_before=done)
    await log(stores, scope, decided, "reuse-decision", _source_of(decision, tools))
    await _note_reuses(stores, scope, decided, tool_call_id)
    return decided


async def about_question(
    stores: Stores, scope: Scope, request: ReuseRequest, tool_call_id: str | None, model: LanguageModel | None
) -> ExplainedDecision:
    async with stores.database.snapshot() as connection:
        history = await recent_history(connection, scope, request, window.ROUNDS_READ)
    state = await read_dialogue(stores, scope, request, history, {})
    decided = await decide_in(stores, scope, request, state, read_question(state))
    if request.resolve_with_model and decided.decision.unresolved:
        decided = await _resolved(decided, state.dialogue, model)
    await log(stores, scope, decided, "reuse-decision", _source_of(decided.decision, state.dialogue.tools))
    await _note_reuses(stores, scope, decided, tool_call_id)
    return decided


async def recent_history(connection: Connection, scope: Scope, request: ReuseRequest, rounds: int) -> RecentHistory:
    as_of = request.moment.as_of
    turns = await records.last_rounds(connection, scope, as_of, rounds)
    recent = await results.recent(connection, scope, as_of, request.share_key)
    return turns, recent, await catalog.all_tools(connection, scope)


async def read_dialogue(
    stores: Stores, scope: Scope, request: ReuseRequest, history: RecentHistory, loaded: Mapping[UUID, ToolResult]
) -> DialogueState:
    """Reads the results that precede the question. `loaded` are the bodies that need not be read again."""
    moment, (turns, recent, tools) = request.moment, history
    # A tool may have been declared a writer since its results were stored.
    recent = [
        each._replace(writes=True) if tools.get(each.call.tool, each.tool).read_only is False else each
        for each in recent
    ]
    criteria = request.criteria(turns)
    earlier = window.results_to_read(criteria.question, recent)
    small = [each for each in earlier if each.size <= window.LARGEST_RESULT_READ]
    bodies = {**loaded, **await read_bodies(stores, scope, (each for each in small if each.id not in loaded), moment)}
    read = {each.id: bodies[each.id] for each in small if each.id in bodies}
    dialogue = window.dialogue_before(criteria.question, turns, earlier, read, tools, moment.today)
    return DialogueState(criteria, turns, recent, dialogue, bodies)


def read_question(state: DialogueState) -> FollowUp:
    text = state.criteria.question.text
    return follow_ups.read(text, state.dialogue) if text.strip() else NewQuestion()


async def decide_in(
    stores: Stores, scope: Scope, request: ReuseRequest, state: DialogueState, reading: FollowUp
) -> ExplainedDecision:
    criteria = state.criteria
    candidates = []
    if calls := calls_needed(reading):
        async with stores.database.connection() as connection:
            candidates = await results.of_calls(
                connection, scope, criteria.moment.as_of, request.share_key, calls, criteria.moment.end_seq
            )
    decision = decide_question(reading, candidates, criteria, state.dialogue.tools)
    return await _complete(stores, scope, decision, criteria, state.bodies)


async def log(
    stores: Stores,
    scope: Scope,
    decided: ExplainedDecision,
    route: Literal["reuse-decision", "context"],
    source: str | None = None,
    given: Sequence[UUID] = (),
    more: JsonObject | None = None,
) -> None:
    """Logs a decision. With a `source`, the decision counts in that source's statistics."""
    asked = decided.criteria.question.turn
    quotes = [*list(decided.bodies)[-results.RECENT_RESULTS :], *([asked.id] if asked else [])]
    entry = DecisionRow(decided.id, clock.now(), _details(decided, route, scope.task_id, given) | (more or {}), quotes)
    async with stores.database.connection() as connection:
        await decisions.log(connection, scope, entry, source, len(decided.decision.results))
    metrics.decisions.labels(decided.decision.action, decided.decision.reason).inc()


async def list_decisions(
    stores: Stores, scope: Scope, as_of: datetime | None, after: UUID | None, limit: int
) -> CursorPage[DecisionRow]:
    async with stores.database.connection() as connection:
        found = await decisions.page(connection, scope, as_of, after, limit + 1)
    return page_of(found, limit, lambda entry: str(entry.id))


async def _resolved(decided: ExplainedDecision, dialogue: Dialogue, model: LanguageModel | None) -> ExplainedDecision:
    if model is None:
        return replace(decided, model_error="not_configured")
    text = decided.criteria.question.text
    try:
        decision = await resolving.resolve(model, text, decided.decision, dialogue)
    except ModelError as error:
        return replace(decided, model_error=error.failure)
    return replace(decided, decision=decision, explanation=explain(decision, text))


async def _note_reuses(stores: Stores, scope: Scope, decided: ExplainedDecision, call_id: str | None) -> None:
    """Notes what was reused, so that it keeps its `queried_at` when it is posted back. A `requery` drops such notes."""
    decision, criteria = decided.decision, decided.criteria
    if decision.reason == "writes" or not decision.calls or (criteria.moment.as_of and not call_id):
        return
    notes: dict[UUID, ReuseNote] = {}
    for each in (each for each in decision.results if not each.writes):
        fingerprint = await off_the_loop(each.size, fingerprint_of, body := decided.bodies[each.id])
        first = UUID(body.reused_from) if body.reused_from else each.id
        times = each.queried_at, each.began[0]
        reused = ReuseNote(each.source.name, criteria.share_key, *times, first, fingerprint, clock.now())
        notes |= dict.fromkeys(reuse_keys(each.call, call_id), reused)
    async with stores.database.connection() as connection:
        await reuses.note(connection, scope, notes)
        if not decision.results:
            await reuses.drop(connection, scope, [key for call in decision.calls for key in reuse_keys(call, call_id)])


def _source_of(decision: Decision, tools: Mapping[str, Tool]) -> str | None:
    if found := (*decision.results, *decision.stale):
        return found[0].source.name
    if not decision.calls or decision.reason == "writes":
        return None
    name = decision.calls[0].tool
    return tools.get(name, Tool(name)).source or name


async def _complete(
    stores: Stores, scope: Scope, decision: Decision, criteria: ReuseCriteria, known: Mapping[UUID, ToolResult]
) -> ExplainedDecision:
    unread = (each for each in (*decision.results, *decision.stale) if each.id not in known)
    bodies = {**known, **await read_bodies(stores, scope, unread, criteria.moment)}
    text = criteria.question.text
    asking = clarifying_question(decision, text) if decision.action == "clarify" else None
    return ExplainedDecision(clock.new_id(), decision, criteria, explain(decision, text), asking, bodies)


def _details(decided: ExplainedDecision, route: str, task_id: str | None, given: Sequence[UUID]) -> JsonObject:
    """Returns a decision's log entry, which keeps ids and only the start of what can be long."""
    decision, as_of = decided.decision, decided.criteria.moment.as_of
    call = next(iter(decision.calls), None)
    arguments = call.arguments if call and len(dumps(call.arguments)) <= LOGGED_CHARACTERS else None
    return {
        "route": route,
        "question": decided.criteria.question.text[:LOGGED_CHARACTERS] or None,
        "as_of": as_of.isoformat() if as_of else None,
        "decision": decision.action,
        "reason": decision.reason,
        "explanation": decided.explanation[:LOGGED_CHARACTERS],
        "call": {"tool": call.tool, "arguments": arguments} if call else None,
        "record_ids": list(dict.fromkeys([*(each.id for each in decision.results), *given])),
        "results": [
            _as_it_stood(each, use, decided.criteria)
            for use, found in (("reused", decision.results), ("stale", decision.stale))
            for each in found
        ],
        "task_id": task_id,
        "share_key": decided.criteria.share_key,
        "timezone": getattr(decided.criteria.moment.zone, "key", None),
    }


def _as_it_stood(result: CandidateResult, use: str, criteria: ReuseCriteria) -> JsonObject:
    """Returns a result's age and TTL for the log, since its source's policy may change later."""
    moment = criteria.moment
    return {
        "id": result.id,
        "tool": result.call.tool,
        "source": result.source.name,
        "use": use,
        "standing": why_unusable(result, moment, criteria.max_age_seconds) or "fresh",
        "queried_at": result.queried_at.isoformat(),
        "age_seconds": round(result.age_seconds(moment), 3),
        "ttl_seconds": result.ttl_at(moment),
        "expires_at": result.expires_at(moment).isoformat(),
        "invalidated_at": result.invalidated_at.isoformat() if result.invalidated_at else None,
        "shared": result.shared,
    }
