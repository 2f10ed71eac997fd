"""Remembering what pure functions gave. Each request reads much of what the one before it read.

The key is the whole input, so nothing that is remembered can be out of date, and no replica can differ from another.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

P = TypeVarTuple("P")
T = TypeVar("T")


def remembered(most: int, *, longest: int) -> Callable[[Callable[[*P], T]], Callable[[*P], T]]:
    """Keeps the last `most` answers for which no text was over `longest`. Callers must not change an answer."""

    def decorate(function: Callable[[*P], T]) -> Callable[[*P], T]:
        kept = lru_cache(most)(function)

        @wraps(function)
        def answer(*arguments: *P) -> T:
            for each in arguments:
                if isinstance(each, (str, bytes)) and len(each) > longest:
                    return function(*arguments)
            return kept(*arguments)

        return answer

    return decorate
