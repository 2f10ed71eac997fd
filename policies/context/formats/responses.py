"""OpenAI's Responses API, where reasoning, text, each call and each output are items of their own."""

from collections.abc import Sequence

from policies.context.formats.messages import (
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

_TEXT_OUTPUTS = ("function_call_output", "custom_tool_call_output")
_ADAPTER_FIELDS = ("is_error", "factlayer_as_given")
"""What the Agents SDK's adapter adds to an item that it stores. The API refuses fields that it does not know."""


def write(system: str, messages: Sequence[Message]) -> FormattedPrompt:
    items: list[JsonObject] = []
    for message in messages:
        if isinstance(message, UserMessage):
            items.append({"role": "user", "content": _user_content(message)})
        elif isinstance(message, AssistantMessage):
            items += _own_items(message) if _can_stay_as_sent(message) else _converted(message)
        elif items and items[-1].get("type") in _TEXT_OUTPUTS:
            items[-1] = {**items[-1], "output": _with_aside(items[-1]["output"], message)}
        else:
            items.append({"role": "user", "content": message.text})
    items = [{key: value for key, value in item.items() if key not in _ADAPTER_FIELDS} for item in items]
    return FormattedPrompt({"instructions": system, "input": items})


def _can_stay_as_sent(step: AssistantMessage) -> bool:
    """Tells whether every call of a step has an output that can be sent.

    Only a function's output can be made up. A screenshot or a shell's output has a shape of its own.
    """
    functions = {item.get("call_id") for item in step.sent if item.get("type") == "function_call"}
    return bool(step.sent) and all(call.sent_message or call.hosted or call.id in functions for call in step.calls)


def _own_items(step: AssistantMessage) -> list[JsonObject]:
    outputs = [_output(call) for call in step.calls if not call.hosted]
    if step.is_current:
        hosted = [call.sent_message for call in step.calls if call.hosted and call.sent_message]
        items = [*step.sent, *hosted]
        while items and items[-1].get("type") == "reasoning":  # refused without the item that it led to
            items.pop()
        return [*items, *outputs]
    # An item that has an `id` is refused without its reasoning.
    calls = [{key: value for key, value in item.items() if key != "id"} for item in step.sent if "call_id" in item]
    return [*_said(step), *calls, *outputs]


def _converted(step: AssistantMessage) -> list[JsonObject]:
    calls = [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.input_json}
        for call in step.calls
    ]
    return [*_said(step), *calls, *map(_function_output, step.calls)]


def _said(step: AssistantMessage) -> list[JsonObject]:
    phase = next(({"phase": item["phase"]} for item in step.sent if item.get("phase")), {})
    return [{"role": "assistant", "content": step.text, **phase}] if step.text else []


def _output(call: ToolCall) -> JsonObject:
    message = call.sent_message or {}
    has_base64_as_text = call.attachments and isinstance(message.get("output"), str)
    return message if message.get("call_id") and not has_base64_as_text else _function_output(call)


def _function_output(call: ToolCall) -> JsonObject:
    text, parts = call.plain_output, _parts(call.attachments)
    return {"type": "function_call_output", "call_id": call.id, "output": [_text(text), *parts] if parts else text}


def _with_aside(output: Json, aside: InsertedText) -> Json:
    """Returns a call's output with our own text after it.

    A user message would end the round, and the model's reasoning with it.
    """
    return [*output, _text(aside.text)] if isinstance(output, list) else f"{output}\n\n{aside.text}"


def _user_content(message: UserMessage) -> Json:
    if isinstance(message.sent, list):
        return [*([_text(message.label)] if message.label else []), *message.sent]
    text, parts = message.label + message.text, _parts(message.attachments)
    return [_text(text), *parts] if parts else text


def _parts(attachments: Sequence[Attachment]) -> list[JsonObject]:
    """Converts attachments to parts.

    An attachment that this API cannot take has only its mark in the text.
    """
    parts: list[JsonObject] = []
    for each in attachments:
        if is_picture(each):
            parts.append({"type": "input_image", "image_url": data_url(each), "detail": "auto"})
        elif is_pdf(each) and each.data:
            parts.append({"type": "input_file", "filename": each.filename or "file.pdf", "file_data": data_url(each)})
        elif is_pdf(each):
            parts.append({"type": "input_file", "file_url": each.url})
    return parts


def _text(text: str) -> JsonObject:
    return {"type": "input_text", "text": text}
