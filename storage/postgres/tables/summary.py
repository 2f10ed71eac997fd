"""What summaries are made from."""

from datetime import datetime
from uuid import UUID

from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import bytes_column, counter_column, index, of_record, text_column, time_column


class Remarks(SQLModel, table=True):
    """A sentence of a user's turn that may still matter after the turn has left the window."""

    __table_args__ = (
        of_record(),
        index("remarks_of_conversation", "conversation_key", "kind", "seq"),
        index("remarks_of_task", "task_key", "kind", "seq", where="task_key IS NOT NULL"),
    )

    tenant: str = text_column(primary_key=True)
    record_id: UUID = Field(primary_key=True)
    position: int = Field(primary_key=True)
    conversation_key: UUID
    task_key: UUID | None
    seq: int = counter_column()
    occurred_at: datetime = time_column()
    kind: str = text_column()
    text: bytes = bytes_column()
