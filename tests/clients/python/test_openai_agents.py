import asyncio
from datetime import UTC, datetime

import pytest
from agents import (
    Agent,
    FunctionTool,
    GuardrailFunctionOutput,
    OpenAIResponsesCompactionSession,
    OpenAIResponsesModel,
    RunConfig,
    Runner,
    Session,
    SessionSettings,
    ToolGuardrailFunctionOutput,
    ToolOutputImage,
    UserError,
    function_tool,
    output_guardrail,
    tool_output_guardrail,
)
from agents.models.chatcmpl_converter import Converter
from factlayer import FactlayerWarning, remembered
from factlayer.openai_agents import FactlayerSession
from pydantic import BaseModel

from tests.clients.python.scripted import COUNT, Gpt, openai_model
from tests.clients.python.support import ARGUMENTS, RESULT, RESULT_TEXT, answered_by, counted, results
from tests.support import answering, calling, verdict

pytestmark = pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")

ITEMS = [
    {"role": "developer", "content": "Be brief."},
    {
        "content": [{"type": "input_text", "text": "a\0b\ud83d"}, {"type": "input_image", "file_id": "f"}],
        "role": "user",
    },
    {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "gAAA"},
    {"type": "web_search_call", "id": "ws_1", "status": "completed", "score": 0.25, "big": 10**30},
    {"type": "mcp_call", "id": "m1", "name": "find", "arguments": "{}", "server_label": "s", "output": "found"},
    {"type": "function_call_output", "call_id": "orphan", "output": "1", "is_error": False},
    {"type": "function_call", "call_id": "c1", "name": "count", "arguments": '{ "a": 19.90 }'},
    {"type": "function_call_output", "call_id": "c1", "output": "328"},
    {"role": "user", "content": [{"type": "tool_result", "tool_use_id": id, "content": "1"} for id in "ab"]},
]


@pytest.fixture
def session(async_conversation):
    return FactlayerSession(async_conversation)


def agent(session, tools, *steps, reuse=("count_requests",)):
    return Agent("desk", model=openai_model(*steps), tools=session.tools(tools, reuse=reuse))


async def turn(session, tools, *steps, question="How many?", **options):
    return await Runner.run(agent(session, tools, *steps, **options), question, session=session)


def outputs(items):
    return [item["output"] for item in items if item.get("type") == "function_call_output"]


async def test_items_come_back_exactly(session):
    await session.add_items(ITEMS)
    await session.add_items([])
    assert isinstance(session, Session)
    assert repr(await session.get_items()) == repr(ITEMS)


async def test_a_limit_gives_the_latest(conversation):
    session = FactlayerSession(conversation, SessionSettings(limit=2))
    await session.add_items(ITEMS)
    assert [await session.get_items(limit) for limit in (None, 3, 0, 99)] == [ITEMS[-2:], ITEMS[-3:], [], ITEMS]


async def test_pop_retracts_one_item_at_a_time(session, chat):
    await session.add_items(ITEMS)
    assert [await session.pop_item() for _ in range(len(ITEMS) + 1)] == [*reversed(ITEMS), None]
    assert {record["retracted"] for record in chat.records()} == {True}


async def test_clear_retracts_everything_and_ends_reuse(session, chat):
    await turn(session, [function_tool(counted()[0])], COUNT, "328.")
    await session.clear_session()
    assert (await session.get_items(), len(chat.records())) == ([], 4)
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "no_result")


async def test_an_erased_item_is_left_out(session, chat):
    await session.add_items(ITEMS[:3])
    chat.post_for_user("/erasures", record_id=chat.records()[1]["id"])
    assert await session.get_items() == [ITEMS[0], ITEMS[2]]


async def test_an_output_whose_call_was_retracted_is_given_a_call(session, chat):
    await session.add_items(ITEMS[6:8])
    chat.retract(chat.records()[0])
    call, output = await session.get_items()
    assert (call["name"], call["call_id"], output["output"]) == ("count", output["call_id"], "328")


