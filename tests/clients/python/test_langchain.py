import asyncio
import json
from datetime import UTC, datetime

import pytest
from factlayer import FactlayerWarning, InvalidError, UnauthorizedError, remembered
from factlayer.langchain import FactlayerMiddleware
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, PIIMiddleware, ToolRetryMiddleware, wrap_model_call
from langchain.tools import ToolRuntime
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool as as_tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

from tests.clients.python.scripted import COUNT, langchain_model
from tests.clients.python.support import ARGUMENTS, HUGE, RESULT, counted, interruptible, refusing, results
from tests.support import verdict

pytestmark = pytest.mark.filterwarnings("error::factlayer.FactlayerWarning")

THREAD = {"configurable": {"thread_id": "t"}}


def agent(conversation, model, *tools, reuse=("count_requests",), before=(), **options):
    return create_agent(model, tools, middleware=[*before, FactlayerMiddleware(conversation, reuse=reuse)], **options)


def asking(content):
    return {"messages": [{"role": "user", "content": content}]}


def calling(tool, **arguments):
    return {"name": tool, "args": arguments, "id": "1"}


def log(chat):
    return [record.get("role", "tool") for record in chat.records()]


@pytest.mark.parametrize("checkpointer", [None, InMemorySaver()])
def test_each_message_is_stored_once_and_a_reused_result_keeps_its_time(conversation, chat, checkpointer):
    tool, calls = counted()
    desk = agent(conversation, langchain_model(COUNT, "328.", COUNT, "Still 328."), tool, checkpointer=checkpointer)
    desk.invoke(asking("How many?"), THREAD)
    state = desk.invoke(asking("How many was it?"), THREAD)
    first, second = results(chat)
    assert log(chat) == ["user", "assistant", "tool", "assistant"] * 2
    assert (calls, first["queried_at"]) == (["Taiwan"], second["queried_at"])
    assert (list(state), json.loads(state["messages"][-2].content)) == (["messages"], RESULT)


@pytest.mark.parametrize("handle", [0, 1])
async def test_it_works_asynchronously_with_either_client(conversation, async_conversation, chat, handle):
    tool, calls = counted()
    desk = agent([conversation, async_conversation][handle], langchain_model(COUNT, COUNT, "328."), tool)
    await desk.ainvoke(asking("How many?"))
    assert (len(calls), log(chat)) == (1, ["user", "assistant", "tool", "assistant", "tool", "assistant"])


def test_each_prompt_extends_the_one_before_and_the_rounds_own_steps_come_as_they_are(conversation, chat):
    chat.exchange("Which markets are there?", "list_markets", {}, ["Taiwan"], "Only Taiwan.")
    thinking, signed = [{"type": "thinking", "thinking": "Hmm", "signature": "s"}], {"thought_signature": "t"}
    step = AIMessage(thinking, tool_calls=[calling("count_requests", **ARGUMENTS)], additional_kwargs=signed)
    model = langchain_model(step, "328.", "Bye.")
    desk = agent(conversation, model, counted()[0], system_prompt="Be brief.")
    desk.invoke(asking("How many?")), desk.invoke(asking("Thanks"))
    first, second, third = model.prompts
    assert (first[0].text.startswith("Be brief."), first[-2].text) == (True, "Only Taiwan.")
    assert (second[:-2], second[-2].content, second[-2].additional_kwargs) == (first, thinking, signed)
    assert "Hmm" not in str(third)


def test_a_round_that_is_handed_over_is_shown_and_stored_once(conversation, chat):
    made = [calling("count_requests", **ARGUMENTS)]
    for _ in range(2):  # the second time, its messages are rebuilt under new ids
        model = langchain_model("328.")
        handed = [HumanMessage("How many?"), AIMessage("", tool_calls=made), ToolMessage("328", tool_call_id="1")]
        agent(conversation, model).invoke({"messages": handed})
        assert [message.type for message in model.prompts[0][:4]] == ["system", "human", "ai", "tool"]
        assert [message.type for message in model.prompts[0]].count("tool") == 1
    assert log(chat) == ["user", "assistant", "tool", "assistant", "assistant"]


