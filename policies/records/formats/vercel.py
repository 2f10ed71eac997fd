"""Reads the Vercel AI SDK's model messages, and the UI messages that `useChat` sends."""

from dataclasses import replace
from itertools import chain

from policies.exact_json import JsonObject, as_text
from policies.records.parts import (
    CallRequest,
    MessagePart,
    ToolOutput,
    TurnPart,
    denial,
    first,
    inner,
    objects,
    output,
    request,
    speech,
    string,
    type_of,
)

_SILENT_TYPES = ("reasoning", "redacted-reasoning", "step-start", "source", "custom", "tool-approval-request")
_OUTPUT_TYPES = ("text", "json", "content", "error-text", "error-json")


def matches(message: JsonObject) -> bool:
    blocks = objects(message.get("content"))
    if message.get("role") == "tool":
        return any(type_of(block).startswith("tool-") for block in blocks)
    return "role" in message and (is_ui_message(message) or any(map(_is_own_block, blocks)))


def is_ui_message(message: JsonObject) -> bool:
    return any("type" in part for part in objects(message.get("parts"))) or bool(message.get("toolInvocations"))


def read(message: JsonObject) -> list[MessagePart]:
    if not is_ui_message(message):
        blocks = list(objects(message["content"]))
        return _tool_message(blocks) if message["role"] == "tool" else [speech(message, message["content"])]
    # Version 4 has the text in `content` too, and before 4.2 only there.
    invoked = [{"type": "tool-invocation", "toolInvocation": each} for each in objects(message.get("toolInvocations"))]
    parts = message["parts"] if isinstance(message.get("parts"), list) else [*invoked, message.get("content")]
    attached = [
        {"type": "file", "url": each.get("url"), "mediaType": each.get("contentType"), "filename": each.get("name")}
        for each in objects(message.get("experimental_attachments"))
    ]
    return [speech(message, [*parts, *attached])]


def read_block(block: JsonObject) -> list[MessagePart] | None:
    kind = type_of(block)
    if kind == "tool-call":
        return _request(block)
    if kind in ("tool-result", "tool-error"):
        return [_output(block)]
    if kind == "tool-approval-response":
        return [] if block.get("approved") else [denial(string(block, "approvalId"), string(block, "reason"))]
    if "toolCallId" in (part := inner(block, "toolInvocation") or block) and "state" in part:
        return _ui_tool_part(part)
    return [] if kind in _SILENT_TYPES or kind.startswith(("source-", "data-")) else None


def with_approval_ids(calls: list[CallRequest], message: JsonObject) -> list[CallRequest]:
    asked = (block for block in objects(message.get("content")) if type_of(block) == "tool-approval-request")
    ids = {string(block, "toolCallId"): string(block, "approvalId") for block in asked}
    return [replace(each, approval_id=ids[each.id]) if each.id in ids else each for each in calls]


def _is_own_block(block: JsonObject) -> bool:
    kind = type_of(block)
    is_file = kind in ("image", "file") and ("mediaType" in block or "image" in block)
    return is_file or kind == "reasoning" or kind.startswith("tool-")


def _tool_message(blocks: list[JsonObject]) -> list[MessagePart]:
    """Returns a tool message's outputs, with each refusal once.

    `convertToModelMessages` states a refusal twice: as the approval's response, and as an error with its reason.
    """
    responses = [block for block in blocks if type_of(block) == "tool-approval-response"]
    results = [_output(block) for block in blocks if type_of(block) in ("tool-result", "tool-error")]
    refusals: dict[str | None, list[MessagePart]] = {}
    for block in responses:
        refusals.setdefault(string(block, "reason"), []).extend(read_block(block) or [])
    for index, each in enumerate(results):
        if each.failed and refusals.get(reason := None if each.denied else as_text(each.result)):
            refusals[reason].pop()
            results[index] = each if each.denied else denial(each.call_id, reason)
    # An approval is no result, and must not open a round as a user's turn would.
    return [*chain(*refusals.values()), *results] or [TurnPart("assistant", [])]


def _request(block: JsonObject) -> list[MessagePart]:
    tool = string(block, "toolName") or type_of(block).removeprefix("tool-")
    hosted = block.get("providerExecuted") is True
    return request(string(block, "toolCallId"), tool, first(block, "input", "args"), hosted=hosted)


def _output(block: JsonObject) -> ToolOutput:
    call_id, tool, wrapped = string(block, "toolCallId"), string(block, "toolName"), inner(block, "output")
    if type_of(wrapped) == "execution-denied":
        return replace(denial(call_id, string(wrapped, "reason")), tool=tool)
    is_wrapped = type_of(wrapped) in _OUTPUT_TYPES and "value" in wrapped
    result = wrapped["value"] if is_wrapped else first(block, "output", "result", "error")
    is_error = type_of(block) == "tool-error" or block.get("isError") or type_of(wrapped).startswith("error-")
    return output(call_id, tool, result, status="in_progress" if block.get("preliminary") else None, is_error=is_error)


def _ui_tool_part(part: JsonObject) -> list[MessagePart]:
    """Returns a UI part's call and, once it has run or been refused, its outcome."""
    call_id, state, approval = string(part, "toolCallId"), part["state"], inner(part, "approval")
    called = [] if state in ("input-streaming", "partial-call") else _request(part)
    if state == "output-denied" or approval.get("approved") is False:
        return [*called, denial(call_id, string(approval, "reason"))]
    if state not in ("output-available", "output-error", "result"):
        return called
    status = "error" if state == "output-error" else "in_progress" if part.get("preliminary") else None
    return [*called, output(call_id, None, first(part, "output", "result", "errorText"), status=status)]
