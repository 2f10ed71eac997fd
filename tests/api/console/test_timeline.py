"""An engineer asks why the agent said what it did, on timelines that the adapters wrote."""

import asyncio
import re

import pydantic_ai
import pytest
from agents import Agent, RunConfig, Runner, function_tool
from anthropic import beta_tool
from factlayer import Factlayer
from factlayer.anthropic import run_turn
from factlayer.langchain import FactlayerMiddleware
from factlayer.openai_agents import FactlayerSession
from factlayer.pydantic_ai import FactlayerCapability
from langchain.agents import create_agent
from playwright.async_api import expect

from tests.api.console.conftest import ADMIN_KEY
from tests.clients.python.scripted import COUNT, Claude, langchain_model, openai_model
from tests.clients.python.support import ARGUMENTS, counted, direct
from tests.support import answering, calling, ok, seconds_ago

REUSED = ["count_requests"]


@pytest.fixture
def conversation(chat):
    with Factlayer(str(chat.client.base_url), ADMIN_KEY, **chat.workspace, http=direct()) as factlayer:
        yield factlayer.conversation(chat.ids["user_id"], chat.ids["conversation_id"])


async def with_claude(conversation, question, *steps):
    claude = Claude(*steps)
    options = {"model": "claude-scripted", "max_tokens": 100, "tools": [beta_tool(counted()[0])], "reuse": REUSED}
    await asyncio.to_thread(run_turn, claude.sync, conversation, question, **options)
    return claude


async def with_openai_agents(conversation, question, *steps):
    session = FactlayerSession(conversation)
    agent = Agent("desk", model=openai_model(*steps), tools=session.tools([function_tool(counted()[0])], reuse=REUSED))
    await Runner.run(agent, question, session=session, run_config=session.run_config(RunConfig(tracing_disabled=True)))


async def with_langchain(conversation, question, *steps):
    memory = FactlayerMiddleware(conversation, reuse=REUSED)
    await create_agent(langchain_model(*steps), [counted()[0]], middleware=[memory]).ainvoke({"messages": [question]})


async def with_pydantic_ai(conversation, question, *steps):
    memory = FactlayerCapability(conversation, reuse=REUSED)
    await pydantic_ai.Agent(Claude(*steps).for_pydantic_ai(), tools=[counted()[0]], capabilities=[memory]).run(question)


ADAPTERS = [with_claude, with_openai_agents, with_langchain, with_pydantic_ai]


@pytest.mark.parametrize("turn", ADAPTERS)
async def test_a_step_shows_calls_and_results_by_name_and_without_escapes(console, chat, conversation, turn):
    await turn(conversation, "How many?", COUNT, "There are 328.")
    await console.open("timeline", chat)
    await console.press("Why?", console.main.locator(".assistant").last)
    await expect(console.main.locator(".prompt")).to_contain_text(
        re.compile(r'count_requests\({"market": ?"Taiwan"}\)')
    )
    await expect(console.main.locator(".prompt")).to_contain_text(re.compile(r"""{["']count["']: ?328}"""))


@pytest.mark.parametrize("turn", ADAPTERS)
async def test_an_old_number_shows_its_result_its_age_and_the_ttl_of_the_time(console, chat, conversation, turn):
    chat.put_source("count_requests", ttl_seconds=86400, share="workspace")
    amy = chat.other(user_id="amy", conversation_id="amys-chat")
    amy.tool_returns("count_requests", ARGUMENTS, {"count": 4711}, queried_at=seconds_ago(5 * 3600))
    await turn(conversation, "How many?", COUNT, "There are 4711.")
    chat.put_source("count_requests", ttl_seconds=60, share="workspace")
    await console.open("timeline", chat)
    for place in console.main.locator(".origin"), console.main.locator(".decided", has_text="The result is fresh"):
        await console.shows("count_requests", "5 h old", "TTL then 1 day", within=place)
    await console.shows("the tool did not run", "its TTL was shortened", within=console.main.locator(".returned"))
    await expect(console.main).not_to_contain_text("Had expired")
    await expect(console.main.locator(".decided")).to_have_count(1)
    await console.press("The first result")
    await console.shows("Another user fetched this", "4711")
    await expect(console.main).not_to_contain_text("amy")


async def test_a_step_shows_the_prompt_that_was_sent_though_the_ttl_has_changed_since(console, chat, conversation):
    chat.put_source("get_price", ttl_seconds=86400)
    for tool, value in ("get_price", 4711), ("get_stock", 5200):
        chat.user_says(f"Run {tool}", occurred_at=seconds_ago(1000))
        chat.tool_returns(tool, {}, value, queried_at=seconds_ago(1000))
    await with_claude(conversation, "Hello", "Hello.")
    claude = await with_claude(conversation, "Who sells it?", "I do not know.")
    chat.put_source("get_price", ttl_seconds=60)
    await console.open("timeline", chat)
    await console.press("Why?", console.main.locator(".assistant").last)
    await console.shows("Wholeget_price #2", "Call onlyget_stock #4expired", "repeats the step before")
    sent = str(claude.requests[0]["messages"])
    shown = await console.main.locator(".prompt").text_content()
    assert [(value in sent, value in shown) for value in ("4711", "5200")] == [(True, True), (False, False)]
    assert len(chat.get("/decisions")["items"]) == 2


