from datetime import timedelta
from uuid import UUID

from storage.reuse.cache import ResultCache, cache_key
from tests.support import seconds_ago, values, verdict


def key_of(chat, receipt):
    return cache_key(chat.scope, UUID(receipt["id"]))


def test_a_results_key_lives_for_what_is_left_of_its_sources_ttl(chat, redis):
    chat.put_source("get_stock", ttl_seconds=600)
    receipt = chat.tool_returns("get_stock", {}, 4, queried_at=seconds_ago(100))
    assert 440 < redis.ttl(key_of(chat, receipt)) <= 500


def test_a_fresh_result_is_served_from_redis(chat, redis):
    key = key_of(chat, chat.tool_returns("get_stock", {}, "from postgres"))
    redis.set(key, redis.get(key).replace(b"from postgres", b"from redis"), keepttl=True)
    assert values(chat.about("get_stock", {})["results"]) == ["from redis"]


def test_a_lost_key_is_put_back(chat, redis):
    key = key_of(chat, chat.tool_returns("get_stock", {}, 4))
    redis.delete(key)
    assert values(chat.about("get_stock", {})["results"]) == [4]
    assert 240 < redis.ttl(key) <= 300


def test_what_cannot_be_reused_is_not_cached(chat, redis):
    failed = chat.tool_returns("get_a", {}, "no", is_error=True)
    old = chat.tool_returns("get_b", {}, 1, queried_at=seconds_ago(400))
    assert values(chat.about("get_b", {})["stale"]) == [1]
    assert redis.exists(key_of(chat, failed), key_of(chat, old)) == 0


def test_a_key_that_outlives_an_invalidation_grants_nothing(chat, redis):
    receipt = chat.tool_returns("get_stock", {}, 4)
    chat.invalidate("get_stock")
    assert redis.exists(key_of(chat, receipt))
    assert verdict(chat.about("get_stock", {})) == ("requery", "invalidated")


async def test_a_read_in_flight_cannot_put_back_what_was_forgotten(servers, chat):
    record_id = UUID(int=1)
    async with ResultCache.open(servers.redis_url) as cache:
        await cache.forget(chat.scope, [record_id])
        await cache.put(chat.scope, [(record_id, b"erased", timedelta(minutes=5))])
        assert await cache.get(chat.scope, [record_id]) == {}
