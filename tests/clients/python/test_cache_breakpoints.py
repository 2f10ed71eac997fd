"""What a model that caches only at marks would find of the request before, as the real SDKs send it."""

import json
import re
from itertools import pairwise

import pytest
from agents import Agent, OpenAIChatCompletionsModel, OpenAIResponsesModel, Runner, function_tool
from factlayer.langchain import FactlayerMiddleware
from factlayer.openai_agents import FactlayerSession
from factlayer.pydantic_ai import FactlayerCapability
from langchain.agents import create_agent
from pydantic_ai import Agent as PydanticAgent
from pydantic_ai.models import openai as pydantic_openai
from pydantic_ai.providers.openai import OpenAIProvider

from tests.clients.python.scripted import COUNT, Claude, Gpt, LangChainModel
from tests.clients.python.support import counted
from tests.support import answering, calling, finish

MARK = re.compile("prompt_cache_breakpoint|cache_control|promptCacheBreakpoint|cacheControl")
STEPS = COUNT, "Many.", COUNT, "As many.", "Bye."
QUESTIONS = "How many?", "And now?", "Thanks"


def marked_prefixes(value):
    """Returns the words of a request up to each of its marks."""
    words, prefixes = [], []

    def walk(each):
        if isinstance(each, dict):
            for key in ("content", "text", "output"):
                walk(each.get(key))
            if any(map(MARK.fullmatch, each)):
                prefixes.append(tuple(words))
        elif isinstance(each, list):
            for item in each:
                walk(item)
        elif each:
            words.append(each)

    walk(value)
    return prefixes


def openai_agents(kind):
    def run(conversation, name):
        session, gpt = FactlayerSession(conversation), Gpt(*STEPS)
        agent = Agent("desk", model=kind(name, gpt.asynchronous), tools=session.tools([function_tool(counted()[0])]))
        for question in QUESTIONS:
            finish(Runner.run(agent, question, session=session, run_config=session.run_config()))
        return [each.get("input") or each["messages"] for each in gpt.requests]

    return run


def pydantic_ai(kind):
    def run(conversation, name):
        gpt = Gpt(*STEPS)
        model = kind(name, provider=OpenAIProvider(openai_client=gpt.asynchronous))
        memory = FactlayerCapability(conversation)
        agent = PydanticAgent(model, tools=[counted()[0]], capabilities=[memory], model_settings={"thinking": False})
        for question in QUESTIONS:
            finish(agent.run(question))
        return [each.get("input") or each["messages"] for each in gpt.requests]

    return run


def plain_loop(conversation, name):
    prompts = []
    for number, question in enumerate(QUESTIONS):
        conversation.add_turn("user", question)
        prompts.append(conversation.context(model=name)["prompt"]["messages"])
        conversation.add_messages([calling((f"c{number}", "count", {"n": number})), answering(f"c{number}", "328")])
        prompts.append(conversation.context(model=name)["prompt"]["messages"])
        conversation.add_turn("assistant", "Many.")
    return prompts


GPT_RUNTIMES = {
    "plain": plain_loop,
    "agents, responses": openai_agents(OpenAIResponsesModel),
    "agents, chat": openai_agents(OpenAIChatCompletionsModel),
    "pydantic_ai": pydantic_ai(pydantic_openai.OpenAIChatModel),
}


@pytest.mark.parametrize("runtime", GPT_RUNTIMES)
def test_each_request_to_gpt_has_a_mark_where_the_one_before_put_its_last(conversation, runtime):
    requests = GPT_RUNTIMES[runtime](conversation, "gpt-5.6")
    marks = [marked_prefixes(each) for each in requests[1:]]
    assert all(before[-1] in after[:-1] for before, after in pairwise(marks))
    assert not any("<factlayer>\n" in word for each in marks for word in each[-1])


@pytest.mark.parametrize("runtime", GPT_RUNTIMES)
def test_an_older_gpt_gets_no_mark_since_it_would_refuse_one(conversation, runtime):
    assert not MARK.search(json.dumps(GPT_RUNTIMES[runtime](conversation, "gpt-5.4")))


def test_claude_behind_an_api_without_marks_gets_no_empty_message_through_pydantic_ai(conversation):
    requests = GPT_RUNTIMES["pydantic_ai"](conversation, "claude-sonnet-5-6")
    assert all(each["content"] for each in requests[-1] if each["role"] == "user")


def test_claude_gets_one_mark_before_the_notes_through_pydantic_ai(conversation):
    claude = Claude("Hello.", "Many.", "Bye.")
    agent = PydanticAgent(claude.for_pydantic_ai(), capabilities=[FactlayerCapability(conversation)])
    for question in QUESTIONS:
        finish(agent.run(question))
    assert marked_prefixes(claude.requests[-1]["messages"]) == [("How many?", "Hello.", "And now?")]


def test_langchains_model_is_known_by_its_name(conversation):
    class NamedModel(LangChainModel):
        model: str = "claude-sonnet-5-6"

    agent = create_agent(
        model := NamedModel(steps=["Hello.", "Many."], prompts=[]), middleware=[FactlayerMiddleware(conversation)]
    )
    for question in QUESTIONS[:2]:
        agent.invoke({"messages": [question]})
    assert marked_prefixes([each.content for each in model.prompts[-1][1:]]) == [("How many?",)]


@pytest.mark.parametrize(
    ("model", "options"),
    [
        ("openai/gpt-6", {"openai": {"promptCacheBreakpoint": {"mode": "explicit"}}}),
        ("claude-sonnet-5-6", {"anthropic": {"cacheControl": {"type": "ephemeral"}}}),
        ("gpt-35-turbo", None),
        ("gpt-oss-120b", None),
        ("gemini-3-pro", None),
    ],
)
def test_vercels_marks_are_provider_options(chat, model, options):
    chat.exchange("How many?", "count", {}, 328)
    messages = chat.context("Thanks", format="vercel", model=model)["prompt"]["messages"]
    assert next(each for each in messages if each["role"] == "tool")["content"][-1].get("providerOptions") == options
