"""Builds what belongs in an agent's next prompt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from policies import follow_ups, window
from policies.context import Bearing, TaskStatus, conditions_in_force, results_in_context, task_status
from policies.freshness import why_unusable
from policies.prompt import Format, Material, Prompt, Result, build_prompt
from policies.prompt.notes import notes_for
from policies.records import Record, ToolResult, Turn
from policies.scope import Scope
from policies.tools import Call
from service import decision
from service.decision import Decided, Inquiry, Situation
from service.stores import Stores, read_bodies, within_size
from storage import records


@dataclass(frozen=True)
class Conditions:
    call: Call
    question: str | None


@dataclass(frozen=True)
class Context:
    decided: Decided
    status: TaskStatus
    turns: Sequence[Record[Turn]]
    conditions: Conditions | None
    bearings: Sequence[Bearing]
    bodies: Mapping[UUID, ToolResult]
    prompt: Prompt
    omitted: Sequence[UUID]


async def build_context(
    stores: Stores, scope: Scope, inquiry: Inquiry, rounds: int, format: Format, max_tokens: int
) -> Context:
    situation = await decision.read_situation(stores, scope, inquiry, max(rounds, window.ROUNDS_READ))
    decided = await decision.decide_in(stores, scope, inquiry, situation)
    demand = situation.demand
    named = {each.call for each in follow_ups.bearing_on(demand.question.text, situation.dialogue)}
    wanted = results_in_context(decided.decision, demand, situation.recent, situation.turns, named)

    readable = {each.id: each for each in within_size(each.candidate for each in wanted if each.shown)}
    unread = (each for each in readable.values() if each.id not in decided.bodies)
    bodies = {**decided.bodies, **await read_bodies(stores, scope, unread, demand.moment)}
    too_large = [each.candidate.id for each in wanted if each.shown and each.candidate.id not in readable]
    bearings = [each for each in wanted if each.candidate.id not in too_large]

    turns = window.last_rounds(situation.turns, rounds)
    conditions = await _conditions(stores, scope, situation)
    status = task_status(decided.decision, bearings)
    # A clarifying question may quote any recent result, and no expired value may enter the prompt.
    all_live = not any(why_unusable(each, demand.moment) for each in situation.recent)
    notes = notes_for(
        decided.decision,
        status,
        decided.clarifying_question if all_live else None,
        conditions.call if conditions else None,
        bearings,
        demand.moment,
    )
    results = [
        Result(each, window.value_of(bodies[each.candidate.id]) if each.shown else None)
        for each in bearings
        if each.shown or each.this_round
    ]
    prompt = build_prompt(Material(demand.question, turns, results, notes), format, max_tokens)

    given = [*(turn.id for turn in turns), *(each.candidate.id for each in bearings if each.shown)]
    await decision.log(stores, scope, decided, "context", given=given)
    return Context(decided, status, turns, conditions, bearings, bodies, prompt, [*prompt.omitted, *too_large])


async def _conditions(stores: Stores, scope: Scope, situation: Situation) -> Conditions | None:
    in_force = conditions_in_force(situation.recent)
    if in_force is None:
        return None
    call, since = in_force
    asked = next(
        (turn.body for turn in reversed(situation.turns) if turn.body.role == "user" and turn.seq < since), None
    )
    if asked is None and situation.turns and situation.turns[0].seq > since:
        async with stores.database.connection() as connection:
            asked = await records.question_before(connection, scope, situation.demand.moment.as_of, since)
    return Conditions(call, asked.text if asked else None)
