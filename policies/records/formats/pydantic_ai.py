"""Reads pydantic-ai's requests and responses, as `ModelMessagesTypeAdapter` writes them as JSON."""

from policies.exact_json import Json, JsonObject, as_text
from policies.records.parts import MessagePart, TurnPart, objects, output, request, string

_CALLS = ("tool-call", "builtin-tool-call")
_RETURNS = ("tool-return", "builtin-tool-return")
_BOOKKEEPING = ("thinking", "compaction", "instruction", "instruction-baseline")


def matches(message: JsonObject) -> bool:
    return message.get("kind") in ("request", "response") and "parts" in message and "role" not in message


def read(message: JsonObject) -> list[MessagePart]:
    """Returns a response as one turn, and a request as the system's words, the user's and tools' results."""
    parts = list(objects(message["parts"]))
    if message["kind"] == "response":
        return [TurnPart("assistant", list(map(_as_block, parts)))]
    return [each for part in parts for each in _request_part(part)] or [TurnPart("system", parts)]


def read_block(part: JsonObject) -> list[MessagePart] | None:
    kind, call_id, tool = string(part, "part_kind") or "", string(part, "tool_call_id"), string(part, "tool_name")
    if kind in _CALLS:
        return request(call_id, tool, part.get("args"), hosted=kind != "tool-call")
    if kind in _RETURNS:
        outcome = part.get("outcome")
        return [output(call_id, tool, part.get("content"), status=outcome, is_error=outcome not in (None, "success"))]
    if kind == "retry-prompt" and tool:
        return [output(call_id, tool, part.get("content"), is_error=True)]
    return [] if kind in _BOOKKEEPING or kind.endswith("-delta") or part.get("kind") == "cache-point" else None


def _request_part(part: JsonObject) -> list[MessagePart]:
    """Reads one part. What the framework adds, such as a request to try again, counts as the system's words."""
    if (outputs := read_block(part)) is not None:
        return outputs
    if part.get("part_kind") == "speech":
        return [TurnPart("user", [_as_block(part)])]
    content = part.get("content")
    if part.get("part_kind") == "user-prompt":
        return [TurnPart("user", list(map(_as_block, content)) if isinstance(content, list) else content)]
    return [TurnPart("system", as_text(content))] if content else []


def _as_block(part: Json) -> Json:
    """Returns text and files as other runtimes' blocks have them, and any other part as it is."""
    if not isinstance(part, dict):
        return part
    kind = string(part, "part_kind", "kind")
    if kind == "speech":
        return string(part, "transcript") or part.get("audio")
    if kind in ("text", "text-content", "structured-content"):
        cited = {"citations": part["citations"]} if part.get("citations") else {}
        return {"type": "text", "text": string(part, "content") or "", **cited}
    return part.get("content") if kind == "file" else part
