"""Turns, tool results and the records that they become."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import Field, model_validator

from api.models.base import AsOf, Flag, Id, InConversation, LocalTime, Model, OfUser, Paged, Time, refuse
from policies.records.calls import read_arguments
from policies.records.messages import read_message
from policies.records.parts import TurnRole, looks_failed
from policies.records.record import ChainLink, Document, RecordKind, ToolResult, Turn
from policies.records.transcript import PostedMessage
from service.errors import InvalidError
from storage.records.records import StoredRecord

MAX_BATCH = 5000

SHARE_KEY = "Where a result depends on permissions, a name for them. Only a decision with the same key sees the result."
_TRUSTED = "False for words from outside, such as a customer's mail. A memory drawn from them is only proposed."


class TurnsRequest(InConversation):
    """One turn as `role` and `content`, or several as `messages`."""

    verbatim = ("content",)

    role: Literal["user", "assistant", "system"] | None = None
    """Who spoke."""
    content: str | list[Any] | None = None
    """What was said: text, or a list of content blocks."""
    name: Id | None = None
    """The speaker's name."""
    messages: list[dict[str, Any]] | None = Field(None, max_length=MAX_BATCH)
    """Messages in a runtime's own shape: OpenAI Chat or Responses, Anthropic, Gemini, Bedrock Converse, LangChain,
    Vercel, pydantic-ai, or n8n's steps. All or nothing."""
    message_ids: list[Id | None] | None = Field(None, max_length=MAX_BATCH)
    """One id for each message. Those already stored are skipped, so the whole history may be posted each time.
    One that has changed replaces the stored one and what followed it."""
    occurred_at: LocalTime | None = None
    """When it was said. Defaults to now."""
    share_key: Id | None = Field(None, description=SHARE_KEY)
    trusted: Flag = Field(True, description=_TRUSTED)

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if self.messages is not None:
            if both := next((name for name in ("role", "content", "name") if getattr(self, name)), None):
                raise refuse(both, "cannot stand beside `messages`; send one or the other")
        elif self.role is None or self.content is None:
            raise refuse("content" if self.role else "role", "is required, unless you send `messages`")
        if self.message_ids is not None and len(self.message_ids) != len(self._messages()):
            raise refuse("message_ids", "must have one id, or null, for each message")
        return self

    def posted(self) -> list[PostedMessage]:
        found = []
        for index, message in enumerate(self._messages()):
            try:
                message_id = self.message_ids[index] if self.message_ids else None
                found.append(PostedMessage(message, read_message(message), message_id, self.share_key, self.trusted))
            except ValueError as error:
                raise InvalidError(f"messages.{index}", str(error)) from error
        if sum(len(each.parts) for each in found) > MAX_BATCH:
            raise InvalidError("messages", f"hold more than {MAX_BATCH} turns and tool results; send them in parts")
        return found

    def _messages(self) -> list[dict[str, Any]]:
        single = {"role": self.role, "content": self.content, **({"name": self.name} if self.name else {})}
        return [single] if self.messages is None else self.messages


class ToolResultRequest(InConversation):
    tool: Id
    """The tool's name."""
    arguments: dict[str, Any] | list[Any] | str | None = None
    """What it was called with: an object, or a JSON string."""
    result: Any
    """What it returned: any JSON, kept exactly."""
    source: Id | None = None
    """The system that the data came from, whose TTL applies. Defaults to the tool's source, else to its name."""
    queried_at: Time | None = None
    """When the call began. Defaults to now."""
    is_error: Flag | None = None
    """Whether the call failed. A failure is never reused. Unstated, it has if the result reads as an error."""
    denied: Flag = False
    """True if the call was refused approval and never ran. Give the reason as `result`."""
    tool_call_id: Id | None = None
    """The call's id. If a decision told this call to reuse, the record keeps the first `queried_at`."""
    share_key: Id | None = Field(None, description=SHARE_KEY)
    trusted: Flag = Field(True, description=_TRUSTED)

    def body(self, now: datetime) -> ToolResult:
        return ToolResult(
            tool=self.tool,
            arguments=read_arguments(self.arguments),
            result=self.result,
            source=self.source,
            queried_at=self.queried_at or now,
            is_error=self.denied or (looks_failed(self.result) if self.is_error is None else self.is_error),
            denied=self.denied,
            tool_call_id=self.tool_call_id,
            share_key=self.share_key,
            trusted=self.trusted,
        )


class RetractionRequest(OfUser):
    record_id: Id
    """The record to take out of context, such as an answer that was regenerated."""


class RecordsQuery(Paged, AsOf, InConversation):
    pass


class RecordQuery(AsOf, OfUser):
    pointer: str | None = Field(None, pattern="^(/.*)?$", max_length=2000)
    """A JSON pointer such as `/result/rows/0`, to get that part alone. It also reaches into a JSON string."""
    share_key: Id | None = None
    """To read a result that another user fetched for the workspace, the `share_key` that it was posted with."""


class RecordTextQuery(AsOf, OfUser):
    pass


class UserListQuery(Paged, OfUser):
    pass


