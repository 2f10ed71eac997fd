"""Pydantic AI's messages, as `ModelMessagesTypeAdapter` reads them."""

from collections.abc import Sequence

from policies.context.formats.frameworks import Thinking, write_with
from policies.context.formats.messages import (
    EMPTY_RESULT,
    AssistantMessage,
    FormattedPrompt,
    Message,
    ToolCall,
    UserMessage,
    is_pdf,
    is_picture,
)
from policies.exact_json import Json, JsonObject
from policies.records.attachments import Attachment
from policies.records.parts import objects

_BINDING_PROVIDERS = ("anthropic", "bedrock")


def write(system: str, messages: Sequence[Message]) -> FormattedPrompt:
    return write_with(_user, _step, system, messages)


def _user(message: UserMessage) -> JsonObject:
    content = _content(message.label + message.text, _files(message.attachments))
    if isinstance(message.sent, list):  # where text became a block when it was read
        items = [each["text"] if isinstance(each, dict) and "text" in each else each for each in message.sent]
        content = [*([message.label] if message.label else []), *items]
    return {"kind": "request", "parts": [{"part_kind": "user-prompt", "content": content}]}


def _step(step: AssistantMessage, thinking: Thinking) -> list[JsonObject]:
    is_as_sent = bool(step.sent) and thinking != "none"
    if is_as_sent:
        said = [_own(response, thinking) for response in step.sent]
    else:
        calls = [
            {"part_kind": "tool-call", "tool_name": call.name, "args": call.input_json, "tool_call_id": call.id}
            for call in step.calls
        ]
        text = [{"part_kind": "text", "content": step.text}] if step.text else []
        said = [{"kind": "response", "parts": [*text, *calls]}]
    returns = [_result(call) for call in step.calls if not (is_as_sent and call.hosted)]
    return [*said, {"kind": "request", "parts": returns}] if returns else said


def _own(response: JsonObject, thinking: Thinking) -> JsonObject:
    parts = [part for part in objects(response.get("parts")) if thinking == "all" or not is_bound(part)]
    return {**response, "parts": parts}


def is_bound(part: JsonObject) -> bool:
    """Tells whether it is thinking that Anthropic takes only behind the prompt that produced it."""
    return part.get("part_kind") == "thinking" and part.get("provider_name") in _BINDING_PROVIDERS


def _result(call: ToolCall) -> JsonObject:
    return {
        "part_kind": "tool-return",
        "tool_name": call.name,
        "tool_call_id": call.id,
        "content": _content(call.output or EMPTY_RESULT, _files(call.attachments, as_sent=bool(call.sent_message))),
        "outcome": "failed" if call.failed else "success",
    }


def _files(attachments: Sequence[Attachment], *, as_sent: bool = False) -> list[JsonObject]:
    """Converts the attachments that every provider takes. Any other has only its mark in the text."""
    files: list[JsonObject] = []
    for each in attachments:
        if as_sent and each.block.get("kind"):
            files.append(each.block)
        elif (is_picture(each) or is_pdf(each)) and each.data:
            files.append({"kind": "binary", "data": each.data, "media_type": each.media_type})
        elif is_picture(each) or is_pdf(each):
            kind = "document-url" if is_pdf(each) else "image-url"
            files.append({"kind": kind, "url": each.url, "media_type": each.media_type or "image/jpeg"})
    return files


def _content(text: str, files: Sequence[JsonObject]) -> Json:
    return [text, *files] if files else text
