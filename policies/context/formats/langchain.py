"""LangChain's messages, as `convert_to_messages` takes them."""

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
from policies.records.parts import inner

_BOUND_BLOCKS = ("thinking", "redacted_thinking", "reasoning_content")


def write(system: str, messages: Sequence[Message]) -> FormattedPrompt:
    return write_with(_user, _step, system, messages)


def _user(message: UserMessage) -> JsonObject:
    if isinstance(message.sent, list):
        return {"type": "human", "content": [*([_text(message.label)] if message.label else []), *message.sent]}
    return {"type": "human", "content": _content(message.label + message.text, _blocks(message.attachments))}


def _step(step: AssistantMessage, thinking: Thinking) -> list[JsonObject]:
    # `message_to_dict` and `dumpd` wrap a message's fields.
    sent = [inner(each, "data") or inner(each, "kwargs") or each for each in step.sent]
    is_as_sent = bool(sent) and thinking != "none"
    if is_as_sent:
        said = [_own(fields, thinking) for fields in sent]
    else:
        calls = [{"id": call.id, "name": call.name, "args": call.input, "type": "tool_call"} for call in step.calls]
        said = [{"type": "ai", "content": step.text, "tool_calls": calls}]
    return [*said, *(_result(call) for call in step.calls if not (is_as_sent and call.hosted))]


def _own(fields: JsonObject, thinking: Thinking) -> JsonObject:
    content = fields.get("content") or ""
    if isinstance(content, list) and thinking == "unbound":
        content = [block for block in content if not (isinstance(block, dict) and is_bound(block))]
    kept = ("name", "id", "tool_calls", "additional_kwargs", "response_metadata")
    return {"type": "ai", "content": content, **{name: fields[name] for name in kept if fields.get(name)}}


def is_bound(block: JsonObject) -> bool:
    """Tells whether it is thinking that Anthropic takes only behind the prompt that produced it."""
    is_signed = block.get("type") == "reasoning" and "signature" in inner(block, "extras")
    return is_signed or block.get("type") in _BOUND_BLOCKS


def _result(call: ToolCall) -> JsonObject:
    as_sent = [each.block for each in call.attachments if each.block.get("type")] if call.sent_message else []
    content = _content(call.output or EMPTY_RESULT, as_sent or _blocks(call.attachments))
    status = "error" if call.failed else "success"
    return {"type": "tool", "tool_call_id": call.id, "name": call.name, "content": content, "status": status}


def _blocks(attachments: Sequence[Attachment]) -> list[JsonObject]:
    """Converts the attachments that every provider takes. Any other has only its mark in the text."""
    return [
        {
            "type": "image" if is_picture(each) else "file",
            **({"base64": each.data, "mime_type": each.media_type} if each.data else {"url": each.url}),
            **({"extras": {"filename": each.filename or "file.pdf"}} if is_pdf(each) else {}),
        }
        for each in attachments
        if is_picture(each) or (is_pdf(each) and each.data)
    ]


def _content(text: str, blocks: Sequence[JsonObject]) -> Json:
    return [_text(text), *blocks] if blocks else text


def _text(text: str) -> JsonObject:
    return {"type": "text", "text": text}
