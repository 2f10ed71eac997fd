"""One text, for a model that takes no messages. An attachment has only its mark."""

from collections.abc import Sequence

from policies.context.formats.messages import FormattedPrompt, InsertedText, Message, ToolCall, UserMessage
from policies.context.markup import plain
from policies.exact_json import as_text


def write(system: str, messages: Sequence[Message]) -> FormattedPrompt:
    pieces = [system]
    for message in messages:
        if isinstance(message, InsertedText):
            pieces.append(message.text)
        elif isinstance(message, UserMessage):
            pieces.append(_turn("user", message.label + message.text))
        else:
            pieces += [*([_turn("assistant", message.text)] if message.text else []), *map(_result, message.calls)]
    return FormattedPrompt({"text": "\n\n".join(pieces)})


def _turn(role: str, text: str) -> str:
    return f'<turn role="{role}">\n{plain(text)}\n</turn>'


def _result(call: ToolCall) -> str:
    text = f"{call.name}({as_text(call.arguments)}) {'failed' if call.failed else 'returned'}:\n{call.output}"
    return f"<tool_result>\n{plain(text)}\n</tool_result>"
