"""Keeps work on large input from holding up other requests."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

from policies.exact_json import in_steps

LARGE_BYTES = 32 * 1024
SWITCH_SECONDS = 0.0005
"""How long the event loop waits for a busy thread, each time that it has been to a socket."""

P = TypeVarTuple("P")
T = TypeVar("T")

largest_read: ContextVar[int] = ContextVar("largest_read", default=0)
"""By this request so far, which tells how large its answer can be."""


async def off_the_loop(size: int, work: Callable[[*P], T], *arguments: *P) -> T:
    """`size` is about how many bytes the work reads. A thread costs more than the work on an ordinary turn."""
    if size <= LARGE_BYTES:
        return work(*arguments)
    largest_read.set(max(size, largest_read.get()))

    def work_in_steps() -> T:
        in_steps.set(True)  # in the thread's own copy of the context
        return work(*arguments)

    return await asyncio.to_thread(work_in_steps)
