"""Checks the assistant's last answer against the records that a context has loaded. `/grounding` looks further."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from uuid import UUID

from policies.context.prompt import Plan
from policies.grounding import makes_claims
from policies.grounding.sources import CheckedClaim, ClaimSources
from policies.records.record import ToolResult
from policies.reuse.decision import Demand
from policies.scope import Scope
from service import grounding
from service.context.loading import ConversationSnapshot
from service.context.preloading import Preloaded
from service.context.recall import Recalled
from service.runtime.stores import Stores

_EVIDENCE_BYTES = 256 * 1024
_MOST_TURNS = 40


async def unverified_claims(
    stores: Stores,
    scope: Scope,
    snapshot: ConversationSnapshot,
    plan: Plan,
    recalled: Sequence[Recalled],
    bodies: Mapping[UUID, ToolResult],
    preloaded: Preloaded,
    demand: Demand,
) -> dict[UUID, list[CheckedClaim]]:
    """Returns the last answer's id with its claims that no loaded record holds exactly.

    Where a result of the answer's own round is too large to go through, it may hold any of them, and none is returned.
    """
    moment, steps = demand.moment, [slot.step for slot in plan.slots]
    answers = (
        step.turns[-1] for step in reversed(steps) if step.role == "assistant" and step.turns and not step.exchanges
    )
    answer = next(answers, None)
    if answer is None or not answer.derived(("claims", moment.today), lambda: makes_claims(answer.text, moment.today)):
        return {}
    questions = [step.turns[0].record for step in steps if step.role == "user" and step.seq < answer.record.seq]
    known = {**bodies, **{each.record.id: each.body for each in snapshot.entries if isinstance(each.body, ToolResult)}}
    read, room = {}, _EVIDENCE_BYTES
    for result in (each for each in reversed(snapshot.results) if each.seq < answer.record.seq and each.id in known):
        if result.size <= room:
            read[result.id] = known[result.id]
            room -= result.size
        elif not questions or result.seq > questions[-1].seq:
            return {}
    found = [each.hit.record for each in recalled if not each.hit.candidate]
    turns = [turn.record for step in steps for turn in step.turns if turn.record.seq < answer.record.seq]
    results = [each for each in snapshot.results if each.id in read]
    sources = ClaimSources([*found, *turns[-_MOST_TURNS:]], results, read, preloaded.profile, preloaded.in_force)
    claims = await grounding.check_against(answer.body.text, sources, moment)
    if any(each.is_unverified for each in claims):
        wider = await grounding.with_shared_results(stores, scope, sources, demand.share_key, moment)
        claims = claims if wider is sources else await grounding.check_against(answer.body.text, wider, moment)
    # The exact value behind a rounded one must not bring back a result that the prompt withholds.
    withheld = {each.entry.record.id for step in steps for each in step.exchanges if each.withheld}
    held = {each.entry.record.id for step in steps for each in step.exchanges} - withheld
    return {
        answer.record.id: [
            each
            if each.fresh is None or each.claim.record_id in held
            else replace(each, claim=replace(each.claim, exact=None))
            for each in claims
            if each.is_unverified
        ]
    }
