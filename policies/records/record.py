"""What is stored: turns, tool results and documents, their bytes, and the hash chain over them."""

import hashlib
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from functools import cached_property
from typing import ClassVar, Generic, Literal, TypeAlias, TypeVar
from uuid import UUID

from policies.exact_json import Json, JsonObject, canonical, dumps, loads
from policies.records.messages import calls_in
from policies.records.parts import CallRequest, TurnRole
from policies.records.text import text_of, without_thinking, words_of

RecordKind: TypeAlias = Literal["turn", "tool_result", "document"]

CHAIN_START = bytes(32)


@dataclass(frozen=True)
class Turn:
    kind: ClassVar[RecordKind] = "turn"

    role: TurnRole
    content: Json
    name: str | None = None
    message: JsonObject | None = None
    """As sent. Where one message became several records, only the first has it."""
    trusted: bool = True

    @cached_property
    def text(self) -> str:
        """Returns what a person would read, with a mark for each attachment and without the model's thinking."""
        return without_thinking(text_of(self.content)) if self.role == "assistant" else text_of(self.content)

    @cached_property
    def words(self) -> str:
        """Returns what the speaker wrote: the text without attachments and their marks."""
        return without_thinking(words_of(self.content)) if self.role == "assistant" else words_of(self.content)

    @cached_property
    def calls(self) -> list[CallRequest]:
        return calls_in(self.message) if self.message else []


@dataclass(frozen=True)
class ToolResult:
    kind: ClassVar[RecordKind] = "tool_result"

    tool: str | None
    arguments: Json
    """None for a tool message whose call was never seen. Such a result is kept, and answers no call."""
    result: Json
    source: str | None
    queried_at: datetime
    is_error: bool = False
    tool_call_id: str | None = None
    share_key: str | None = None
    message: JsonObject | None = None
    trusted: bool = True
    denied: bool = False
    """The call was refused approval and never ran. It counts as failed, and `result` gives the reason."""
    partial: bool = False
    """The tool had not finished. Such a result answers no call, and a final one may follow."""
    reused_from: str | None = None
    """The id of the result that the agent was told to reuse, and posted back as this one."""


@dataclass(frozen=True)
class Document:
    kind: ClassVar[RecordKind] = "document"

    title: str
    pages: list[str]
    paged: bool = False
    """False for plain content, which is held as one page with no number."""
    supersedes: str | None = None
    filename: str | None = None
    file_sha256: str | None = None
    """Of the uploaded bytes, which are kept beside the record."""
    trusted: bool = True


Body: TypeAlias = Turn | ToolResult | Document
B_co = TypeVar("B_co", bound=Body, covariant=True)


@dataclass(frozen=True)
class Record(Generic[B_co]):
    id: UUID
    seq: int
    occurred_at: datetime
    task_id: str | None
    sha256: bytes
    body: B_co


@dataclass(frozen=True)
class ChainLink:
    """All that the chain covers of a record. With `erased_at` it is a tombstone: all that is left of one."""

    id: UUID
    seq: int
    kind: RecordKind
    occurred_at: datetime
    task_id: str | None
    message_id: str | None
    digest: bytes
    sha256: bytes
    erased_at: datetime | None


def encode(body: Body) -> bytes:
    """Returns the bytes to store: the body's fields as JSON, without nulls, defaults and what repeats the message."""
    stored = {
        each.name: value for each in fields(body) if (value := getattr(body, each.name)) not in (None, each.default)
    }
    if not isinstance(body, Document):
        main = "content" if isinstance(body, Turn) else "result"
        stored[main] = getattr(body, main)
        if body.message and body.message.get("content") is stored[main]:
            del stored[main]
    return dumps(stored, default=datetime.isoformat)


def decode_turn(payload: bytes) -> Turn:
    stored = loads(payload)
    return Turn(**{"content": stored.get("message", {}).get("content"), **stored})


def decode_result(payload: bytes) -> ToolResult:
    return result_from(loads(payload))


def result_from(stored: JsonObject) -> ToolResult:
    absent = {"tool": None, "arguments": None, "source": None, "result": stored.get("message", {}).get("content")}
    return ToolResult(**{**absent, **stored, "queried_at": datetime.fromisoformat(stored["queried_at"])})


def decode(kind: RecordKind, payload: bytes) -> Body:
    if kind == "document":
        return Document(**loads(payload))
    return decode_turn(payload) if kind == "turn" else decode_result(payload)


def digest_of(salt: bytes, payload: bytes) -> bytes:
    """Returns a payload's salted hash. Without the salt it reveals nothing, so a tombstone can keep it."""
    return hashlib.sha256(salt + payload).digest()


def link_hash(
    previous: bytes, id: UUID, seq: int, kind: RecordKind, occurred_at: datetime, task_id: str | None, digest: bytes
) -> bytes:
    header = canonical([str(id), seq, kind, occurred_at.astimezone(UTC).isoformat(timespec="microseconds"), task_id])
    return hashlib.sha256(previous + header + digest).digest()


def chain_hash(
    previous: bytes,
    *,
    id: UUID,
    seq: int,
    kind: RecordKind,
    occurred_at: datetime,
    task_id: str | None,
    salt: bytes,
    payload: bytes,
) -> bytes:
    """Binds a record to the one before it."""
    return link_hash(previous, id, seq, kind, occurred_at, task_id, digest_of(salt, payload))
