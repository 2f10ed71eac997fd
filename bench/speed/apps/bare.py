"""Bare FastAPI and asyncpg: one statement a request, on a pool with the library's defaults."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import asyncpg

from bench.speed.apps.wire import LAST, POOL_SIZE, Appending, Reading, Routes, app_of

_TABLE = """
CREATE TABLE messages (conversation_id text, id bigserial, role text, content text, PRIMARY KEY (conversation_id, id))
"""
_INSERT = "INSERT INTO messages (conversation_id, role, content) VALUES ($1, $2, $3)"
_LAST = f"SELECT role, content FROM messages WHERE conversation_id = $1 ORDER BY id DESC LIMIT {LAST}"


@asynccontextmanager
async def opened() -> AsyncIterator[Routes]:
    async def append(body: Appending) -> int:
        await pool.executemany(_INSERT, [(body.conversation_id, m["role"], m["content"]) for m in body.messages])
        return len(body.messages)

    async def read(body: Reading) -> list[Any]:
        return [dict(row) for row in await pool.fetch(_LAST, body.conversation_id)]

    async with asyncpg.create_pool(os.environ["DATABASE_URL"], min_size=POOL_SIZE, max_size=POOL_SIZE) as pool:
        await pool.execute(_TABLE)
        yield append, read


app = app_of(opened)