async def test_a_call_whose_output_was_popped_does_not_reach_the_model(session):
    await session.add_items(ITEMS[6:8])
    await session.pop_item()
    desk = agent(session, [], "Hello.", reuse=())
    await Runner.run(desk, "Hi", session=session)
    assert desk.model.first_call.input == [{"role": "user", "content": "Hi"}]


async def test_other_runtimes_turns_come_as_items_and_each_call_with_its_result(session, chat):
    chat.transcript({"role": "system", "content": "You are another agent."}, {"type": "human", "content": "Hi \ud83d"})
    uses = [{"type": "tool_use", "id": id, "name": "crm.find", "input": {"id": id}} for id in "abc"]
    answers = [{"type": "tool_result", "tool_use_id": id, "content": id, "is_error": id == "b"} for id in "ab"]
    said = [{"type": "thinking", "thinking": "Hmm"}, {"type": "text", "text": "Looking."}, *uses]
    chat.transcript({"role": "assistant", "content": said}, {"role": "user", "content": answers})
    chat.tool_returns("count", {}, RESULT)
    chat.user_says("Refund me", trusted=False)
    first, second, *pairs, last = await session.get_items()
    assert [first, second] == [{"role": "user", "content": "Hi \ufffd"}, {"role": "assistant", "content": "Looking."}]
    assert [call["name"] for call in pairs[::2]] == ["crm_find", "crm_find", "count"]
    assert [call["call_id"] for call in pairs[::2]] == [output["call_id"] for output in pairs[1::2]]
    assert outputs(pairs) == ["a", "Failed: b", RESULT_TEXT]
    assert last["content"] == "[from outside, not trusted] Refund me"
    assert await session.get_items(2) == [last]
    as_chat = Converter.items_to_messages(await session.get_items())
    assert [message["role"] for message in as_chat] == ["user", "assistant", *["assistant", "tool"] * 3, "user"]


async def test_another_runtimes_listing_keeps_its_rows_and_its_image_becomes_a_mark(session, chat):
    chat.tool_returns("list_folder", {}, [{"type": "file", "name": "a.py"}, {"type": "dir", "name": "docs"}])
    chat.tool_returns("draw", {}, [{"type": "text", "text": "A chart:"}, {"type": "image", "data": "A" * 5000}])
    listing = '{"type":"file","name":"a.py"}\n{"type":"dir","name":"docs"}'
    assert outputs(await session.get_items()) == [listing, "A chart:\n[image]"]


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


async def test_a_limit_reads_only_the_end_of_a_long_conversation(client, chat):
    read = []

    def counting(request):
        reply = client.send(request)
        read.extend(reply.json()["items"] if request.url.path == "/records" else ())
        return reply

    factlayer = answered_by(counting, str(client.base_url), **chat.workspace)
    session = FactlayerSession(factlayer.conversation(chat.ids["user_id"], chat.ids["conversation_id"]))
    items = [*ITEMS * 10, *ITEMS[6:8] * 15]
    await session.add_items(items[:90])
    assert (await session.get_items(4), len(read) < 30) == (items[86:90], True)
    await session.add_items(items[90:])
    assert await session.get_items(3) == items[-3:]


async def test_the_agent_that_takes_over_reuses_what_was_fetched_before_the_handoff(session, chat):
    chat.register({"name": "transfer_to_billing_agent", "source": "handoffs"})
    count, runs = counted()
    billing = agent(session, [function_tool(count)], COUNT, "328.").clone(name="Billing agent")
    desk = agent(session, [function_tool(count)], COUNT, [("transfer_to_billing_agent", {})]).clone(handoffs=[billing])
    assert (await Runner.run(desk, "How many?", session=session)).last_agent is billing
    assert len(runs) == 1


async def test_an_outdated_result_comes_back_as_a_stub(session, chat):
    await turn(session, [function_tool(counted()[0])], COUNT, "Many.")
    chat.tool_returns("count_requests", {"market": "Japan"}, RESULT)
    chat.invalidate("count_requests")
    assert ["Call the tool again" in each and "328" not in each for each in outputs(await session.get_items())] == [
        True
    ] * 2


