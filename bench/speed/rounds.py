"""Measures several cases in turn, round after round, so that other load on the machine affects all alike."""

import math
from collections.abc import Awaitable, Callable, Hashable, Iterator, Mapping, Sequence
from itertools import islice
from statistics import median
from typing import NamedTuple, TypeVar

from bench.speed.load import Request, Server, drive
from bench.speed.stack import Stack

K = TypeVar("K", bound=Hashable)


class Case(NamedTuple):
    server: Server
    requests: Iterator[Request]
    most: int
    """Requests in a window. With the number of conversations, it bounds how far appends lengthen each."""
    prepare: Callable[[], Awaitable[None]] | None = None
    """Runs before each window, and is not counted."""


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def rounds_of(stack: Stack) -> int:
    """After one more that warms up."""
    return 1 if stack.short else 3


def conversations_for(appends: int, size: int) -> int:
    """So many that none grows by more than a quarter."""
    return math.ceil(appends / (size // 4))


async def measure(stack: Stack, case: Case) -> float:
    """Returns the CPU-ms a request over one window."""
    if case.prepare:
        await case.prepare()
    before = stack.cpu_seconds(case.server)
    replies = await drive(case.server, islice(case.requests, case.most))
    used = stack.cpu_seconds(case.server) - before
    for reply in replies:
        reply.checked()
    return 1000 * used / len(replies)


async def interleave(stack: Stack, cases: Mapping[K, Case]) -> dict[K, float]:
    """Returns each case's median CPU-ms a request."""
    rounds = [{name: await measure(stack, case) for name, case in cases.items()} for _ in range(1 + rounds_of(stack))]
    return {name: median(each[name] for each in rounds[1:]) for name in cases}
