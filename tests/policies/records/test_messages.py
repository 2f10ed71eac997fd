from datetime import UTC, datetime

import pytest
from anthropic.types import ThinkingBlock, ToolUseBlock
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.load import dumpd
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage, message_to_dict
from openai.types.chat import ChatCompletionMessage
from openai.types.responses import ResponseFunctionToolCall, ResponseReasoningItem

from policies.records.messages import parts_of, read_message
from policies.records.parts import looks_failed
from policies.records.record import ToolResult, Turn, decode, encode
from policies.records.text import text_of
from policies.records.transcript import PostedMessage, entries_of
from tests.support import answering, calling

AT = datetime(2026, 3, 10, tzinfo=UTC)
ARGUMENTS = {"city": "Hsinchu"}
SPELLED = '{"city": "Hsinchu"}'
QUESTION = {"role": "user", "content": "Rain?"}

LANGCHAIN = [
    HumanMessage("Rain?"),
    AIMessage("", tool_calls=[{"id": "k", "name": "forecast", "args": ARGUMENTS}]),
    ToolMessage("drizzle", tool_call_id="k"),
]
OPENAI_CALL = {"id": "k", "type": "function", "function": {"name": "forecast", "arguments": SPELLED}}
VERCEL = {"toolCallId": "k", "toolName": "forecast"}
TRANSCRIPTS = {
    "openai chat": [
        QUESTION,
        ChatCompletionMessage(role="assistant", tool_calls=[OPENAI_CALL]).model_dump(),
        answering("k", "drizzle"),
    ],
    "openai functions": [
        QUESTION,
        {"role": "assistant", "content": None, "function_call": OPENAI_CALL["function"]},
        {"role": "function", "name": "forecast", "content": "drizzle"},
    ],
    "openai responses": [
        {"type": "message", "role": "user", "content": [{"type": "input_text", "text": "Rain?"}]},
        ResponseReasoningItem(id="r", type="reasoning", summary=[]).model_dump(),
        ResponseFunctionToolCall(
            type="function_call", id="i", call_id="k", name="forecast", arguments=SPELLED
        ).model_dump(),
        {"type": "function_call_output", "call_id": "k", "output": "drizzle"},
    ],
    "anthropic": [
        QUESTION,
        {
            "role": "assistant",
            "content": [
                ThinkingBlock(type="thinking", thinking="hm", signature="s").model_dump(),
                ToolUseBlock(type="tool_use", id="k", name="forecast", input=ARGUMENTS).model_dump(),
            ],
        },
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "k", "content": "drizzle"}]},
    ],
    "langchain model_dump": [message.model_dump() for message in LANGCHAIN],
    "langchain message_to_dict": [message_to_dict(message) for message in LANGCHAIN],
    "langchain dumpd": [dumpd(message) for message in LANGCHAIN],
    "vercel 4": [
        QUESTION,
        {"role": "assistant", "content": [{"type": "tool-call", **VERCEL, "args": ARGUMENTS}]},
        {"role": "tool", "content": [{"type": "tool-result", **VERCEL, "result": "drizzle"}]},
    ],
    "vercel 5": [
        QUESTION,
        {"role": "assistant", "content": [{"type": "tool-call", **VERCEL, "input": ARGUMENTS}]},
        {
            "role": "tool",
            "content": [{"type": "tool-result", **VERCEL, "output": {"type": "text", "value": "drizzle"}}],
        },
    ],
    "vercel ui": [
        {"role": "user", "parts": [{"type": "text", "text": "Rain?"}]},
        {
            "role": "assistant",
            "parts": [
                {
                    "type": "tool-forecast",
                    "toolCallId": "k",
                    "state": "output-available",
                    "input": ARGUMENTS,
                    "output": "drizzle",
                }
            ],
        },
    ],
}


def bodies_of(*messages):
    return [entry.body for entry in entries_of([PostedMessage(each, parts_of(each)) for each in messages], [], AT, 1)]


@pytest.mark.parametrize("runtime", TRANSCRIPTS)
def test_every_runtime_gives_the_same_question_and_result(runtime):
    question, *middle, result = bodies_of(*TRANSCRIPTS[runtime])
    assert (question.role, question.text) == ("user", "Rain?")
    assert [(each.role, each.text) for each in middle] == [("assistant", "")] * len(middle)
    assert (result.tool, result.arguments, result.result, result.is_error) == ("forecast", ARGUMENTS, "drizzle", False)


@pytest.mark.parametrize("runtime", TRANSCRIPTS)
def test_every_message_is_kept_once_and_survives_storage(runtime):
    bodies = bodies_of(*TRANSCRIPTS[runtime])
    assert [body.message for body in bodies if body.message] == TRANSCRIPTS[runtime]
    assert [decode(body.kind, encode(body)) for body in bodies] == bodies


def test_content_is_not_stored_twice():
    [body] = bodies_of({"role": "user", "content": "only once"})
    assert encode(body).count(b"only once") == 1


def test_parallel_results_and_the_text_beside_them_become_records_of_their_own():
    calls = [{"type": "tool_use", "id": id, "name": "forecast", "input": {"city": id}} for id in "ab"]
    results = [{"type": "tool_result", "tool_use_id": id, "content": id * 2} for id in "ba"]
    more = {"type": "text", "text": "and tomorrow?"}
    _, first, second, said = bodies_of(
        {"role": "assistant", "content": calls}, {"role": "user", "content": [*results, more]}
    )
    assert [(each.arguments["city"], each.result) for each in (first, second)] == [("b", "bb"), ("a", "aa")]
    assert (said.role, said.text) == ("user", "and tomorrow?")


