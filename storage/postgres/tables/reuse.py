"""What decisions are made from, and their log."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import (
    bytes_column,
    counter_column,
    index,
    marks_column,
    of_conversation,
    of_record,
    text_column,
    time_column,
)


class Sources(SQLModel, table=True):
    tenant: str = text_column(primary_key=True)
    workspace_key: UUID = Field(primary_key=True)
    name: str = text_column(primary_key=True)
    ttl_seconds: int | None
    """NULL is "auto"."""
    share: str = text_column()
    now_within_seconds: int


class TtlChanges(SQLModel, table=True):
    __tablename__ = "ttl_changes"

    tenant: str = text_column(primary_key=True)
    workspace_key: UUID = Field(primary_key=True)
    id: UUID = Field(primary_key=True)
    source: str = text_column()
    changed_at: datetime = time_column()
    ttl_before: int | None
    """NULL is "auto"."""


class ToolDefinitions(SQLModel, table=True):
    __tablename__ = "tools"

    tenant: str = text_column(primary_key=True)
    workspace_key: UUID = Field(primary_key=True)
    name: str = text_column(primary_key=True)
    definition: bytes = bytes_column()
    source: str | None = text_column()
    """The one that the definition names."""


class ToolResults(SQLModel, table=True):
    """All that a decision needs to know of a tool result, without its body."""

    __tablename__ = "tool_results"
    __table_args__ = (
        of_record(),
        index("tool_results_in_order", "conversation_key", "seq"),
        index("tool_results_of_task", "task_key", "seq", where="task_key IS NOT NULL"),
        index("tool_results_actions", "conversation_key", "seq", where="writes"),
        index("tool_results_of_conversation", "conversation_key", "call_key", "queried_at", "seq"),
        index("tool_results_of_user", "user_key", "call_key", "share_key", "queried_at", where="reusable"),
        index("tool_results_of_workspace", "workspace_key", "call_key", "share_key", "queried_at", where="reusable"),
        index("tool_results_of_source", "workspace_key", "source", "tool", "is_repeat", "occurred_at"),
    )

    tenant: str = text_column(primary_key=True)
    record_id: UUID = Field(primary_key=True)
    workspace_key: UUID
    user_key: UUID
    conversation_key: UUID
    task_key: UUID | None
    seq: int = counter_column()
    tool: str = text_column()
    call_key: UUID
    arguments: bytes = bytes_column()
    argument_marks: list[UUID] = marks_column()
    source: str = text_column()
    source_key: UUID
    share_key: str = text_column()
    occurred_at: datetime = time_column()
    queried_at: datetime = time_column()
    began_at: datetime = time_column()
    began_seq: int = counter_column()
    failed: bool
    writes: bool
    reusable: bool
    """A successful read that was really run: only such a result is shared, or teaches how fast its source changes."""
    size: int
    result_key: UUID
    is_repeat: bool
    seconds_since_last: float | None
    changed: bool | None
    ids: list[UUID] = marks_column()
    """Hashes of the ids that its arguments name."""
    unfinished: bool
    quotes_records: bool


class Actions(SQLModel, table=True):
    """A call that may write, or its result. A call has no `receipt`, and a result names the call that it settles."""

    __table_args__ = (
        of_record(),
        index("actions_of_user", "user_key", "occurred_at", "record_id", "position"),
        index("actions_repeated", "user_key", "action_key", "occurred_at"),
        Index("actions_by_id", "id_keys", postgresql_using="gin"),
        index("actions_replaced", "conversation_key", where="replaced"),
        index("actions_called", "conversation_key", "tool_call_id", "seq", where="receipt IS NULL"),
        index("actions_in_order", "conversation_key", "seq", where="receipt IS NULL"),
        index(
            "actions_settled", "conversation_key", "settles_seq", "settles_position", where="settles_seq IS NOT NULL"
        ),
    )

    tenant: str = text_column(primary_key=True)
    record_id: UUID = Field(primary_key=True)
    position: int = Field(primary_key=True)
    user_key: UUID
    conversation_key: UUID
    seq: int = counter_column()
    occurred_at: datetime = time_column()
    tool: str = text_column()
    tool_call_id: str = text_column()
    action_key: UUID
    arguments: bytes = bytes_column()
    id_keys: list[UUID] = marks_column()
    writes: bool
    outcome: str = text_column()
    receipt: bytes | None = bytes_column()
    receipt_whole: bool
    share_key: str = text_column()
    settles_seq: int | None = counter_column()
    settles_position: int | None
    replaced: bool
    """Its message was edited or regenerated away. The record is retracted, and the action still happened."""


class Invalidations(SQLModel, table=True):
    """Ends what was queried before it. `target` is the key of a source, of a conversation, or of a user's id."""

    __table_args__ = (
        index("invalidations_of_target", "target", "at"),
        index("invalidations_by_writes", "conversation_key", "seq", where="conversation_key IS NOT NULL"),
    )

    tenant: str = text_column(primary_key=True)
    id: UUID = Field(primary_key=True)
    target: UUID
    at: datetime = time_column()
    argument_marks: list[UUID] = marks_column()
    conversation_key: UUID | None
    seq: int | None = counter_column()


class Reuses(SQLModel, table=True):
    """A call that was told to reuse, until its tool message arrives and takes the first result's times from here."""

    __table_args__ = (of_conversation(),)

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    key: UUID = Field(primary_key=True)
    source: str = text_column()
    share_key: str | None = text_column()
    queried_at: datetime = time_column()
    began_at: datetime = time_column()
    began_seq: int = counter_column()
    record_id: UUID | None
    fingerprint: UUID | None
    noted_at: datetime = time_column()


class Decisions(SQLModel, table=True):
    __table_args__ = (
        of_conversation(),
        index("decisions_of_source", "source_key", "id", where="source_key IS NOT NULL"),
    )

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    id: UUID = Field(primary_key=True)
    task_key: UUID | None
    decided_at: datetime = time_column()
    source_key: UUID | None
    calls_saved: int
    payload: bytes = bytes_column()
