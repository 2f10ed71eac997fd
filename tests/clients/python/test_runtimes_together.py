"""The runtimes take turns in one conversation."""

import re

import pytest
from factlayer import Factlayer, remembered

from tests.clients.python.runtimes import anthropic, langchain, openai_agents, pydantic_ai
from tests.clients.python.scripted import COUNT
from tests.clients.python.support import RESULT, counted, direct, results
from tests.support import fresh_id, make_key, serving, settings_for

RUNTIMES = [openai_agents, langchain, anthropic, pydantic_ai]
REUSE = ["count_requests"]


@pytest.fixture(scope="module")
def agents_client(servers, own_database):
    """With an agent's key, which cannot register tools or set policies."""
    key = make_key(own_database, "acme", "agent")
    with (
        serving(settings_for(servers, database_url=own_database)) as service,
        Factlayer(str(service.base_url), key, http=direct()) as client,
    ):
        yield client


@pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")
@pytest.mark.parametrize("order", [RUNTIMES, RUNTIMES[::-1]])
def test_each_sees_the_others_turns_and_the_tool_runs_once(agents_client, order):
    conversation = agents_client.conversation("u1", fresh_id())
    tool, calls = counted()
    said = []
    for runtime in order:
        question, answer = f"台灣有多少筆需求？ ({runtime.__name__})", f"Answered through {runtime.__name__}."
        prompt, following = runtime(conversation, question, [tool], COUNT, answer, reuse=REUSE)
        assert [words for words in said if words not in prompt] == []
        assert len(re.findall(r"count\W+328", following)) == len(said) // 2 + 1
        said += [question, answer]
    with conversation.active():
        assert remembered(reuse=True)(tool)("Taiwan") == RESULT
    assert calls == ["Taiwan"]
    times = [record["queried_at"] for record in results(conversation)]
    assert times == times[:1] * 4
