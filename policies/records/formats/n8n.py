"""Reads the `intermediateSteps` of n8n's AI Agent node: each is an `action` and, if its tool ran, an `observation`."""

import re

from policies.exact_json import Json, JsonObject, unwrap
from policies.records.calls import Call, read_arguments
from policies.records.parts import CallRequest, MessagePart, ToolOutput, looks_failed, string

_ERROR_TEXT = re.compile(r"(?:HTTP \d{3} )?There was an error")


def matches(message: JsonObject) -> bool:
    return call_of_step(message) is not None


def read(step: JsonObject) -> list[MessagePart]:
    call_id, call = string(step["action"], "toolCallId") or "", call_of_step(step)
    assert call
    if "observation" not in step:
        return [CallRequest(call_id, call)]
    output = output_in(step["observation"])
    failed = is_error_text(output) or looks_failed(output)
    return [ToolOutput(call_id, call.tool, step["observation"], failed, call)]


def read_block(block: JsonObject) -> list[MessagePart] | None:
    return None  # a step has no blocks


def call_of_step(message: JsonObject) -> Call | None:
    """Returns the call as the model made it, or None if this is no step."""
    action = message.get("action")
    if "role" in message or "type" in message or not isinstance(action, dict):
        return None
    tool, arguments = action.get("tool"), read_arguments(action.get("toolInput"))
    if not (isinstance(tool, str) and tool):
        return None
    if isinstance(arguments, dict):
        # n8n adds the name of an MCP server's tool to its arguments, and moves an argument called `type` to the action.
        arguments = {key: value for key, value in arguments.items() if (key, value) != ("tool", tool)}
        if action.get("type", "tool_call") != "tool_call":
            arguments.setdefault("type", action["type"])
        arguments = {**_stripped_arguments(action), **arguments}
    return Call(tool, arguments)


def _stripped_arguments(action: JsonObject) -> JsonObject:
    """Returns the arguments `id` and `log`, which n8n strips from `toolInput`, from where the step still has them.

    An `id` that equals the call's own is n8n's, not the model's.
    """
    call_id, log = action.get("toolCallId"), action.get("log")
    for call in (call for message in _objects_at(action, "messageLog") for call in _logged_calls(message)):
        if call.get("id") == call_id and isinstance(logged := call.get("args"), dict):
            return {key: logged[key] for key in ("id", "log") if key in logged and logged[key] != call_id}
    # After thinking, or in Gemini's parallel calls, the call is not logged. `log` is then the argument or a caption.
    is_caption = isinstance(log, list) or (isinstance(log, str) and log.startswith("Calling "))
    return {"log": log} if log and "type" in action and not is_caption else {}


def _logged_calls(message: JsonObject) -> list[JsonObject]:
    """Returns a LangChain message's calls, which its serialised form keeps under `kwargs`."""
    return _objects_at(message, "tool_calls") or _objects_at(message.get("kwargs"), "tool_calls")


def _objects_at(parent: Json, key: str) -> list[JsonObject]:
    value = parent.get(key) if isinstance(parent, dict) else None
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def output_in(observation: Json) -> Json:
    """Returns what the tool's node gave, without the one-item list and the `response` field that n8n adds."""
    value = unwrap(observation)
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    return value["response"] if isinstance(value, dict) and value.keys() == {"response"} else value


def is_error_text(output: Json) -> bool:
    return isinstance(output, str) and bool(_ERROR_TEXT.match(output))