@pytest.mark.parametrize("checkpointer", [None, InMemorySaver()])
def test_a_second_agent_in_one_graph_sees_the_round_once(conversation, chat, checkpointer):
    writer, graph = langchain_model("A report.", "Another."), StateGraph(MessagesState)
    graph.add_node("analyst", agent(conversation, langchain_model(COUNT, "328.", "No news."), counted()[0]))
    graph.add_node("writer", agent(conversation, writer))
    graph = graph.add_edge(START, "analyst").add_edge("analyst", "writer").compile(checkpointer)
    graph.invoke(asking("How many?"), THREAD), graph.invoke(asking("Anything else?"), THREAD)
    for prompt in writer.prompts:
        assert (str(prompt).count("How many?"), [message.type for message in prompt].count("tool")) == (1, 1)
    assert log(chat) == ["user", "assistant", "tool", "assistant", "assistant", "user", "assistant", "assistant"]


def test_an_earlier_history_gives_an_empty_conversation_its_words(conversation):
    model = langchain_model("Lin.")
    agent(conversation, model).invoke({"messages": [("user", "I am Lin"), ("assistant", "Hi."), ("user", "Who am I?")]})
    assert [message.text for message in model.prompts[0][1:3]] == ["I am Lin", "Hi."]


def test_an_expired_result_in_the_checkpoint_does_not_reach_the_model(conversation, chat):
    model = langchain_model(COUNT, "Many.", "Let me see.")
    desk = agent(conversation, model, counted()[0], checkpointer=InMemorySaver())
    desk.invoke(asking("How many?"), THREAD)
    chat.invalidate("count_requests")
    desk.invoke(asking("Put that in three bullet points"), THREAD)
    assert "328" not in "".join(message.text for message in model.prompts[-1])


def test_history_that_the_caller_passes_again_is_not_stored_again(conversation, chat):
    desk = agent(conversation, langchain_model("Hello.", "Bye."))
    desk.invoke(asking("Hi"))
    desk.invoke({"messages": [("user", "Hi"), ("assistant", "Hello."), ("user", "Bye")]})
    assert [record["content"] for record in chat.records()] == ["Hi", "Hello.", "Bye", "Bye."]


@pytest.mark.parametrize(
    "block",
    [
        {"type": "image", "url": "https://a.test/1.png"},
        {"type": "video", "base64": "AAAA", "mime_type": "video/mp4"},
        {"type": "text-plain", "text": "A contract", "mime_type": "text/plain"},
        {"type": "media", "file_uri": "gs://a/1.mp4", "mime_type": "video/mp4"},
        {"type": "hologram", "id": "a kind that is yet to come"},
    ],
)
def test_the_questions_attachment_reaches_the_model_at_every_step(conversation, block):
    model = langchain_model(COUNT, "A cat.")
    agent(conversation, model, counted()[0]).invoke(asking([{"type": "text", "text": "What is it?"}, block]))
    assert [prompt[1].content[1] for prompt in model.prompts] == [block] * 2


def test_one_agent_serves_many_conversations(factlayer):
    tool, calls = counted()
    desk = agent(lambda user: factlayer.conversation(user, "c1"), langchain_model(*[COUNT, "328."] * 3), tool)
    for user in ("ann", "bo", "ann"):
        desk.invoke(asking("How many?"), context=user)
    assert len(calls) == 2


def test_parallel_calls_are_stored_once_and_reuse_is_opt_in(conversation, chat):
    tool, calls = counted()
    model = langchain_model([*COUNT, ("count_requests", {"market": "Japan"})], COUNT, "Done.")
    agent(conversation, model, remembered(reuse=True)(tool), reuse=()).invoke(asking("Compare them"))
    assert (len(calls), log(chat)) == (3, ["user", "assistant", "tool", "tool", "assistant", "tool", "assistant"])


def test_a_result_is_queried_when_its_call_began_and_stored_though_it_ends_the_run(conversation, chat):
    clock = as_tool("clock", description="Now", return_direct=True)(lambda: datetime.now(UTC).isoformat())
    agent(conversation, langchain_model([("clock", {})]), clock).invoke(asking("What time is it?"))
    [record] = results(chat)
    assert datetime.fromisoformat(record["queried_at"]) <= datetime.fromisoformat(record["result"])


