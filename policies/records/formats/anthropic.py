"""Reads Anthropic's Messages, with the blocks of its own tools and of MCP servers."""

from dataclasses import replace

from policies.exact_json import Json, JsonObject
from policies.records.parts import MessagePart, ToolOutput, objects, output, request, speech, string, type_of

_SILENT_BLOCKS = ("thinking", "redacted_thinking", "fallback", "tool_addition", "tool_removal", "mcp_tool_listing")


def matches(message: JsonObject) -> bool:
    blocks = objects(message.get("content"))
    return "role" in message and ("stop_reason" in message or any(map(_is_own_block, blocks)))


def read(message: JsonObject) -> list[MessagePart]:
    return [speech(message, message.get("content"))]


def read_block(block: JsonObject) -> list[MessagePart] | None:
    kind = type_of(block)
    if kind in ("tool_use", "server_tool_use", "mcp_tool_use"):
        return request(string(block, "id"), string(block, "name"), block.get("input"), hosted=kind != "tool_use")
    if kind in ("tool_result", "mcp_tool_result"):
        return [output(string(block, "tool_use_id"), None, block.get("content"), is_error=block.get("is_error"))]
    if kind.endswith("_tool_result") and "tool_use_id" in block:
        result = _without_ciphertext(block.get("content"))
        is_error = isinstance(result, dict) and type_of(result).endswith("_error")
        return [output(string(block, "tool_use_id"), None, result, is_error=is_error)]
    return [] if kind in _SILENT_BLOCKS else None


def quotes_in(blocks: Json) -> dict[str, list[str]]:
    """Returns what the answer's citations quote from each web page."""
    quotes: dict[str, list[str]] = {}
    for citation in (each for block in objects(blocks) for each in objects(block.get("citations"))):
        if (url := string(citation, "url")) and (text := string(citation, "cited_text")):
            quotes.setdefault(url, []).append(text)
    return quotes


def with_quotes(searched: ToolOutput, quotes: dict[str, list[str]]) -> ToolOutput:
    """Moves each page's quotes into a web search's result. The rest of a page is encrypted."""
    pages = [page for page in objects(searched.result) if type_of(page) == "web_search_result"]
    quoted = [{**page, "cited_text": quotes.pop(string(page, "url") or "", [])} for page in pages]
    return replace(searched, result=quoted) if pages else searched


def _is_own_block(block: JsonObject) -> bool:
    is_own_type = type_of(block) == "container_upload" or read_block(block) is not None
    return is_own_type or ("type" in block and ("source" in block or "citations" in block))


def _without_ciphertext(result: Json) -> Json:
    """Returns a result without its encrypted fields, which only the provider can read. The message keeps them."""
    if isinstance(result, list):
        return [_without_ciphertext(each) for each in result]
    if isinstance(result, dict):
        return {key: value for key, value in result.items() if not key.startswith("encrypted_")}
    return result
