"""Connections and transactions."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

import pytest

from service.runtime import clock
from storage.postgres.database import MOST_FOR_A_TENANT, MOST_FOR_A_USER, POOL_SIZE, Database, UnavailableError
from storage.records import conversations
from storage.reuse import decisions
from storage.reuse.decisions import DecisionRow


@pytest.fixture
async def database(servers):
    async with Database.open(servers.database_url) as database:
        yield database


async def test_a_decision_that_waits_for_a_first_write_holds_up_no_other(database, chat):
    async def log(chat):
        async with database.connection() as connection:
            await decisions.log(connection, chat.scope, DecisionRow(clock.new_id(), clock.now(), {}), None, 0)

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


async def take(held, database, count):
    for _ in range(count):
        await held.enter_async_context(database.connection())


@pytest.mark.parametrize(
    ("user_id", "share", "other"), [("busy", MOST_FOR_A_USER, ("a", "calm")), (None, MOST_FOR_A_TENANT, ("b", None))]
)
async def test_one_who_has_taken_their_share_waits_and_others_do_not(database, user_id, share, other):
    async with AsyncExitStack() as later:
        async with AsyncExitStack() as held:
            await take(held, database.limited_to("a", user_id), share)
            waiting = asyncio.ensure_future(take(later, database.limited_to("a", user_id), 1))
            await take(held, database.limited_to(*other), 1)
            await database.check()
            assert not waiting.done()
        await waiting


async def test_a_full_pool_turns_away_those_who_wait_too_long_and_is_still_ready(database, monkeypatch):
    async with AsyncExitStack() as held:
        await take(held, database, POOL_SIZE)
        monkeypatch.setattr("storage.postgres.database.ACQUIRE_TIMEOUT_SECONDS", 0.05)
        with pytest.raises(UnavailableError):
            await take(held, database, 1)
        await database.check()


async def test_a_user_whose_writes_wait_for_a_lock_holds_up_no_other(chat, postgres):
    chat.user_says("Hello")
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor(2 * POOL_SIZE) as pool:
        async with postgres.transaction():
            await postgres.execute(
                "SELECT FROM conversations WHERE conversation_key = $1 FOR UPDATE", chat.scope.keys[1]
            )
            writes = [pool.submit(chat.user_says, "Later") for _ in range(2 * POOL_SIZE)]
            while await postgres.fetchval(waiting) < MOST_FOR_A_USER:
                pass
            for _ in range(5):
                chat.other(user_id="calm").user_says("Hello")
            assert await postgres.fetchval(waiting) == MOST_FOR_A_USER
        assert len({each.result()["seq"] for each in writes}) == len(writes)


async def test_a_transaction_on_a_backend_that_hangs_ends_as_unavailable(servers, monkeypatch):
    monkeypatch.setattr("storage.postgres.database.STATEMENT_TIMEOUT_SECONDS", 1)
    monkeypatch.setattr("storage.postgres.database.RELEASE_TIMEOUT_SECONDS", 0.1)
    stopped = []

    async def hang(database):
        async with database.transaction() as connection:
            stopped.append(connection.get_server_pid())
            os.kill(stopped[0], signal.SIGSTOP)
            await connection.fetchval("SELECT 1")

    async with Database.open(servers.database_url) as database:
        try:
            with pytest.raises(UnavailableError):
                await asyncio.wait_for(hang(database), 20)
        finally:
            os.kill(stopped[0], signal.SIGCONT)
