"""Anthropic's Messages API.

It binds a thinking block to everything before it, and answers 400 if any of that has changed. So each prompt has a
fingerprint, and a thinking block comes back only behind the very prompt that produced it.
"""

import hashlib
from collections.abc import Sequence

from policies.context.formats.messages import (
    EMPTY_RESULT,
    OPENING,
    AssistantMessage,
    FormattedPrompt,
    InsertedText,
    Message,
    ToolCall,
    UserMessage,
    is_pdf,
    is_picture,
)
from policies.exact_json import Json, JsonObject, dumps
from policies.records.attachments import Attachment
from policies.records.text import without_thinking

_THINKING_TYPES = ("thinking", "redacted_thinking")

_RESULT_BLOCK_TYPES = ("text", "image", "document", "search_result", "tool_reference")


class _Transcript:
    """Messages whose roles alternate, and a running hash of them."""

    def __init__(self, system: str) -> None:
        self.messages: list[JsonObject] = []
        self._hash = hashlib.sha256(dumps(system))
        self._hashed = 0

    def add(self, role: str, blocks: Sequence[JsonObject]) -> None:
        if self.messages and self.messages[-1]["role"] == role:
            self.messages[-1]["content"] += blocks
        elif blocks:
            self.messages.append({"role": role, "content": list(blocks)})

    def fingerprint(self) -> str:
        while self._hashed < len(self.messages) - 1:  # the last message may still grow
            self._hash.update(dumps(self.messages[self._hashed]))
            self._hashed += 1
        whole = self._hash.copy()
        whole.update(dumps(self.messages[-1:]))
        return whole.hexdigest()[:32]


def write(system: str, messages: Sequence[Message]) -> FormattedPrompt:
    transcript, notes = _Transcript(system), 0
    for message in messages:
        if isinstance(message, UserMessage):
            transcript.add("user", _user_blocks(message))
        elif isinstance(message, InsertedText):
            transcript.add("user", [_text(message.text)])
            notes = int(message.is_last)
        else:
            _add_step(transcript, message)
    fingerprint = transcript.fingerprint()
    _mark_for_cache(transcript.messages, notes)
    return FormattedPrompt({"system": system, "messages": transcript.messages}, fingerprint)


def has_thinking(content: Json) -> bool:
    return isinstance(content, list) and any(isinstance(b, dict) and b.get("type") in _THINKING_TYPES for b in content)


def _add_step(transcript: _Transcript, step: AssistantMessage) -> None:
    if not transcript.messages:
        transcript.add("user", [_text(OPENING)])
    blocks = [block for message in step.sent for block in _blocks(message.get("content"))]
    if has_thinking(blocks) and not (step.is_current and step.may_keep_thinking(transcript.fingerprint())):
        blocks = [block for block in blocks if block.get("type") not in _THINKING_TYPES]
    if not step.is_current:
        blocks = _blocks([{**b, "text": without_thinking(b["text"])} if b.get("type") == "text" else b for b in blocks])
    if not step.sent:
        uses = [{"type": "tool_use", "id": call.id, "name": call.name, "input": call.input} for call in step.calls]
        blocks = [*_blocks(step.text), *uses]
    transcript.add("assistant", blocks)
    transcript.add("user", [_result(call) for call in step.calls if not (step.sent and call.hosted)])


def _result(call: ToolCall) -> JsonObject:
    content: Json = call.output if call.output.strip() else EMPTY_RESULT
    if _are_blocks(call.sent_output, _RESULT_BLOCK_TYPES) and (blocks := _blocks(call.sent_output)):
        content = blocks
    elif media := _media(call.attachments):
        content = [_text(content), *media]
    return {"type": "tool_result", "tool_use_id": call.id, "content": content} | (
        {"is_error": True} if call.failed else {}
    )


def _user_blocks(message: UserMessage) -> list[JsonObject]:
    if isinstance(message.sent, list):
        return [*_blocks(message.label), *_blocks(message.sent)]
    return [*_blocks(message.label + message.text), *_media(message.attachments)]


def _media(attachments: Sequence[Attachment]) -> list[JsonObject]:
    """Converts attachments to blocks.

    An attachment that this API cannot take has only its mark in the text.
    """
    return [
        {
            "type": "image" if is_picture(each) else "document",
            "source": {"type": "base64", "media_type": each.media_type, "data": each.data}
            if each.data
            else {"type": "url", "url": each.url},
        }
        for each in attachments
        if is_picture(each) or is_pdf(each)
    ]


def _blocks(content: Json) -> list[JsonObject]:
    """Returns content as blocks, without blank text, which is refused, and without the sender's own cache marks."""
    listed = content if isinstance(content, list) else [content] if content else []
    blocks = [each if isinstance(each, dict) else _text(str(each)) for each in listed]
    return [
        {key: value for key, value in block.items() if key != "cache_control"}
        for block in blocks
        if block.get("type") != "text" or str(block.get("text") or "").strip()
    ]


def _are_blocks(content: Json, types: Sequence[str]) -> bool:
    return isinstance(content, list) and all(isinstance(each, dict) and each.get("type") in types for each in content)


def _mark_for_cache(messages: Sequence[JsonObject], notes: int) -> None:
    """Marks the last block that the next prompt will repeat. The API looks back from a mark to find the one before."""
    blocks = [block for message in messages[-2:] for block in message["content"]]
    lasting = [block for block in blocks[: len(blocks) - notes] if block.get("type") not in _THINKING_TYPES]
    if lasting:
        lasting[-1]["cache_control"] = {"type": "ephemeral"}


def _text(text: str) -> JsonObject:
    return {"type": "text", "text": text}
