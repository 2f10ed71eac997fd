"""The search index. All of it is derived from records."""

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ARRAY, BigInteger, Column, DateTime, ForeignKeyConstraint, Index, Integer, func, text
from sqlalchemy.dialects.postgresql.base import ischema_names
from sqlalchemy.types import UserDefinedType
from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import (
    bytes_column,
    counter_column,
    index,
    of_conversation,
    text_column,
    time_column,
)

_PLACE = ["tenant", "conversation_key", "seq", "part"]


class HalfVector(UserDefinedType[str]):
    """pgvector's `halfvec`, of whatever size the model has."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "halfvec"


ischema_names["halfvec"] = HalfVector


class Passages(SQLModel, table=True):
    """One row for most turns. Terms are salted with their owner's key, so one GIN index keeps users' postings apart."""

    __table_args__ = (
        ForeignKeyConstraint(_PLACE[:3], [f"records.{column}" for column in _PLACE[:3]], ondelete="CASCADE"),
        # Every look-up reads the whole pending list, so it is kept short.
        Index("passages_by_term", "terms", postgresql_using="gin", postgresql_with={"gin_pending_list_limit": 64}),
    )

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    seq: int = counter_column(primary_key=True)
    part: int = Field(primary_key=True)
    record_id: UUID
    user_key: UUID
    task_key: UUID | None
    kind: str = text_column()
    occurred_at: datetime = time_column()
    page: int
    first_character: int
    end_character: int
    length: int
    terms: list[int] = Field(sa_type=ARRAY(Integer))
    """In order, for a binary search."""
    counts: bytes = bytes_column()
    """One byte for each term."""


class Embeddings(SQLModel, table=True):
    """Scanned exactly, a conversation at a time: an approximate index would filter by user too late."""

    __table_args__ = (ForeignKeyConstraint(_PLACE, [f"passages.{column}" for column in _PLACE], ondelete="CASCADE"),)

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    seq: int = counter_column(primary_key=True)
    part: int = Field(primary_key=True)
    task_key: UUID | None
    kind: str = text_column()
    occurred_at: datetime = time_column()
    model: int
    vector: str = Field(sa_type=HalfVector)


class SearchProgress(SQLModel, table=True):
    """How far each conversation is indexed, which makes it the queue of background work too. It holds only counts."""

    __tablename__ = "search_progress"
    __table_args__ = (
        of_conversation(),
        index("search_progress_of_user", "user_key"),
        Index("search_progress_due", "need", "due_at", postgresql_where=text("need IS NOT NULL")),
        Index("search_progress_uncaptured", "capture_due_at", postgresql_where=text("captured_seq < last_seq")),
    )

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    user_key: UUID
    last_seq: int = counter_column()
    passages: int = counter_column()
    length: int = counter_column()
    has_speakers: bool
    version: int
    indexed_seq: int = counter_column()
    """Up to here, records have passages of that version."""
    model: int | None
    embedded_seq: int = counter_column()
    embedded_parts: int
    """Of the record after `embedded_seq`."""
    need: int | None
    """A `storage.search.progress.Need`."""
    due_at: datetime = time_column()
    """In the future while a worker holds the conversation."""
    captured_seq: int = Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})
    """Up to here, capture has read the user's turns."""
    reread_after: int | None = counter_column()
    """From here on it read them without the embedder, which was failing."""
    capture_due_at: datetime = Field(
        sa_column=Column(DateTime(timezone=True), nullable=False, server_default=func.now())
    )
