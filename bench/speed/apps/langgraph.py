"""LangGraph's `MessagesState` in an `AsyncPostgresSaver`. An append writes one checkpoint, and runs no node."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.graph import START, MessagesState, StateGraph

from bench.speed.apps.wire import LAST, Appending, Reading, Routes, app_of


@asynccontextmanager
async def opened() -> AsyncIterator[Routes]:
    async def append(body: Appending) -> int:
        thread = {"configurable": {"thread_id": body.conversation_id}}
        await graph.aupdate_state(thread, {"messages": body.messages}, as_node="agent")
        return len(body.messages)

    async def read(body: Reading) -> list[Any]:
        state = await graph.aget_state({"configurable": {"thread_id": body.conversation_id}})
        return [{"role": each.type, "content": each.content} for each in state.values["messages"][-LAST:]]

    async with AsyncPostgresSaver.from_conn_string(os.environ["DATABASE_URL"]) as saver:
        await saver.setup()
        builder = StateGraph(MessagesState).add_node("agent", lambda _: {}).add_edge(START, "agent")
        graph = builder.compile(checkpointer=saver)
        yield append, read


app = app_of(opened)
