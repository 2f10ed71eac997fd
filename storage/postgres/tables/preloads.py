"""What keeps a task's `system` text the same."""

from datetime import datetime
from uuid import UUID

from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import of_conversation, text_column, time_column


class Preloads(SQLModel, table=True):
    """The moment whose memory a task is given. `task_key` is the conversation's own key where there is no task."""

    __table_args__ = (of_conversation(),)

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    task_key: UUID = Field(primary_key=True)
    at: datetime = time_column()
