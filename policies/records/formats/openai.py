"""Reads OpenAI's Chat Completions messages, which most other providers and gateways take too."""

from policies.exact_json import JsonObject
from policies.records.parts import MessagePart, first, inner, objects, output, request, role_named, speech, string


def matches(message: JsonObject) -> bool:
    role = None if "parts" in message else message.get("role")  # Gemini's results have these roles too
    is_answer = role == "function" or (role == "tool" and "tool_call_id" in message)
    return is_answer or ("role" in message and bool(message.get("tool_calls") or message.get("function_call")))


def read(message: JsonObject) -> list[MessagePart]:
    if role_named(string(message, "role", "type")) == "tool":
        call_id = string(message, "tool_call_id", "tool_use_id", "call_id", "toolCallId")
        tool, result = string(message, "name", "tool_name", "toolName"), first(message, "content", "output")
        is_error = first(message, "is_error", "isError")
        return [output(call_id, tool, result, status=message.get("status"), is_error=is_error)]
    content = message.get("content")
    if not content:
        content = string(message, "refusal") or string(inner(message, "audio"), "transcript") or content
    return [speech(message, content), *calls_of(message)]


def read_block(block: JsonObject) -> list[MessagePart] | None:
    return None  # its calls and results stand outside its content


def calls_of(message: JsonObject) -> list[MessagePart]:
    found = []
    for each in [*objects(message.get("tool_calls")), inner(message, "function_call")]:
        call = inner(each, "function", "custom") or each
        found += request(string(each, "id"), string(call, "name"), first(call, "arguments", "args", "input"))
    return found
