"""Checks what a text claims against a conversation's raw records."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from policies.grounding import Claim, Facts, check, makes_claims
from policies.grounding.evidence import evidence_in
from policies.records.record import Body, Document, Record, ToolResult, Turn
from policies.reuse.freshness import Candidate, Moment, why_unusable
from policies.reuse.window import newest_of_each_call
from policies.scope import Scope
from service.runtime.stores import Stores, read_bodies, within_size
from service.runtime.threads import off_the_loop
from service.search.search import Query, search
from storage.records import records
from storage.reuse import results

ROUNDS_CHECKED = 100
RECORDS_LOOKED_UP = 5

_CHARACTERS_AROUND_A_CLAIM = 40


@dataclass(frozen=True)
class Checked:
    claim: Claim
    fresh: bool | None
    """Whether the tool results that it rests on may still be used. None if it rests on none."""

    @property
    def is_unverified(self) -> bool:
        return self.claim.status in ("approximate", "unsupported")


@dataclass(frozen=True)
class Sources:
    """What texts are checked against."""

    records: Sequence[Record[Body]]
    """Turns and documents."""
    results: Sequence[Candidate]
    bodies: Mapping[UUID, ToolResult]
    """Of those results that were read."""

    @property
    def size(self) -> int:
        """About how many bytes a check may go through."""
        bodies = [record.body for record in self.records]
        pages = [page for body in bodies if isinstance(body, Document) for page in body.pages]
        said = [body.text for body in bodies if isinstance(body, Turn) and body.role != "assistant"]
        return sum(map(len, (*pages, *said))) + sum(each.size for each in self.results if each.id in self.bodies)


async def ground(stores: Stores, scope: Scope, text: str, share_key: str | None, moment: Moment) -> list[Checked]:
    if not makes_claims(text, moment.today):
        return []
    async with stores.database.snapshot() as connection:
        turns = await records.last_rounds(connection, scope, moment.as_of, ROUNDS_CHECKED)
        recent = await results.recent(connection, scope, moment.as_of, share_key)
    bodies = await read_bodies(stores, scope, within_size(reversed(recent)), moment)
    sources = Sources(turns, recent, bodies)
    checked = await check_against([text], sources, moment)
    return (await look_further(stores, scope, [text], checked, sources, share_key, moment))[0]


async def look_further(
    stores: Stores,
    scope: Scope,
    texts: Sequence[str],
    checked: list[list[Checked]],
    sources: Sources,
    share_key: str | None,
    moment: Moment,
) -> list[list[Checked]]:
    """Searches the documents and the rest of the conversation for what `sources` did not bear out."""
    doubts = [
        text[max(0, each.claim.start - _CHARACTERS_AROUND_A_CLAIM) : each.claim.end + _CHARACTERS_AROUND_A_CLAIM]
        for text, claims in zip(texts, checked, strict=True)
        for each in claims
        if each.is_unverified
    ]
    if not doubts:
        return checked
    known = [*(record.id for record in sources.records), *sources.bodies]
    query = Query("\n".join(doubts), RECORDS_LOOKED_UP, scope, with_documents=True, share_key=share_key, exclude=known)
    hits = (await search(stores, scope, query, moment)).hits
    if not hits:
        return checked
    older = {hit.record.id: hit.record.body for hit in hits if isinstance(hit.record.body, ToolResult)}
    wider = Sources(
        [*(hit.record for hit in hits if hit.record.id not in older), *sources.records],
        [*(hit.candidate for hit in hits if hit.candidate), *sources.results],
        {**sources.bodies, **older},
    )
    return await check_against(texts, wider, moment)


async def check_against(texts: Sequence[str], sources: Sources, moment: Moment) -> list[list[Checked]]:
    return await off_the_loop(sources.size, lambda: list(_checks(texts, sources, moment)))


async def are_borne_out(texts: Sequence[str], sources: Sources, moment: Moment) -> bool:
    """Stops at the first text with a claim that is not."""
    return await off_the_loop(
        sources.size,
        lambda: not any(each.is_unverified for claims in _checks(texts, sources, moment) for each in claims),
    )


def _checks(texts: Sequence[str], sources: Sources, moment: Moment) -> Iterator[list[Checked]]:
    newest = {each.call: each.queried_at for each in newest_of_each_call(sources.results)}
    live = {
        each.id: each.queried_at == newest[each.call] and not why_unusable(each, moment)
        for each in sources.results
        if each.id in sources.bodies
    }
    # The first match wins, so a claim is said to rest on a stale result only when nothing else holds it.
    newest_first = [each.id for each in reversed(sources.results) if each.id in live]
    bodies = [
        *((each, sources.bodies[each]) for each in newest_first if live[each]),
        *((record.id, record.body) for record in reversed(sources.records)),
        *((each, sources.bodies[each]) for each in newest_first if not live[each]),
    ]
    facts = Facts([evidence for record_id, body in bodies for evidence in evidence_in(record_id, body)], moment.today)
    for text in texts:
        yield [Checked(claim, _freshness(claim, live)) for claim in check(text, facts)]


def _freshness(claim: Claim, live: Mapping[UUID, bool]) -> bool | None:
    rests_on = [claim.record_id, *(operand.record_id for operand in claim.operands)]
    found = [live[record_id] for record_id in rests_on if record_id and record_id in live]
    return all(found) if found else None
