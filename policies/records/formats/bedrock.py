"""Reads the messages of Amazon Bedrock's Converse API, whose blocks have one key and no `type`."""

from policies.exact_json import Json, JsonObject, as_text
from policies.records.parts import MessagePart, inner, objects, output, request, speech, string, type_of

_SILENT_BLOCKS = ("reasoningContent", "cachePoint", "toolAddition", "toolRemoval")


def matches(message: JsonObject) -> bool:
    blocks = objects(message.get("content"))
    return message.get("role") in ("user", "assistant", "system") and any("type" not in block for block in blocks)


def read(message: JsonObject) -> list[MessagePart]:
    return [speech(message, message["content"])]


def read_block(block: JsonObject) -> list[MessagePart] | None:
    if call := inner(block, "toolUse"):
        hosted = type_of(call) == "server_tool_use"
        return request(string(call, "toolUseId"), string(call, "name"), call.get("input"), hosted=hosted)
    if answer := inner(block, "toolResult"):
        return [output(string(answer, "toolUseId"), None, _result(answer.get("content")), status=answer.get("status"))]
    return [] if any(key in block for key in _SILENT_BLOCKS) else None


def _result(content: Json) -> Json:
    """Returns the value that the tool gave, if it gave one, and else blocks as other providers spell them."""
    blocks = list(objects(content))
    values = [block.get("json", block.get("text")) for block in blocks]
    if len(values) == 1 and values[0] is not None:
        return values[0]
    pairs = zip(blocks, values, strict=True)
    return [block if value is None else {"type": "text", "text": as_text(value)} for block, value in pairs] or content
