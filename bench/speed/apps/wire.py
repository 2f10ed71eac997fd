"""The two routes that every app has. It imports nothing of Factlayer's, which the peers' environment lacks."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, TypeAlias

from fastapi import FastAPI
from pydantic import BaseModel

LAST = 20
POOL_SIZE = 10  # as Factlayer's


class Appending(BaseModel):
    conversation_id: str
    messages: list[dict[str, str]]


class Reading(BaseModel):
    conversation_id: str
    query: str


Routes: TypeAlias = tuple[Callable[[Appending], Awaitable[int]], Callable[[Reading], Awaitable[list[Any]]]]
"""One appends and says how many it stored; the other reads."""


def app_of(opened: Callable[[], AbstractAsyncContextManager[Routes]]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with opened() as (append, read):
            app.post("/append")(append)
            app.post("/read")(read)
            app.get("/readyz")(lambda: True)
            yield

    return FastAPI(
        lifespan=lifespan, telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False}
    )
