"""The files that an agent keeps through the memory tool."""

from datetime import datetime
from uuid import UUID

from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import (
    bytes_column,
    counter_column,
    index,
    of_conversation,
    text_column,
    time_column,
)


class MemoryFiles(SQLModel, table=True):
    """One row for each path that a command changed, deleted with the user's log.

    `version` counts the user's commands. A row is the file from then until `until_version`; one with no text notes
    that the file went, and is never the file.
    """

    __tablename__ = "memory_files"
    __table_args__ = (
        of_conversation(),
        index("memory_files_standing", "conversation_key", "until_version"),
        index("memory_files_by_path", "conversation_key", "path", "version"),
    )

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    version: int = counter_column(primary_key=True)
    path: str = text_column(primary_key=True)
    until_version: int = counter_column()
    command: str = text_column()
    other_path: str | None = text_column()
    text: bytes | None = bytes_column()
    written_at: datetime = time_column()
