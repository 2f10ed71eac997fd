import pytest

from tests.api.mcp.talking import Tools


@pytest.fixture
def tools(chat):
    return Tools(chat.client, chat.ids)
