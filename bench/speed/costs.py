"""What a request costs: beside the peers, and as history grows."""

from collections.abc import Mapping
from itertools import islice

from bench.speed.backlog import drained, held
from bench.speed.chart import Panel, draw
from bench.speed.load import CONNECTIONS, BenchmarkError, send
from bench.speed.peers import BARE, PEERS, start_peer
from bench.speed.report import Report, table
from bench.speed.rounds import Case, interleave
from bench.speed.stack import Stack
from bench.speed.workload import CALL, NEXT_STEP, RESULTS, SEARCH, TURNS, Service, cases_at

SMALL = 20

_BACKGROUND = "afterwards, in the background, for each turn"
_TURNS_DRAINED = 100


async def costs(stack: Stack) -> Report:
    """each route beside three peers, at 20, 200 and 2,000 records; rewrites the table and chart of docs/speed.md"""
    sizes = [SMALL, 200] if stack.short else [SMALL, 200, 2000]
    service = await Service.start(stack)
    cases = {(name, size): case for size in sizes for name, case in (await cases_at(stack, service, size)).items()}
    for peer in (*PEERS, BARE):
        for size, each in (await start_peer(stack, peer, sizes)).items():
            cases |= {(f"{peer.name}, append", size): each.append, (f"{peer.name}, {peer.reading}", size): each.read}
    await service.settle()
    later = [await _background_cost(stack, service, cases[TURNS, size]) for size in sizes]
    async with held(service.store):
        figures = await interleave(stack, dict(sorted(cases.items(), key=lambda case: case[0][1])))
    by_name = {name: {size: figures[name, size] for size in sizes} for name, _ in cases}
    rows: list[list[str | float]] = [[name, *by_size.values()] for name, by_size in by_name.items()]
    rows.insert(1, [_BACKGROUND, *later])
    return Report(table(["CPU-ms a request", *(f"{size:,} records" for size in sizes)], rows), _chart(by_name))


async def _background_cost(stack: Stack, service: Service, turns: Case) -> float:
    """Returns the CPU-ms that embedding a turn, and reading it for memories, take after the answer."""
    async with held(service.store):
        await send(service.server, *islice(turns.requests, _TURNS_DRAINED), connections=CONNECTIONS)
        before = stack.cpu_seconds(service.server)
    await drained(service.store)
    return 1000 * (stack.cpu_seconds(service.server) - before) / _TURNS_DRAINED


def _chart(costs: Mapping[str, Mapping[int, float]]) -> str:
    appending = {peer.name: costs[f"{peer.name}, append"] for peer in PEERS}
    reading = {(name := f"{peer.name}, {peer.reading}"): costs[name] for peer in PEERS}
    return draw(
        Panel("Appending", {"Factlayer, a turn": costs[TURNS], "Factlayer, a result": costs[RESULTS]}, appending),
        Panel("Reading", {"Factlayer, a decision": costs[CALL], "Factlayer, context": costs[NEXT_STEP]}, reading),
    )


async def growth(stack: Stack) -> Report:
    """each route but search at 20,000 records in the conversation, and at a million in the database; no embedder"""
    medium, long, total = (200, 400, 40_000) if stack.short else (2000, 20_000, 1_000_000)
    small, large = [await Service.start(stack, embedder="none") for _ in range(2)]
    groups = {
        f"{SMALL} records": await cases_at(stack, small, SMALL),
        f"{SMALL}, of {total:,} in the database": await cases_at(stack, large, SMALL),
        f"{medium:,}": await cases_at(stack, large, medium),
        f"{long:,}": await cases_at(stack, large, long),
    }
    await large.conversations("others", SMALL, (total - sum(large.sizes)) // SMALL)
    for service in (small, large):
        await service.settle()
    if (stored := await large.store.connection.fetchval("SELECT count(*) FROM records")) < total:
        raise BenchmarkError(f"The database was to hold {total:,} records, and holds {stored:,}.")
    names = [name for name in next(iter(groups.values())) if name != SEARCH]
    async with held(small.store), held(large.store):
        figures = await interleave(stack, {(name, at): groups[at][name] for name in names for at in groups})
    return Report(
        table(["CPU-ms a request", *groups], [[name, *(figures[name, at] for at in groups)] for name in names])
    )