def test_a_write_that_raises_still_ends_earlier_results(conversation, chat):
    chat.tool_returns("count_requests", ARGUMENTS, RESULT)
    close = as_tool("close_request", description="Closes one")(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        agent(conversation, langchain_model([("close_request", {})]), close).invoke(asking("Close it"))
    assert verdict(chat.about("count_requests", ARGUMENTS)) == ("requery", "invalidated")


def test_a_call_that_a_person_edited_is_stored_as_it_ran(conversation, chat):
    review = HumanInTheLoopMiddleware({"count_requests": True})
    model = langchain_model(COUNT, "328.")
    desk = agent(conversation, model, counted()[0], before=[review], checkpointer=InMemorySaver())
    desk.invoke(asking("How many?"), THREAD)
    edit = {"type": "edit", "edited_action": {"name": "count_requests", "args": {"market": "Japan"}}}
    desk.invoke(Command(resume={"decisions": [edit]}), THREAD)
    assert [(each["arguments"], each["is_error"]) for each in results(chat)] == [
        (ARGUMENTS, True),
        ({"market": "Japan"}, False),
    ]


def test_what_other_middleware_redacts_is_not_stored(conversation, chat):
    model = langchain_model("Noted.")
    agent(conversation, model, before=[PIIMiddleware("email")]).invoke(asking("I am ann@example.com"))
    assert "ann@" not in str([chat.records(), model.prompts])


def test_with_the_service_down_the_agent_runs_on_its_own_messages(unreachable):
    tool, calls = counted()
    with pytest.warns(FactlayerWarning):
        state = agent(unreachable, langchain_model(COUNT, "328."), tool).invoke(asking("How many?"))
    assert (state["messages"][-1].text, len(calls)) == ("328.", 1)


@pytest.mark.parametrize("checkpointer", [None, InMemorySaver()])
def test_a_turn_is_stored_once_the_service_is_back(client, chat, checkpointer):
    conversation, down = interruptible(client, chat)
    down.append(True)
    desk = agent(conversation, langchain_model(COUNT, "328.", "Bye."), counted()[0], checkpointer=checkpointer)
    with pytest.warns(FactlayerWarning):
        desk.invoke(asking("How many?"), THREAD)
    back_at = datetime.now(UTC)
    down.clear()
    desk.invoke(asking("Thanks"), THREAD)
    assert log(chat) == ["user", "assistant", "tool", "assistant", "user", "assistant"]
    assert datetime.fromisoformat(results(chat)[0]["queried_at"]) < back_at


def test_a_wrong_key_stops_the_run():
    with pytest.raises(UnauthorizedError):
        agent(refusing(401), langchain_model("Hello.")).invoke(asking("Hi"))


def test_a_regenerated_or_edited_turn_ends_with_its_own_question(conversation, chat):
    model = langchain_model("Red.", "Blue.", "Plum.")
    desk = agent(conversation, model, checkpointer=InMemorySaver())
    desk.invoke({"messages": [HumanMessage("Name a colour", id="1")]}, THREAD)
    asked = next(state.config for state in desk.get_state_history(THREAD) if state.next == ("model",))
    desk.invoke(None, asked)
    desk.invoke(None, desk.update_state(asked, {"messages": [HumanMessage("Name a fruit", id="1")]}))
    assert [(len(prompt), prompt[1].text.split()[2]) for prompt in model.prompts] == [(2, "colour")] * 2 + [
        (2, "fruit")
    ]
    assert [each["content"] for each in chat.records() if not each["retracted"]] == ["Name a fruit", "Plum."]


def test_a_result_inside_a_command_is_queried_when_its_call_began(conversation, chat):
    def clock():
        """Now."""
        return Command(update={"messages": [ToolMessage(datetime.now(UTC).isoformat(), tool_call_id="1")]})

    model = langchain_model(AIMessage("", tool_calls=[{"name": "clock", "args": {}, "id": "1"}]), "Now.")
    agent(conversation, model, clock).invoke(asking("What time is it?"))
    [record] = results(chat)
    assert datetime.fromisoformat(record["queried_at"]) <= datetime.fromisoformat(record["result"])


@pytest.mark.parametrize("more", ["command", "artifact"])
def test_a_tool_that_returns_more_than_text_runs_again(conversation, more):
    calls = []

    def count_requests(market: str, runtime: ToolRuntime):
        """Counts."""
        calls.append(market)
        said = ToolMessage("328", tool_call_id=runtime.tool_call_id, artifact=[1] if more == "artifact" else None)
        return Command(update={"messages": [said]}) if more == "command" else said

    for _ in range(2):
        agent(conversation, langchain_model(COUNT, "328."), count_requests).invoke(asking("How many?"))
    assert len(calls) == 2


def test_the_model_sees_what_other_middleware_says_of_an_exception_but_only_its_class_is_stored(conversation, chat):
    def count_requests(market: str):
        """Counts."""
        raise OSError("key=tulip")

    model = langchain_model(COUNT, COUNT, "Sorry.")
    agent(conversation, model, count_requests, before=[ToolRetryMiddleware(max_retries=0)]).invoke(asking("How many?"))
    assert [str(prompt).count("key=tulip") for prompt in model.prompts] == [0, 1, 2]
    assert ([each["result"] for each in results(chat)], "tulip" in str(chat.records())) == (["OSError"] * 2, False)


async def test_runs_that_overlap_in_one_agent_keep_their_own_conversations(factlayer):
    together, note = asyncio.Barrier(2), remembered(name="get_note")(lambda: "A note")

    async def count_requests(market: str):
        """Counts."""
        await together.wait()
        return note()

    model = langchain_model(COUNT, COUNT, "Ok.", "Ok.")
    desk = agent(lambda user: factlayer.conversation(user, "c1"), model, count_requests)
    await asyncio.gather(*(desk.ainvoke(asking(user), context=user) for user in ("ann", "bo")))
    for user in ("ann", "bo"):
        steps = [each.get("tool") or each["content"] for each in factlayer.conversation(user, "c1").records()]
        assert steps == [user, "", "get_note", "count_requests", "Ok."]


def test_a_message_that_is_too_large_does_not_block_the_thread(client, chat):
    export = as_tool("get_export", description="All of it")(lambda: HUGE)
    model = langchain_model([("get_export", {}), *COUNT], "Large.", "Bye.")
    desk = agent(interruptible(client, chat)[0], model, export, counted()[0], checkpointer=InMemorySaver())
    with pytest.warns(FactlayerWarning, match="413"):
        desk.invoke(asking("Export it"), THREAD)
    with pytest.raises(InvalidError):
        desk.invoke(asking(HUGE), THREAD)
    with pytest.warns(FactlayerWarning, match="413"):
        desk.invoke(asking("Thanks"), THREAD)
    assert "could not be stored" in model.prompts[1][-2].text
    assert log(chat) == ["user", "assistant", "tool", "tool", "assistant", "user", "assistant"]


def test_a_new_question_is_stored_though_its_steps_repeat_those_of_the_round_before(conversation, chat):
    for question in ("How many?", "And now?"):
        steps = AIMessage("", tool_calls=[calling("count_requests")]), ToolMessage("328", tool_call_id="1")
        agent(conversation, langchain_model("328.")).invoke({"messages": [question, *steps]})
    assert log(chat) == ["user", "assistant", "tool", "assistant"] * 2


def test_a_handoff_to_the_parent_graph_shows_the_round_once(conversation, chat):
    def transfer_to_billing(runtime: ToolRuntime):
        """Hands over."""
        done = ToolMessage("Handed over.", tool_call_id=runtime.tool_call_id)
        return Command(goto="billing", update={"messages": [runtime.state["messages"][-1], done]}, graph=Command.PARENT)

    billing, graph = langchain_model("Paid."), StateGraph(MessagesState)
    desk = langchain_model(COUNT, [("transfer_to_billing", {})])
    graph.add_node("desk", agent(conversation, desk, counted()[0], transfer_to_billing))
    graph.add_node("billing", agent(conversation, billing))
    graph.add_edge(START, "desk").compile().invoke(asking("Is it paid?"))
    assert [message.type for message in billing.prompts[0]] == ["system", "human", "ai", "tool", "ai", "tool"]
    assert log(chat) == ["user", "assistant", "tool", "assistant", "tool", "assistant"]


def test_what_other_middleware_hides_from_the_model_alone_stays_hidden(conversation):
    @wrap_model_call
    def hiding(request, handler):
        hidden = [each.model_copy(update={"content": each.text.replace("328", "***")}) for each in request.messages]
        return handler(request.override(messages=hidden))

    model = langchain_model(COUNT, "Many.")
    agent(conversation, model, counted()[0], before=[hiding]).invoke(asking("How many?"))
    assert model.prompts[1][-1].text.startswith('{"count": ***}')
