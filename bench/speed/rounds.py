"""Measures several cases in turn, round after round, so that the machine's moods fall on all alike."""

import math
import time
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import median
from typing import NamedTuple, Self, TypeVar

from bench.speed.load import Request, Server, drive
from bench.speed.stack import Stack

WINDOW_SECONDS = 1.0

K = TypeVar("K", bound=Hashable)


class Case(NamedTuple):
    server: Server
    requests: Iterator[Request]
    most: int
    """Requests in a window. With the number of conversations, it bounds how far appends lengthen each."""


class Window(NamedTuple):
    cpu_seconds: float
    seconds: float
    latencies: Sequence[float]

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / len(self.latencies)


@dataclass(frozen=True)
class Figure:
    cpu_ms: float
    least_cpu_ms: float
    most_cpu_ms: float
    per_second: float
    p50_ms: float
    p99_ms: float

    @classmethod
    def of(cls, windows: Sequence[Window]) -> Self:
        """Medians of the windows. One window has too few requests for a p99, so latencies are pooled."""
        costs = [each.cpu_ms for each in windows]
        rate = median(len(each.latencies) / each.seconds for each in windows)
        pooled = [1000 * seconds for each in windows for seconds in each.latencies]
        return cls(median(costs), min(costs), max(costs), rate, percentile(pooled, 50), percentile(pooled, 99))


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def rounds_of(stack: Stack) -> int:
    """After one more that warms up."""
    return 1 if stack.short else 5


def conversations_for(appends: int, size: int) -> int:
    """So many that none grows by more than a quarter."""
    return math.ceil(appends / (size // 4))


async def measure(stack: Stack, case: Case) -> Window:
    cpu, start = stack.cpu_seconds(case.server), time.perf_counter()
    replies = await drive(case.server, islice(case.requests, case.most), WINDOW_SECONDS)
    seconds, used = time.perf_counter() - start, stack.cpu_seconds(case.server) - cpu
    for reply in replies:
        reply.checked()
    return Window(used, seconds, [reply.seconds for reply in replies])


async def interleave(stack: Stack, cases: Mapping[K, Case]) -> dict[K, Figure]:
    windows: dict[K, list[Window]] = {name: [] for name in cases}
    for _ in range(1 + rounds_of(stack)):
        for name, case in cases.items():
            windows[name].append(await measure(stack, case))
    return {name: Figure.of(each[1:]) for name, each in windows.items()}
