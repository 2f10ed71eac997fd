"""What the parts cost and buy: the indexer, Redis, a second worker, the disk."""

import asyncio
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import median

from bench.speed.backlog import drained, held
from bench.speed.load import CONNECTIONS, Request, Server, send
from bench.speed.report import Report
from bench.speed.rounds import Case, interleave
from bench.speed.sections.costs import SMALL
from bench.speed.stack import REAL_EMBEDDER, Stack
from bench.speed.usage import cpu_seconds
from bench.speed.workload import (
    CALL,
    CONTEXT,
    MOST_A_WINDOW,
    RESULTS,
    TURNS,
    Conversation,
    Service,
    author_of,
    call_decision,
    five_cases,
    result,
    storing,
    turn,
)

_EMBEDDERS = {"none": "none", "default": REAL_EMBEDDER}
_SIZES = "SELECT relname::text, pg_total_relation_size(relid) FROM pg_stat_user_tables"


async def background(stack: Stack, report: Report) -> None:
    """what indexing adds to a write, without an embedder and with the real one"""
    rows = []
    for label, embedder in _EMBEDDERS.items():
        service, embeddings = await Service.start(stack, embedder=embedder), embedder != "none"
        conversations = await service.conversations("indexed", SMALL, 20 if stack.short else 50)
        await service.settle(embeddings)
        await send(service.server, *map(turn, conversations), *map(result, conversations), connections=CONNECTIONS)
        for name, write in ((TURNS, turn), (RESULTS, result)):
            writes, count = map(write, cycle(conversations)), 3 * len(conversations)
            costs = [await _indexing(stack, service, writes, count, embeddings) for _ in range(1 if stack.short else 3)]
            rows.append([name, label, *map(median, zip(*costs, strict=True))])
    head = ["CPU-ms a record", "Embedder", "Request, indexer held", "Draining the backlog", "All in, indexer running"]
    report.table("Background indexing", head, rows)


async def _indexing(
    stack: Stack, service: Service, writes: Iterator[Request], count: int, embeddings: bool
) -> list[float]:
    server, store = service.server, service.store
    await drained(store, embeddings)
    async with held(store):
        began = stack.cpu_seconds(server)
        await send(server, *islice(writes, count), connections=CONNECTIONS)
        written = stack.cpu_seconds(server)
    await drained(store, embeddings)
    caught_up = stack.cpu_seconds(server)
    await send(server, *islice(writes, count), connections=CONNECTIONS)
    await drained(store, embeddings)
    spans = written - began, caught_up - written, stack.cpu_seconds(server) - caught_up
    return [1000 * seconds / count for seconds in spans]


async def redis(stack: Stack, report: Report) -> None:
    """reusing small and large results with Redis, and with Redis down"""
    service = await Service.start(stack, rate_limit="0")  # counting needs Redis, and only one side would pay for it
    down = await stack.factlayer(service.store, rate_limit="0", redis_url=f"unix://{stack.folder}/no-redis.sock")
    cases = {}
    for label, size in (("250 bytes", 250), ("20 KB", 20_000), ("500 KB", 500_000)):
        authors = [author_of(label, number) for number in range(20)]
        conversations = [Conversation(f"{label}-{n}", each, each.arguments()) for n, each in enumerate(authors)]
        await send(service.server, *(storing(c, c.last_call, c.author.result_of(size)) for c in conversations))
        for state, server in (("with Redis", service.server), ("without", down)):
            cases[f"{label}, {state}"] = Case(server, map(call_decision, cycle(conversations)), MOST_A_WINDOW)
    await service.settle()
    report.figures(f"Redis: {CALL}, by the size of the result", await interleave(stack, cases))


async def workers(stack: Stack, report: Report) -> None:
    """one worker and two"""
    service = await Service.start(stack)
    own = await five_cases(stack, service, SMALL)
    await service.settle()
    two = await stack.factlayer(service.store, "--workers", "2")
    await _until_idle(two)
    cases = {
        f"{name}, {label}": own[name]._replace(server=server)
        for name in (TURNS, CALL, CONTEXT)
        for label, server in (("one worker", service.server), ("two", two))
    }
    async with held(service.store):
        report.figures("A second worker", await interleave(stack, cases))


async def _until_idle(server: Server) -> None:
    """It is ready when its first worker is."""
    before = 0.0
    while (used := cpu_seconds([server.pid])) - before > 0.05:
        before = used
        await asyncio.sleep(0.5)


async def disk(stack: Stack, report: Report) -> None:
    """bytes on disk for each turn, indexes included"""
    service, count = await Service.start(stack, embedder=REAL_EMBEDDER), 10 if stack.short else 100
    before = await _sizes_after(service, range(5))  # a table's first rows bring pages that later ones do not
    after = await _sizes_after(service, range(5, 5 + count))
    added = {table: (size - before[table]) // (count * SMALL) for table, size in after.items() if size > before[table]}
    rows = [(f"`{table}`", size) for table, size in sorted(added.items(), key=lambda each: -each[1])]
    report.table("Disk", ["Table", "Bytes a turn"], [*rows, ("all", sum(added.values()))])


async def _sizes_after(service: Service, numbers: range) -> dict[str, int]:
    for number in numbers:
        author = author_of("stored", number)
        await service.say(Conversation(f"stored-{number}", author, {}), author.turns(SMALL))
    await service.settle(embeddings=True)
    return dict(map(tuple, await service.store.connection.fetch(_SIZES)))
