"""The OpenAI Agents SDK's `SQLAlchemySession`, on one shared engine."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from agents.extensions.memory import SQLAlchemySession
from sqlalchemy.ext.asyncio import create_async_engine

from bench.speed.apps.wire import LAST, POOL_SIZE, Appending, Reading, Routes, app_of


@asynccontextmanager
async def opened() -> AsyncIterator[Routes]:
    # Each session declares its own tables, so sessions are kept and the engine has room for all their statements.
    url = os.environ["DATABASE_URL"].replace("postgresql:", "postgresql+asyncpg:")
    engine = create_async_engine(url, pool_size=POOL_SIZE, max_overflow=0, query_cache_size=100_000)

    @cache
    def session(conversation_id: str) -> SQLAlchemySession:
        return SQLAlchemySession(conversation_id, engine=engine)

    async def append(body: Appending) -> int:
        await session(body.conversation_id).add_items(body.messages)
        return len(body.messages)

    async def read(body: Reading) -> list[Any]:
        return await session(body.conversation_id).get_items(limit=LAST)

    await SQLAlchemySession("", engine=engine, create_tables=True).get_items()
    yield append, read
    await engine.dispose()


app = app_of(opened)
