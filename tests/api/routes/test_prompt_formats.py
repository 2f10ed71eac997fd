"""The round comes back as it was sent, and is converted into what another provider takes."""

import base64
import io
import json
import re

import pytest
from anthropic.types import MessageParam
from google.genai.types import Content
from openai.types.chat import ChatCompletionMessageParam
from PIL import Image
from pydantic import TypeAdapter

from tests.support import answering, calling, in_seconds, prompt_text

QUESTION = {"role": "user", "content": "Is the depot open?"}


def png(side):
    Image.new("RGB", (side, side)).save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


PICTURE = png(600)
IMAGE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PICTURE}}


def thinking_step(n, content="closed"):
    blocks = [
        {"type": "thinking", "thinking": f"thought{n}", "signature": "sig"},
        {"type": "tool_use", "id": f"toolu_{n}", "name": "get_depot", "input": {"n": n}},
    ]
    result = {"type": "tool_result", "tool_use_id": f"toolu_{n}", "content": content}
    return [{"role": "assistant", "content": blocks}, {"role": "user", "content": [result]}]


ROUNDS = {
    "openai": [
        {
            **calling(("call_a", "get_depot", {"n": 1}), ("call_b", "get_depot", {"n": 2})),
            "reasoning_content": "thought1",
        },
        answering("call_a", "open"),
        answering("call_b", "closed"),
    ],
    "anthropic": thinking_step(1, [IMAGE, {"type": "text", "text": "closed"}]),
    "responses": [
        {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "thought1"},
        {"type": "function_call", "id": "fc_1", "call_id": "call_a", "name": "get_depot", "arguments": '{"n": 1}'},
        {"type": "function_call_output", "call_id": "call_a", "output": "closed"},
    ],
    "gemini": [
        {
            "role": "model",
            "parts": [
                {"text": "thought1", "thought": True},
                {"functionCall": {"name": "get_depot", "args": {"n": 1}}, "thoughtSignature": "c2ln"},
            ],
        },
        {"role": "user", "parts": [{"functionResponse": {"name": "get_depot", "response": {"state": "closed"}}}]},
    ],
}
LISTS = {"openai": "messages", "anthropic": "messages", "responses": "input", "gemini": "contents"}


def messages_of(chat, format, question=None, **fields):
    return chat.context(question, format=format, **fields)["prompt"][LISTS[format]]


def unmarked(messages):
    return json.loads(json.dumps(messages).replace(', "cache_control": {"type": "ephemeral"}', ""))


@pytest.mark.parametrize("format", ROUNDS)
def test_the_round_comes_back_as_sent_and_its_thinking_leaves_with_it(chat, format):
    chat.transcript(QUESTION, *ROUNDS[format])
    sent = ROUNDS[format] if format == "anthropic" else ROUNDS[format][:-1]  # the last holds the notes too
    assert unmarked(messages_of(chat, format))[1 : len(sent) + 1] == sent
    chat.assistant_says("<think>thought2</think>It is shut.")
    later = json.dumps(messages_of(chat, format, "And tomorrow?"))
    assert ("closed" in later, "thought1" in later, "thought2" in later) == (True, False, False)


@pytest.mark.parametrize("stored", ROUNDS)
def test_a_round_is_converted_into_what_each_provider_takes(chat, stored):
    chat.transcript(QUESTION, *ROUNDS[stored])
    for format in set(ROUNDS) - {stored}:
        text = json.dumps(messages := messages_of(chat, format))
        assert ("get_depot" in text, "closed" in text, "thought1" in text) == (True, True, False)
        ids = re.findall(r'"(?:id|call_id|tool_call_id|tool_use_id)": "(.*?)"', text)
        assert ids
        assert all(re.fullmatch("[a-z0-9]{9}", id) and ids.count(id) == 2 for id in ids)
        shape = {"openai": ChatCompletionMessageParam, "anthropic": MessageParam, "gemini": Content}.get(format, dict)
        TypeAdapter(list[shape]).validate_python(messages)


@pytest.mark.parametrize(
    "result",
    [[IMAGE], [{"type": "image", "data": PICTURE, "mimeType": "image/png"}], f"Saved. data:image/png;base64,{PICTURE}"],
)
def test_an_image_goes_as_an_image_at_its_price_and_never_as_text(chat, result):
    chat.user_says("Show me")
    chat.tool_returns("get_screenshot", {}, result)
    for format in ROUNDS:
        context = chat.context(format=format)
        assert prompt_text(context).count(PICTURE) == 1
        assert 600 * 600 / 750 <= context["tokens"]["spent"]["tool_results"] < 600
    assert PICTURE[:40] not in chat.context(format="text")["prompt"]["text"]


