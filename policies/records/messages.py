"""Reads a message of any runtime into turns, calls and tool outputs. `formats/` knows each runtime's shape."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from policies.exact_json import Json, JsonObject
from policies.records.formats import READERS, Format, anthropic, vercel
from policies.records.parts import CallRequest, MessagePart, ToolOutput, TurnPart, inner, string
from policies.records.text import block_text, text_of

# Where runtimes that are not read here put a message's words or calls.
_FOREIGN_FIELDS = (
    *("text", "message", "messages", "body", "value", "data", "kwargs", "blocks", "contents", "items"),
    *("toolCalls", "images"),
)
# What a message that has no content at all may still hold. Any other field may be its words.
_LABEL_FIELDS = ("role", "type", "id", "name", "reasoning", "reasoning_content", "reasoning_details", "thinking")


def format_of(message: JsonObject) -> Format:
    """Returns which runtime's shape a message has. Plain text under a role suits them all, and counts as OpenAI's."""
    return next((name for name, reader in READERS.items() if reader.matches(message)), "openai")


def read_message(message: JsonObject) -> list[TurnPart | ToolOutput]:
    """Returns the parts of a message that is being posted. Raises ValueError if none of it is understood."""
    parts = _read(message)
    if all(isinstance(part, TurnPart) for part in parts):
        _check_understood(message, [part for part in parts if isinstance(part, TurnPart)])
    return [part for part in parts if not isinstance(part, CallRequest)]


def parts_of(message: JsonObject) -> list[TurnPart | ToolOutput]:
    """Returns what a stored message holds, in order and never nothing."""
    return [part for part in _read(message) if not isinstance(part, CallRequest)]


def calls_in(message: JsonObject) -> list[CallRequest]:
    parts = _read(message)
    if not (isinstance(parts[0], TurnPart) and parts[0].role == "assistant"):
        return []
    calls = [part for part in parts if isinstance(part, CallRequest)]
    distinct = {each if each.id else index: each for index, each in enumerate(calls)}
    return vercel.with_approval_ids(list(distinct.values()), message)


def _check_understood(message: JsonObject, said: list[TurnPart]) -> None:
    format = format_of(message)
    fields = inner(message, "data", "kwargs") or message if format == "langchain" else message
    if any(text_of(part.content) for part in said):
        if format == "responses" and "role" not in message and isinstance(message.get("content"), str):
            raise ValueError("has `content` but no `role`; add one")
    elif unknown := next((block for part in said for block in _blocks(part) if _is_unknown(block)), None):
        name = string(unknown, "type", "part_kind") or next(iter(unknown)) if isinstance(unknown, dict) else "?"
        raise ValueError(f"holds no text, file, call or result that can be read; its block `{name[:64]}` is unknown")
    elif field := next(filter(fields.get, _unread_fields(fields, said)), None):
        raise ValueError(f"holds no text, file, call or result that can be read; put `{field[:64]}` into `content`")


def _unread_fields(fields: JsonObject, said: list[TurnPart]) -> Iterable[str]:
    """Returns the fields that must be empty in a message that says nothing.

    An item with a `type` and no `role` may have any others, since the Responses API keeps adding such types.
    """
    is_item = "type" in fields and "role" not in fields
    is_empty_answer = said[0].role == "assistant" and "content" in fields
    if is_item or is_empty_answer or "parts" in fields or any(part.content is not None for part in said):
        return _FOREIGN_FIELDS
    return (field for field in fields if field not in _LABEL_FIELDS)


def _read(message: JsonObject) -> list[MessagePart]:
    found: list[MessagePart] = []
    parts = READERS[format_of(message)].read(message)
    listed = {part.id for part in parts if isinstance(part, CallRequest)}
    for part in parts:
        if isinstance(part, TurnPart):
            # LangChain lists a call and keeps the provider's block too, whose arguments may be unfinished.
            found += (each for each in _split(part) if not (isinstance(each, CallRequest) and each.id in listed))
        else:
            found.append(part)
    if isinstance(found[0], CallRequest):
        found.insert(0, TurnPart("assistant", None))
    return _with_own_calls(found)


def _split(said: TurnPart) -> list[MessagePart]:
    """Cuts speech at each tool output among its blocks."""
    read = [(block, _read_block(block) or []) for block in _blocks(said)]
    if not any(isinstance(part, ToolOutput) for _, parts in read for part in parts):
        return [said, *(part for _, parts in read for part in parts)]
    found: list[MessagePart] = []
    for has_output, run in groupby(read, key=lambda pair: any(isinstance(part, ToolOutput) for part in pair[1])):
        pairs = list(run)
        piece = replace(said, content=[block for block, _ in pairs])
        # A cache point beside results is no turn of the user's: it would open a round.
        if not has_output and (said.role == "assistant" or text_of(piece.content)):
            found.append(piece)
        found += (part for _, parts in pairs for part in parts)
    if said.role == "assistant" and not isinstance(found[0], TurnPart):
        found.insert(0, replace(said, content=[]))  # the turn that made the calls comes before their results
    quotes = anthropic.quotes_in(said.content)
    return [anthropic.with_quotes(part, quotes) if isinstance(part, ToolOutput) and quotes else part for part in found]


def _with_own_calls(parts: list[MessagePart]) -> list[MessagePart]:
    """Gives an output the call that stands last before it under its id, since one message's steps may repeat an id."""
    latest: dict[str, CallRequest] = {}
    for index, part in enumerate(parts):
        if isinstance(part, CallRequest):
            latest[part.id] = part
        elif isinstance(part, ToolOutput) and part.call is None and part.call_id in latest:
            parts[index] = replace(part, call=latest[part.call_id].call)
    return parts


def _blocks(said: TurnPart) -> list[Json]:
    return said.content if isinstance(said.content, list) else []


def _read_block(block: Json) -> list[MessagePart] | None:
    if not isinstance(block, dict) or block.get("type") == "text":
        return None
    return next((parts for reader in READERS.values() if (parts := reader.read_block(block)) is not None), None)


def _is_unknown(block: Json) -> bool:
    is_empty = not (any(block.values()) if isinstance(block, dict) else block)
    return not is_empty and block_text(block) is None and _read_block(block) is None
