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
from policies.reuse.decision import Decision, Demand, calls_needed, decide_call, decide_question
from policies.reuse.dialogue import Dialogue, NewQuestion
from policies.reuse.explanations import clarifying_question, explain
from policies.reuse.freshness import Candidate, Moment
from policies.reuse.tools import Tool
from policies.reuse.writes import writes
from policies.scope import Scope
from service.llm import LanguageModel, ModelError, ModelFailure, resolving
from service.paging import Page, page_of
from service.runtime import clock, metrics
from service.runtime.stores import Stores, read_bodies
from storage.postgres.database import Connection
from storage.records import records
from storage.reuse import catalog, decisions, results
from storage.reuse.decisions import Logged

LOGGED_CHARACTERS = 2000

Ending: TypeAlias = tuple[Sequence[Record[Turn]], Sequence[Candidate], Mapping[str, Tool]]
"""A conversation's last turns and results, and the workspace's tools."""


@dataclass(frozen=True)
class Inquiry:
    """What a request asks, before the conversation is read."""

    moment: Moment
    question: str | None = None
    share_key: str | None = None
    force_refresh: bool = False
    max_age_seconds: int | None = None
    resolve_with_model: bool = False

    def demand(self, turns: Sequence[Record[Turn]]) -> Demand:
        return Demand(window.question_of(self.question, turns), self.moment, self.force_refresh, self.max_age_seconds)


@dataclass(frozen=True)
class Situation:
    """The end of a conversation as it was read for one question."""

    demand: Demand
    turns: Sequence[Record[Turn]]
    recent: Sequence[Candidate]
    dialogue: Dialogue
    bodies: Mapping[UUID, ToolResult]


@dataclass(frozen=True)
class Decided:
    id: UUID
    decision: Decision
    demand: Demand
    explanation: str
    clarifying_question: str | None
    bodies: Mapping[UUID, ToolResult]
    """Those of the decision's `results` and `stale`, and perhaps more."""
    model_error: ModelFailure | None = None


async def about_call(stores: Stores, scope: Scope, inquiry: Inquiry, call: Call, tool_call_id: str | None) -> Decided:
    as_of = inquiry.moment.as_of
    async with stores.database.connection() as connection:
        turns = await records.last_words(connection, scope, as_of)
        tools = await catalog.tools_named(connection, scope, [call.tool])
        candidates = await results.of_calls(connection, scope, as_of, inquiry.share_key, [call])
    demand, writing = inquiry.demand(turns), writes(tools[call.tool], call.arguments)
    refresh = follow_ups.refresh_wanted(demand.question.text)
    decision = decide_call(call, candidates, demand, writes=writing, refresh=refresh)
    decided = await _complete(stores, scope, decision, demand, {})
    await log(stores, scope, decided, "reuse-decision", _source_of(decision, tools))
    await _note_reuses(stores, scope, inquiry, decision, tool_call_id)
    return decided


async def about_question(
    stores: Stores, scope: Scope, inquiry: Inquiry, tool_call_id: str | None, model: LanguageModel | None
) -> Decided:
    async with stores.database.snapshot() as connection:
        end = await ending(connection, scope, inquiry, window.ROUNDS_READ)
    situation = await situation_at(stores, scope, inquiry, end, {})
    decided = await decide_in(stores, scope, inquiry, situation)
    if inquiry.resolve_with_model and decided.decision.unresolved:
        decided = await _resolved(decided, situation.dialogue, model)
    await log(stores, scope, decided, "reuse-decision", _source_of(decided.decision, situation.dialogue.tools))
    await _note_reuses(stores, scope, inquiry, decided.decision, tool_call_id)
    return decided


async def ending(connection: Connection, scope: Scope, inquiry: Inquiry, rounds: int) -> Ending:
    as_of = inquiry.moment.as_of
    turns = await records.last_rounds(connection, scope, as_of, rounds)
    recent = await results.recent(connection, scope, as_of, inquiry.share_key)
    return turns, recent, await catalog.all_tools(connection, scope)


async def situation_at(
    stores: Stores, scope: Scope, inquiry: Inquiry, ending: Ending, loaded: Mapping[UUID, ToolResult]
) -> Situation:
    """`loaded` are the bodies that need not be read again."""
    moment, (turns, recent, tools) = inquiry.moment, ending
    # A tool may have been declared a writer since its results were stored.
    recent = [
        each._replace(writes=True) if tools.get(each.call.tool, each.tool).read_only is False else each
        for each in recent
    ]
    demand = inquiry.demand(turns)
    earlier = window.results_to_read(demand.question, recent)
    small = [each for each in earlier if each.size <= window.LARGEST_RESULT_READ]
    bodies = {**loaded, **await read_bodies(stores, scope, (each for each in small if each.id not in loaded), moment)}
    read = {each.id: bodies[each.id] for each in small if each.id in bodies}
    dialogue = window.dialogue_before(demand.question, turns, earlier, read, tools, moment.today)
    return Situation(demand, turns, recent, dialogue, bodies)


