"""The copies that `session.tools` makes: reuse, failures, approvals and writes."""

import asyncio
from datetime import UTC, datetime

import pytest
from agents import (
    Agent,
    FunctionTool,
    RunConfig,
    Runner,
    ToolGuardrailFunctionOutput,
    ToolOutputImage,
    UserError,
    function_tool,
    tool_output_guardrail,
)
from factlayer import FactlayerWarning, remembered
from factlayer.openai_agents import FactlayerSession
from pydantic import BaseModel

from tests.clients.python.agents_sdk.running import agent, outputs, turn
from tests.clients.python.scripted import COUNT, openai_model
from tests.clients.python.support import ARGUMENTS, RESULT, RESULT_TEXT, counted, results
from tests.support import answering, calling, verdict

pytestmark = pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")


async def test_a_reused_result_keeps_its_first_time(session, chat):
    tool, calls = counted()
    for _ in range(2):
        await turn(session, [function_tool(tool)], COUNT, "328.")
    first, second = results(chat)
    assert (calls, first["queried_at"]) == (["Taiwan"], second["queried_at"])
    assert outputs(await session.get_items())[-1] == RESULT_TEXT


async def test_reuse_is_opt_in_and_a_slip_in_its_names_is_refused(session):
    tool, calls = counted()
    await turn(session, [function_tool(tool)], COUNT, COUNT, "328.", reuse=())
    assert len(calls) == 2
    with pytest.raises(ValueError, match="count_request"):
        session.tools([function_tool(tool)], reuse=["count_request"])


async def test_a_streamed_run_queries_again_after_a_write(session):
    tool, calls = counted()
    tools = [function_tool(tool), function_tool(lambda: "Done.", name_override="close_request")]
    desk = agent(session, tools, COUNT, COUNT, [("close_request", {})], COUNT, "327.")
    async for _ in Runner.run_streamed(desk, "Close one", session=session).stream_events():
        pass
    assert len(calls) == 2


async def test_a_result_is_queried_when_its_call_began(session, chat):
    await turn(
        session,
        [function_tool(lambda market: datetime.now(UTC).isoformat(), name_override="count_requests")],
        COUNT,
        "Ok.",
    )
    [record] = results(chat)
    assert datetime.fromisoformat(record["queried_at"]) <= datetime.fromisoformat(record["result"])


async def broken(market: str):
    raise OSError("down")


async def endless(market: str):
    await asyncio.Event().wait()


@tool_output_guardrail
def withhold(data):
    return ToolGuardrailFunctionOutput.reject_content("Withheld.")


@pytest.mark.parametrize(
    ("function", "options"),
    [
        (broken, {"failure_error_function": lambda context, error: "Sorry, try later."}),
        (endless, {"timeout": 0.001}),
        (counted()[0], {"tool_output_guardrails": [withhold]}),
    ],
)
async def test_what_only_reads_like_a_result_is_never_reused(session, chat, function, options):
    result = await turn(session, [function_tool(function, name_override="count_requests", **options)], COUNT, "Sorry.")
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "failed_before")
    assert await session.get_items() == result.to_input_list()


async def test_an_exception_that_the_run_words_is_never_reused(session, chat):
    desk = agent(session, [function_tool(broken, name_override="count_requests")], COUNT, "Sorry.")
    config = RunConfig(tool_error_formatter=lambda failure: "Try later.")
    result = await Runner.run(desk, "How many?", session=session, run_config=config)
    assert outputs(result.to_input_list()) == ["Try later."]
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "failed_before")


@pytest.mark.parametrize(("answer", "decision"), [("approve", "reuse"), ("reject", "requery")])
@pytest.mark.parametrize("watched", [True, False])
async def test_a_call_that_needs_approval_is_reusable_only_if_it_ran(session, chat, answer, decision, watched):
    tool, other = function_tool(counted()[0], needs_approval=True), function_tool(broken)
    desk = agent(session, [tool] if watched else [other], COUNT, "Ok.", reuse=())
    desk.tools += [] if watched else [tool]
    paused = await Runner.run(desk, "How many?", session=session)
    state = paused.to_state()
    getattr(state, answer)(paused.interruptions[0])
    await Runner.run(desk, state, session=session)
    assert (chat.about("count_requests", ARGUMENTS)["decision"], len(results(chat))) == (decision, 1)


async def test_a_write_that_ends_the_run_still_ends_earlier_results(session, chat):
    chat.tool_returns("count_requests", ARGUMENTS, RESULT)
    tool = function_tool(broken, name_override="close_request", failure_error_function=None)
    with pytest.raises(UserError):
        await turn(session, [tool], [("close_request", ARGUMENTS)], reuse=())
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "invalidated")


