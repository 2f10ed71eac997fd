"""How the service bears a huge result, a restart and a long run."""

import asyncio
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import chain, count, repeat
from statistics import median

from bench.speed.backlog import drained
from bench.speed.dialogue import Author
from bench.speed.load import CONNECTIONS, Reply, Request, Server, drive, send
from bench.speed.report import Report, number
from bench.speed.rounds import percentile
from bench.speed.sections.costs import SMALL
from bench.speed.stack import REAL_EMBEDDER, Stack
from bench.speed.usage import resident_megabytes
from bench.speed.workload import CALL, MAX_TOKENS, TURNS, Conversation, Service, five_cases, storing, turn

LARGE_BYTES = 5_000_000
OTHERS_A_SECOND = 50


async def large(stack: Stack, report: Report) -> None:
    """other requests' p99 while 5 MB results are written, or cut to budget"""
    service = await Service.start(stack)
    cases = await five_cases(stack, service, SMALL)
    await service.settle()
    others = _mixed(cases[TURNS].requests, cases[CALL].requests)
    writing, cutting = await _large_requests(service)
    heavy = {"nothing": None, "a 5 MB result being written": writing, "a 5 MB result being cut to budget": cutting}
    own: dict[str, list[float]] = {name: [] for name in heavy}
    beside: dict[str, list[float]] = {name: [] for name in heavy}
    await send(service.server, *(next(others) for _ in range(100)), connections=CONNECTIONS)
    for _ in range(1 if stack.short else 3):
        for name, request in heavy.items():
            await drained(service.store)
            replies = await asyncio.gather(
                drive(service.server, repeat(request) if request else iter(()), 4, connections=1),
                drive(service.server, others, 4, rate=OTHERS_A_SECOND),
            )
            own[name] += _milliseconds(replies[0])
            beside[name] += _milliseconds(replies[1])
    alone = f"{number(percentile(beside['nothing'], 99))} ms with none"
    for name in (name for name, request in heavy.items() if request):
        report.limit(f"other requests' p99, with {name}", percentile(beside[name], 99), "ms", 100, alone)
    rows = [
        (name, median(own[name]) if own[name] else "", percentile(times, 50), percentile(times, 99), max(times))
        for name, times in beside.items()
    ]
    report.table("A large result", ["Beside", "Its own p50 ms", "Others' p50 ms", "p99 ms", "Slowest ms"], rows)


async def _large_requests(service: Service) -> tuple[Request, Request]:
    author = Author("large")
    arguments, value = author.arguments(), author.result_of(LARGE_BYTES)
    reader, writer = (Conversation(user_id, author, arguments) for user_id in ("large-reader", "large-writer"))
    await service.say(reader, author.round(arguments, author.result())[:1])
    await send(service.server, storing(reader, arguments, value))
    cutting = reader.post(
        "/context",
        lambda reply: reply["cut"] and reply["tokens"]["used"] <= MAX_TOKENS,
        max_tokens=MAX_TOKENS,
        recall="none",
    )
    return storing(writer, arguments, value), cutting


async def start(stack: Stack, report: Report) -> None:
    """a second `factlayer serve` to ready: on the same data folder, and as a second replica"""
    service = await Service.start(stack)
    command = [sys.executable, "-m", "api.cli", "serve", "--data-dir", str(stack.folder / "restarted")]
    key = secrets.token_urlsafe()
    again, replica = [], []
    for _ in range(2 if stack.short else 4):
        async with AsyncExitStack() as exits:
            began = time.perf_counter()
            await replace(stack, exits=exits).serve(command, {"FACTLAYER_API_KEY": key}, key)
            again.append(time.perf_counter() - began)
        async with AsyncExitStack() as exits:
            began = time.perf_counter()
            await replace(stack, exits=exits).factlayer(service.store, embedder=REAL_EMBEDDER)
            replica.append(time.perf_counter() - began)
    first, *later = again
    beside = f"the first took {number(first)} s"
    report.limit("a second `factlayer serve` to ready, with its own servers", median(later), "s", 5, beside)
    report.limit("a second `factlayer serve` to ready, as a replica", median(replica), "s", 5)


async def soak(stack: Stack, report: Report) -> None:
    """a worker's memory over ten minutes of full load, without the embedder"""
    seconds = 15 if stack.short else 600
    service = await Service.start(stack)
    cases = await five_cases(stack, service, SMALL)
    await service.settle()
    # Whatever a worker kept for each user would grow with these.
    newcomers = (turn(Conversation(f"new-{n}", Author(f"new-{n}"), {})) for n in count())
    requests = _mixed(newcomers, *(case.requests for case in cases.values()))
    sizes, served = await _sizes_under(service.server, requests, seconds)
    fifths = [median(sizes[len(sizes) * n // 5 : len(sizes) * (n + 1) // 5]) for n in range(5)]
    shared = number(resident_megabytes(service.server.pid, "RssFile"))
    beside = f"the highest sample; {shared} MB are library files, which workers share"
    report.limit("memory of a worker, without the embedder", max(sizes), "MB", 150, beside)
    beside = f"the last fifth against the second, {served:,} requests in all"
    report.limit(f"its growth over a soak of {seconds} s", 100 * (fifths[-1] / fifths[1] - 1), "%", 3, beside)
    report.table("Memory over the soak", ["Fifth", *"12345"], [["Resident MB", *fifths]])


async def _sizes_under(server: Server, requests: Iterator[Request], seconds: float) -> tuple[list[float], int]:
    sizes: list[float] = []
    served, until = 0, time.monotonic() + seconds
    while time.monotonic() < until or len(sizes) < 5:
        served += len(_milliseconds(await drive(server, requests, 2)))
        sizes.append(resident_megabytes(server.pid))
    return sizes, served


def _mixed(*kinds: Iterator[Request]) -> Iterator[Request]:
    return chain.from_iterable(zip(*kinds, strict=False))


def _milliseconds(replies: list[Reply]) -> list[float]:
    for reply in replies:
        reply.checked()
    return [1000 * reply.seconds for reply in replies]
