import os

import pytest
from factlayer import AsyncFactlayer, Factlayer

from tests.api.cli.running import refusing_port
from tests.clients.python.support import direct

os.environ |= {"OPENAI_AGENTS_DISABLE_TRACING": "1", "LANGSMITH_TRACING": "false", "LANGSMITH_TRACING_V2": "false"}
os.environ["PYDANTIC_AI_NO_BANNER"] = "1"


@pytest.fixture
def factlayer(client, chat):
    """A client in the workspace of `chat`, which shows the same conversation over plain HTTP."""
    with Factlayer(str(client.base_url), "", **chat.workspace, http=direct()) as factlayer:
        yield factlayer


@pytest.fixture
def conversation(factlayer, chat):
    return factlayer.conversation(chat.ids["user_id"], chat.ids["conversation_id"])


@pytest.fixture
async def async_conversation(client, chat):
    async with AsyncFactlayer(str(client.base_url), "", **chat.workspace, http=direct(asynchronous=True)) as factlayer:
        yield factlayer.conversation(chat.ids["user_id"], chat.ids["conversation_id"])


@pytest.fixture
def unreachable():
    with refusing_port() as port, direct() as http:
        yield Factlayer(f"http://127.0.0.1:{port}", "", retries=0, http=http).conversation("u1", "c1")
