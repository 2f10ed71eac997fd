"""The limit on a tenant's requests a second, over all replicas."""

import time
from collections import Counter

from storage.reuse.cache import ResultCache

_SHARE_TAKEN_AHEAD = 8


class RateLimit:
    """Redis holds the count. A busy worker adds several requests to it at once, and then admits them by itself.

    It takes ahead an eighth of what it has admitted in this second, however many requests ask at once. So the limit is
    never passed, and with several workers a refusal can come up to an eighth early.
    """

    def __init__(self, most: int) -> None:
        self.most = most
        self._second = 0
        self._admitted = Counter[str]()
        self._in_hand = Counter[str]()
        self._asked_ahead = Counter[str]()

    async def admits(self, cache: ResultCache, tenant: str) -> bool:
        if (second := int(time.time())) != self._second:
            self._second, self._admitted, self._in_hand, self._asked_ahead = second, Counter(), Counter(), Counter()
        admitted, in_hand, asked_ahead = self._admitted, self._in_hand, self._asked_ahead
        if not in_hand[tenant]:
            ahead = admitted[tenant] // _SHARE_TAKEN_AHEAD - asked_ahead[tenant]
            asked_ahead[tenant] += ahead
            over = await cache.count_requests(tenant, second, 1 + ahead) - self.most
            asked_ahead[tenant] -= ahead
            in_hand[tenant] += max(0, 1 + ahead - max(0, over))
        if not in_hand[tenant]:
            return False
        in_hand[tenant] -= 1
        admitted[tenant] += 1
        return True
