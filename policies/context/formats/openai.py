"""OpenAI's Chat Completions, and the many APIs that follow it."""

from collections.abc import Sequence

from policies.context.formats.messages import (
    OPENING,
    AssistantMessage,
    FormattedPrompt,
    InsertedText,
    Message,
    ToolCall,
    UserMessage,
    data_url,
    is_pdf,
    is_picture,
)
from policies.exact_json import Json, JsonObject
from policies.records.attachments import Attachment

_THINKING = ("reasoning", "reasoning_details", "thinking_blocks")
_AUDIO_FORMATS = {"audio/wav": "wav", "audio/mpeg": "mp3", "audio/mp3": "mp3"}
_PART_TYPES = ("text", "image_url", "input_audio", "file")


def write(system: str, messages: Sequence[Message]) -> FormattedPrompt:
    written: list[JsonObject] = []
    for message in messages:
        if isinstance(message, UserMessage):
            _add(written, {"role": "user", "content": _user_content(message)})
        elif isinstance(message, InsertedText):
            # A user message after a tool's would end the round for a reasoning model, and Mistral refuses one.
            if written and written[-1]["role"] == "tool":
                written[-1] = {**written[-1], "content": _joined(written[-1]["content"], message.text)}
            else:
                _add(written, {"role": "user", "content": message.text})
        else:
            _add_step(written, message)
    return FormattedPrompt({"system": system, "messages": written})


def _add_step(written: list[JsonObject], step: AssistantMessage) -> None:
    if not written:
        written.append({"role": "user", "content": OPENING})
    for message in [_own(each, step) for each in step.sent] or [_converted(step)]:
        _add(written, message)
    written += [_result(call) for call in step.calls]
    # A tool message holds only text.
    if parts := [part for call in step.calls if not _is_as_sent(call) for part in _parts(call.attachments)]:
        written.append({"role": "user", "content": [{"type": "text", "text": "Returned by the tools:"}, *parts]})


def _own(message: JsonObject, step: AssistantMessage) -> JsonObject:
    if step.is_current:
        return message
    kept = {key: value for key, value in message.items() if key not in _THINKING}
    if "reasoning_content" in kept:  # DeepSeek wants the field in every message that makes calls
        kept["reasoning_content"] = ""
    if kept.get("content") and len(step.sent) == 1:
        kept["content"] = step.text
    return kept


def _converted(step: AssistantMessage) -> JsonObject:
    calls = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.input_json}}
        for call in step.calls
    ]
    return {"role": "assistant", "content": step.text or None, **({"tool_calls": calls} if calls else {})}


def _result(call: ToolCall) -> JsonObject:
    if _is_as_sent(call) and call.sent_message:
        return call.sent_message
    return {"role": "tool", "tool_call_id": call.id, "content": call.plain_output}


def _is_as_sent(call: ToolCall) -> bool:
    message = call.sent_message or {}
    is_text = isinstance(message.get("content"), str | list) and message["content"] and not call.attachments
    return bool(is_text) and message.get("role") == "tool" and message.get("tool_call_id") == call.id


def _user_content(message: UserMessage) -> Json:
    if isinstance(message.sent, list) and all(
        isinstance(each, dict) and each.get("type") in _PART_TYPES for each in message.sent
    ):
        return [*([{"type": "text", "text": message.label}] if message.label else []), *message.sent]
    text, parts = message.label + message.text, _parts(message.attachments)
    return [{"type": "text", "text": text}, *parts] if parts else text


def _parts(attachments: Sequence[Attachment]) -> list[JsonObject]:
    """Converts attachments to parts.

    An attachment that this API cannot take has only its mark in the text.
    """
    parts: list[JsonObject] = []
    for each in attachments:
        if is_picture(each):
            parts.append({"type": "image_url", "image_url": {"url": data_url(each)}})
        elif is_pdf(each) and each.data:
            parts.append(
                {"type": "file", "file": {"filename": each.filename or "file.pdf", "file_data": data_url(each)}}
            )
        elif each.data and each.media_type in _AUDIO_FORMATS:
            audio = {"data": each.data, "format": _AUDIO_FORMATS[each.media_type or ""]}
            parts.append({"type": "input_audio", "input_audio": audio})
    return parts


def _add(written: list[JsonObject], message: JsonObject) -> None:
    """Joins it to the last message if that has the same role: many chat templates want roles to alternate."""
    if not written or written[-1]["role"] != message["role"]:
        written.append(message)
        return
    last = written[-1]
    calls = [*(last.get("tool_calls") or ()), *(message.get("tool_calls") or ())]
    content = _joined(last.get("content"), message.get("content"))
    written[-1] = {**last, **message, "content": content, **({"tool_calls": calls} if calls else {})}


def _joined(first: Json, second: Json) -> Json:
    if not first or not second:
        return first or second
    if isinstance(first, str) and isinstance(second, str):
        return f"{first}\n\n{second}"
    lists = [[{"type": "text", "text": each}] if isinstance(each, str) else each for each in (first, second)]
    return [*lists[0], *lists[1]]
