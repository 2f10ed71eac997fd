import asyncio

import pytest

from storage.postgres.database import POOL_SIZE, STALL_SECONDS, Database, UnavailableError


@pytest.fixture
async def database(servers):
    async with Database.open(servers.database_url) as database:
        yield database


async def sleep_in(database, seconds):
    async with database.connection() as connection:
        return await connection.fetchval("SELECT true FROM pg_sleep($1)", seconds)


async def test_a_slow_statement_is_not_taken_for_a_hung_server(database):
    assert await sleep_in(database, STALL_SECONDS + 0.5)


async def test_a_queue_that_moves_is_waited_in_for_longer_than_a_stall(database):
    assert all(await asyncio.gather(*(sleep_in(database, STALL_SECONDS / 8) for _ in range(POOL_SIZE * 10))))


async def test_the_queue_has_an_end(database, monkeypatch):
    monkeypatch.setattr("storage.postgres.database.MOST_WAITING", 20)
    outcomes = await asyncio.gather(*(sleep_in(database, 0) for _ in range(100)), return_exceptions=True)
    assert outcomes[:20] == [True] * 20
    assert {type(each) for each in outcomes[20:]} == {UnavailableError}