def test_an_empty_failure_and_an_unanswered_call_get_a_result(chat):
    use = {"type": "tool_use", "name": "get_depot", "input": {}}
    failure = {"type": "tool_result", "tool_use_id": "a", "content": "", "is_error": True}
    calls = {"role": "assistant", "content": [{**use, "id": "a"}, {**use, "id": "b", "name": "send_mail"}]}
    chat.transcript(QUESTION, calls, {"role": "user", "content": [failure]})
    failed, unanswered, _ = messages_of(chat, "anthropic")[-1]["content"]
    assert (failed["content"], failed["is_error"]) == ("[No output]", True)
    assert "outcome is unknown" in unanswered["content"]


def test_a_call_that_was_posted_twice_is_shown_once(chat):
    call = ("c", "send_mail", {"to": "Acme"})
    chat.transcript(QUESTION, calling(call), calling(call, content="Sending."), answering("c", "sent"))
    assert prompt_text(chat.context()).count("send_mail") == 1


def test_the_cache_mark_stands_on_the_last_block_that_the_next_prompt_repeats(chat):
    chat.transcript(QUESTION, calling(("c", "get_depot", {})), answering("c", "open"))
    result, notes = messages_of(chat, "anthropic")[-1]["content"]
    assert ("cache_control" in result, "cache_control" in notes) == (True, False)


def test_a_round_with_thinking_repeats_each_prompt_exactly_notes_and_all(chat):
    chat.transcript(QUESTION)
    before = unmarked(messages_of(chat, "anthropic"))
    for n in range(3):
        chat.transcript(*thinking_step(n))
        now = unmarked(messages_of(chat, "anthropic"))
        assert now == [*before, *thinking_step(n)]
        before = now


def test_thinking_is_dropped_once_the_prompt_before_it_has_changed(chat):
    chat.exchange("Stock?", "get_stock", {}, "marker7")
    chat.transcript(QUESTION)
    messages_of(chat, "anthropic")
    chat.transcript(*thinking_step(1))
    assert "thought1" in json.dumps(messages_of(chat, "anthropic"))
    after_expiry = json.dumps(messages_of(chat, "anthropic", as_of=in_seconds(400)))
    assert ("marker7" in after_expiry, "thought1" in after_expiry, "toolu_1" in after_expiry) == (False, False, True)


@pytest.mark.parametrize("format", ["openai", "responses"])
def test_a_failure_is_said_in_words_where_the_format_has_no_field_for_it(chat, format):
    call, answer = thinking_step(1, "Order A1, 50 USD")
    answer["content"][0]["is_error"] = True
    chat.transcript(QUESTION, call, answer)
    assert "Error: Order A1, 50 USD" in json.dumps(messages_of(chat, format))


def test_a_retracted_result_leaves_the_message_that_it_came_in(chat):
    ran = {"type": "code_execution_result", "stdout": "98765", "stderr": "", "return_code": 0, "content": []}
    blocks = [
        {"type": "server_tool_use", "id": "srv_1", "name": "code_execution", "input": {"code": "total()"}},
        {"type": "code_execution_tool_result", "tool_use_id": "srv_1", "content": ran},
        {"type": "tool_use", "id": "toolu_1", "name": "get_depot", "input": {}},
    ]
    chat.transcript(QUESTION, {"role": "assistant", "content": blocks}, thinking_step(1)[1])
    assert unmarked(messages_of(chat, "anthropic"))[1]["content"] == blocks
    chat.retract(next(each for each in chat.records() if each.get("tool") == "code_execution"))
    assert "98765" not in json.dumps(messages_of(chat, "anthropic"))


def test_geminis_tool_image_stays_inside_its_response_and_inline_thinking_leaves(chat):
    answer = {"name": "get_depot", "response": {"open": 1}}
    answer["parts"] = [{"inlineData": {"mimeType": "image/png", "data": PICTURE}}]
    chat.transcript(QUESTION, ROUNDS["gemini"][0], {"role": "user", "parts": [{"functionResponse": answer}]})
    [part] = messages_of(chat, "gemini")[-1]["parts"]
    assert (part["functionResponse"]["parts"], part["functionResponse"]["response"]["open"]) == (answer["parts"], 1)
    chat.transcript({"role": "model", "parts": [{"text": "<think>secret</think>Yes"}]})
    assert "secret" not in json.dumps(messages_of(chat, "gemini", "And tomorrow?"))
