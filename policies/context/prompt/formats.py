"""Writes chosen messages in the shape that a provider takes, and counts the outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, assert_never

from policies.context.tokens import count
from policies.exact_json import Json, JsonObject, as_text, unwrap
from policies.text.language import well_formed

Format: TypeAlias = Literal["openai", "anthropic", "text"]

MESSAGE_OVERHEAD = 4


@dataclass(frozen=True)
class Line:
    """A turn's text. Like every string in this module, it is already escaped."""

    role: str
    text: str


@dataclass(frozen=True)
class Step:
    """A call and its result. They are one value, so neither can enter a prompt without the other."""

    id: str
    tool: str
    arguments: str
    result: str
    failed: bool


def render(system: str, messages: Sequence[Line | Step], format: Format) -> JsonObject:
    match format:
        case "openai":
            return {"system": system, "messages": [shaped for message in messages for shaped in _openai(message)]}
        case "anthropic":
            return {"system": system, "messages": _anthropic(messages)}
        case "text":
            return {"text": "\n\n".join([system, *map(_text, messages)])}
        case _:
            assert_never(format)


def tokens_in(prompt: JsonObject) -> int:
    """Every string in it, a call's input as JSON, and a few tokens for each message's framing."""
    return _tokens(prompt) + MESSAGE_OVERHEAD * len(prompt.get("messages", ()))


def _tokens(value: Json) -> int:
    if isinstance(value, dict):
        return sum(_tokens(as_text(child) if key == "input" else child) for key, child in value.items())
    if isinstance(value, list):
        return sum(map(_tokens, value))
    return count(value) if isinstance(value, str) else 0


def _openai(message: Line | Step) -> list[JsonObject]:
    if isinstance(message, Line):
        return [{"role": message.role, "content": message.text}]
    function = {"name": message.tool, "arguments": message.arguments}
    call = {"id": message.id, "type": "function", "function": function}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": message.id, "content": message.result},
    ]


def _anthropic(messages: Sequence[Line | Step]) -> list[JsonObject]:
    shaped: list[JsonObject] = []
    if messages and not (isinstance(messages[0], Line) and messages[0].role == "user"):
        messages = [Line("user", "…"), *messages]  # a conversation has to open with the user
    for role, block in (pair for message in messages for pair in _anthropic_blocks(message)):
        if shaped and shaped[-1]["role"] == role:
            shaped[-1]["content"].append(block)
        else:
            shaped.append({"role": role, "content": [block]})
    return shaped


def _anthropic_blocks(message: Line | Step) -> list[tuple[str, JsonObject]]:
    if isinstance(message, Line):
        return [(message.role, {"type": "text", "text": message.text})]
    arguments = _well_formed(unwrap(message.arguments))
    given = arguments if isinstance(arguments, dict) else {"input": arguments}
    result = {"type": "tool_result", "tool_use_id": message.id, "content": message.result, "is_error": message.failed}
    return [
        ("assistant", {"type": "tool_use", "id": message.id, "name": message.tool, "input": given}),
        ("user", result),
    ]


def _well_formed(value: Json) -> Json:
    """In JSON text half an emoji is a harmless escape. Parsed, it is half an emoji again."""
    if isinstance(value, dict):
        return {well_formed(key): _well_formed(child) for key, child in value.items()}
    if isinstance(value, list):
        return [_well_formed(child) for child in value]
    return well_formed(value) if isinstance(value, str) else value


def _text(message: Line | Step) -> str:
    if isinstance(message, Line):
        return f'<turn role="{message.role}">\n{message.text}\n</turn>'
    outcome = "failed" if message.failed else "returned"
    return f"<tool_result>\n{message.tool}({message.arguments}) {outcome}:\n{message.result}\n</tool_result>"