async def decide_in(stores: Stores, scope: Scope, inquiry: Inquiry, situation: Situation) -> Decided:
    demand = situation.demand
    text = demand.question.text
    reading = follow_ups.read(text, situation.dialogue) if text.strip() else NewQuestion()
    candidates = []
    if calls := calls_needed(reading):
        async with stores.database.connection() as connection:
            candidates = await results.of_calls(connection, scope, demand.moment.as_of, inquiry.share_key, calls)
    if (last := demand.moment.up_to_seq) is not None:
        candidates = [each for each in candidates if each.shared or each.seq <= last]
    return await _complete(stores, scope, decide_question(reading, candidates, demand), demand, situation.bodies)


async def log(
    stores: Stores,
    scope: Scope,
    decided: Decided,
    route: Literal["reuse-decision", "context"],
    source: str | None = None,
    given: Sequence[UUID] = (),
    more: JsonObject | None = None,
) -> None:
    """With a `source`, the decision counts in that source's statistics."""
    asked = decided.demand.question.turn
    quotes = [*list(decided.bodies)[-results.RECENT_RESULTS :], *([asked.id] if asked else [])]
    entry = Logged(decided.id, clock.now(), _details(decided, route, given) | (more or {}), quotes)
    async with stores.database.connection() as connection:
        await decisions.log(connection, scope, entry, source, len(decided.decision.results))
    metrics.decisions.labels(decided.decision.action, decided.decision.reason).inc()


async def list_decisions(
    stores: Stores, scope: Scope, as_of: datetime | None, after: UUID | None, limit: int
) -> Page[Logged]:
    async with stores.database.connection() as connection:
        found = await decisions.page(connection, scope, as_of, after, limit + 1)
    return page_of(found, limit, lambda entry: str(entry.id))


async def _resolved(decided: Decided, dialogue: Dialogue, model: LanguageModel | None) -> Decided:
    if model is None:
        return replace(decided, model_error="not_configured")
    text = decided.demand.question.text
    try:
        decision = await resolving.resolve(model, text, decided.decision, dialogue)
    except ModelError as error:
        return replace(decided, model_error=error.failure)
    return replace(decided, decision=decision, explanation=explain(decision, text))


async def _note_reuses(stores: Stores, scope: Scope, inquiry: Inquiry, decision: Decision, call_id: str | None) -> None:
    """So that the tool message with this id keeps the first `queried_at`, unless the agent was told to query."""
    if not call_id:
        return
    async with stores.database.connection() as connection:
        for result in (each for each in decision.results if not each.writes):
            await decisions.note_reuse(
                connection, scope, decisions.reuse_key(call_id, result.call), result, inquiry.share_key
            )
        if not decision.results:
            keys = [decisions.reuse_key(call_id, call) for call in decision.calls]
            await decisions.drop_reuses(connection, scope, keys)


def _source_of(decision: Decision, tools: Mapping[str, Tool]) -> str | None:
    if found := (*decision.results, *decision.stale):
        return found[0].source.name
    if not decision.calls or decision.reason == "writes":
        return None
    name = decision.calls[0].tool
    return tools.get(name, Tool(name)).source or name


async def _complete(
    stores: Stores, scope: Scope, decision: Decision, demand: Demand, known: Mapping[UUID, ToolResult]
) -> Decided:
    unread = (each for each in (*decision.results, *decision.stale) if each.id not in known)
    bodies = {**known, **await read_bodies(stores, scope, unread, demand.moment)}
    text = demand.question.text
    asking = clarifying_question(decision, text) if decision.action == "clarify" else None
    return Decided(clock.new_id(), decision, demand, explain(decision, text), asking, bodies)


def _details(decided: Decided, route: str, given: Sequence[UUID]) -> JsonObject:
    """The log keeps ids, and only the start of what can be long."""
    decision, as_of = decided.decision, decided.demand.moment.as_of
    call = next(iter(decision.calls), None)
    arguments = call.arguments if call and len(dumps(call.arguments)) <= LOGGED_CHARACTERS else None
    return {
        "route": route,
        "question": decided.demand.question.text[:LOGGED_CHARACTERS] or None,
        "as_of": as_of.isoformat() if as_of else None,
        "decision": decision.action,
        "reason": decision.reason,
        "explanation": decided.explanation[:LOGGED_CHARACTERS],
        "call": {"tool": call.tool, "arguments": arguments} if call else None,
        "record_ids": list(dict.fromkeys([*(each.id for each in decision.results), *given])),
    }
