"""The Vercel AI SDK's model messages, of version 7."""

from collections.abc import Sequence

from policies.context.formats.frameworks import Thinking, write_with
from policies.context.formats.messages import (
    EMPTY_RESULT,
    AssistantMessage,
    FormattedPrompt,
    Message,
    ToolCall,
    UserMessage,
)
from policies.exact_json import Json, JsonObject
from policies.records.attachments import Attachment
from policies.records.parts import inner, objects

_BINDING_PROVIDERS = {"anthropic", "bedrock", "amazonBedrock"}


def write(system: str, messages: Sequence[Message]) -> FormattedPrompt:
    return write_with(_user, _step, system, messages)


def _user(message: UserMessage) -> JsonObject:
    # A UI message's file has a `url`, which a model message's has not.
    if isinstance(message.sent, list) and all("url" not in part for part in objects(message.sent)):
        return {"role": "user", "content": [*([_text(message.label)] if message.label else []), *message.sent]}
    text, files = message.label + message.text, _files(message.attachments)
    return {"role": "user", "content": [_text(text), *files] if files else text}


def _step(step: AssistantMessage, thinking: Thinking) -> list[JsonObject]:
    is_as_sent = bool(step.sent) and thinking != "none" and all("content" in each for each in step.sent)
    if is_as_sent:
        said = [{**message, "content": _own(message["content"], thinking)} for message in step.sent]
    else:
        calls = [{"type": "tool-call", **_naming(call), "input": call.input} for call in step.calls]
        said = [{"role": "assistant", "content": [*([_text(step.text)] if step.text else []), *calls]}]
    results = [_result(call) for call in step.calls if not (is_as_sent and call.hosted)]
    return [*said, {"role": "tool", "content": results}] if results else said


def _own(content: Json, thinking: Thinking) -> Json:
    if not isinstance(content, list):
        return content
    # The SDK takes a request for approval only together with its answer.
    parts = [part for part in objects(content) if part.get("type") != "tool-approval-request"]
    return [part for part in parts if thinking == "all" or not is_bound(part)]


def is_bound(part: JsonObject) -> bool:
    """Tells whether it is thinking that Anthropic takes only behind the prompt that produced it."""
    return part.get("type") == "reasoning" and not _BINDING_PROVIDERS.isdisjoint(inner(part, "providerOptions"))


def _result(call: ToolCall) -> JsonObject:
    text = call.output or EMPTY_RESULT
    output: JsonObject = {"type": "error-text" if call.failed else "text", "value": text}
    if (files := _files(call.attachments)) and not call.failed:
        output = {"type": "content", "value": [_text(text), *files]}
    return {"type": "tool-result", **_naming(call), "output": output}


def _naming(call: ToolCall) -> JsonObject:
    return {"toolCallId": call.id, "toolName": call.name}


def _files(attachments: Sequence[Attachment]) -> list[JsonObject]:
    """Converts the attachments whose bytes are stored. A link has only its mark: the SDK would download it."""
    return [
        {"type": "file", "mediaType": each.media_type, "data": {"type": "data", "data": each.data}}
        | ({"filename": each.filename} if each.filename else {})
        for each in attachments
        if each.data and each.media_type
    ]


def _text(text: str) -> JsonObject:
    return {"type": "text", "text": text}