class RecordHead(Model):
    id: UUID
    """The record's id."""
    kind: RecordKind
    """A turn, a tool result or a document."""
    seq: int
    """Its place in the conversation: 1, 2, 3… with no gap."""
    sha256: str
    """The hash that chains it to the record before."""
    occurred_at: datetime
    """When it was said or queried."""


class Receipt(RecordHead):
    """A record that is committed. The last four fields are set only for a tool result."""

    source: str | None
    """The source whose policy applies."""
    queried_at: datetime | None
    """The time from which its TTL counts."""
    expires_at: datetime | None
    """When it stops being fresh, under the present policy."""
    writes: bool | None
    """Whether its tool was taken to change data, which invalidated earlier results."""


class Receipts(Model):
    records: list[Receipt]
    """The new records, in order."""
    skipped: int
    """How many messages were already stored under their `message_ids`."""


class _RecordView(RecordHead):
    retracted: bool
    """Whether it has been taken out of context and search."""


class _ConversationRecord(_RecordView):
    conversation_id: str
    """The conversation that it belongs to."""
    task_id: str | None
    """The task that it was posted under."""
    message_id: str | None
    """The id that its message was posted with."""
    message: dict[str, Any] | None
    """The message as sent. Where one message became several records, the first has it."""
    trusted: bool = Field(description=_TRUSTED)


class TurnRecord(_ConversationRecord):
    kind: Literal["turn"]
    """A turn."""
    role: TurnRole
    """Who spoke."""
    content: Any
    """What was said, as sent."""
    name: str | None
    """The speaker's name, if given."""


class ToolResultRecord(_ConversationRecord):
    kind: Literal["tool_result"]
    """A tool result."""
    tool: str | None
    """The tool's name. Null for a tool message with no name whose call was never posted."""
    arguments: Any
    """What it was called with. Null if the call was never posted."""
    result: Any
    """What it returned, as sent."""
    source: str | None
    """The source whose policy applies."""
    queried_at: datetime
    """When the data was fetched. For a call that was told to reuse, when it was first fetched."""
    is_error: bool
    """Whether the call failed."""
    denied: bool
    """Whether the call was refused approval, and never ran."""
    partial: bool
    """Whether the tool had not finished. Such a result is never reused."""
    tool_call_id: str | None
    """The call's id, if given."""
    share_key: str | None = Field(description=SHARE_KEY)
    reused_from: str | None
    """If the tool did not run: the id of the result that the agent was told to reuse, and posted back as this one."""


class DocumentRecord(_RecordView):
    kind: Literal["document"]
    """A document."""
    title: str
    """Its title."""
    content: str | None
    """Its text, if it has no pages."""
    pages: list[str] | None
    """The text of each page, if it has pages."""
    supersedes: str | None
    """The edition that it replaced."""
    trusted: bool = Field(description=_TRUSTED)
    filename: str | None
    """The uploaded file's name."""
    file_sha256: str | None
    """The hash of the uploaded file, which `/documents/{id}/file` returns."""
    shared: bool
    """Whether it is the workspace's, which every user reads."""


class SharedResult(Model):
    """A result that another user fetched from a source that the workspace shares. It does not say who, or where."""

    id: UUID
    """The record's id."""
    kind: Literal["tool_result"]
    """A tool result."""
    shared: Literal[True]
    """Tells it from one of the user's own."""
    tool: str | None
    """The tool's name."""
    arguments: Any
    """What it was called with."""
    result: Any
    """What it returned, as sent."""
    source: str | None
    """The source whose policy applies."""
    queried_at: datetime
    """When the data was fetched."""
    trusted: bool = Field(description=_TRUSTED)

    @classmethod
    def of(cls, record_id: str, body: ToolResult) -> Self:
        return cls.model_validate({**vars(body), "id": UUID(record_id), "kind": body.kind, "shared": True})


class RecordText(Model):
    pages: list[str]
    """The record as search reads it. Only a document can have more than one page."""


class Tombstone(RecordHead):
    """What is left of an erased record: its place, and its hash."""

    kind: Literal["erased"]  # type: ignore[assignment]
    """An erased record."""
    erased_at: datetime
    """When it was erased."""


AnyRecord = Annotated[TurnRecord | ToolResultRecord | DocumentRecord | Tombstone, Field(discriminator="kind")]


def record_view(stored: StoredRecord | ChainLink) -> AnyRecord:
    if isinstance(stored, ChainLink):
        return Tombstone(**{**vars(stored), "kind": "erased", "sha256": stored.sha256.hex()})
    record, body = stored.record, stored.record.body
    given = {**vars(stored), **vars(record), **vars(body), "kind": body.kind, "sha256": record.sha256.hex()}
    view: type[AnyRecord] = TurnRecord if isinstance(body, Turn) else ToolResultRecord
    if isinstance(body, Document):
        view = DocumentRecord
        given |= {"content": None} if body.paged else {"content": body.pages[0], "pages": None}
    return view(**{name: given[name] for name in view.model_fields})


class Retraction(Model):
    record_id: str
    """The record, which can still be read."""
    retracted_at: datetime
    """When it was first retracted."""


class Conversation(Model):
    conversation_id: str
    """The id that it was posted under."""
    records: int
    """How many records it holds."""
    created_at: datetime
    """When it was first used."""
    updated_at: datetime
    """When it was last written to."""
