"""Checks what a text claims against a conversation's raw records."""

from collections.abc import Sequence
from dataclasses import replace

from policies.grounding import Claim, makes_claims
from policies.grounding.sources import CheckedClaim, ClaimSources, check_claims
from policies.records.record import ToolResult
from policies.reuse.freshness import Moment
from policies.scope import Scope
from service.runtime.stores import Stores, read_bodies, within_size
from service.runtime.threads import off_the_loop
from service.search.search import Query, search
from storage.memory import memories, profiles
from storage.records import records
from storage.reuse import decisions, results

ROUNDS_CHECKED = 100
MEMORIES_CHECKED = 200
RECORDS_LOOKED_UP = 5

_CHARACTERS_AROUND_A_CLAIM = 40


async def ground(stores: Stores, scope: Scope, text: str, share_key: str | None, moment: Moment) -> list[CheckedClaim]:
    if not makes_claims(text, moment.today):
        return []
    async with stores.database.snapshot() as connection:
        turns = await records.last_rounds(connection, scope, moment.as_of, ROUNDS_CHECKED, moment.end_seq)
        recent = await results.recent(connection, scope, moment.as_of, share_key, moment.end_seq)
        profile = await profiles.read(connection, scope, moment.as_of)
        in_force = await memories.in_force(connection, scope, moment.as_of, MEMORIES_CHECKED)
    bodies = await read_bodies(stores, scope, within_size(reversed(recent)), moment)
    own = ClaimSources(turns, recent, bodies, profile.fields if profile else {}, {m.id: m.text for m in in_force})
    sources = await with_shared_results(stores, scope, own, share_key, moment)
    checked = await check_against(text, sources, moment)
    if doubts := [each.claim for each in checked if each.is_unverified]:
        wider = await _with_search_hits(stores, scope, sources, _around(doubts, text), share_key, moment)
        return checked if wider is sources else await check_against(text, wider, moment)
    return checked


async def check_against(text: str, sources: ClaimSources, moment: Moment) -> list[CheckedClaim]:
    return await off_the_loop(sources.size, check_claims, text, sources, moment)


async def with_shared_results(
    stores: Stores, scope: Scope, sources: ClaimSources, share_key: str | None, moment: Moment
) -> ClaimSources:
    """Adds the results that were fetched in other conversations and lately given to this one, whoever fetched them."""
    async with stores.database.connection() as connection:
        given = await decisions.records_given(connection, scope, moment.end_seq)
        unknown = [each for each in given if each not in sources.bodies]
        shared = await results.from_elsewhere(connection, scope, moment.as_of, share_key, unknown, moment.end_seq)
    if not shared:
        return sources
    bodies = await read_bodies(stores, scope, within_size(reversed(shared)), moment)
    return replace(sources, results=[*shared, *sources.results], bodies={**sources.bodies, **bodies})


async def _with_search_hits(
    stores: Stores, scope: Scope, sources: ClaimSources, words: str, share_key: str | None, moment: Moment
) -> ClaimSources:
    """Adds what a search finds in the documents and in the rest of the conversation."""
    known = [*(record.id for record in sources.records), *sources.bodies]
    query = Query(words, RECORDS_LOOKED_UP, scope, with_documents=True, share_key=share_key, exclude=known)
    hits = (await search(stores, scope, query, moment)).hits
    if not hits:
        return sources
    older = {hit.record.id: hit.record.body for hit in hits if isinstance(hit.record.body, ToolResult)}
    return replace(
        sources,
        records=[*(hit.record for hit in hits if hit.record.id not in older), *sources.records],
        results=[*(hit.candidate for hit in hits if hit.candidate), *sources.results],
        bodies={**sources.bodies, **older},
    )


def _around(claims: Sequence[Claim], text: str) -> str:
    reach = _CHARACTERS_AROUND_A_CLAIM
    return "\n".join(text[max(0, claim.start - reach) : claim.end + reach] for claim in claims)
