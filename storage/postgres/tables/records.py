"""The log of records, and what writing to it needs."""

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


class Conversations(SQLModel, table=True):
    """The head of a conversation's log. Writers lock this row, which gives `seq` its order and leaves no gap."""

    __table_args__ = (
        index("conversations_of_user", "user_key", "created_at", "conversation_key"),
        index("conversations_by_user_id", "user_id"),
        index("conversations_of_workspace", "workspace_id", "conversation_key"),
        Index(
            "conversations_users_of_workspace",
            *("tenant", "workspace_id", "user_id"),
            postgresql_ops={"user_id": "text_pattern_ops"},
        ),
    )

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    user_key: UUID
    workspace_id: str = text_column()
    user_id: str = text_column()
    conversation_id: str = text_column()
    utc_offset_minutes: int | None
    """The last one other than zero that a turn or a result was sent with."""
    last_seq: int = counter_column()
    last_hash: bytes = bytes_column()
    created_at: datetime = time_column()
    updated_at: datetime = time_column()


class Records(SQLModel, table=True):
    """Append-only: triggers refuse every change but an erasure. The payload is bytes, as `jsonb` would alter it."""

    __table_args__ = (
        of_conversation(),
        index("records_in_order", "conversation_key", "seq", unique=True),
        index("records_of_task", "task_key", "seq", where="task_key IS NOT NULL"),
        index("records_turns", "conversation_key", "seq", where="role IS NOT NULL"),
        index("records_questions", "conversation_key", "seq", where="role = 'user'"),
        index("records_by_message_id", "conversation_key", "message_id", where="message_id IS NOT NULL"),
    )

    tenant: str = text_column(primary_key=True)
    id: UUID = Field(primary_key=True)
    conversation_key: UUID
    seq: int = counter_column()
    kind: str = text_column()
    role: str | None = text_column()
    task_id: str | None = text_column()
    task_key: UUID | None
    message_id: str | None = text_column()
    occurred_at: datetime = time_column()
    payload: bytes = bytes_column()
    salt: bytes = bytes_column()
    sha256: bytes = bytes_column()


class Retractions(SQLModel, table=True):
    __table_args__ = (of_record(),)

    tenant: str = text_column(primary_key=True)
    record_id: UUID = Field(primary_key=True)
    retracted_at: datetime = time_column()


class ToolCalls(SQLModel, table=True):
    """The latest turn that used a call id, for a tool message that arrives in a later request."""

    __tablename__ = "tool_calls"
    __table_args__ = (of_conversation(),)

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    call_id_key: UUID = Field(primary_key=True)
    seq: int = counter_column()


class IdempotencyKeys(SQLModel, table=True):
    """The first answer to a write. An answer holds ids, hashes and times, never content."""

    __tablename__ = "idempotency_keys"

    tenant: str = text_column(primary_key=True)
    owner_key: UUID = Field(primary_key=True)
    """The user's key, or for a write that names no user, the workspace's."""
    key: UUID = Field(primary_key=True)
    conversation_key: UUID | None
    request_hash: bytes | None = bytes_column()
    """NULL once what the write stored has been erased."""
    answer: bytes | None = bytes_column()
    mentions: list[UUID] | None = marks_column()
    """The ids in the answer."""
    created_at: datetime = time_column()