async def test_turns_of_one_batch_are_replayed_and_checked_in_their_order(console, chat):
    said = ["What does it cost?", "It costs 4711.", "My budget is 4711."]
    chat.transcript(
        *({"role": role, "content": text} for role, text in zip(("user", "assistant", "user"), said, strict=True))
    )
    await console.open("timeline", chat)
    await expect(console.main.locator("mark.unsupported")).to_have_text("4711")
    await console.press("Try from here", console.main.locator(".user").first)
    await expect(console.main.locator("blockquote")).to_have_text(said[0])
    await expect(console.main.locator(".prompt")).not_to_contain_text("4711")


async def test_back_returns_to_the_row_that_was_left(console, chat):
    chat.transcript(*({"role": "user", "content": f"line {n}"} for n in range(1, 46)))
    await console.open("timeline", chat)
    await console.press("#12")
    await console.shows("The original")
    await console.page.go_back()
    await expect(console.main.get_by_text("line 12")).to_be_in_viewport()


async def test_actions_of_unknown_outcome_come_first(console, chat):
    chat.transcript(calling(("a", "issue_refund", {"order": "SO-1"})))
    chat.transcript(calling(("b", "issue_refund", {"order": "SO-2"})), answering("b", "Refunded."))
    await console.open("actions", chat)
    await expect(console.main.locator("article .badge")).to_have_text(["Outcome unknown", "Succeeded"])
    await console.press(f"Show in {chat.ids['conversation_id']}", console.main.locator("article").first)
    await console.shows("SO-1", within=console.main.locator("li[aria-current]"))


async def test_a_long_conversation_opens_at_its_end_and_a_large_result_only_on_request(console, chat):
    chat.transcript(*({"role": "user", "content": f"line {n}"} for n in range(1, 120)))
    chat.tool_returns("dump", {}, [{"row": n} for n in range(20_000)])
    await console.open("timeline", chat)
    await console.shows("Records 71–120 of 120", "too large to show here")
    await expect(console.main.locator(".returned")).to_be_in_viewport()
    await console.press("Older")
    await console.shows("Records 21–70 of 120")
    await console.page.go_back()
    await console.press("Open the original")
    assert 0 < len(await console.main.locator("pre").nth(1).inner_text()) <= 20_000


async def test_a_question_is_tried_now_and_as_of_earlier_and_leaves_no_step(console, chat):
    chat.user_says("How many grinders are in stock?", occurred_at=seconds_ago(1000))
    chat.tool_returns("stock", {}, {"left": 4711}, queried_at=seconds_ago(990))
    await console.open("question", chat)
    await console.main.get_by_label("Question").press_sequentially("Put that in a table")
    await console.press("Try")
    await console.shows("Put that in a table", "#2expired", "of 16,000 used", within=console.main.locator(".outcome"))
    await console.open("question", chat, question="Put that in a table", as_of=seconds_ago(900))
    await console.shows("4711", within=console.main.locator(".prompt"))
    assert chat.get("/decisions")["items"] == []


async def test_an_answer_from_a_result_that_had_ended_says_how_it_ended(console, chat):
    chat.tool_returns("get_price", {}, 4711, queried_at=seconds_ago(1000))
    chat.assistant_says("4711.", occurred_at=seconds_ago(999))
    chat.tool_returns("get_stock", {}, 5200)
    ok(chat.send("POST", "/sources/get_stock/invalidate", chat.workspace))
    chat.tool_returns("get_rate", {}, 3125)
    chat.tool_returns("get_rate", {}, 3190)
    chat.assistant_says("It costs 4711, we have 5200, and the rate is 3125.")
    chat.tool_returns("get_price", {}, 4800)
    await console.open("timeline", chat)
    endings = ["Had expired", "Had been invalidated", "Had been fetched again"]
    await expect(console.main.locator(".origin .badge.bad")).to_have_text(endings)
    await console.shows("It had said so in #2")
    await console.shows("Expiredsince", "Fetched again since", within=console.main.locator(".returned").first)


async def test_a_conversation_is_found_by_the_number_that_was_said_in_it(console, chat):
    chat.assistant_says("We have 4711 in stock.")
    await console.open("conversations", chat)
    await console.main.get_by_label("Find a conversation").press_sequentially("4711\n")
    await console.press(f"Show in {chat.ids['conversation_id']}")
    await console.shows("4711", within=console.main.locator("li[aria-current]"))


async def test_a_step_over_its_budget_lists_what_it_held_and_folds_what_it_left_out(console, chat):
    for number in range(12):
        chat.user_says(f"Show batch {number}")
        chat.tool_returns("list_rows", {"batch": number}, ["a row of the batch"] * 20)
        chat.assistant_says("Here it is.")
    await console.open("question", chat, tokens=400, recall="none")
    await expect(console.main.locator(".records").first).not_to_contain_text("Left out")
    await console.main.get_by_text("records left out").press("Enter")
    await console.shows("Left outlist_rows #2over the token budget")
