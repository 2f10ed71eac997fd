"""What is stored: turns and tool results, their bytes, and the hash chain over them."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import ClassVar, Generic, Literal, TypeAlias, TypeVar
from uuid import UUID

from policies.exact_json import Json, JsonObject, canonical, dumps, loads
from policies.messages import CallRequest, calls_in, text_of

Kind: TypeAlias = Literal["turn", "tool_result"]
Role: TypeAlias = Literal["user", "assistant", "system"]

CHAIN_START = bytes(32)


@dataclass(frozen=True)
class Turn:
    kind: ClassVar[Kind] = "turn"

    role: Role
    content: Json
    name: str | None = None
    message: JsonObject | None = None
    """As sent. Where one message became several records, only the first has it."""

    @cached_property
    def text(self) -> str:
        return text_of(self.content)

    @cached_property
    def calls(self) -> list[CallRequest]:
        return calls_in(self.message) if self.message else []


@dataclass(frozen=True)
class ToolResult:
    kind: ClassVar[Kind] = "tool_result"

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


Body: TypeAlias = Turn | ToolResult
B_co = TypeVar("B_co", bound=Body, covariant=True)


@dataclass(frozen=True)
class Record(Generic[B_co]):
    id: UUID
    seq: int
    occurred_at: datetime
    task_id: str | None
    sha256: bytes
    body: B_co


def encode(body: Body) -> bytes:
    """The stored bytes: a JSON object of the body's fields, without those that are null or repeat the message's."""
    fields = {name: getattr(body, name) for name in body.__dataclass_fields__ if name != "kind"}
    main = "content" if isinstance(body, Turn) else "result"
    stored = {name: value for name, value in fields.items() if value is not None or name == main}
    if body.message and body.message.get("content") is fields[main]:
        del stored[main]
    return dumps(stored, default=datetime.isoformat)


def decode_turn(payload: bytes) -> Turn:
    fields = loads(payload)
    return Turn(**{"content": fields.get("message", {}).get("content"), **fields})


def decode_result(payload: bytes) -> ToolResult:
    fields = loads(payload)
    absent = {"tool": None, "arguments": None, "source": None, "result": fields.get("message", {}).get("content")}
    return ToolResult(**{**absent, **fields, "queried_at": datetime.fromisoformat(fields["queried_at"])})


def decode(kind: Kind, payload: bytes) -> Body:
    return decode_turn(payload) if kind == "turn" else decode_result(payload)


def chain_hash(
    previous: bytes,
    *,
    id: UUID,
    seq: int,
    kind: Kind,
    occurred_at: datetime,
    task_id: str | None,
    salt: bytes,
    payload: bytes,
) -> bytes:
    """Binds a record to the one before it. The payload enters as a salted hash, which reveals nothing by itself."""
    header = canonical([str(id), seq, kind, occurred_at.astimezone(UTC).isoformat(timespec="microseconds"), task_id])
    return hashlib.sha256(previous + header + hashlib.sha256(salt + payload).digest()).digest()
