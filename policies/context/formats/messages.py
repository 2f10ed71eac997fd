"""The messages of a prompt before a provider's shape is chosen. Every string in them is already escaped."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from policies.exact_json import Json, JsonObject, as_text, unwrap
from policies.records.attachments import Attachment

OPENING = "…"
"""Providers want the user to speak first."""
EMPTY_RESULT = "[No output]"


@dataclass(frozen=True, slots=True)
class UserMessage:
    label: str
    """Its date, its speaker and whether they are trusted, in brackets. Usually empty."""
    text: str
    attachments: Sequence[Attachment] = ()
    sent: Json = None
    """Its content as sent, if that is whole and in the format that is being written."""


@dataclass(frozen=True, slots=True)
class InsertedText:
    """A block of Factlayer's own words."""

    text: str
    is_last: bool = False
    """It holds this step's notes, which the next prompt will not repeat."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A call and what came back. They are one value, so neither can enter a prompt without the other."""

    id: str
    tool: str
    arguments: Json
    output: str
    attachments: Sequence[Attachment]
    failed: bool
    hosted: bool
    sent_output: Json = None
    """The result as sent, if it is whole and its call is `sent` too."""
    sent_message: JsonObject | None = None
    """The message that brought it, on the same terms."""

    @property
    def name(self) -> str:
        """The tool's name as every provider takes it."""
        return re.sub("[^A-Za-z0-9_-]", "_", self.tool[:64]) or "tool"

    @property
    def plain_output(self) -> str:
        """The output for a format that has no field for a failure, and so must say it in words."""
        is_unmarked = self.failed and not self.output.lstrip().lower().startswith("error")
        return ("Error: " if is_unmarked else "") + (self.output or EMPTY_RESULT)

    @property
    def input(self) -> JsonObject:
        arguments = unwrap(self.arguments)
        return arguments if isinstance(arguments, dict) else {"input": arguments}

    @property
    def input_json(self) -> str:
        return as_text(self.input)


@dataclass(frozen=True, slots=True)
class AssistantMessage:
    text: str
    calls: Sequence[ToolCall]
    sent: Sequence[JsonObject]
    """The model's own messages, if they are whole and in the format that is being written. Else empty."""
    is_current: bool
    """Whether it belongs to the round being answered. Only then does its thinking come back."""
    may_keep_thinking: Callable[[str], bool]
    """Given the fingerprint of the prompt before it, whether that is the prompt which the model answered."""


Message: TypeAlias = UserMessage | InsertedText | AssistantMessage


@dataclass(frozen=True)
class FormattedPrompt:
    body: JsonObject
    fingerprint: str | None = None
    """Of all that a thinking block made from this prompt will be bound to, in a format that binds them."""


def data_url(attachment: Attachment) -> str | None:
    if attachment.data is None:
        return attachment.url
    return f"data:{attachment.media_type or 'application/octet-stream'};base64,{attachment.data}"


def is_picture(attachment: Attachment) -> bool:
    """Tells whether it is an image of a kind that every provider takes, and that any of them can get at."""
    if attachment.data is None:
        return attachment.kind == "image" and (attachment.url or "").startswith(("https://", "http://"))
    return attachment.media_type in ("image/png", "image/jpeg", "image/gif", "image/webp")


def is_pdf(attachment: Attachment) -> bool:
    return attachment.media_type == "application/pdf" and bool(attachment.data or attachment.url)
