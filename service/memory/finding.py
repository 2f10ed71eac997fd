"""Finds the memories that bear on a text, by its words and by its meaning."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from policies.memory import Memory
from policies.memory.classifier import score
from policies.memory.conflicts import newer_first
from policies.memory.relevance import CHARACTERS_READ, FOR_TOPIC, by_meaning, relevant
from policies.scope import UserScope
from service.runtime.stores import Stores
from storage.memory.memories import reading, searching
from storage.memory.memories.reading import MemoryFilter
from storage.postgres.database import Connection

_CHARACTERS_SCORED = 500


async def find(
    stores: Stores,
    scope: UserScope,
    as_of: datetime | None,
    selection: MemoryFilter,
    text: str,
    limit: int,
    least: float,
) -> list[Memory]:
    """Returns the best first. `least` is the lowest score by meaning that counts. An earlier wording counts too."""
    probe = await stores.embedder.probe(scope, text)
    vector = probe.vector if probe and stores.embedder.is_default else None
    topics = score(text[:_CHARACTERS_SCORED], vector).topics
    bonus: dict[str, float] = {topic: FOR_TOPIC * share for topic, share in topics.items() if topic != "none"}
    widened = replace(selection, statuses=[*selection.statuses, "superseded"])
    async with stores.database.connection() as connection:
        sharing = await searching.sharing_terms(connection, scope, as_of, widened, text[:CHARACTERS_READ], limit)
        near = await searching.nearest(connection, scope, as_of, widened, probe, bonus, 2 * limit)
        scored = [(each.memory, (each.closeness or 0) + bonus.get(each.topic or "", 0)) for each in near]
        found = by_meaning(text, relevant(text, sharing), scored, least)
        return (await _current(connection, scope, as_of, selection, found))[:limit]


async def search(
    stores: Stores,
    scope: UserScope,
    as_of: datetime | None,
    selection: MemoryFilter,
    text: str,
    limit: int,
    least: float,
) -> list[Memory]:
    """Returns what `find` does, with each memory behind the newer ones that may have changed it."""
    found = await find(stores, scope, as_of, selection, text, limit, least)
    async with stores.database.connection() as connection:
        newer = await searching.newer_conflicts(connection, scope, as_of, selection, found)
    return newer_first(found, newer)[:limit]


async def _current(
    connection: Connection, scope: UserScope, as_of: datetime | None, selection: MemoryFilter, found: Sequence[Memory]
) -> list[Memory]:
    """Puts the selected version of its chain in the place of each superseded one."""
    earlier = [each for each in found if each.status not in selection.statuses]
    chain_ids = [each.chain_id for each in earlier]
    versions = {each.chain_id: each for each in await reading.of_chains(connection, scope, as_of, selection, chain_ids)}
    return list(
        dict.fromkeys(filter(None, (versions.get(each.chain_id) if each in earlier else each for each in found)))
    )
