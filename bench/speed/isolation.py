"""How long other users' writes take while one user files large documents."""

import asyncio
from collections.abc import Iterator
from itertools import cycle
from random import Random

from bench.speed.load import Request, drive, post, send
from bench.speed.report import Report, table
from bench.speed.rounds import percentile
from bench.speed.stack import Stack
from bench.speed.workload import Service, turn

UPLOADS = 16
OTHERS_A_SECOND = 20
IDLE_SECONDS = 15

_SENTENCES = 17_000  # of 20 characters: 1 MB


async def isolation(stack: Stack) -> Report:
    """other users' writes, idle and while one user files 16 documents of 1 MB of Chinese at once"""
    service = await Service.start(stack)
    conversations = await service.conversations("others", 20, 20)
    await service.settle()
    turns = map(turn, cycle(conversations))
    uploads = [_upload(number, _SENTENCES // 10 if stack.short else _SENTENCES) for number in range(UPLOADS)]
    await drive(service.server, turns, 2, rate=OTHERS_A_SECOND)
    idle = await drive(service.server, turns, IDLE_SECONDS, rate=OTHERS_A_SECOND)
    filing = asyncio.create_task(send(service.server, *uploads, connections=UPLOADS))

    def while_filing() -> Iterator[Request]:
        while not filing.done():
            yield next(turns)

    busy = await drive(service.server, while_filing(), rate=OTHERS_A_SECOND)
    await filing
    rows: list[list[str | float]] = []
    for name, replies in (("idle", idle), (f"beside {UPLOADS} uploads", busy)):
        times = [1000 * reply.seconds for reply in replies if reply.checked()]
        rows.append([name, len(times), *(percentile(times, percent) for percent in (50, 95, 99, 100))])
    return Report(table(["Another user's turn", "Requests", "p50 ms", "p95", "p99", "Slowest"], rows))


def _upload(number: int, sentences: int) -> Request:
    """Random characters: nearly every pair is a new term, which is the most work for the index."""
    dice, characters = Random(number), [chr(0x4E00 + offset) for offset in range(2500)]
    content = "".join("".join(dice.choices(characters, k=19)) + "。" for _ in range(sentences))
    return post("/documents", lambda reply: reply["id"], user_id="uploader", title=f"手冊 {number}", content=content)