def test_a_repeated_call_id_belongs_to_its_latest_call():
    bodies = bodies_of(
        calling(("0", "f", {"n": 1})), answering("0", "a"), calling(("0", "f", {"n": 2})), answering("0", "b")
    )
    assert [body.arguments for body in bodies[1::2]] == [{"n": 1}, {"n": 2}]


def test_one_id_for_two_calls_in_one_turn_pairs_with_neither():
    result = bodies_of(calling(("0", "f", {"n": 1}), ("0", "f", {"n": 2})), answering("0", "a"))[1]
    assert (result.tool, result.arguments) == ("f", None)


def test_an_orphan_is_kept_without_a_call():
    [orphan] = bodies_of(answering("lost", "42"))
    assert (orphan.tool, orphan.arguments, orphan.result) == (None, None, "42")


def test_an_item_of_an_unknown_type_is_kept_as_the_assistants():
    item = {"type": "hologram_call", "frames": [1]}
    assert bodies_of(item) == [Turn("assistant", None, message=item)]


def test_text_leaves_out_thinking_and_marks_images():
    blocks = [
        {"type": "thinking", "thinking": "secret"},
        {"type": "text", "text": "See"},
        {"type": "image_url"},
        {"type": "x"},
    ]
    assert text_of(blocks) == "See\n[image]"


@pytest.mark.parametrize("message", [{}, {"content": "hi"}, {"role": "narrator", "content": "hi"}])
def test_a_message_without_a_known_role_is_refused(message):
    with pytest.raises(ValueError, match="role"):
        parts_of(message)


@pytest.mark.parametrize(
    "message",
    [
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "k", "content": "no", "is_error": True}]},
        ToolMessage("no", tool_call_id="k", status="error").model_dump(),
        {
            "role": "tool",
            "content": [{"type": "tool-result", **VERCEL, "output": {"type": "error-text", "value": "no"}}],
        },
    ],
)
def test_a_result_that_is_marked_as_failed_has_failed(message):
    assert bodies_of(message)[0].is_error


@pytest.mark.parametrize(
    ("result", "failed"),
    [
        ("Error: no such city", True),
        ('{"error": "quota"}', True),
        ([{"type": "text", "text": "Error 500"}], True),
        ('{"error": null, "rows": []}', False),
        ("httpx.ReadTimeoutError: slow", True),
        ("An error occurred while running the tool.", True),
        ("Tool execution was not approved.", True),
        ("Tool 'forecast' timed out after 0.5 seconds.", True),
        ("Errors found: 0", False),
        ('[{"error": "a row"}]', False),
    ],
)
def test_an_unmarked_result_has_failed_if_it_says_so(result, failed):
    assert looks_failed(result) is failed


@pytest.mark.parametrize(
    ("message", "named"),
    [
        ({"role": "user", "text": "Rain?"}, "text"),
        ({"role": "user", "content": None, "prompt": "Rain?"}, "prompt"),
        ({"role": "assistant", "answer": "Wet."}, "answer"),
        ({"id": "r", "choices": [{"message": {"role": "assistant", "content": "Wet."}}]}, "choices"),
        ({"id": "r", "output": [{"type": "message", "role": "assistant", "content": "Wet."}]}, "output"),
        ({"role": "user", "content": [{"type": "utterance", "words": "Rain?"}]}, "utterance"),
        ({"role": "user", "parts": [{"spoken": "Rain?"}]}, "spoken"),
        ({"role": "assistant", "toolCalls": [{"name": "forecast"}]}, "toolCalls"),
        ({"type": "user", "message": QUESTION}, "message"),
        ({"type": "TextMessage", "source": "user", "content": "Rain?"}, "role"),
    ],
)
def test_a_message_that_would_be_left_empty_is_refused_but_opens_if_it_is_stored(message, named):
    with pytest.raises(ValueError, match=named):
        read_message(message)
    assert bodies_of(message)[0].calls == []


@pytest.mark.parametrize(
    "message",
    [
        {"role": "assistant", "content": ""},
        {"role": "assistant", "content": [{"type": "thinking", "thinking": "hm"}]},
        {"role": "assistant", "parts": [{"type": "step-start"}, {"type": "data-weather", "data": {}}]},
        {"role": "model", "parts": [{"text": "hm", "thought": True}]},
        {"role": "model", "parts": None},
        {"role": "assistant", "reasoning_content": "hm"},
        {"role": "assistant", "content": None, "provider_specific_fields": {"finish": "length"}},
        {"type": "reasoning", "summary": [], "content": [{"type": "reasoning_text", "text": "hm"}]},
        {"type": "item_reference", "id": "rs_1"},
    ],
)
def test_a_message_that_says_nothing_is_kept(message):
    assert len(read_message(message)) == 1
    assert bodies_of(message)[0].text == ""


KEYS = "role type content parts data kwargs lc id name tool_calls function arguments output state toolCallId text"
WORDS = "user assistant tool ai tool_use tool_result tool-result function_call_output output-available text"
odd_values = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(WORDS.split()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=5),
)


@given(st.sampled_from(["user", "assistant", "tool"]), st.dictionaries(st.sampled_from(KEYS.split()), odd_values))
def test_a_message_with_a_role_is_stored_whatever_else_it_holds(role, fields):
    message = {**fields, "role": role}
    bodies = bodies_of(message)
    assert decode(bodies[0].kind, encode(bodies[0])).message == message
    assert all(isinstance(body, ToolResult) or isinstance(body.text, str) for body in bodies)


def test_a_message_with_a_role_is_no_langchain_wrapper():
    [part] = parts_of({"role": "user", "content": "hi", "lc": 1, "kwargs": {}, "id": []})
    assert (part.role, part.content) == ("user", "hi")
