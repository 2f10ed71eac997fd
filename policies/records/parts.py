"""What every runtime's messages are read into: speech, calls and tool outputs.

Transcripts hold anything, so the helpers here check each field before it is used.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, TypeAlias

from policies.exact_json import Json, JsonObject, unwrap
from policies.records.calls import Call, read_arguments
from policies.records.text import text_of

TurnRole: TypeAlias = Literal["user", "assistant", "system"]

ROLES: dict[str, TurnRole | Literal["tool"]] = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
# How the OpenAI Agents SDK, LangChain and Vercel's SDK tell the model that a call was refused.
_DENIAL_TEXT = re.compile(
    r"\s*(?:Tool execution was not approved|User rejected the tool call|Tool (?:call )?execution denied)"
)
# How runtimes and languages open the text of a failure.
_ERROR_TEXT = re.compile(
    r"\s*+(?:(?:Error|ERROR)(?![a-z])|error:|[\w.]{1,80}(?:Error|Exception):|Exception:|An error occurred"
    rf"|Traceback \(most recent call|<tool_use_error>|Tool '[^']{{1,256}}' timed out after \d|{_DENIAL_TEXT.pattern})"
)


@dataclass(frozen=True)
class TurnPart:
    role: TurnRole
    content: Json
    name: str | None = None


@dataclass(frozen=True)
class CallRequest:
    id: str
    """Empty where the runtime gives its calls none."""
    call: Call
    hosted: bool = False
    """Whether the provider ran the tool itself. The application never answers such a call."""
    approval_id: str | None = field(default=None, compare=False)
    """The id by which a refusal names this call, where that is not its own."""

    @property
    def ids(self) -> list[str]:
        return [self.id, self.approval_id] if self.approval_id else [self.id]


@dataclass(frozen=True)
class ToolOutput:
    """What a tool returned, not yet paired with its call."""

    call_id: str
    tool: str | None
    result: Json
    failed: bool
    call: Call | None = None
    """Where one message holds both the call and its result."""
    denied: bool = False
    partial: bool = False
    queried_at: datetime | None = None
    """For an output that is stored a second time, when it was first fetched."""


MessagePart: TypeAlias = TurnPart | CallRequest | ToolOutput


def request(call_id: str | None, tool: str | None, arguments: Json, *, hosted: bool = False) -> list[MessagePart]:
    """Returns the call, or nothing if it names no tool."""
    return [CallRequest(call_id or "", Call(tool, read_arguments(arguments)), hosted)] if tool else []


def output(
    call_id: str | None, tool: str | None, result: Json, *, status: Json = None, is_error: Json = False
) -> ToolOutput:
    """Returns a tool's output. Its runtime's `status`, or its own words, tell whether it failed or is unfinished."""
    denied = status == "denied" or (isinstance(result, str) and bool(_DENIAL_TEXT.match(result)))
    failed = denied or bool(is_error) or status in ("error", "failed") or looks_failed(result)
    partial = not failed and status in ("in_progress", "incomplete")
    return ToolOutput(call_id or "", tool, result, failed, denied=denied, partial=partial)


def denial(call_id: str | None, reason: str | None) -> ToolOutput:
    return output(
        call_id, None, f"The call was denied: {reason}" if reason else "The call was denied.", status="denied"
    )


def looks_failed(result: Json) -> bool:
    """Returns whether a tool message that is not marked as failed says so itself."""
    is_blocks = isinstance(result, list) and all("type" in block for block in objects(result))
    value = unwrap(text_of(result) or result if is_blocks else result)
    if isinstance(value, dict):
        return bool(value.get("error")) or value.get("isError") is True
    return isinstance(value, str) and bool(_ERROR_TEXT.match(value))


def role_named(name: str | None) -> TurnRole | Literal["tool"]:
    """Returns the role that a runtime's word means. Raises ValueError for a word that none uses."""
    if name is None:
        raise ValueError("has neither `role` nor `type`")
    if role := ROLES.get(name.removesuffix("Chunk").removesuffix("Message").lower()):
        return role
    raise ValueError(f"has an unknown `role`; use one of {', '.join(ROLES)}")


def speech(message: JsonObject, content: Json) -> TurnPart:
    """Returns what a message says under its `role`. A tool's blocks count as the user's, as providers have it."""
    role = role_named(string(message, "role", "type"))
    return TurnPart("user" if role == "tool" else role, content, string(message, "name"))


def string(fields: JsonObject, *keys: str) -> str | None:
    """Returns the first of these fields that holds text. Some runtimes number their calls."""
    return next((str(value) for key in keys if type(value := fields.get(key)) in (str, int) and value != ""), None)


def first(fields: JsonObject, *keys: str) -> Json:
    """Returns the first of these fields that is not null."""
    return next((fields[key] for key in keys if fields.get(key) is not None), None)


def inner(fields: JsonObject, *keys: str) -> JsonObject:
    """Returns the first of these fields that holds an object, or else an empty one."""
    return next((value for key in keys if isinstance(value := fields.get(key), dict)), {})


def objects(value: Json) -> Iterator[JsonObject]:
    return (item for item in value if isinstance(item, dict)) if isinstance(value, list) else iter(())


def type_of(block: JsonObject) -> str:
    return string(block, "type") or ""
