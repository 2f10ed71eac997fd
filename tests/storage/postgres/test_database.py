"""Statements that share a round trip and a transaction."""

import asyncio

import asyncpg
import pytest

from service.runtime import clock
from storage.postgres.database import Database
from storage.records import conversations
from storage.reuse import decisions
from storage.reuse.decisions import Logged
from tests.support import empty_database, fresh_id


@pytest.fixture(params=["", "&pgbouncer=true"])
def parameters(request):
    return request.param


@pytest.fixture
async def database(servers, parameters):
    async with Database.open(servers.database_url + parameters) as database:
        yield database


@pytest.fixture(scope="module")
def scratch_url(servers):
    return empty_database(servers)


@pytest.mark.parametrize("bad", ["\0", "\ud83d", None])
async def test_a_refused_statement_fails_alone_and_the_others_take_effect_once(scratch_url, parameters, bad):
    table = f"words_{fresh_id()}"
    sql = f"INSERT INTO {table} VALUES ($1, $2) RETURNING word"
    async with Database.open(scratch_url + parameters) as database, database.connection() as connection:
        await connection.execute(f"CREATE TABLE {table} (tenant text, word text NOT NULL)")
        asked = [database.one_row(sql, ("t", word)) for word in ("a", bad, "b")]
        first, refused, last = await asyncio.gather(*asked, return_exceptions=True)
        stored = await connection.fetchval(f"SELECT array_agg(word ORDER BY word) FROM {table}")
    assert isinstance(refused, asyncpg.PostgresError)
    assert [first["word"], last["word"]] == stored == ["a", "b"]


async def test_a_decision_that_waits_for_a_first_write_holds_up_no_other(database, chat):
    def log(chat):
        return decisions.log(database, chat.scope, Logged(clock.new_id(), clock.now(), {}), None, 0)

    free = chat.other(conversation_id="free")
    free.user_says("Hello")
    async with database.transaction() as connection:
        await conversations.lock(connection, chat.scope, clock.now())
        waiting, other = map(asyncio.ensure_future, (log(chat), log(free)))
        await other
        assert not waiting.done()
    await waiting
    async with database.connection() as connection:
        assert [len(await decisions.page(connection, each.scope, None, None, 9)) for each in (chat, free)] == [1, 1]
