"""The load generator. It shares the cores with what it measures, so it writes HTTP itself and checks replies later."""

import asyncio
import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

CONNECTIONS = 16
REPLY_TIMEOUT_SECONDS = 300

Check: TypeAlias = Callable[[Any], object]
"""Given a reply's JSON, true if it is the expected one."""


class BenchmarkError(Exception):
    """No figure of this run could be trusted."""


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    key: str = ""


class Request(NamedTuple):
    path: str
    body: bytes
    check: Check


class Reply(NamedTuple):
    request: Request
    status: int
    body: bytes
    seconds: float

    def checked(self) -> Any:
        if self.status in (200, 201) and self.request.check(answer := json.loads(self.body)):
            return answer
        asked, answered = (each[:700].decode(errors="replace") for each in (self.request.body, self.body))
        raise BenchmarkError(f"POST {self.request.path} {asked} had an unexpected reply: {self.status} {answered}")


def post(path: str, check: Check, **fields: object) -> Request:
    return Request(path, json.dumps(fields, ensure_ascii=False).encode(), check)


async def drive(
    server: Server,
    requests: Iterator[Request],
    seconds: float = float("inf"),
    connections: int = CONNECTIONS,
    rate: float | None = None,
) -> list[Reply]:
    """Sends until the requests or the time run out. The caller checks the replies.

    Each connection sends as soon as it has its answer. With a `rate`, requests are due on a fixed schedule instead,
    and their time counts from when they were due: a stall then shows in every request that it would have held up.
    """
    replies: list[Reply] = []
    numbered, start = enumerate(requests), time.perf_counter()

    async def keep_sending() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port, limit=1 << 24)
        with closing(writer):
            for number, request in numbered:
                due = start + number / rate if rate else time.perf_counter()
                if due - start > seconds:
                    return
                if rate:
                    await asyncio.sleep(due - time.perf_counter())
                writer.write(_head(server, request) + request.body)
                async with asyncio.timeout(REPLY_TIMEOUT_SECONDS):
                    status, body = await _read(reader)
                replies.append(Reply(request, status, body, time.perf_counter() - due))

    await asyncio.gather(*(keep_sending() for _ in range(connections)))
    return replies


async def send(server: Server, *requests: Request, connections: int = 1) -> list[Any]:
    """The checked answers; over one connection, in order."""
    return [reply.checked() for reply in await drive(server, iter(requests), connections=connections)]


def _head(server: Server, request: Request) -> bytes:
    return (
        f"POST {request.path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nAuthorization: Bearer {server.key}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(request.body)}\r\n\r\n"
    ).encode()


async def _read(reader: asyncio.StreamReader) -> tuple[int, bytes]:
    head = await reader.readuntil(b"\r\n\r\n")
    if (length := re.search(rb"\r\ncontent-length: (\d+)", head, re.IGNORECASE)) is None:
        raise BenchmarkError(f"A reply has no Content-Length: {head.decode()}")
    return int(head[9:12]), await reader.readexactly(int(length[1]))
