"""Reads the message shapes of OpenAI Chat and Responses, Anthropic, LangChain, Vercel and n8n.

Transcripts hold anything, so every part is checked before it is used, and what is not understood is left alone.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, TypeAlias

from policies.exact_json import Json, JsonObject, as_text, unwrap
from policies.records.formats.n8n import call_of_step, is_error_text, output_in
from policies.records.text import text_of as text_of
from policies.reuse.tools import Call, read_arguments

Format: TypeAlias = Literal[
    "openai", "responses", "anthropic", "gemini", "bedrock", "langchain", "vercel", "pydantic_ai", "n8n"
]

_ROLES: dict[str, Literal["user", "assistant", "system", "tool"]] = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_CALL_TYPES = ("function_call", "custom_tool_call", "tool_use", "mcp_tool_use", "tool-call", "tool_call")
_FAILED_OUTPUTS = ("error-text", "error-json", "execution-denied")
# How runtimes and languages open the text of a failure.
_ERROR_TEXT = re.compile(
    r"\s*(?:(?:Error|ERROR)(?![a-z])|error:|[\w.]{1,80}(?:Error|Exception):|Exception:|An error occurred"
    r"|Traceback \(most recent call|<tool_use_error>"
    r"|Tool execution was not approved|Tool '[^']{1,256}' timed out after \d)"
)


@dataclass(frozen=True)
class CallRequest:
    id: str
    call: Call
    hosted: bool = False
    """Whether the provider ran the tool itself. The application never answers such a call."""


@dataclass(frozen=True)
class Speech:
    role: Literal["user", "assistant", "system"]
    content: Json
    name: str | None


@dataclass(frozen=True)
class Outcome:
    """What a tool returned, not yet paired with its call."""

    call_id: str
    tool: str | None
    result: Json
    failed: bool
    call: Call | None = None
    """Where one block holds both the call and its result."""


def parts_of(message: JsonObject) -> list[Speech | Outcome]:
    """What a message holds, in order; never nothing. Raises ValueError if it is no message of a known runtime."""
    if call := call_of_step(message):
        return [_step_outcome(message, call) if "observation" in message else Speech("assistant", None, None)]
    role, fields = _open(message)
    content = fields.get("content", fields.get("parts"))
    blocks = content if isinstance(content, list) else []
    found = [_outcome_in(block) for block in blocks]
    outcomes = [outcome for outcome in found if outcome]
    if role == "tool":
        return [*outcomes] or [_tool_message(fields)]
    if fields.get("type") == "mcp_call" and (fields.get("output") is not None or fields.get("error")):
        result = fields.get("error") or fields["output"]
        return [_with_own_call(_outcome(fields, result, marked=bool(fields.get("error"))), fields)]
    name = _string(fields, "name") if "call_id" not in fields else None
    if not outcomes:
        return [Speech(role, content, name)]
    parts: list[Speech | Outcome] = []
    for is_outcome, run in groupby(zip(blocks, found, strict=True), key=lambda pair: pair[1] is not None):
        pairs = list(run)
        parts += (
            [outcome for _, outcome in pairs if outcome]
            if is_outcome
            else [Speech(role, [block for block, _ in pairs], name)]
        )
    if role == "assistant" and not isinstance(parts[0], Speech):
        parts.insert(0, Speech(role, [], name))  # the turn that made the calls comes before their results
    return parts


def calls_in(message: JsonObject) -> list[CallRequest]:
    if call := call_of_step(message):
        return [CallRequest(_string(message["action"], "toolCallId") or "", call)]
    role, fields = _open(message)
    if role != "assistant":
        return []
    blocks = [fields, *_objects(fields.get("content")), *_objects(fields.get("parts"))]
    requests = [
        *_objects(fields.get("tool_calls")),
        *_objects([fields.get("function_call")]),
        *(block for block in blocks if _is_call(block)),
    ]
    return list(dict.fromkeys(filter(None, map(_request, requests))))  # LangChain lists a call twice


def format_of(message: JsonObject) -> Format:
    """Returns which runtime's shape a message has. Plain text under a role suits them all, and counts as OpenAI's."""
    if call_of_step(message):
        return "n8n"
    if message.get("kind") in ("request", "response"):
        return "pydantic_ai"
    if isinstance(message.get("parts"), list):
        return "vercel" if any("type" in part for part in _objects(message["parts"])) else "gemini"
    if "lc" in message or "data" in message or "additional_kwargs" in message or message.get("type") in ("human", "ai"):
        return "langchain"
    if "type" in message:
        return "anthropic" if "stop_reason" in message else "responses"
    return next(filter(None, map(_format_of_block, _objects(message.get("content")))), "openai")


def _format_of_block(block: JsonObject) -> Format | None:
    kind = _string(block, "type")
    if kind is None:
        return "bedrock"
    if kind in ("input_text", "output_text", "input_image", "input_file"):
        return "responses"
    if kind.startswith("tool-") or kind == "reasoning" or "mediaType" in block or "image" in block:
        return "vercel"
    is_anthropic = kind.endswith(("tool_use", "tool_result", "thinking", "container_upload"))
    return "anthropic" if is_anthropic or "source" in block or "citations" in block else None


def looks_failed(result: Json) -> bool:
    """Whether a tool message that is not marked as failed says so itself."""
    value = unwrap(text_of(result) or result if isinstance(result, list) else result)
    if isinstance(value, dict):
        return bool(value.get("error")) or value.get("isError") is True
    return isinstance(value, str) and bool(_ERROR_TEXT.match(value))


def _open(message: JsonObject) -> tuple[Literal["user", "assistant", "system", "tool"], JsonObject]:
    """The role, and the object that holds the fields, which LangChain's two serialised forms wrap."""
    fields, named = message, _string(message, "role", "type")
    if "role" not in message:
        if isinstance(message.get("data"), dict):
            fields = message["data"]
        elif "lc" in message and isinstance(message.get("kwargs"), dict) and isinstance(message.get("id"), list):
            fields, named = message["kwargs"], as_text(message["id"][-1]) if message["id"] else None
    if named is None:
        raise ValueError("has neither `role` nor `type`")
    name = (_string(fields, "role") or named).removesuffix("Chunk").removesuffix("Message").lower()
    if name in _ROLES:
        return _ROLES[name], fields
    if "role" in fields:
        raise ValueError(f"has an unknown `role`; use one of {', '.join(_ROLES)}")
    # The Responses API has a type for every item, and adds new ones.
    return ("tool" if name.endswith("_call_output") else "assistant"), fields


