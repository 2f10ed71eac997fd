"""Reads the items of OpenAI's Responses API, also as the Agents SDKs for Python and JavaScript keep them."""

from dataclasses import replace

from policies.exact_json import Json, JsonObject
from policies.records.calls import Call, read_arguments
from policies.records.parts import (
    ROLES,
    CallRequest,
    MessagePart,
    TurnPart,
    denial,
    first,
    objects,
    output,
    request,
    speech,
    string,
    type_of,
)

_BLOCKS = ("input_text", "output_text", "input_image", "input_file")
_OUTPUT_ENDINGS = ("_call_output", "_call_result")
# The tools that OpenAI runs, whose one item holds the call and its result: the fields of each.
_HOSTED = {
    "mcp_call": ("arguments", "output"),
    "hosted_tool_call": ("arguments", "output"),
    "web_search_call": ("action", "results"),
    "file_search_call": ("queries", "results"),
    "code_interpreter_call": ("code", "outputs"),
    "image_generation_call": ("revised_prompt", "result"),
}


def matches(message: JsonObject) -> bool:
    has_own_blocks = any(type_of(block) in _BLOCKS for block in objects(message.get("content")))
    return "type" in message or has_own_blocks or _is_reference(message)


def read(item: JsonObject) -> list[MessagePart]:
    """Reads one item. The API keeps adding types, so one that is no message counts as the assistant's."""
    if "role" in item or (type_of(item) in ("", *ROLES) and not _is_reference(item)):
        return [speech(item, item.get("content"))]
    if type_of(item) in _HOSTED and (hosted := _hosted(item)):
        return hosted[1:]
    return read_block(item) or [TurnPart("assistant", item.get("content"))]


def read_block(item: JsonObject) -> list[MessagePart] | None:
    """Returns the call or output that an item is. LangChain keeps these items as the blocks of one message."""
    kind, call_id = type_of(item), string(item, "call_id", "callId")
    if kind in _HOSTED:
        return _hosted(item)
    if kind.endswith(_OUTPUT_ENDINGS) or kind == "program_output":
        result = first(item, "output", "result", "content")
        answered, tool = call_id or string(item, "id"), string(item, "name")
        return [output(answered, tool, result, status=item.get("status"), is_error=item.get("is_error"))]
    if kind == "mcp_approval_request":
        return request(string(item, "id"), string(item, "name"), item.get("arguments"), hosted=True)
    if kind == "mcp_approval_response":
        return [] if item.get("approve") else [denial(string(item, "approval_request_id"), string(item, "reason"))]
    if kind == "program":
        return request(call_id, kind, {"code": item.get("code")}, hosted=True)
    if kind in ("function_call", "custom_tool_call") or (kind.endswith("_call") and call_id):
        tool = string(item, "name") or kind.removesuffix("_call")
        arguments = first(item, "arguments", "input", "action", "actions", "operation")
        return request(call_id or string(item, "id"), tool, arguments, hosted=item.get("execution") == "server")
    return [] if kind in ("reasoning", "reasoning_text", "compaction", "mcp_list_tools") else None


def _is_reference(item: JsonObject) -> bool:
    """Returns whether it is an `item_reference` that has left its type out."""
    return "id" in item and not type_of(item) and item.keys().isdisjoint(("role", "content", "parts"))


def _hosted(item: JsonObject) -> list[MessagePart]:
    """Returns the call and its output. Nothing if the request did not ask OpenAI to include the results."""
    given, returned = _HOSTED[type_of(item)]
    result: Json = item.get("error") or item.get(returned)
    if result is None:
        return []
    if returned == "result" and isinstance(result, str):
        result = [{"type": "image", "data": result, "mimeType": f"image/{string(item, 'output_format') or 'png'}"}]
    call_id = string(item, "approval_request_id", "id")
    tool = string(item, "name") or type_of(item).removesuffix("_call")
    arguments = item.get(given) if given in ("arguments", "action") else {given: item.get(given)}
    called = CallRequest(call_id or "", Call(tool, read_arguments(arguments)), hosted=True)
    answer = output(call_id, tool, result, status=item.get("status"), is_error=item.get("error"))
    return [called, replace(answer, call=called.call)]
