"""Reads LangChain's messages, as `model_dump`, `message_to_dict` or `dumpd` gives them."""

from policies.exact_json import JsonObject, as_text
from policies.records.formats import openai
from policies.records.parts import ROLES, MessagePart, inner, output, request, string, type_of

_SILENT_BLOCKS = ("reasoning_content", "invalid_tool_call", "tool_call_chunk", "server_tool_call_chunk")


def matches(message: JsonObject) -> bool:
    if "role" in message:
        return type_of(message) == "chat"
    fields, kind = _unwrapped(message)
    return bool(string(fields, "role")) or kind.removesuffix("Chunk").removesuffix("Message").lower() in ROLES


def read(message: JsonObject) -> list[MessagePart]:
    """Reads the fields inside the wrapper, which are those of OpenAI's messages."""
    fields, kind = _unwrapped(message)
    return openai.read({**inner(fields, "additional_kwargs"), **fields, "role": string(fields, "role") or kind})


def read_block(block: JsonObject) -> list[MessagePart] | None:
    kind = type_of(block)
    if kind in ("tool_call", "server_tool_call"):
        return request(string(block, "id"), string(block, "name"), block.get("args"), hosted=kind != "tool_call")
    if kind == "server_tool_result":
        result = block.get("output", block.get("extras"))
        return [output(string(block, "tool_call_id"), None, result, status=block.get("status"))]
    return [] if kind in (*_SILENT_BLOCKS, "non_standard") else None


def _unwrapped(message: JsonObject) -> tuple[JsonObject, str]:
    """Returns the object that holds the fields, and the message's type or class."""
    if "role" in message:
        return message, type_of(message)
    if "lc" in message and isinstance(path := message.get("id"), list) and path and "data" not in message:
        return inner(message, "kwargs"), as_text(path[-1])
    return inner(message, "data") or message, type_of(message)
