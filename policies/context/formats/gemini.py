"""Google's Gemini API."""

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
)
from policies.exact_json import JsonObject
from policies.records.attachments import Attachment
from policies.records.text import without_thinking

_UNSIGNED = "skip_thought_signature_validator"
"""What Google documents as the signature of a call that Gemini did not make. A step without one is refused."""


def write(system: str, messages: Sequence[Message]) -> FormattedPrompt:
    contents: list[JsonObject] = []
    for message in messages:
        if isinstance(message, UserMessage):
            _add(contents, "user", _user_parts(message))
        elif isinstance(message, InsertedText):
            _add_aside(contents, message)
        else:
            _add(contents, "user", [] if contents else [{"text": OPENING}])
            _add(contents, "model", _own_parts(message) if message.sent else _converted(message))
            answered = [call for call in message.calls if not (message.sent and call.hosted)]
            _add(contents, "user", [_response(call) for call in answered])
            _add(
                contents,
                "user",
                [part for call in answered if not _has_own_parts(call) for part in _parts(call.attachments)],
            )
    return FormattedPrompt({"system_instruction": system, "contents": contents})


def _add(contents: list[JsonObject], role: str, parts: Sequence[JsonObject]) -> None:
    if contents and contents[-1]["role"] == role:
        contents[-1]["parts"] += parts
    elif parts:
        contents.append({"role": role, "parts": list(parts)})


def _add_aside(contents: list[JsonObject], aside: InsertedText) -> None:
    """Adds our own text to the end.

    Text from the user would end the round, so after a call it goes into the call's response.
    """
    if contents and (answer := contents[-1]["parts"][-1].get("functionResponse")):
        before = answer["response"].get("factlayer")
        answer["response"] = {**answer["response"], "factlayer": f"{before}\n{aside.text}" if before else aside.text}
    else:
        _add(contents, "user", [{"text": aside.text}])


def _own_parts(step: AssistantMessage) -> list[JsonObject]:
    parts = [part for message in step.sent for part in message.get("parts") or () if isinstance(part, dict)]
    if step.is_current:
        return parts
    said = [part | {"text": without_thinking(part["text"])} if part.get("text") else part for part in parts]
    return [
        part for part in said if not part.get("thought") and (part.get("text") or "text" not in part or len(part) > 1)
    ]


def _converted(step: AssistantMessage) -> list[JsonObject]:
    calls: list[JsonObject] = [
        {"functionCall": {"id": call.id, "name": call.name, "args": call.input}} for call in step.calls
    ]
    if calls:
        calls[0]["thoughtSignature"] = _UNSIGNED
    return [*([{"text": step.text}] if step.text else []), *calls]


def _response(call: ToolCall) -> JsonObject:
    is_as_sent = isinstance(call.sent_output, dict) and not call.attachments
    response = call.sent_output if is_as_sent else {"error" if call.failed else "output": call.output or EMPTY_RESULT}
    fields = {"response": response}
    if _has_own_parts(call):
        own = {name: value for name, value in call.sent_output.items() if name != "parts"}
        fields = {"response": own, "parts": call.sent_output["parts"]}
    return {"functionResponse": {**({"id": call.id} if call.id else {}), "name": call.name, **fields}}


def _has_own_parts(call: ToolCall) -> bool:
    """Tells whether the response was sent with its files inside it. They were stored beside its fields, as `parts`."""
    parts = call.sent_output.get("parts") if isinstance(call.sent_output, dict) else None
    return bool(call.attachments) and isinstance(parts, list) and len(parts) == len(call.attachments)


def _user_parts(message: UserMessage) -> list[JsonObject]:
    if isinstance(message.sent, list):
        return [*([{"text": message.label}] if message.label else []), *message.sent]
    return [{"text": message.label + message.text}, *_parts(message.attachments)]


def _parts(attachments: Sequence[Attachment]) -> list[JsonObject]:
    """Converts attachments to parts.

    An attachment of unknown type, or one that another provider holds, has only its mark in the text.
    """
    return [
        {"inlineData": {"mimeType": each.media_type, "data": each.data}}
        if each.data
        else {"fileData": {"mimeType": each.media_type, "fileUri": each.url}}
        for each in attachments
        if each.media_type and (each.data or each.url)
    ]
