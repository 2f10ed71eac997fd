"""The prompt that `run_config` gives each step."""

import pytest
from agents import (
    Agent,
    GuardrailFunctionOutput,
    OpenAIResponsesModel,
    RunConfig,
    Runner,
    function_tool,
    output_guardrail,
)

from tests.clients.python.agents_sdk.running import ITEMS, outputs
from tests.clients.python.scripted import COUNT, Gpt
from tests.clients.python.support import ARGUMENTS, RESULT_TEXT, counted, results

pytestmark = pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")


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


async def test_an_approved_write_is_one_action_and_stays_with_its_reasoning(session, conversation):
    tool = function_tool(lambda order: "R-1", name_override="issue_refund", needs_approval=True)
    gpt = Gpt([("issue_refund", {"order": "SO-7718"})], "Done.")
    tools = session.tools([tool], allow_repeat=lambda *_: False)
    desk = Agent("desk", model=OpenAIResponsesModel("gpt", gpt.asynchronous), tools=tools)
    paused = await Runner.run(desk, "Refund it", session=session, run_config=session.run_config())
    state = paused.to_state()
    state.approve(paused.interruptions[0])
    await Runner.run(desk, state, session=session, run_config=session.run_config())
    _, reasoning, call, output = gpt.requests[-1]["input"]
    assert (reasoning["type"], call["id"][:3], output["call_id"]) == ("reasoning", "fc_", call["call_id"])
    assert [each["outcome"] for each in conversation.actions()] == ["succeeded"]