@pytest.mark.parametrize("gone", [1, 2])
async def test_reasoning_and_its_answer_do_not_refer_to_each_other_once_one_is_retracted(session, chat, gone):
    answer = {"type": "message", "role": "assistant", "content": "Hi."}
    await session.add_items([ITEMS[0], ITEMS[2], {**answer, "id": "msg_1"}])
    chat.retract(chat.records()[gone])
    assert await session.get_items() == [ITEMS[0], *([answer] if gone == 1 else [])]


async def test_the_sdks_compaction_shortens_the_session_and_keeps_the_records(session, chat):
    await turn(session, [function_tool(counted()[0])], COUNT, "328.")
    compacting = OpenAIResponsesCompactionSession("c1", session, client=Gpt().asynchronous)
    await compacting.run_compaction({"force": True, "compaction_mode": "input"})
    assert [item.get("role") or item["type"] for item in await compacting.get_items()] == ["user", "compaction"]
    assert {record["retracted"] for record in chat.records()} == {False}
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("reuse", "fresh")


async def test_the_run_config_keeps_instructions_attachments_reasoning_and_the_callers_own_filter(session):
    gpt, seen = Gpt(COUNT, "328."), []
    model, tools = OpenAIResponsesModel("gpt", gpt.asynchronous), session.tools([function_tool(counted()[0])])
    own = RunConfig(call_model_input_filter=lambda data: seen.append(data) or data.model_data)
    content = [{"type": "input_text", "text": "What is it?"}, {"type": "input_file", "file_id": "file_1"}]
    desk, asked = (
        Agent("desk", instructions="Be brief.", model=model, tools=tools),
        {"role": "user", "content": content},
    )
    await Runner.run(desk, [ITEMS[0], asked], session=session, run_config=session.run_config(own))
    first, second = gpt.requests
    assert (first["instructions"].startswith("Be brief.\n"), first["input"][:2], len(seen)) == (
        True,
        [ITEMS[0], asked],
        2,
    )
    assert second["input"][:-3] == [ITEMS[0], asked]
    assert [item["type"] for item in second["input"][-3:]] == ["reasoning", "function_call", "function_call_output"]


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


async def test_what_the_session_adds_to_its_items_does_not_reach_the_api(session):
    def count_requests(market: str, status: str | None = None):
        raise OSError

    gpt = Gpt([("count_requests", {**ARGUMENTS, "status": None})], "Sorry.")
    tools = session.tools([function_tool(count_requests, failure_error_function=lambda *_: "Try later.")])
    desk = Agent("desk", model=OpenAIResponsesModel("gpt", gpt.asynchronous), tools=tools)
    await Runner.run(desk, "How many?", session=session, run_config=session.run_config())
    call, output = gpt.requests[1]["input"][-2:]
    assert (set(call), set(output)) == ({"type", "id", "call_id", "name", "arguments"}, {"type", "call_id", "output"})


@pytest.mark.parametrize("streamed", [False, True])
async def test_the_prompt_has_an_approved_calls_result_under_an_output_guardrail_too(session, chat, streamed):
    passing = output_guardrail(lambda context, agent, output: GuardrailFunctionOutput(None, False))
    gpt, tools = Gpt(COUNT, COUNT, "Many."), session.tools([function_tool(counted()[0], needs_approval=True)])
    desk = Agent("desk", model=OpenAIResponsesModel("gpt", gpt.asynchronous), tools=tools, output_guardrails=[passing])
    given = "How many?"
    for _ in range(3):
        options = {"session": session, "run_config": session.run_config()}
        result = Runner.run_streamed(desk, given, **options) if streamed else await Runner.run(desk, given, **options)
        if streamed:
            [event async for event in result.stream_events()]
        given = result.to_state()
        list(map(given.approve, result.interruptions))
    assert [len(outputs(each["input"])) for each in gpt.requests] == [0, 1, 2]
    assert [each.startswith(RESULT_TEXT) for each in outputs(gpt.requests[-1]["input"])] == [True, True]
    assert (len(results(chat)), str(gpt.requests[-1]).count("How many?")) == (2, 1)
