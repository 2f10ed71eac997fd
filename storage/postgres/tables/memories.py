"""Long-term memory. `conversation_key` is always the owner's log, so that every row goes with its owner."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ForeignKeyConstraint, Index, text
from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import counter_column, index, of_conversation, of_record, text_column, time_column
from storage.postgres.tables.search import HalfVector


def _of_memory(column: str = "memory_id") -> ForeignKeyConstraint:
    return ForeignKeyConstraint(["tenant", column], ["memories.tenant", "memories.id"], ondelete="CASCADE")


class Memories(SQLModel, table=True):
    """One row a version. Its status at any moment follows from its three times."""

    __table_args__ = (
        of_conversation(),
        index("memories_of_library", "conversation_key", "id"),
        index("memories_by_precedence", "conversation_key", "precedence", "id"),
        index("memories_by_wording", "conversation_key", "wording_key", "id"),
        index("memories_by_subject", "conversation_key", "subject_key", "id", where="subject_key IS NOT NULL"),
        index("memories_to_review", "review_at", where="ended_at IS NULL"),
        index("memories_in_order", "chain_id", "version", unique=True),
        index("memories_active", "chain_id", where="ended_at IS NULL AND active_at IS NOT NULL", unique=True),
        index("memories_proposed", "chain_id", where="active_at IS NULL AND ended_at IS NULL", unique=True),
    )

    tenant: str = text_column(primary_key=True)
    id: UUID = Field(primary_key=True)
    conversation_key: UUID
    chain_id: UUID
    version: int
    kind: str = text_column()
    text: str = text_column()
    subject: str | None = text_column()
    wording_key: UUID
    subject_key: UUID | None
    importance: int
    precedence: int
    origin: str = text_column()
    stated_at: datetime = time_column()
    created_at: datetime = time_column()
    active_at: datetime | None = time_column()
    ended_at: datetime | None = time_column()
    ending: str | None = text_column()
    review_at: datetime = time_column()
    reflected: bool
    speaker: str | None = text_column()
    expires_at: datetime | None = time_column()
    untrusted: bool | None
    tentative: bool | None
    """These two are NULL, which reads as false, in rows from an older database or export."""


class MemoryMeanings(SQLModel, table=True):
    """One row a version, scanned exactly. `model` is NULL while it waits for its vector."""

    __tablename__ = "memory_meanings"
    __table_args__ = (
        of_conversation(),
        _of_memory(),
        index("memory_meanings_of_library", "conversation_key"),
        Index("memory_meanings_waiting", "memory_id", postgresql_where=text("model IS NULL")),
    )

    tenant: str = text_column(primary_key=True)
    memory_id: UUID = Field(primary_key=True)
    conversation_key: UUID
    model: int | None
    vector: str | None = Field(sa_type=HalfVector)
    topic: str | None = text_column()
    tells_of_change: bool


class CaptureChoices(SQLModel, table=True):
    __tablename__ = "capture_choices"

    tenant: str = text_column(primary_key=True)
    workspace_id: str = text_column(primary_key=True)
    enabled: bool


class MemoryEvidence(SQLModel, table=True):
    __tablename__ = "memory_evidence"
    __table_args__ = (
        of_conversation(),
        of_record(),
        _of_memory(),
        index("memory_evidence_of_record", "record_id"),
        index("memory_evidence_of_library", "conversation_key"),
    )

    tenant: str = text_column(primary_key=True)
    memory_id: UUID = Field(primary_key=True)
    record_id: UUID = Field(primary_key=True)
    conversation_key: UUID


class MemoryTerms(SQLModel, table=True):
    """Finds the few memories that a text may bear on, without reading the rest."""

    __tablename__ = "memory_terms"
    __table_args__ = (of_conversation(), _of_memory(), index("memory_terms_of_memory", "memory_id"))

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    term: int = Field(primary_key=True)
    memory_id: UUID = Field(primary_key=True)


class MemoryLinks(SQLModel, table=True):
    """From the newer memory to the older, both of one owner."""

    __tablename__ = "memory_links"
    __table_args__ = (
        of_conversation(),
        _of_memory(),
        _of_memory("other_id"),
        index("memory_links_backwards", "other_id"),
        index("memory_links_conflicts", "memory_id", where="relation = 'conflict'"),
        index("memory_links_of_library", "conversation_key"),
    )

    tenant: str = text_column(primary_key=True)
    memory_id: UUID = Field(primary_key=True)
    other_id: UUID = Field(primary_key=True)
    conversation_key: UUID
    relation: str = text_column()


class Consolidations(SQLModel, table=True):
    """How far a conversation, or one task in it, has been read. The model lags behind when it has failed."""

    __table_args__ = (
        of_conversation(),
        ForeignKeyConstraint(
            ["tenant", "read_key"], ["conversations.tenant", "conversations.conversation_key"], ondelete="CASCADE"
        ),
        index("consolidations_of_library", "conversation_key"),
    )

    tenant: str = text_column(primary_key=True)
    read_key: UUID = Field(primary_key=True)
    """The conversation that was read."""
    scope_key: UUID = Field(primary_key=True)
    """That conversation again, or the task."""
    conversation_key: UUID
    seq: int = counter_column()
    model_seq: int = counter_column()
