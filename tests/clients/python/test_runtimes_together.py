"""Three runtimes take turns in one conversation, each with the real framework and only its model scripted."""

import json
from itertools import permutations

import pytest
from agents import Agent, Runner, function_tool
from anthropic import beta_tool
from factlayer import Factlayer, remembered
from factlayer.anthropic import run_turn
from factlayer.langchain import FactlayerMiddleware
from factlayer.openai_agents import FactlayerSession
from langchain.agents import create_agent

from tests.clients.python.scripted import COUNT, Claude, langchain_model, openai_model
from tests.clients.python.support import RESULT, counted, direct, results
from tests.support import finish, fresh_id, make_key, serving, settings_for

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


# Each plays one turn, and gives the model's first prompt and what its call returned.


def openai_agents(conversation, tool, question, answer):
    session, model = FactlayerSession(conversation), openai_model(COUNT, answer)
    agent = Agent("desk", model=model, tools=session.tools([function_tool(tool)], reuse=REUSE))
    finish(Runner.run(agent, question, session=session))
    return str(model.first_call.input), model.last_call.input[-1]["output"]


def langchain(conversation, tool, question, answer):
    model = langchain_model(COUNT, answer)
    agent = create_agent(model, [tool], middleware=[FactlayerMiddleware(conversation, reuse=REUSE)])
    agent.invoke({"messages": [question]})
    return str(model.prompts[0]), model.prompts[1][-1].content


def anthropic(conversation, tool, question, answer):
    claude = Claude(COUNT, answer)
    run_turn(claude.sync, conversation, question, tools=[beta_tool(tool)], reuse=REUSE, model="scripted", max_tokens=99)
    return str(claude.requests[0]), claude.last_results()[0]["content"]


@pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")
@pytest.mark.parametrize("order", list(permutations([openai_agents, langchain, anthropic])))
def test_each_sees_the_others_turns_and_the_tool_runs_once(agents_client, order):
    conversation = agents_client.conversation("u1", fresh_id())
    tool, calls = counted()
    said = []
    for runtime in order:
        question, answer = f"台灣有多少筆需求？ ({runtime.__name__})", f"Answered through {runtime.__name__}."
        prompt, returned = runtime(conversation, tool, question, answer)
        assert [words for words in said if words not in prompt] == []
        assert json.loads(returned) == RESULT
        said += [question, answer]
    with conversation.active():
        assert remembered(reuse=True)(tool)("Taiwan") == RESULT
    assert calls == ["Taiwan"]
    times = [record["queried_at"] for record in results(conversation)]
    assert times == times[:1] * 3