async def test_a_hand_made_tool_is_reused_and_the_original_is_left_alone(session, chat):
    chat.transcript(calling(("1", "count_requests", ARGUMENTS)), answering("1", [{"type": "text", "text": "328"}]))
    tool = FunctionTool("count_requests", "", {}, broken, strict_json_schema=False)
    result = await turn(session, [tool], COUNT, "328.")
    assert (outputs(result.to_input_list())[-1], tool.on_invoke_tool) == ("328", broken)


async def test_an_image_stays_an_image_and_is_fetched_again(session):
    urls = ["https://a.test/1.png", "https://a.test/2.png"]
    tool = function_tool(lambda market: ToolOutputImage(image_url=urls.pop()), name_override="count_requests")
    result = await turn(session, [tool], COUNT, COUNT, "Here.")
    assert ([output[0]["type"] for output in outputs(result.to_input_list())], urls) == (["input_image"] * 2, [])


async def test_a_tool_with_an_output_type_is_reused(session):
    class Count(BaseModel):
        count: int

    tool, calls = counted()
    result = await turn(session, [function_tool(tool, output_type=Count)], COUNT, COUNT, "328.")
    assert (outputs(result.to_input_list()), len(calls)) == ([RESULT_TEXT] * 2, 1)


async def test_a_remembered_function_is_stored_and_reused_by_the_session_alone(session, conversation, chat):
    tool, calls = counted()
    with conversation.active():
        await turn(session, [function_tool(remembered(reuse=True)(tool))], COUNT, COUNT, "328.")
    assert (len(results(chat)), len(calls)) == (2, 1)


async def test_a_remembered_function_is_stored_once_even_if_the_session_was_not_given_it(session, conversation, chat):
    tools = [function_tool(remembered(reuse=True)(counted()[0])), *session.tools([function_tool(broken)])]
    with conversation.active():
        with pytest.warns(FactlayerWarning, match="session.tools"):
            await Runner.run(
                Agent("desk", model=openai_model(COUNT, "328."), tools=tools), "How many?", session=session
            )
        remembered(name="close_request")(lambda: "Closed.")()
    assert [each["tool"] for each in results(chat)] == ["count_requests", "close_request"]


async def test_tools_from_another_conversations_session_neither_read_it_nor_write_to_it(session, factlayer, chat):
    chat.tool_returns("count_requests", ARGUMENTS, "Ann's own")
    desk = agent(session, [function_tool(counted()[0])], COUNT, "328.")
    with pytest.warns(FactlayerWarning, match="not this run's"):
        result = await Runner.run(desk, "How many?", session=FactlayerSession(factlayer.conversation("bo", "c1")))
    assert (outputs(result.to_input_list()), len(chat.records())) == ([str(RESULT)], 1)


async def test_a_write_in_a_cancelled_run_still_ends_earlier_results(session, chat):
    chat.tool_returns("count_requests", ARGUMENTS, RESULT)

    async def close_request():
        run.cancel()
        await asyncio.Event().wait()

    desk = agent(session, [function_tool(close_request)], [("close_request", {})], reuse=["close_request"])
    run = Runner.run_streamed(desk, "Close it", session=session)
    async for _ in run.stream_events():
        pass
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "invalidated")
    assert (await session.get_items())[-1] == {"role": "user", "content": "Close it"}


async def test_a_null_is_left_out_of_a_call_only_where_it_is_the_default(session, chat):
    def count_requests(market: str | None = "Japan", status: str | None = None):
        return "328"

    calls = [("count_requests", {"market": None, "status": None})]
    result = await turn(session, [function_tool(count_requests)], calls, calls, "328.")
    first, second = results(chat)
    assert (first["arguments"], first["queried_at"]) == ({"market": None}, second["queried_at"])
    assert await session.get_items() == result.to_input_list()


async def test_the_agent_that_takes_over_reuses_what_was_fetched_before_the_handoff(session, chat):
    chat.register({"name": "transfer_to_billing_agent", "source": "handoffs"})
    count, runs = counted()
    billing = agent(session, [function_tool(count)], COUNT, "328.").clone(name="Billing agent")
    desk = agent(session, [function_tool(count)], COUNT, [("transfer_to_billing_agent", {})]).clone(handoffs=[billing])
    assert (await Runner.run(desk, "How many?", session=session)).last_agent is billing
    assert len(runs) == 1


async def test_an_approval_policy_still_cannot_be_passed_by_arguments_that_validation_changes(session):
    async def is_large(context, arguments, call_id):
        return arguments["amount"] == 900

    def issue_refund(amount: int):
        return "Refunded."

    tools = session.tools([function_tool(issue_refund, needs_approval=is_large)], allow_repeat=lambda *_: False)
    steps = [[("issue_refund", {"amount": amount})] for amount in (5, 5, "900")]
    result = await Runner.run(Agent("desk", model=openai_model(*steps), tools=tools), "Refund", session=session)
    first, second = outputs(result.to_input_list())
    assert (first, second.startswith("Not run"), len(result.interruptions)) == ("Refunded.", True, 1)
