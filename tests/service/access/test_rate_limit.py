import asyncio
from itertools import cycle, islice
from unittest.mock import patch

import pytest

from service.access.rate_limit import RateLimit
from storage.reuse.cache import ResultCache
from tests.support import fresh_id


@pytest.mark.parametrize("workers", [1, 2, 16])
async def test_workers_together_admit_no_more_than_the_limit_and_at_least_seven_eighths_before_refusing(
    servers, workers
):
    tenant, limits = fresh_id(), [RateLimit(300) for _ in range(workers)]
    with patch("service.access.rate_limit.time") as clock:
        clock.time.return_value = 1000
        async with ResultCache.open(servers.redis_url) as cache:
            answers = [await each.admits(cache, tenant) for each in islice(cycle(limits), 400)]
            assert await limits[0].admits(cache, fresh_id())
            clock.time.return_value += 1
            assert await limits[0].admits(cache, tenant)
    assert sum(answers) == 300
    assert answers.index(False) >= (300 if workers == 1 else 300 * 7 // 8)


@pytest.mark.parametrize("burst", [16, 32])
async def test_requests_that_arrive_together_take_ahead_only_once(servers, burst):
    tenant, busy, other, admitted = fresh_id(), RateLimit(300), RateLimit(300), 0
    with patch("service.access.rate_limit.time") as clock:
        clock.time.return_value = 1000
        async with ResultCache.open(servers.redis_url) as cache:
            while admitted < 128:
                admitted += sum(await asyncio.gather(*(busy.admits(cache, tenant) for _ in range(burst))))
            while await other.admits(cache, tenant):
                admitted += 1
    assert 300 - 128 // 8 <= admitted <= 300
