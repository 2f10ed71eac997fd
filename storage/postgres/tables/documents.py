"""What is kept beside a document's record."""

from uuid import UUID

from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import bytes_column, index, of_record, text_column


class Documents(SQLModel, table=True):
    """Enough to list a document without reading it, and the uploaded bytes. A trigger refuses UPDATE."""

    __table_args__ = (of_record(), index("documents_of_library", "conversation_key", "record_id"))

    tenant: str = text_column(primary_key=True)
    record_id: UUID = Field(primary_key=True)
    conversation_key: UUID
    title: str = text_column()
    pages: int | None
    characters: int
    supersedes: UUID | None
    filename: str | None = text_column()
    file: bytes | None = bytes_column()
