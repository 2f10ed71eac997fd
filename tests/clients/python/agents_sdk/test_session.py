"""The OpenAI Agents SDK's `Session`: what is added, and what comes back."""

import pytest
from agents import (
    OpenAIResponsesCompactionSession,
    Runner,
    Session,
    SessionSettings,
    function_tool,
)
from agents.models.chatcmpl_converter import Converter
from factlayer.openai_agents import FactlayerSession

from tests.clients.python.agents_sdk.running import ITEMS, agent, outputs, turn
from tests.clients.python.scripted import COUNT, Gpt
from tests.clients.python.support import ARGUMENTS, RESULT, RESULT_TEXT, answered_by, counted
from tests.support import verdict

pytestmark = pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")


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


async def test_an_outdated_result_comes_back_as_a_stub(session, chat):
    await turn(session, [function_tool(counted()[0])], COUNT, "Many.")
    chat.tool_returns("count_requests", {"market": "Japan"}, RESULT)
    chat.invalidate("count_requests")
    assert ["is left out" in each and "328" not in each for each in outputs(await session.get_items())] == [True] * 2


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
