"""What a request costs: beside the floor, beside the peers, and as history grows."""

from collections.abc import Mapping
from itertools import cycle

from bench.speed.backlog import held
from bench.speed.chart import Panel, draw
from bench.speed.load import BenchmarkError, Request, post
from bench.speed.peers import FLOOR, LANGGRAPH, MEM0, OPENAI, start_peer
from bench.speed.report import Report
from bench.speed.rounds import Case, Figure, interleave
from bench.speed.stack import REAL_EMBEDDER, Stack
from bench.speed.workload import (
    CALL,
    CONTEXT,
    MOST_A_WINDOW,
    QUESTION,
    RESULTS,
    TURNS,
    UNREAD,
    Conversation,
    Service,
    author_of,
    five_cases,
    unread_cases,
)

SMALL = 20

_PEERS = OPENAI, LANGGRAPH, MEM0


async def requests(stack: Stack, report: Report) -> None:
    """each request beside the floor, at 20 records"""
    insert, read = "the floor's insert", "the floor's read"
    floor = (await start_peer(stack, FLOOR, [SMALL]))[SMALL]
    service = await Service.start(stack)
    cases = {insert: floor.append, read: floor.read, **await five_cases(stack, service, SMALL)}
    other_service = await Service.start(stack)
    cases |= await unread_cases(other_service, SMALL)
    for each in (service, other_service):
        await each.settle()
    async with held(service.store):
        figures = await interleave(stack, cases)
    targets = {TURNS: (insert, 3), RESULTS: (insert, 3), CALL: (read, 2.5)}
    targets |= {name + kind: (read, most) for name, most in ((QUESTION, 4), (CONTEXT, 6)) for kind in ("", UNREAD)}
    for name, (other, most) in targets.items():
        report.ratio(name, figures[name].cpu_ms, other, figures[other].cpu_ms, most)
    report.figures("Requests, at 20 records", figures)


async def peers(stack: Stack, report: Report) -> None:
    """appending and reading beside three peers, at 20, 200 and 2,000 records; draws the chart"""
    sizes = [SMALL, 200] if stack.short else [SMALL, 200, 2000]
    cases: dict[tuple[str, int], Case] = {}
    for peer in _PEERS:
        for size, each in (await start_peer(stack, peer, sizes)).items():
            cases |= {(f"{peer.name}, append", size): each.append, (f"{peer.name}, {peer.reading}", size): each.read}
    service = await Service.start(stack)
    for size in sizes:
        own = await five_cases(stack, service, size)
        cases |= {(name, size): own[name] for name in (TURNS, RESULTS, CALL, CONTEXT)}
    await service.settle()
    async with held(service.store):
        figures = await interleave(stack, dict(sorted(cases.items(), key=lambda case: case[0][1])))
    costs = {name: {size: figures[name, size].cpu_ms for size in sizes} for name, _ in cases}
    for name in (TURNS, RESULTS):
        pairs = [(peer.name, size, costs[f"{peer.name}, append"][size]) for peer in _PEERS for size in sizes]
        best, size, cost = max(pairs, key=lambda pair: costs[name][pair[1]] / pair[2])
        report.ratio(f"{name}, where a peer is closest", costs[name][size], f"{best}, append at {size:,}", cost, 0.5)
    rows = [[name, *(_cell(figures[name, size]) for size in sizes)] for name in costs]
    report.table("Peers: CPU-ms (requests a second; p50, p99 ms)", ["Records", *(f"{n:,}" for n in sizes)], rows)
    report.chart = _chart(costs)


def _cell(figure: Figure) -> str:
    return f"**{figure.cpu_ms:.1f}** ({figure.per_second:,.0f}; {figure.p50_ms:,.0f}, {figure.p99_ms:,.0f})"


def _chart(costs: Mapping[str, Mapping[int, float]]) -> str:
    appending = {peer.name: costs[f"{peer.name}, append"] for peer in _PEERS}
    reading = {(name := f"{peer.name}, {peer.reading}"): costs[name] for peer in _PEERS}
    return draw(
        Panel("Appending", {"Factlayer, a turn": costs[TURNS], "Factlayer, a result": costs[RESULTS]}, appending),
        Panel("Reading", {"Factlayer, a decision": costs[CALL], "Factlayer, context": costs[CONTEXT]}, reading),
    )


async def search(stack: Stack, report: Report) -> None:
    """search at 2,000 turns: Factlayer with its real embedder, mem0 with a mock"""
    size = 200 if stack.short else 2000
    mem0 = (await start_peer(stack, MEM0, [size]))[size]
    service = await Service.start(stack, embedder=REAL_EMBEDDER)
    conversation = Conversation("searcher", author_of(f"turns-{size}", 0), {})  # the turns that mem0 has
    await service.say(conversation, conversation.author.turns(size))
    await service.settle(embeddings=True)
    own, other = f"`/search` at {size:,} turns, with a real embedder", "mem0's search"
    searches = Case(service.server, map(_searching, cycle([conversation])), MOST_A_WINDOW)
    figures = await interleave(stack, {own: searches, other: mem0.read})
    report.ratio(own, figures[own].cpu_ms, other, figures[other].cpu_ms, 0.5)
    report.figures("Search", figures)


def _searching(conversation: Conversation) -> Request:
    fields = {"user_id": conversation.user_id, "query": conversation.author.line("searches"), "limit": 10}
    return post("/search", lambda reply: reply["hits"] and reply["pending"] == 0, **fields)


async def growth(stack: Stack, report: Report) -> None:
    """each request at 20,000 records in the conversation, and at a million in the database"""
    long, total = (400, 40_000) if stack.short else (20_000, 1_000_000)
    small, large = await Service.start(stack), await Service.start(stack)
    at_20, in_large, at_long = "at 20", f"with {total:,} in the database", f"at {long:,} records"
    groups = {
        at_20: await five_cases(stack, small, SMALL),
        at_long: await five_cases(stack, large, long),
        in_large: await five_cases(stack, large, SMALL),
    }
    await large.conversations("others", SMALL, (total - sum(large.sizes)) // SMALL)
    for service in (small, large):
        await service.settle()
    if (stored := await large.store.connection.fetchval("SELECT count(*) FROM records")) < total:
        raise BenchmarkError(f"The database was to hold {total:,} records, and holds {stored:,}.")
    async with held(small.store), held(large.store):
        figures = await interleave(stack, {(name, at): groups[at][name] for name in groups[at_20] for at in groups})
    for name, at in figures:
        if at != at_20:
            report.ratio(f"{name}, {at}", figures[name, at].cpu_ms, "its cost at 20", figures[name, at_20].cpu_ms, 1.5)
    report.figures("Growth", {f"{name}, {at}": figure for (name, at), figure in figures.items()})
