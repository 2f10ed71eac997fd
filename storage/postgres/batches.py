"""Lets the requests that a worker handles at one moment share a round trip."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
Q = TypeVar("Q")
A = TypeVar("A")


class Batches(Generic[K, Q, A]):
    """What is asked under one key within one turn of the event loop is sent together. Nothing waits for company."""

    def __init__(self, send: Callable[[K, list[Q]], Awaitable[Sequence[A]]]) -> None:
        self._send = send
        self._forming: dict[K, list[tuple[Q, asyncio.Future[A]]]] = {}
        self._sending: set[asyncio.Task[None]] = set()

    def ask(self, key: K, question: Q) -> asyncio.Future[A]:
        loop = asyncio.get_running_loop()
        if key not in self._forming:
            self._forming[key] = []
            self._sending.add(task := loop.create_task(self._answer(key)))
            task.add_done_callback(self._sending.discard)
        self._forming[key].append((question, answer := loop.create_future()))
        return answer

    async def _answer(self, key: K) -> None:
        batch = self._forming.pop(key)
        try:
            answers = await self._send(key, [question for question, _ in batch])
            for (_, future), answer in zip(batch, answers, strict=True):
                if not future.done():
                    future.set_result(answer)
        except Exception as error:
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
