from datetime import UTC, datetime

import pytest
from factlayer import FactlayerWarning, UnauthorizedError
from factlayer.pydantic_ai import FactlayerCapability
from pydantic import BaseModel
from pydantic_ai import (
    Agent,
    BinaryContent,
    DeferredToolRequests,
    DeferredToolResults,
    ModelRetry,
    Tool,
    ToolOutput,
    ToolReturn,
)

from tests.clients.python.scripted import COUNT, Claude
from tests.clients.python.support import ARGUMENTS, HUGE, RESULT, counted, interruptible, refusing, results
from tests.support import verdict

pytestmark = pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")


def agent(conversation, claude, *tools, **options):
    memory = FactlayerCapability(conversation, reuse=["count_requests"])
    return Agent(claude.for_pydantic_ai(), tools=tools, capabilities=[memory], **options)


def log(chat):
    return [record.get("role", "tool") for record in chat.records()]


async def test_each_message_is_stored_once_though_the_history_is_passed_again(conversation, chat):
    tool, calls = counted()
    desk = agent(conversation, Claude(COUNT, "328.", COUNT, "Still 328."), tool)
    first = await desk.run("How many?")
    second = await desk.run("How many was it?", message_history=first.all_messages())
    assert log(chat) == ["user", "assistant", "tool", "assistant"] * 2
    assert (calls, len({each["queried_at"] for each in results(chat)})) == (["Taiwan"], 1)
    assert (second.output, len(second.all_messages())) == ("Still 328.", 8)


async def test_the_agents_instructions_the_attachment_and_the_rounds_thinking_reach_the_model(conversation):
    claude = Claude(COUNT, "328.")
    desk = agent(conversation, claude, counted()[0], instructions="Be brief.", system_prompt="Be kind.")
    await desk.run(["What is this?", BinaryContent(b"%PDF-1.7 \xff\xfe", media_type="application/pdf")])
    first, second = claude.requests
    assert all(words in str(second["system"]) for words in ("Be brief.", "Be kind.", "factlayer"))
    assert (second["system"], second["messages"][0]) == (first["system"], first["messages"][0])
    assert first["messages"][0]["content"][1]["source"]["data"] == "JVBERi0xLjcg//4="
    assert second["messages"][1]["content"][0]["type"] == "thinking"


async def test_a_streamed_run_is_stored(async_conversation, chat):
    async with agent(async_conversation, Claude(COUNT, "328."), counted()[0]).run_stream("How many?") as run:
        assert await run.get_output() == "328."
    assert log(chat) == ["user", "assistant", "tool", "assistant"]


async def test_one_agent_serves_many_conversations(factlayer):
    tool, calls = counted()
    desk = agent(lambda user: factlayer.conversation(user, "c1"), Claude(*[COUNT, "328."] * 3), tool)
    for user in ("ann", "bo", "ann"):
        await desk.run("How many?", deps=user)
    assert len(calls) == 2


async def test_an_earlier_history_gives_an_empty_conversation_its_words(conversation, chat):
    earlier = await Agent(Claude(COUNT, "Many.").for_pydantic_ai(), tools=[counted()[0]]).run("How many?")
    await agent(conversation, Claude("Bye.")).run("Thanks", message_history=earlier.all_messages())
    assert (log(chat), chat.records()[1]["content"]) == (["user", "assistant"] * 2, "Many.")


async def test_a_result_is_queried_when_its_call_began(conversation, chat):
    clock = Tool(lambda: datetime.now(UTC).isoformat(), name="clock")
    await agent(conversation, Claude([("clock", {})], "Now."), clock).run("What time is it?")
    [record] = results(chat)
    assert datetime.fromisoformat(record["queried_at"]) <= datetime.fromisoformat(record["result"])


async def test_a_request_to_retry_reaches_the_model_and_is_never_reused(conversation, chat):
    def count_requests(market: str):
        raise ModelRetry("Name a country code")

    claude = Claude(COUNT, "Sorry.")
    await agent(conversation, claude, count_requests).run("How many?")
    assert "Name a country code" in str(claude.last_results())
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "failed_before")


async def test_structured_output_that_is_refused_is_asked_for_again(conversation):
    class Count(BaseModel):
        count: int

    claude = Claude("Many.", [("final_result", {"count": "many"})], [("final_result", RESULT)], "Hello.")
    result = await agent(conversation, claude, output_type=ToolOutput(Count), retries=3).run("How many?")
    assert (result.output.count, "final_result" in str(claude.requests[0]["tools"])) == (328, True)
    assert "in a tool call" in str(claude.requests[1]["messages"][-1])
    assert "valid integer" in str(claude.last_results())


async def test_a_write_that_raises_still_ends_earlier_results(conversation, chat):
    chat.tool_returns("count_requests", ARGUMENTS, RESULT)
    close = Tool(lambda: 1 / 0, name="close_request")
    with pytest.raises(ZeroDivisionError):
        await agent(conversation, Claude([("close_request", {})]), close).run("Close it")
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "invalidated")


@pytest.mark.parametrize(("approved", "outcome"), [(True, "succeeded"), (False, "denied")])
async def test_a_call_that_waits_for_approval_is_one_action(conversation, approved, outcome):
    close = Tool(lambda: "Closed.", name="close_request", requires_approval=True)
    desk = agent(conversation, Claude([("close_request", {})], "Ok."), close, output_type=[str, DeferredToolRequests])
    paused = await desk.run("Close it")
    answers = DeferredToolResults(approvals={paused.output.approvals[0].tool_call_id: approved})
    await desk.run(message_history=paused.all_messages(), deferred_tool_results=answers)
    assert [each["outcome"] for each in conversation.actions()] == [outcome]


async def test_a_result_that_is_too_large_is_answered_as_such(client, chat):
    claude, export = Claude([("get_export", {})], "Large."), Tool(lambda: HUGE, name="get_export")
    with pytest.warns(FactlayerWarning, match="413"):
        await agent(interruptible(client, chat)[0], claude, export).run("Export it")
    assert "could not be stored" in str(claude.last_results())


async def test_a_wrong_key_stops_the_run():
    with pytest.raises(UnauthorizedError):
        await agent(refusing(401), Claude("Hello.")).run("Hi")


async def test_a_tool_that_returns_more_than_its_value_runs_again(conversation):
    calls = []

    def count_requests(market: str):
        """Counts."""
        calls.append(market)
        return ToolReturn(328, content="Most are open.")

    for _ in range(2):
        await agent(conversation, Claude(COUNT, "328."), count_requests).run("How many?")
    assert len(calls) == 2
