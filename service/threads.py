"""Keeps work on large input from holding up other requests."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

LARGE_BYTES = 16 * 1024

P = TypeVarTuple("P")
T = TypeVar("T")


async def off_the_loop(size: int, work: Callable[[*P], T], *arguments: *P) -> T:
    """`size` is about how many bytes the work reads. A thread costs more than the work on an ordinary turn."""
    return await asyncio.to_thread(work, *arguments) if size > LARGE_BYTES else work(*arguments)
