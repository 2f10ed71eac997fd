"""Builds what belongs in an agent's next prompt."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from policies.context.prompt import Format, Material, Prompt, Result, build_prompt, notes
from policies.context.results import Bearing, TaskStatus, conditions_in_force, results_in_context, task_status
from policies.context.summary import Item, Remark, summarise
from policies.grounding import makes_claims
from policies.records.calls import Call
from policies.records.record import Record, ToolResult, Turn
from policies.reuse import follow_ups, window
from policies.reuse.freshness import Candidate, why_unusable
from policies.scope import Scope
from service import grounding
from service.context import preloading
from service.context.preloading import Remembered
from service.context.recall import Reach, Recalled, recall
from service.grounding import Checked, Sources
from service.reuse import decision
from service.reuse.decision import Decided, Inquiry, Situation
from service.runtime.stores import Stores, read_bodies, within_size
from service.runtime.threads import off_the_loop, size_of
from storage.context import preloads, summary
from storage.records import records
from storage.reuse import results

EVIDENCE_BYTES = 512 * 1024
"""How much is read only to check the assistant's claims."""


@dataclass(frozen=True)
class Shape:
    """What a request asks of the context, beyond its question."""

    recent_rounds: int
    format: Format
    max_tokens: int
    recall: Reach


@dataclass(frozen=True)
class Conditions:
    call: Call
    question: str | None


@dataclass(frozen=True)
class Gathered:
    """All that bears on the question, before any budget."""

    decided: Decided
    status: TaskStatus
    turns: Sequence[Record[Turn]]
    unverified: Mapping[UUID, Sequence[Checked]]
    summary: Sequence[Item]
    recalled: Sequence[Recalled]
    remembered: Remembered
    conditions: Conditions | None
    bearings: Sequence[Bearing]
    bodies: Mapping[UUID, ToolResult]


async def build_context(stores: Stores, scope: Scope, inquiry: Inquiry, shape: Shape) -> tuple[Gathered, Prompt]:
    as_of = inquiry.moment.as_of
    async with stores.database.snapshot() as connection:
        ending = await decision.ending(connection, scope, inquiry, max(shape.recent_rounds + 1, window.ROUNDS_READ))
        remarks = await summary.remarks(connection, scope, as_of)
        actions = await results.recent(connection, scope, as_of, inquiry.share_key, actions_only=True)
        times = await preloads.times(connection, scope)
    situation = await decision.situation_at(stores, scope, inquiry, ending)
    decided = await decision.decide_in(stores, scope, inquiry, situation)
    turns = window.last_rounds(situation.turns, shape.recent_rounds)
    bearings, bodies, too_large = await _results(stores, scope, situation, decided)
    shown = [each.candidate.id for each in bearings if each.shown]
    items = _summary(situation, turns, remarks, actions)
    present = [*(turn.id for turn in turns), *(each.candidate.id for each in bearings)]
    recalled = await recall(stores, scope, decided, inquiry.share_key, shape.recall, present, shape.max_tokens)
    gathered = Gathered(
        decided=decided,
        status=task_status(decided.decision, bearings),
        turns=turns,
        unverified=await _unverified(stores, scope, inquiry, shape, situation, turns, bodies, shown),
        summary=items,
        recalled=recalled,
        remembered=await preloading.remember(stores, scope, times, situation.demand, shape.max_tokens),
        conditions=await _conditions(stores, scope, situation),
        bearings=bearings,
        bodies=bodies,
    )
    prompt = await off_the_loop(
        size_of((turns, bodies, recalled)),
        lambda: build_prompt(_material(gathered, situation), shape.format, shape.max_tokens),
    )
    given = [
        *(turn.id for turn in turns),
        *shown,
        *(record_id for item in items for record_id in item.record_ids),
        *(each.hit.record.id for each in recalled),
    ]
    await decision.log(stores, scope, decided, "context", given=given)
    await preloading.note_task(stores, scope, gathered.remembered)
    return gathered, replace(prompt, omitted=[*prompt.omitted, *too_large])


