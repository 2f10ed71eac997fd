"""Checks what a text claims against a conversation's raw records."""

from collections.abc import Sequence
from dataclasses import replace

from policies.grounding import makes_claims
from policies.grounding.sources import Checked, Sources, check_all
from policies.records.record import ToolResult
from policies.reuse.freshness import Moment
from policies.scope import Scope
from service.runtime.stores import Stores, read_bodies, within_size
from service.runtime.threads import off_the_loop
from service.search.search import Query, search
from storage.memory import memories, profiles
from storage.records import records
from storage.reuse import decisions, results

__all__ = ["Checked", "Sources", "check_against", "ground", "look_further", "with_shared_results"]

ROUNDS_CHECKED = 100
MEMORIES_CHECKED = 200
RECORDS_LOOKED_UP = 5

_CHARACTERS_AROUND_A_CLAIM = 40


async def ground(stores: Stores, scope: Scope, text: str, share_key: str | None, moment: Moment) -> list[Checked]:
    if not makes_claims(text, moment.today):
        return []
    async with stores.database.snapshot() as connection:
        turns = await records.last_rounds(connection, scope, moment.as_of, ROUNDS_CHECKED, moment.end_seq)
        recent = await results.recent(connection, scope, moment.as_of, share_key, moment.end_seq)
        profile = await profiles.read(connection, scope, moment.as_of)
        in_force = await memories.in_force(connection, scope, moment.as_of, MEMORIES_CHECKED)
    remembered = {
        "/profile": profile.fields if profile else {},
        **{f"/memories/{each.id}": each.text for each in in_force},
    }
    bodies = await read_bodies(stores, scope, within_size(reversed(recent)), moment)
    sources = await with_shared_results(stores, scope, Sources(turns, recent, bodies, remembered), share_key, moment)
    checked = await check_against([text], sources, moment)
    return (await look_further(stores, scope, [text], checked, sources, share_key, moment))[0]


async def with_shared_results(
    stores: Stores, scope: Scope, sources: Sources, share_key: str | None, moment: Moment
) -> Sources:
    """Adds the results that were fetched in other conversations and lately given to this one, whoever fetched them."""
    async with stores.database.connection() as connection:
        given = await decisions.records_given(connection, scope, moment.end_seq)
        unknown = [each for each in given if each not in sources.bodies]
        shared = await results.from_elsewhere(connection, scope, moment.as_of, share_key, unknown, moment.end_seq)
    if not shared:
        return sources
    bodies = await read_bodies(stores, scope, within_size(reversed(shared)), moment)
    return replace(sources, results=[*shared, *sources.results], bodies={**sources.bodies, **bodies})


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
    wider = replace(
        sources,
        records=[*(hit.record for hit in hits if hit.record.id not in older), *sources.records],
        results=[*(hit.candidate for hit in hits if hit.candidate), *sources.results],
        bodies={**sources.bodies, **older},
    )
    return await check_against(texts, wider, moment)


async def check_against(texts: Sequence[str], sources: Sources, moment: Moment) -> list[list[Checked]]:
    return await off_the_loop(sources.size, lambda: list(check_all(texts, sources, moment)))
