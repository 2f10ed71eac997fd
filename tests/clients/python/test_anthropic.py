from datetime import UTC, datetime

import pytest
from anthropic import beta_async_tool, beta_tool
from factlayer import FactlayerWarning, remembered
from factlayer.anthropic import AsyncMemoryTool, MemoryTool, arun_turn, run_turn

from tests.clients.python.scripted import COUNT, Claude
from tests.clients.python.support import ARGUMENTS, RESULT, RESULT_TEXT, counted, interruptible, results
from tests.support import verdict

pytestmark = pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")

MODEL = {"model": "claude-scripted", "max_tokens": 100}
NOTE = [("memory", {"command": "create", "path": "/memories/a.md", "file_text": "Deploy on Mondays."})]
VIEW = [("memory", {"command": "view", "path": "/memories/a.md"})]


def text(words):
    return {"type": "text", "text": words}


def turn(conversation, *steps, question="How many?", **options):
    claude = Claude(*steps)
    claude.reply = run_turn(claude.sync, conversation, question, **MODEL, **options)
    return claude


def without_cache_marks(value):
    if isinstance(value, dict):
        return {key: without_cache_marks(child) for key, child in value.items() if key != "cache_control"}
    return list(map(without_cache_marks, value)) if isinstance(value, list) else value


def test_each_request_only_adds_to_the_one_before_and_keeps_its_thinking(conversation, chat):
    chat.exchange("Which markets are there?", "list_markets", {}, ["Taiwan"], "Only Taiwan.")
    claude = turn(conversation, COUNT, COUNT, "328.", tools=[beta_tool(counted()[0])], system="Be brief.")
    first, second, third = without_cache_marks(claude.requests)
    for earlier, later in (first, second), (second, third):
        assert {**later, "messages": later["messages"][:-2]} == earlier
    assert (first["system"][0]["text"], "Only Taiwan." in str(first["messages"])) == ("Be brief.", True)
    assert [set(third["messages"][at]["content"][0]) for at in (-4, -2)] == [{"type", "thinking", "signature"}] * 2


@pytest.mark.parametrize("asynchronous", [False, True])
async def test_replies_are_streamed_and_stored_whole(conversation, chat, asynchronous):
    claude, events = Claude([("no_such_tool", ARGUMENTS)], "328."), []
    if asynchronous:
        reply = await arun_turn(claude.asynchronous, conversation, "How many?", on_event=events.append, **MODEL)
    else:
        reply = run_turn(claude.sync, conversation, "How many?", on_event=events.append, **MODEL)
    assert ([event.text for event in events if event.type == "text"], reply.content[0].text) == (list("328."), "328.")
    assert set(claude.requests[1]["messages"][1]["content"][1]) == {"type", "id", "name", "input"}
    assert (results(chat)[0]["arguments"], chat.records()[-1]["content"]) == (ARGUMENTS, [text("328.")])


@pytest.mark.parametrize(("given", "sent"), [({}, "c_1"), ({"container": {"skills": []}}, {"skills": [], "id": "c_1"})])
def test_a_call_from_claudes_code_is_answered_in_its_container_with_results_alone(conversation, given, sent):
    caller = {"type": "code_execution_20250825", "tool_id": "srvtoolu_1"}
    call = {"type": "tool_use", "id": "t1", "name": "count_requests", "input": ARGUMENTS, "caller": caller}
    container = {"id": "c_1", "expires_at": "2030-01-01T00:00:00Z"}
    step = {"content": [call], "stop_reason": "tool_use", "container": container}
    claude = turn(conversation, step, "328.", tools=[beta_tool(counted()[0])], **given)
    assert claude.requests[1]["container"] == sent
    assert claude.requests[1]["messages"][-1]["content"] == claude.last_results() != []


def test_claude_sees_an_exceptions_message_but_it_is_not_stored(conversation, chat):
    def count_requests(market: str):
        raise OSError("https://crm.test/?key=tulip")

    claude = turn(conversation, COUNT, "Sorry.", tools=[beta_tool(count_requests)])
    assert ("tulip" in claude.last_results()[0]["content"], "tulip" in str(chat.records())) == (True, False)


@pytest.mark.parametrize(
    "block",
    [
        {"type": "container_upload", "file_id": "file_1"},
        {"type": "search_result", "source": "https://a.test", "title": "A", "content": [text("Tea")]},
        {"type": "hologram", "id": "a kind that is yet to come"},
    ],
)
def test_the_questions_attachment_is_sent_at_every_step(conversation, block):
    claude = turn(conversation, COUNT, "Ok.", question=[block, text("What is it?")], tools=[beta_tool(counted()[0])])
    assert [without_cache_marks(each["messages"][0]["content"][0]) for each in claude.requests] == [block] * 2


def test_a_reused_result_keeps_its_time_and_a_remembered_function_is_stored_once(conversation, chat):
    tool, calls = counted()
    for _ in range(2):
        claude = turn(conversation, COUNT, "328.", tools=[beta_tool(remembered(tool))], reuse=["count_requests"])
    first, second = results(chat)
    assert (calls, first["queried_at"]) == (["Taiwan"], second["queried_at"])
    assert (claude.last_results()[0]["content"], claude.reply.content[0].text) == (RESULT_TEXT, "328.")
    assert "signature" not in str(claude.requests[0])


