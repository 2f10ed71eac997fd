"""Agents check every answer as they go, and none of their requests may fail."""

import os
import signal

import pytest
from redis import Redis

from tests.api.cli.running import eventually
from tests.faults.pair import under_load
from tests.support import Chat, prompt_text, verdict


@pytest.fixture
def redis(pair):
    with Redis.from_url(pair.redis.url) as redis:
        yield redis


def kill(server):
    """Returns once the service has started it again."""
    os.kill(pid := server.pid(), signal.SIGKILL)
    eventually(lambda: server.pid() not in (None, pid))


def keys_of(redis, receipt):
    return [key for key in redis.keys(f"*:{receipt['id'].replace('-', '')}") if redis.get(key)]


def cached(redis, chat, tool, result):
    """Its receipt, once Redis holds it. A replica that found Redis slow leaves it to a later read to put it there."""
    receipt = chat.tool_returns(tool, {}, result)
    eventually(lambda: chat.about(tool, {})["results"] and keys_of(redis, receipt))
    return receipt


def test_a_killed_redis_is_not_noticed_and_comes_back_by_itself(pair):
    with under_load(pair) as load:
        kill(pair.redis)
        load.until(pair.is_whole)
    assert not load.failures


def test_a_flushed_redis_is_not_noticed(pair, redis):
    with under_load(pair) as load:
        for _ in range(5):
            redis.flushall()
            load.goes_on(1)
    assert not load.failures


def test_a_hung_redis_is_not_noticed_and_forgets_what_was_erased_meanwhile(pair, redis):
    chat = Chat(pair.new_tenant()[0])
    erased = cached(redis, chat, "get_salary", 1)
    with under_load(pair) as load:
        os.kill(pid := pair.redis.pid(), signal.SIGSTOP)
        try:
            load.goes_on()
            assert chat.client.get("/readyz").json() == {"status": "ok", "redis": "down"}
            chat.post_for_user("/erasures", record_id=erased["id"])
        finally:
            os.kill(pid, signal.SIGCONT)
        load.until(lambda: not keys_of(redis, erased))
    assert not load.failures


def test_a_snapshot_from_before_an_invalidation_and_an_erasure_undoes_neither(pair, redis):
    chat, elsewhere = map(Chat, pair.new_tenant())
    invalidated, erased = (cached(redis, chat, tool, "bygone") for tool in ("get_price", "get_salary"))
    with under_load(pair) as load:
        redis.save()
        chat.invalidate("get_price")
        chat.post_for_user("/erasures", record_id=erased["id"])
        load.until(lambda: not keys_of(redis, erased))  # or the replica would blank it again afterwards
        kill(pair.redis)
        load.until(pair.is_whole)
        (pair.redis.folder / "dump.rdb").unlink()
        assert keys_of(redis, invalidated)
        assert keys_of(redis, erased)
        for each in chat, Chat(elsewhere.client, **chat.ids):
            assert verdict(each.about("get_price", {})) == ("requery", "invalidated")
            assert verdict(decision := each.about("get_salary", {})) == ("requery", "no_result")
            assert decision["stale"] == []
            assert "bygone" not in prompt_text(each.context("What were the price and the salary?"))
    assert not load.failures
