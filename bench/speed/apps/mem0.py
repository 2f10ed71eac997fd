"""mem0's `AsyncMemory` on pgvector, without inference, and with an embedder that costs next to nothing."""

import hashlib
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from mem0 import AsyncMemory

from bench.speed.apps.wire import POOL_SIZE, Appending, Reading, Routes, app_of

DIMENSIONS = 384  # as Factlayer's default model
HITS = 10


class MockEmbedder:
    """mem0's own mock gives all texts one vector, which leaves its index nothing to do."""

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return [byte / 256 for byte in hashlib.shake_128(text.encode()).digest(DIMENSIONS)]


@asynccontextmanager
async def opened() -> AsyncIterator[Routes]:
    store = {"connection_string": os.environ["DATABASE_URL"], "embedding_model_dims": DIMENSIONS, "maxconn": POOL_SIZE}
    never_called = {"provider": "openai", "config": {"api_key": "unused"}}
    memory = AsyncMemory.from_config(
        {"vector_store": {"provider": "pgvector", "config": store}, "llm": never_called, "embedder": never_called}
    )
    memory.embedding_model = MockEmbedder()

    async def append(body: Appending) -> int:
        return len((await memory.add(body.messages, user_id=body.conversation_id, infer=False))["results"])

    async def read(body: Reading) -> list[Any]:
        return list((await memory.search(body.query, filters={"user_id": body.conversation_id}, top_k=HITS))["results"])

    await memory.search("makes its table", filters={"user_id": "nobody"})
    yield append, read


app = app_of(opened)
