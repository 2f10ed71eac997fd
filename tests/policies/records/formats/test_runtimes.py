"""Each SDK runs against a stand-in for its provider, and the history that it builds is read."""

import json
import threading
from contextlib import contextmanager
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from policies.records.messages import format_of, read_message
from policies.records.record import ToolResult, Turn
from policies.records.transcript import PostedMessage, entries_of

AT = datetime(2026, 3, 10, tzinfo=UTC)


def bodies_of(*messages):
    return [
        entry.body for entry in entries_of([PostedMessage(each, read_message(each)) for each in messages], [], AT, 1)
    ]


def said_in(bodies):
    return [(body.role, body.text) for body in bodies if isinstance(body, Turn) and body.text]


def results_in(bodies):
    return [(body.tool, body.arguments, body.result) for body in bodies if isinstance(body, ToolResult)]


def forecast(city: str) -> str:
    """Tells the weather."""
    return f"drizzle in {city}"


@contextmanager
def provider(*replies):
    """Yields its address, and the list of the requests that it has had."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(replies[len(requests) - 1]).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()


def test_geminis_parallel_calls_without_ids_are_paired_in_order():
    from google import genai

    calls = [{"functionCall": {"name": "forecast", "args": {"city": city}}} for city in ("Hsinchu", "Taipei")]
    steps = [{"text": "hm", "thought": True}, *calls], [{"text": "Wet."}]
    with provider(*({"candidates": [{"content": {"role": "model", "parts": each}}]} for each in steps)) as (url, sent):
        client = genai.Client(api_key="none", http_options={"base_url": url})
        chat = client.chats.create(model="gemini", config={"tools": [forecast]})
        chat.send_message("Rain?")
    dumped = [content.model_dump(mode="json") for content in chat.get_history()]
    for history in dumped, [*sent[-1]["contents"], dumped[-1]]:
        assert set(map(format_of, history)) == {"gemini"}
        assert said_in(bodies := bodies_of(*history)) == [("user", "Rain?"), ("assistant", "Wet.")]
        assert results_in(bodies) == [
            ("forecast", {"city": city}, {"result": forecast(city)}) for city in ("Hsinchu", "Taipei")
        ]


@pytest.mark.parametrize("role", ["user", "function", "tool"])
def test_geminis_result_is_read_under_any_role(role):
    called = {"role": "model", "parts": [{"functionCall": {"name": "forecast", "args": {}}}]}
    answered = {"role": role, "parts": [{"functionResponse": {"name": "forecast", "response": {"mm": 3}}}]}
    assert results_in(bodies_of(called, answered)) == [("forecast", {}, {"mm": 3})]


def test_the_steps_of_a_gemini_interaction_are_read():
    from google.genai import interactions

    steps = [
        interactions.UserInputStep(content=[{"type": "text", "text": "Rain?"}]),
        interactions.ThoughtStep(summary=[{"type": "text", "text": "hm"}]),
        interactions.FunctionCallStep(id="k", name="forecast", arguments={"city": "Hsinchu"}),
        interactions.FunctionResultStep(call_id="k", result="drizzle"),
        interactions.CodeExecutionCallStep(id="c", arguments={"code": "sum()"}),
        interactions.CodeExecutionResultStep(call_id="c", result="48213"),
        interactions.ModelOutputStep(content=[{"type": "text", "text": "Wet."}]),
    ]
    bodies = bodies_of(*(step.model_dump(mode="json") for step in steps))
    assert said_in(bodies) == [("user", "Rain?"), ("assistant", "Wet.")]
    assert results_in(bodies) == [
        ("forecast", {"city": "Hsinchu"}, "drizzle"),
        ("code_execution", {"code": "sum()"}, "48213"),
    ]


def test_bedrocks_messages_are_read_as_botocore_sends_them():
    from botocore.session import Session

    blocks = [
        {"reasoningContent": {"reasoningText": {"text": "hm"}}},
        {"text": "It is "},
        {"citationsContent": {"content": [{"text": "March"}], "citations": [{"title": "Calendar"}]}},
        {"text": "."},
        {"toolUse": {"toolUseId": "k", "name": "forecast", "input": {"city": "Hsinchu"}}},
    ]
    asked = [{"guardContent": {"text": {"text": "Rain?"}}}, {"image": {"format": "png", "source": {"bytes": b"sky"}}}]
    answer = [{"toolResult": {"toolUseId": "k", "content": [{"json": {"mm": 3}}]}}, {"cachePoint": {"type": "default"}}]
    with provider({"output": {"message": {"role": "assistant", "content": blocks}}}, {}) as (url, sent):
        keys = {"aws_access_key_id": "none", "aws_secret_access_key": "none"}
        client = Session().create_client("bedrock-runtime", "us-east-1", endpoint_url=url, **keys)
        messages = [{"role": "user", "content": asked}]
        messages.append(client.converse(modelId="m", messages=messages)["output"]["message"])
        client.converse(modelId="m", messages=[*messages, {"role": "user", "content": answer}])
    history = sent[-1]["messages"]
    assert set(map(format_of, history)) == {"bedrock"}
    question, said, result = bodies_of(*history)
    assert (question.text, said.text) == ("Rain?\n[image]", "It is March.")
    assert results_in([result]) == [("forecast", {"city": "Hsinchu"}, {"mm": 3})]


async def test_a_pydantic_ai_run_is_read():
    from pydantic_ai import Agent, BinaryContent
    from pydantic_ai.messages import ModelResponse, TextPart, ThinkingPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    steps = [
        [ToolCallPart("forecast", {"town": "Hsinchu"})],
        [ThinkingPart("hm"), ToolCallPart("forecast", '{"city": "Hsinchu"}')],
        [TextPart("Wet.")],
    ]
    agent = Agent(FunctionModel(lambda *_: ModelResponse(steps.pop(0))), system_prompt="Be brief.", tools=[forecast])
    run = await agent.run(["Rain?", BinaryContent(b"sky", media_type="image/png")])
    history = json.loads(run.all_messages_json())
    assert set(map(format_of, history)) == {"pydantic_ai"}
    bodies = bodies_of(*history)
    assert said_in(bodies) == [("system", "Be brief."), ("user", "Rain?\n[image]"), ("assistant", "Wet.")]
    assert [body.is_error for body in bodies if isinstance(body, ToolResult)] == [True, False]
    assert results_in(bodies)[1] == ("forecast", {"city": "Hsinchu"}, "drizzle in Hsinchu")


def test_anthropics_web_search_gives_its_quotes_and_no_ciphertext():
    from anthropic.types import Message

    page = {"type": "web_search_result", "url": "https://example.com", "title": "Tower"}
    cited = {**page, "type": "web_search_result_location", "cited_text": "508 metres", "encrypted_index": "xx"}
    content = [
        {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "tower"}},
        {"type": "web_search_tool_result", "tool_use_id": "s", "content": [{**page, "encrypted_content": "xx"}]},
        {"type": "text", "text": "It is "},
        {"type": "text", "text": "508 m", "citations": [cited]},
        {"type": "text", "text": " tall."},
    ]
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = Message(id="m", type="message", role="assistant", model="claude", content=content, usage=usage)
    called, result, answer = bodies_of(dumped := message.model_dump())
    assert (format_of(dumped), [each.hosted for each in called.calls]) == ("anthropic", [True])
    assert (result.tool, result.result) == ("web_search", [{**page, "page_age": None, "cited_text": ["508 metres"]}])
    assert answer.text == "It is 508 m tall."


def hosted_code():
    from langchain_core.messages import AIMessage
    from openai.types.responses import ResponseCodeInterpreterToolCall

    logs = [{"type": "logs", "logs": "48213"}]
    item = ResponseCodeInterpreterToolCall(
        type="code_interpreter_call", id="c", code="sum()", container_id="n", status="completed", outputs=logs
    ).model_dump()
    blocks = [
        {"type": "server_tool_call", "id": "c", "name": "code_interpreter", "args": {"code": "sum()"}},
        {"type": "server_tool_result", "tool_call_id": "c", "status": "success", "output": logs},
    ]
    ran = {"codeExecutionResult": {"outcome": "OUTCOME_OK", "output": "48213"}}
    return [
        item,
        AIMessage([item]).model_dump(),
        AIMessage(blocks).model_dump(),
        {"role": "model", "parts": [{"executableCode": {"language": "PYTHON", "code": "sum()"}}, ran]},
    ]


def test_code_that_a_provider_ran_gives_a_result():
    for message in hosted_code():
        [(_, arguments, result)] = results_in(bodies_of(message))
        assert arguments == {"code": "sum()"}
        assert "48213" in str(result)


CALL = {"toolCallId": "k", "toolName": "delete", "input": {"id": 3}}
ASKED = {
    "role": "assistant",
    "content": [{"type": "tool-call", **CALL}, {"type": "tool-approval-request", "approvalId": "p", "toolCallId": "k"}],
}
REFUSED = {"type": "tool-approval-response", "approvalId": "p", "approved": False, "reason": "not now"}
APPROVAL = {"id": "p", "approved": False, "reason": "not now"}
MCP_ASKED = {"type": "mcp_approval_request", "id": "k", "name": "delete", "arguments": '{"id": 3}'}


def vercel_result(**output):
    return {"type": "tool-result", "toolCallId": "k", "toolName": "delete", "output": output}


@pytest.mark.parametrize(
    "messages",
    [
        [ASKED, {"role": "tool", "content": [REFUSED]}],
        [ASKED, {"role": "tool", "content": [REFUSED, vercel_result(type="error-text", value="not now")]}],
        [ASKED, {"role": "tool", "content": [vercel_result(type="execution-denied", reason="not now")]}],
        [ASKED, {"role": "tool", "tool_call_id": "k", "content": "not now", "status": "denied"}],
        [ASKED, {"type": "tool", "tool_call_id": "k", "content": "User rejected the tool call with reason: not now"}],
        [
            {
                "role": "assistant",
                "parts": [{"type": "dynamic-tool", **CALL, "state": "output-denied", "approval": APPROVAL}],
            }
        ],
        [
            MCP_ASKED,
            {"type": "mcp_approval_response", "approval_request_id": "k", "approve": False, "reason": "not now"},
        ],
    ],
)
def test_a_denial_is_one_failed_result_of_its_call(messages):
    _, result = bodies_of(*messages)
    assert (result.tool, result.arguments, result.tool_call_id) == ("delete", {"id": 3}, "k")
    assert (result.denied, result.is_error, "not now" in result.result) == (True, True, True)


def test_a_denial_without_a_reason_is_stored_once_too():
    restated = vercel_result(type="error-text", value="Tool call execution denied.")
    _, result = bodies_of(ASKED, {"role": "tool", "content": [{**REFUSED, "reason": None}, restated]})
    assert (result.tool, result.denied) == ("delete", True)


def test_an_approval_is_neither_a_result_nor_a_question():
    approved = {"role": "tool", "content": [{**REFUSED, "approved": True}]}
    mcp_approved = {"type": "mcp_approval_response", "approval_request_id": "k", "approve": True}
    assert [(body.role, body.text) for body in bodies_of(approved, mcp_approved)] == [("assistant", "")] * 2


@pytest.mark.parametrize(
    "messages",
    [
        [
            {"type": "function_call", "callId": "k", "name": "forecast", "arguments": "{}"},
            {"type": "function_call_result", "callId": "k", "status": "completed", "output": "drizzle"},
        ],
        [
            {
                "role": "assistant",
                "content": "",
                "toolInvocations": [
                    {"state": "result", "toolCallId": "k", "toolName": "forecast", "args": {}, "result": "drizzle"}
                ],
            }
        ],
    ],
    ids=["agents sdk for javascript", "vercel 4 ui"],
)
def test_other_spellings_are_read(messages):
    assert results_in(bodies_of(*messages)) == [("forecast", {}, "drizzle")]
