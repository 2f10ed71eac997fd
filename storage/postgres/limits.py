"""Limits on how much of something one user or tenant may have at once."""

import asyncio
from collections.abc import Hashable
from weakref import WeakValueDictionary


class KeyedSemaphores:
    """A semaphore for each key, which exists only while someone refers to it."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._semaphores = WeakValueDictionary[Hashable, asyncio.Semaphore]()

    def of(self, key: Hashable) -> asyncio.Semaphore:
        return self._semaphores.get(key) or self._semaphores.setdefault(key, asyncio.Semaphore(self._most))
