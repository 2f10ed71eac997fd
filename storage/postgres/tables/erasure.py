"""What erasure leaves behind, and how long each workspace keeps its records."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import (
    bytes_column,
    counter_column,
    index,
    of_conversation,
    text_column,
    time_column,
)


class Tombstones(SQLModel, table=True):
    """An erased record's place in its chain. It is kept apart from `records`, so no reader of those meets one."""

    __table_args__ = (
        of_conversation(),
        index("tombstones_in_order", "conversation_key", "seq", unique=True),
        index("tombstones_by_message_id", "conversation_key", "message_id", where="message_id IS NOT NULL"),
    )

    tenant: str = text_column(primary_key=True)
    id: UUID = Field(primary_key=True)
    conversation_key: UUID
    seq: int = counter_column()
    kind: str = text_column()
    task_id: str | None = text_column()
    message_id: str | None = text_column()
    occurred_at: datetime = time_column()
    digest: bytes = bytes_column()
    """The salted hash of the payload. The salt is gone, so no guess can be tested against it."""
    sha256: bytes = bytes_column()
    erased_at: datetime = time_column()


class Erasures(SQLModel, table=True):
    """The audit log. A trigger refuses UPDATE, DELETE and TRUNCATE."""

    __table_args__ = (index("erasures_of_subject", "subject_key", "id"),)

    tenant: str = text_column(primary_key=True)
    id: UUID = Field(primary_key=True)
    workspace_id: str | None = text_column()
    subject_key: UUID
    """A hash of the user's id, which may itself be personal."""
    extent: str = text_column()
    record_id: UUID | None
    erased_at: datetime = time_column()
    counts: bytes = bytes_column()


class Retentions(SQLModel, table=True):
    __table_args__ = (Index("retentions_due", "due_at"),)

    tenant: str = text_column(primary_key=True)
    workspace_id: str = text_column(primary_key=True)
    days: int
    due_at: datetime = time_column()
    """Of the next sweep."""
