"""Reads the steps of Gemini's Interactions API."""

from policies.exact_json import JsonObject
from policies.records.parts import MessagePart, TurnPart, TurnRole, output, request, string, type_of

_SPEAKERS: dict[str, TurnRole] = {"user_input": "user", "system_input": "system", "model_output": "assistant"}
_HOSTED_TOOLS = ("code_execution", "google_maps", "google_search", "mcp_server_tool", "retrieval", "url_context")
_RESULTS = {f"{tool}_result" for tool in (*_HOSTED_TOOLS, "function", "file_search")}
_CALLS = {f"{tool}_call" for tool in _HOSTED_TOOLS}


def matches(message: JsonObject) -> bool:
    return "role" not in message and (type_of(message) in _SPEAKERS or read_block(message) is not None)


def read(step: JsonObject) -> list[MessagePart]:
    return read_block(step) or [TurnPart(_SPEAKERS.get(type_of(step), "assistant"), step.get("content"))]


def read_block(step: JsonObject) -> list[MessagePart] | None:
    """Returns the call or the result that a step is. The API's first version had them as a turn's blocks."""
    kind, tool = type_of(step), string(step, "name")
    if kind == "function_call" and step.keys().isdisjoint(("call_id", "callId")):  # OpenAI's has one
        return request(string(step, "id"), tool, step.get("arguments"))
    if kind in _CALLS:
        return request(string(step, "id"), tool or kind.removesuffix("_call"), step.get("arguments"), hosted=True)
    if kind in _RESULTS and "call_id" in step:
        return [output(string(step, "call_id"), tool, step.get("result"), is_error=step.get("is_error"))]
    return [] if kind == "thought" else None
