import pytest
from factlayer.openai_agents import FactlayerSession


@pytest.fixture
def session(async_conversation):
    return FactlayerSession(async_conversation)
