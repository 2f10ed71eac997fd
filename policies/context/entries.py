"""A record as a prompt needs it: its text, its attachments and its tokens. Records never change, so nor does this."""

import base64
import re
from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from io import BytesIO
from typing import Any, Generic, TypeVar
from uuid import UUID

import imagesize

from policies.context.markup import in_message
from policies.context.summary import remarks_in
from policies.context.tokens import count, count_up_to
from policies.exact_json import Json, JsonObject, RawJson, as_text, leaves, loads_lazily
from policies.records.attachments import Attachment, split_attachments, without_base64
from policies.records.messages import format_of
from policies.records.record import Record, RecordKind, ToolResult, Turn, decode_result, decode_turn, result_from
from policies.records.text import text_of
from policies.text.language import well_formed

B = TypeVar("B", Turn, ToolResult)
T = TypeVar("T")

# What providers publish: an image costs a token for 750 pixels until it is scaled down, and a page about as much as
# a large image. Sound is charged by the second, which at common bit rates is a token for some 500 bytes.
_PIXELS_A_TOKEN = 750
_SMALLEST_IMAGE_TOKENS = 85
_LARGEST_IMAGE_TOKENS = 1600
_BYTES_A_PAGE = 100_000
_SOUND_BYTES_A_TOKEN = 500

_SHORTEST_THINKING = 40
_SIGNATURE_CHARACTERS_A_TOKEN = 5
_ARGUMENT_KEYS = {"arguments", "args", "input"}
_MOST_DERIVED = 24


class Entry(Generic[B]):
    def __init__(self, record: Record[B], size: int) -> None:
        self.record: Record[B] = record
        self.body: B = record.body
        self.size = size
        body: Turn | ToolResult = record.body
        self.text, self.attachments = _read_turn(body) if isinstance(body, Turn) else result_text(body)
        self.attachment_tokens = [_attachment_tokens(each) for each in self.attachments]
        is_model = isinstance(body, Turn) and body.role == "assistant"
        # The model's own message is signed, so it is never escaped.
        clean = well_formed if is_model else in_message
        self.text = clean(self.text)
        content = body.content if isinstance(body, Turn) else body.result
        self.content: Json = None if isinstance(content, RawJson) else _cleaned(content, clean)
        """As sent: a turn's content, or what a tool returned."""
        self.message: JsonObject | None = _cleaned(body.message, clean)
        self.format = _format(body)
        self.thinking_tokens = _thinking_tokens(body.message, self.text) if is_model and body.message else 0
        self.remarks = remarks_in(record)
        self._tokens: int | None = None
        self._derived: dict[Hashable, Any] = {}

    @property
    def is_uncounted(self) -> bool:
        return self._tokens is None

    def tokens_up_to(self, limit: int) -> int:
        """Returns what the text and the attachments count, or any number above `limit` if it is above it."""
        if self._tokens is None:
            tokens = count_up_to(self.text, limit)
            if tokens == limit + 1:  # it may not have been counted
                return tokens
            self._tokens = tokens + sum(self.attachment_tokens)
        return self._tokens

    def derived(self, key: Hashable, work: Callable[[], T]) -> T:
        """Returns what `work` makes of this record, such as its stub. Each step of a task asks for the same again."""
        try:
            found: T = self._derived[key]
        except KeyError:
            if len(self._derived) >= _MOST_DERIVED:
                self._derived = {}
            found = self._derived[key] = work()
        return found


def entry_of(
    id: UUID, seq: int, kind: RecordKind, occurred_at: datetime, task_id: str | None, sha256: bytes, payload: bytes
) -> Entry[Any]:
    body: Any = _decode_result(payload) if kind == "tool_result" else decode_turn(payload)
    return Entry(Record(id, seq, occurred_at, task_id, sha256, body), len(payload))


def unstored_question(text: str, seq: int, now: datetime) -> Entry[Turn]:
    """Returns an entry for a question that came with the request. Its id is the nil UUID."""
    return Entry(Record(UUID(int=0), seq, now, None, b"", Turn("user", text)), len(text))


def cleaned_json(value: Json) -> Json:
    """Returns a value without half an emoji, which is a harmless escape in JSON text but not once it is parsed."""
    return _cleaned(value, well_formed)


def _decode_result(payload: bytes) -> ToolResult:
    stored = loads_lazily(payload)
    unparsed = {name for name, value in stored.items() if isinstance(value, RawJson)}
    if "result" not in unparsed or "arguments" in unparsed:
        return decode_result(payload) if unparsed else result_from(stored)
    return result_from({name: value for name, value in stored.items() if name != "message"})


def _read_turn(turn: Turn) -> tuple[str, Sequence[Attachment]]:
    return turn.text, split_attachments(turn.content)[1]


def result_text(result: ToolResult) -> tuple[str, Sequence[Attachment]]:
    """Returns what a tool returned as text, with a mark for each attachment, and the attachments."""
    if isinstance(result.result, RawJson):
        return without_base64(result.result.encoded_json), []
    value, attachments = split_attachments(result.result)
    are_text_blocks = isinstance(value, list) and value and all(map(_is_text_block, value))
    return text_of(value) if are_text_blocks else as_text(value), attachments


def _is_text_block(block: Json) -> bool:
    return isinstance(block, dict) and block.get("type") in ("text", "input_text") and "text" in block


def _format(body: Turn | ToolResult) -> str | None:
    if isinstance(body, Turn):
        return format_of(body.message or {"role": body.role, "content": body.content})
    return format_of(body.message) if body.message else None


def _cleaned(value: Json, clean: Callable[[str], str]) -> Json:
    if isinstance(value, dict):
        return {clean(key): _cleaned(child, clean) for key, child in value.items()}
    if isinstance(value, list):
        return [_cleaned(child, clean) for child in value]
    return clean(value) if isinstance(value, str) else value


def _thinking_tokens(message: JsonObject, text: str) -> int:
    """Counts what a model's message holds besides its text and its calls, under whichever name its provider uses."""
    unseen = (
        leaf
        for path, leaf in leaves(message)
        if isinstance(leaf, str) and len(leaf) > _SHORTEST_THINKING and _ARGUMENT_KEYS.isdisjoint(path)
        if leaf not in text
    )
    return sum(
        len(each) // _SIGNATURE_CHARACTERS_A_TOKEN if each.isascii() and " " not in each else count(each)
        for each in unseen
    )


def _attachment_tokens(attachment: Attachment) -> int:
    """Returns what providers charge for an attachment.

    What is behind a URL or a provider's file id cannot be measured, and counts as one large image.
    """
    try:
        data = base64.b64decode(attachment.data or "")
    except ValueError:
        data = b""
    if attachment.kind == "image":
        tokens = pixels // _PIXELS_A_TOKEN if (pixels := _pixels(data)) else _LARGEST_IMAGE_TOKENS
        return min(max(tokens, _SMALLEST_IMAGE_TOKENS), _LARGEST_IMAGE_TOKENS)
    if attachment.kind == "file":
        pages = len(re.findall(rb"/Type\s{0,9}/Page\b", data)) or 1 + len(data) // _BYTES_A_PAGE
        return pages * _LARGEST_IMAGE_TOKENS
    return len(data) // _SOUND_BYTES_A_TOKEN or _LARGEST_IMAGE_TOKENS


def _pixels(image: bytes) -> int | None:
    width, height = imagesize.get(BytesIO(image))
    return int(width * height) if width > 0 else None
