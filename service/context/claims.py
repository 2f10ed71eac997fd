"""Checks the assistant's last answer against the records that a context has loaded. `/grounding` looks further."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any
from uuid import UUID

from policies.context.entries import Entry
from policies.context.prompt import PromptPlan
from policies.context.steps import Step
from policies.grounding import makes_claims
from policies.grounding.sources import CheckedClaim, ClaimSources
from policies.records.record import Turn
from policies.reuse.decision import ReuseCriteria
from policies.reuse.freshness import CandidateResult, why_unusable
from policies.scope import Scope
from service import grounding
from service.context.preloading import PreloadedMemory
from service.context.recall import RecalledRecord
from service.runtime.stores import Stores

_EVIDENCE_BYTES = 128 * 1024
_MOST_EARLIER_STEPS = 12
_DIGITS = re.compile(r"\d[\d,]+\d")


async def unverified_claims(
    stores: Stores,
    scope: Scope,
    entries: Sequence[Entry[Any]],
    plan: PromptPlan,
    recalled: Sequence[RecalledRecord],
    preloaded: PreloadedMemory,
    criteria: ReuseCriteria,
) -> dict[UUID, list[CheckedClaim]]:
    """Returns the last answer's id with its claims that no loaded record holds exactly.

    Where a result of the answer's own round is too large to go through, it may hold any of them, and none is returned.
    """
    moment, steps = criteria.moment, [slot.step for slot in plan.slots]
    answers = (
        step.turns[-1] for step in reversed(steps) if step.role == "assistant" and step.turns and not step.exchanges
    )
    answer = next(answers, None)
    if answer is None or not answer.derived(("claims", moment.today), lambda: makes_claims(answer.text, moment.today)):
        return {}
    sources = _sources(answer, steps, recalled, preloaded)
    if sources is None:
        return {}
    system = [each.record for each in entries if isinstance(each.body, Turn) and each.body.role == "system"]
    rules = [each for each in system if each.seq < answer.record.seq][-1:]
    sources = replace(sources, records=[*rules, *sources.records])
    # Every step of the next round asks again, and the verdict holds while its evidence does.
    evidence = (
        *((each.id, why_unusable(each, moment)) for each in sources.results),
        *(each.id for each in sources.records),
        *sources.memories,
        preloaded.profile and preloaded.profile.updated_at,
    )
    verdicts = answer.derived("verdicts", dict[object, list[CheckedClaim]])
    if (claims := verdicts.get(key := (evidence, moment.today, moment.zone, criteria.share_key))) is None:
        claims = await grounding.check_against(answer.body.text, sources, moment)
        if any(each.is_unverified for each in claims):
            wider = await grounding.with_shared_results(stores, scope, sources, criteria.share_key, moment)
            claims = claims if wider is sources else await grounding.check_against(answer.body.text, wider, moment)
        verdicts.clear()
        verdicts[key] = claims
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


def _sources(
    answer: Entry[Turn], steps: Sequence[Step], recalled: Sequence[RecalledRecord], preloaded: PreloadedMemory
) -> ClaimSources | None:
    """Returns the evidence of the answer's own round and the one before, and earlier steps that have its digits.

    Reading a record for dates and amounts costs far more than searching it for digits.
    """
    before = [step for step in steps if step.seq < answer.record.seq]
    asked = [0, 0, *(step.seq for step in before if step.role == "user")]
    runs = list(dict.fromkeys(_DIGITS.findall(answer.text[:10_000])))[:20]
    digits = {spelling for run in runs for spelling in (run, run.replace(",", ""))}

    def has_digits(step: Step) -> bool:
        entries = step.turns if step.role == "user" else [each.result for each in step.exchanges if each.result]
        return any(each.size <= _EVIDENCE_BYTES and any(run in each.text for run in digits) for each in entries)

    def chosen() -> set[int]:
        earlier = (step.seq for step in reversed(before) if step.seq < asked[-2] and has_digits(step))
        return set(islice(earlier, _MOST_EARLIER_STEPS))

    earlier = answer.derived("earlier evidence", chosen)
    kept = [step for step in before if step.seq >= asked[-2] or step.seq in earlier]
    results: list[CandidateResult] = []
    bodies, room = {}, _EVIDENCE_BYTES
    for exchange in reversed([each for step in kept for each in step.exchanges]):
        if exchange.result and exchange.candidate:
            if exchange.result.size <= room:
                results.insert(0, exchange.candidate)
                bodies[exchange.candidate.id], room = exchange.result.body, room - exchange.result.size
            elif exchange.candidate.seq > asked[-1]:
                return None
    found = [each.hit.record for each in recalled if not each.hit.candidate]
    turns = [turn.record for step in kept for turn in step.turns]
    profile = preloaded.profile.fields if preloaded.profile else {}
    return ClaimSources([*found, *turns], results, bodies, profile, {each.id: each.text for each in preloaded.in_force})
