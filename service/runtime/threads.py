"""Keeps work on large input from holding up other requests."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from policies.exact_json import size_up_to

LARGE_BYTES = 32 * 1024
SWITCH_SECONDS = 0.0005
"""How long the event loop waits for a busy thread, each time that it has been to a socket."""

P = TypeVarTuple("P")
T = TypeVar("T")


def size_of(value: object) -> int:
    """Estimates the bytes in a value, only as far as `off_the_loop` needs to know."""
    return size_up_to(value, LARGE_BYTES)


async def off_the_loop(size: int, work: Callable[[*P], T], *arguments: *P) -> T:
    """Runs work on more than `LARGE_BYTES` in a thread. A thread costs more than the work on an ordinary turn."""
    return work(*arguments) if size <= LARGE_BYTES else await asyncio.to_thread(work, *arguments)
