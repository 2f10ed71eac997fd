"""Reads the `intermediateSteps` of n8n's AI Agent node: each is an `action` and, if its tool ran, an `observation`."""

import re

from policies.exact_json import Json, JsonObject, unwrap
from policies.reuse.tools import Call, read_arguments

_ERROR_TEXT = re.compile(r"(?:HTTP \d{3} )?There was an error")


def call_of_step(message: JsonObject) -> Call | None:
    """The call as the model made it. None if this is no step."""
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
    return Call(tool, arguments)


def output_in(observation: Json) -> Json:
    """What the tool's node gave, out of the list of one item, and the `response` field, that n8n wraps it in."""
    value = unwrap(observation)
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    return value["response"] if isinstance(value, dict) and value.keys() == {"response"} else value


def is_error_text(output: Json) -> bool:
    return isinstance(output, str) and bool(_ERROR_TEXT.match(output))
