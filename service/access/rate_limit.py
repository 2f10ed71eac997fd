"""The limit on a tenant's requests a second, over all replicas."""

import time

from storage.reuse.cache import ResultCache


async def admits(cache: ResultCache, tenant: str, most: int) -> bool:
    """Counts a request, and returns whether it is within the limit. Without Redis, every request is."""
    return await cache.count_request(tenant, int(time.time())) <= most