async def _results(
    stores: Stores, scope: Scope, situation: Situation, decided: Decided
) -> tuple[list[Bearing], dict[UUID, ToolResult], list[UUID]]:
    """Those that bear on the question, the bodies read so far, and the ids of those too large to read as well."""
    demand = situation.demand
    named = {each.call for each in follow_ups.bearing_on(demand.question.text, situation.dialogue)}
    wanted = results_in_context(decided.decision, demand, situation.recent, situation.turns, named)
    unread = within_size(each.candidate for each in wanted if each.shown and each.candidate.id not in decided.bodies)
    bodies = {**decided.bodies, **await read_bodies(stores, scope, unread, demand.moment)}
    too_large = [each.candidate.id for each in wanted if each.shown and each.candidate.id not in bodies]
    return [each for each in wanted if each.candidate.id not in too_large], bodies, too_large


async def _unverified(
    stores: Stores,
    scope: Scope,
    inquiry: Inquiry,
    shape: Shape,
    situation: Situation,
    turns: Sequence[Record[Turn]],
    known: Mapping[UUID, ToolResult],
    shown: Collection[UUID],
) -> dict[UUID, list[Checked]]:
    """By turn. The exact value behind a rounded one is left out unless its result is `shown` anyway."""
    moment = situation.demand.moment
    said = [turn for turn in turns if turn.body.role == "assistant" and makes_claims(turn.body.text, moment.today)]
    if not said:
        return {}
    texts, sources = [turn.body.text for turn in said], Sources(situation.turns, situation.recent, known)
    if unread := within_size((each for each in reversed(situation.recent) if each.id not in known), EVIDENCE_BYTES):
        if await grounding.are_borne_out(texts, sources, moment):
            return {}
        sources = replace(sources, bodies={**known, **await read_bodies(stores, scope, unread, moment)})
    checked = await grounding.check_against(texts, sources, moment)
    if shape.recall != "none":
        checked = await grounding.look_further(stores, scope, texts, checked, sources, inquiry.share_key, moment)
    return {
        turn.id: [
            replace(each, claim=replace(each.claim, exact=None))
            if each.fresh is not None and each.claim.record_id not in shown
            else each
            for each in claims
            if each.is_unverified
        ]
        for turn, claims in zip(said, checked, strict=True)
    }


def _summary(
    situation: Situation, turns: Sequence[Record[Turn]], remarks: Sequence[Remark], actions: Sequence[Candidate]
) -> list[Item]:
    in_force = set({each.call.tool: each.call for each in situation.recent}.values())
    any_replaced = any(each.call not in in_force for each in situation.dialogue.results)

    def is_abandoned(text: str) -> bool:
        named = {each.call for each in follow_ups.bearing_on(text, situation.dialogue)} if any_replaced else set()
        return bool(named) and named.isdisjoint(in_force)

    return summarise(remarks, actions, situation.recent, turns[0].seq if turns else 1, is_abandoned)


async def _conditions(stores: Stores, scope: Scope, situation: Situation) -> Conditions | None:
    in_force = conditions_in_force(situation.recent)
    if in_force is None:
        return None
    call, since = in_force
    questions = [turn.body for turn in situation.turns if turn.body.role == "user" and turn.seq < since]
    asked = questions[-1] if questions else None
    if asked is None and situation.turns and situation.turns[0].seq > since:
        async with stores.database.connection() as connection:
            asked = await records.question_before(connection, scope, situation.demand.moment.as_of, since)
    return Conditions(call, asked.text if asked else None)


def _material(gathered: Gathered, situation: Situation) -> Material:
    decided, moment = gathered.decided, situation.demand.moment
    # A clarifying question may quote any recent result, and no expired value may enter the prompt.
    all_live = decided.clarifying_question and not any(why_unusable(each, moment) for each in situation.recent)
    guidance = [
        *notes.next_step(decided.decision, gathered.status, decided.clarifying_question if all_live else None),
        *notes.expired(gathered.bearings),
        *notes.unverified([each.claim for claims in gathered.unverified.values() for each in claims]),
        *notes.setting(gathered.conditions.call if gathered.conditions else None, moment),
    ]
    shown = [
        Result(each, window.value_of(gathered.bodies[each.candidate.id]) if each.shown else None)
        for each in gathered.bearings
        if each.shown or each.this_round
    ]
    recalled = [
        notes.recalled(each.hit.record, each.whole, each.hit.text, each.hit.page, each.superseded, moment.zone)
        for each in gathered.recalled
    ]
    whole = {each.hit.record.id for each in gathered.recalled if each.whole is not None}
    items = [item for item in gathered.summary if item.kind == "action" or not whole.issuperset(item.record_ids)]
    groups = [guidance, gathered.remembered.notes, notes.summary(items), recalled]
    return Material(situation.demand.question, gathered.turns, shown, groups, gathered.remembered.system)
