"""One turn in each runtime, with the real framework and only its model scripted. Each returns the model's prompts."""

import json

from agents import Agent, OpenAIResponsesModel, Runner, function_tool
from anthropic import beta_tool
from factlayer.anthropic import run_turn
from factlayer.langchain import FactlayerMiddleware
from factlayer.openai_agents import FactlayerSession
from factlayer.pydantic_ai import FactlayerCapability
from langchain.agents import create_agent
from pydantic_ai import Agent as PydanticAgent

from tests.clients.python.scripted import Claude, Gpt, langchain_model
from tests.support import finish


def texts(requests):
    return [json.dumps(each, ensure_ascii=False) for each in requests]


def openai_agents(conversation, question, tools, *steps, budget=None, streamed=False, **rules):
    session, gpt = FactlayerSession(conversation), Gpt(*steps)
    model = OpenAIResponsesModel("gpt", gpt.asynchronous)
    agent = Agent("desk", model=model, tools=session.tools(map(function_tool, tools), **rules))
    options = {"session": session, "run_config": session.run_config(**budget or {}), "max_turns": 50}

    async def stream():
        async for _ in Runner.run_streamed(agent, question, **options).stream_events():
            pass

    finish(stream() if streamed else Runner.run(agent, question, **options))
    return texts(gpt.requests)


def openai_agents_streamed(*arguments, **options):
    return openai_agents(*arguments, streamed=True, **options)


def langchain(conversation, question, tools, *steps, budget=None, **rules):
    model = langchain_model(*steps)
    agent = create_agent(model, tools, middleware=[FactlayerMiddleware(conversation, **rules, **budget or {})])
    agent.invoke({"messages": [question]})
    return texts([message.content for message in prompt] for prompt in model.prompts)


def anthropic(conversation, question, tools, *steps, **options):
    claude = Claude(*steps)
    run_turn(claude.sync, conversation, question, tools=map(beta_tool, tools), model="claude", max_tokens=99, **options)
    return texts(claude.requests)


def pydantic_ai(conversation, question, tools, *steps, budget=None, **rules):
    claude, memory = Claude(*steps), FactlayerCapability(conversation, **rules, **budget or {})
    finish(PydanticAgent(claude.for_pydantic_ai(), tools=tools, capabilities=[memory]).run(question))
    return texts(claude.requests)


RUNTIMES = [openai_agents, openai_agents_streamed, langchain, anthropic, pydantic_ai]