async def test_the_loop_and_the_memory_tool_work_asynchronously(async_conversation):
    calls = []

    @beta_async_tool
    async def count_requests(market: str) -> str:
        calls.append(market)
        return "328"

    claude, tools = Claude(COUNT, NOTE, [*COUNT, *VIEW], "328."), [count_requests, AsyncMemoryTool(async_conversation)]
    await arun_turn(
        claude.asynchronous, async_conversation, "How many?", tools=tools, reuse=["count_requests"], **MODEL
    )
    count, note = claude.last_results()
    assert (calls, count["content"], note["content"].endswith("Deploy on Mondays.")) == (["Taiwan"], "328", True)


def test_a_result_is_queried_when_its_call_began(conversation, chat):
    turn(conversation, [("clock", {})], "Now.", tools=[beta_tool(lambda: datetime.now(UTC).isoformat(), name="clock")])
    [record] = results(chat)
    assert datetime.fromisoformat(record["queried_at"]) <= datetime.fromisoformat(record["result"])


def test_failures_go_to_the_model_and_are_stored_as_failed(conversation, chat):
    tools = [beta_tool(lambda market: 1 / 0, name="count_requests")]
    claude = turn(conversation, [*COUNT, ("no_such_tool", {})], "Sorry.", tools=tools)
    assert [block["is_error"] for block in claude.last_results()] == [True, True]
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "failed_before")


def test_a_note_in_the_memory_tool_does_not_end_the_conversations_results(conversation, chat):
    chat.tool_returns("count_requests", ARGUMENTS, RESULT)
    claude = turn(conversation, NOTE, NOTE, "Noted.", tools=[MemoryTool(conversation)])
    assert claude.requests[0]["tools"][0] == {"type": "memory_20250818", "name": "memory"}
    assert claude.last_results()[0]["is_error"]
    assert (verdict(chat.about("count_requests", ARGUMENTS)), conversation.actions()) == (("reuse", "fresh"), [])


def test_looking_at_the_memory_tools_files_again_is_no_repeated_write(conversation):
    claude = Claude(*[[("memory", {"command": "view", "path": "/memories"})]] * 2, "Nothing.")
    options = {"tools": [MemoryTool(conversation)], "allow_repeat": lambda *_: False}
    run_turn(claude.sync, conversation, "What do you know?", model="claude", max_tokens=99, **options)
    assert "Not run" not in str(claude.requests[-1])


def test_the_memory_tool_works_in_the_sdks_own_runner(conversation):
    claude = Claude(NOTE, [*VIEW, *NOTE], "Done.")
    messages = [{"role": "user", "content": "Remember"}]
    claude.sync.beta.messages.tool_runner(tools=[MemoryTool(conversation)], messages=messages, **MODEL).until_done()
    viewed, refused = claude.last_results()
    assert (viewed["content"].endswith("Deploy on Mondays."), refused["is_error"]) == (True, True)


def test_a_paused_turn_is_resumed_and_the_questions_image_is_sent(conversation):
    image = {"type": "image", "source": {"type": "url", "url": "https://a.test/1.png"}}
    search = {"type": "web_search_20250305", "name": "web_search"}
    paused = {"content": [{"type": "text", "text": "Searching."}], "stop_reason": "pause_turn"}
    claude = turn(conversation, paused, "A cat.", question=[{"type": "text", "text": "What?"}, image], tools=[search])
    asked, resumed = claude.requests[1]["messages"]
    assert (without_cache_marks(asked["content"][1]), resumed["content"], claude.requests[1]["tools"][:1]) == (
        image,
        paused["content"],
        [search],
    )


def test_it_stops_after_max_steps(conversation):
    tool, calls = counted()
    claude = turn(conversation, COUNT, COUNT, tools=[beta_tool(tool)], max_steps=2)
    assert (len(calls), claude.reply.stop_reason) == (1, "tool_use")


def test_a_turn_goes_on_through_an_outage_and_its_steps_are_stored_afterwards(client, chat):
    conversation, down = interruptible(client, chat)
    tool, calls = counted()
    tools = [beta_tool(tool), beta_tool(lambda: down.append(True), name="close_request")]
    with pytest.warns(FactlayerWarning):
        claude = turn(conversation, COUNT, [("close_request", {})], COUNT, "327.", tools=tools, reuse="count_requests")
    assert (claude.reply.content[0].text, len(calls)) == ("327.", 2)
    down.clear()
    steps = [record.get("tool") or record["role"] for record in conversation.records()]
    assert steps[::2] == ["user", "count_requests", "close_request", "count_requests"]
    assert steps[1::2] == ["assistant"] * 4


def test_a_question_that_does_not_fit_the_budget_is_warned_of(conversation):
    with pytest.warns(FactlayerWarning, match="max_tokens"):
        turn(conversation, "Well.", question="Sum this up. " * 400, budget={"max_tokens": 600})


def test_a_loop_inside_a_tool_does_not_pass_an_old_value_off_as_that_tools_new_one(conversation, chat):
    chat.tool_returns("count_requests", ARGUMENTS, RESULT)
    tool, calls = counted()

    @remembered
    def get_report():
        turn(conversation, COUNT, "328.", tools=[beta_tool(tool)], reuse=["count_requests"])

    with conversation.active():
        get_report()
    assert calls == ["Taiwan"]


def test_an_asynchronous_client_is_refused_by_the_synchronous_loop(conversation):
    with pytest.raises(TypeError, match="arun_turn"):
        run_turn(Claude().asynchronous, conversation, "Hi", **MODEL)
