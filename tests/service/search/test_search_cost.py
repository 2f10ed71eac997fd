"""What a search costs, counted in passages looked up."""

import asyncpg
import pytest

from policies.reuse.freshness import Moment
from service.runtime import clock
from service.runtime.stores import open_stores
from service.search import indexer
from service.search.search import (
    SEEDS_BY_MEANING,
    SEEDS_BY_WORDS,
    SEEDS_SURROUNDED,
    USUAL_DEPTH,
    Query,
    bounds_of,
    gather,
    measure,
    search,
)
from tests.service.search.embedding.endpoint import running_endpoint
from tests.support import Chat, serving, settings_for

LOOK_UPS = "SELECT pg_stat_get_xact_numscans('passages_pkey'::regclass)"


@pytest.fixture(scope="module")
def scope(servers, own_database):
    """Some turns hold the word and others only its meaning, too far apart to share their surroundings."""
    texts = {0: "automobile parts shop", 5: "car"}
    with serving(settings_for(servers, database_url=own_database)) as client:
        chat = Chat(client)
        chat.transcript(*({"role": "user", "content": texts.get(n % 10, "kettle")} for n in range(400)))
    return chat.scope


@pytest.fixture
async def stores(servers, own_database, scope):
    with running_endpoint() as endpoint:
        async with open_stores(settings_for(servers, database_url=own_database, embedder=endpoint.setting())) as stores:
            assert await stores.embedder.load()
            while await indexer.step(stores):
                pass
            yield stores


@pytest.fixture
def look_ups(monkeypatch, stores):
    """How many passages each statement looked up. Within a transaction, Postgres counts them at once."""
    counts, fetch = [], asyncpg.Connection.fetch

    async def counted(connection, sql, *values):
        async with connection.transaction():
            before = await connection.fetchval(LOOK_UPS)
            rows = await fetch(connection, sql, *values)
            counts.append(await connection.fetchval(LOOK_UPS) - before)
        return rows

    monkeypatch.setattr(asyncpg.Connection, "fetch", counted)
    return counts


async def test_a_search_looks_up_only_the_passages_that_it_ranks(stores, scope, look_ups):
    found = await search(stores, scope, Query("automobile"), Moment(clock.now()))
    seeds = SEEDS_BY_WORDS + SEEDS_BY_MEANING
    ranked = 3 * seeds + 2 * 2 * SEEDS_SURROUNDED  # a turn on each side, and two more for the best of each way
    assert len(found.hits) == 10
    assert seeds < sum(look_ups) <= seeds + ranked


async def test_a_weak_seed_still_brings_its_question_and_its_answer(stores, scope):
    query, moment = Query("parts"), Moment(clock.now())
    bounds = bounds_of(scope, query, moment)
    shortlist = await gather(stores, scope, bounds, await measure(stores, bounds), query, moment, USUAL_DEPTH)
    ranked = {match.seq for match in shortlist.matches}
    assert {seq + step for seq in range(11, 400, 10) for step in (-1, 1)} <= ranked
