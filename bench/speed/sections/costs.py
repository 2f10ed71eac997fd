"""What a request costs: beside the floor, beside the peers, and as history grows."""

from bench.speed import peers
from bench.speed.backlog import held
from bench.speed.report import Report
from bench.speed.rounds import interleave
from bench.speed.stack import Stack
from bench.speed.workload import CALL, CONTEXT, QUESTION, RESULTS, TURNS, Service, five_cases

SMALL = 20


async def requests(stack: Stack, report: Report) -> None:
    """each request beside the floor, at 20 records"""
    insert, read = "the floor's insert", "the floor's read"
    floor = (await peers.start(stack, peers.FLOOR, [SMALL]))[SMALL]
    service = await Service.start(stack)
    cases = {insert: floor.append, read: floor.read, **await five_cases(stack, service, SMALL)}
    await service.settle()
    async with held(service.store):
        figures = await interleave(stack, cases)
    targets = {TURNS: (insert, 3), RESULTS: (insert, 3), CALL: (read, 2.5), QUESTION: (read, 4), CONTEXT: (read, 6)}
    for name, (other, most) in targets.items():
        report.ratio(name, figures[name].cpu_ms, other, figures[other].cpu_ms, most)
    report.figures("Requests, at 20 records", figures)