def _request(block: JsonObject) -> CallRequest | None:
    inner = next(_objects([block.get("function"), block.get("custom"), block]))
    kind = _string(block, "type") or ""
    is_built_in = kind.endswith("_call") and kind not in _CALL_TYPES
    name = _tool_name(inner) or (kind.removesuffix("_call") if is_built_in else None)
    if not name:
        return None
    arguments = next(
        (inner[key] for key in ("arguments", "args", "input", "action", "operation") if key in inner), None
    )
    hosted = kind == "mcp_tool_use" or block.get("providerExecuted") is True
    call_id = _string(block, "call_id", "toolCallId", "id") or ""
    return CallRequest(call_id, Call(name, read_arguments(arguments)), hosted)


def _tool_message(fields: JsonObject) -> Outcome:
    result = fields.get("content", fields.get("output"))
    return _outcome(fields, result, marked=fields.get("status") in ("error", "failed"))


def _step_outcome(step: JsonObject, call: Call) -> Outcome:
    output = output_in(step["observation"])
    failed = is_error_text(output) or looks_failed(output)
    return Outcome(_string(step["action"], "toolCallId") or "", call.tool, step["observation"], failed, call)


def _outcome_in(block: Json) -> Outcome | None:
    if not isinstance(block, dict):
        return None
    if block.get("type") in ("tool_result", "mcp_tool_result"):
        return _outcome(block, block.get("content"), marked=False)
    if block.get("type") in ("tool-result", "tool-error"):
        output = block.get("output", block.get("result", block.get("error")))
        if isinstance(output, dict) and "output" in block and "type" in output:
            return _outcome(block, output.get("value", output), marked=output["type"] in _FAILED_OUTPUTS)
        return _outcome(block, output, marked=block["type"] == "tool-error")
    if _is_tool_part(block) and block["state"] in ("output-available", "output-error"):
        result = block.get("output", block.get("errorText"))
        return _with_own_call(_outcome(block, result, marked=block["state"] == "output-error"), block)
    return None


def _outcome(fields: JsonObject, result: Json, *, marked: bool) -> Outcome:
    call_id = _string(fields, "tool_call_id", "tool_use_id", "call_id", "toolCallId") or ""
    failed = marked or bool(fields.get("is_error") or fields.get("isError")) or looks_failed(result)
    return Outcome(call_id, _tool_name(fields), result, failed)


def _with_own_call(outcome: Outcome, block: JsonObject) -> Outcome:
    request = _request(block)
    return replace(outcome, call_id=request.id, call=request.call) if request else outcome


def _is_call(block: JsonObject) -> bool:
    """The Responses API names its own tools' calls `shell_call`, `apply_patch_call` and so on."""
    is_built_in = (_string(block, "type") or "").endswith("_call") and "call_id" in block
    return block.get("type") in _CALL_TYPES or is_built_in or _is_tool_part(block)


def _is_tool_part(block: JsonObject) -> bool:
    """A part of a Vercel UI message, which holds a call and, once it has run, its result."""
    return "toolCallId" in block and "state" in block


def _tool_name(fields: JsonObject) -> str | None:
    in_type = (_string(fields, "type") or "").removeprefix("tool-") if _is_tool_part(fields) else None
    return _string(fields, "name", "toolName") or in_type or None


def _string(fields: JsonObject, *keys: str) -> str | None:
    """The first of these fields that holds text. Some runtimes number their calls."""
    return next((str(value) for key in keys if type(value := fields.get(key)) in (str, int) and value != ""), None)


def _objects(value: Json) -> Iterator[JsonObject]:
    return (item for item in value if isinstance(item, dict)) if isinstance(value, list) else iter(())
