"""Users' profiles."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import ARRAY, Text
from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import (
    bytes_column,
    counter_column,
    index,
    of_conversation,
    text_column,
    time_column,
)


class Profiles(SQLModel, table=True):
    """One row a version, deleted with the user's log. `listed` marks the newest, unless it has no fields."""

    __table_args__ = (of_conversation(), index("profiles_of_workspace", "workspace_key", "user_id", where="listed"))

    tenant: str = text_column(primary_key=True)
    conversation_key: UUID = Field(primary_key=True)
    version: int = counter_column(primary_key=True)
    workspace_key: UUID
    user_id: str = text_column()
    fields: bytes = bytes_column()
    names: list[str] = Field(sa_type=ARRAY(Text))
    updated_at: datetime = time_column()
    listed: bool
