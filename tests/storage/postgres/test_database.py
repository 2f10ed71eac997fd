"""Connections and transactions."""

import asyncio

import pytest

from service.runtime import clock
from storage.postgres.database import Database
from storage.records import conversations
from storage.reuse import decisions
from storage.reuse.decisions import Logged


@pytest.fixture(params=["", "&pgbouncer=true"])
def parameters(request):
    return request.param


@pytest.fixture
async def database(servers, parameters):
    async with Database.open(servers.database_url + parameters) as database:
        yield database


async def test_a_decision_that_waits_for_a_first_write_holds_up_no_other(database, chat):
    async def log(chat):
        async with database.connection() as connection:
            await decisions.log(connection, chat.scope, Logged(clock.new_id(), clock.now(), {}), None, 0)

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
