import asyncio
from unittest.mock import patch

from service.access.rate_limit import admits
from storage.reuse.cache import ResultCache
from tests.support import fresh_id


async def test_replicas_together_admit_exactly_the_limit_for_each_tenant_and_second(servers, redis):
    tenant = fresh_id()
    with patch("service.access.rate_limit.time") as clock:
        clock.time.return_value = 1000
        async with ResultCache.open(servers.redis_url) as one, ResultCache.open(servers.redis_url) as other:
            assert sum(await asyncio.gather(*(admits(cache, tenant, 30) for cache in [one, other] * 20))) == 30
            assert await admits(one, fresh_id(), 30)
            clock.time.return_value += 1
            assert await admits(one, tenant, 30)
    assert [redis.ttl(key) > 0 for key in redis.keys(f"*{tenant}*")] == [True, True]
