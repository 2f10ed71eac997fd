"""Checks what a text claims against a conversation's raw records."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from policies.evidence import evidence_in
from policies.freshness import Candidate, Moment, why_unusable
from policies.grounding import Claim, Facts, check
from policies.records import Body, Record, ToolResult
from policies.scope import Scope
from service.stores import Stores, read_bodies, within_size
from storage import records, results

ROUNDS_CHECKED = 100


@dataclass(frozen=True)
class Checked:
    claim: Claim
    fresh: bool | None
    """Whether the tool results that it rests on may still be used. None if it rests on none."""


@dataclass(frozen=True)
class Sources:
    """What texts are checked against."""

    records: Sequence[Record[Body]]
    """Turns and documents."""
    results: Sequence[Candidate]
    bodies: Mapping[UUID, ToolResult]
    """Of those results that were read."""


async def ground(stores: Stores, scope: Scope, text: str, share_key: str | None, moment: Moment) -> list[Checked]:
    if not makes_claims(text, moment):
        return []
    async with stores.database.connection() as connection:
        turns = await records.last_rounds(connection, scope, moment.as_of, ROUNDS_CHECKED)
        recent = await results.recent(connection, scope, moment.as_of, share_key)
    bodies = await read_bodies(stores, scope, within_size(reversed(recent)), moment)
    return (await asyncio.to_thread(check_all, [text], Sources(turns, recent, bodies), moment))[0]


def makes_claims(text: str, moment: Moment) -> bool:
    """Spares reading any evidence for the many texts that have no number, date or id."""
    return bool(check(text, Facts([], moment.today)))


def check_all(texts: Sequence[str], sources: Sources, moment: Moment) -> list[list[Checked]]:
    live = {each.id: not why_unusable(each, moment) for each in sources.results if each.id in sources.bodies}
    # The first match wins, so a claim is said to rest on a stale result only when nothing else holds it.
    newest_first = [each.id for each in reversed(sources.results) if each.id in live]
    bodies = [
        *((each, sources.bodies[each]) for each in newest_first if live[each]),
        *((record.id, record.body) for record in reversed(sources.records)),
        *((each, sources.bodies[each]) for each in newest_first if not live[each]),
    ]
    facts = Facts([evidence for record_id, body in bodies for evidence in evidence_in(record_id, body)], moment.today)
    return [[Checked(claim, _freshness(claim, live)) for claim in check(text, facts)] for text in texts]


def _freshness(claim: Claim, live: Mapping[UUID, bool]) -> bool | None:
    rests_on = [claim.record_id, *(operand.record_id for operand in claim.operands)]
    found = [live[record_id] for record_id in rests_on if record_id and record_id in live]
    return all(found) if found else None
