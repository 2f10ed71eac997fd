"""API keys."""

from datetime import datetime
from uuid import UUID

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from storage.postgres.tables.columns import bytes_column, text_column, time_column


class ApiKeys(SQLModel, table=True):
    """Only a key's hash is kept. It is the one thing looked up without a tenant, since it is what names the tenant."""

    __tablename__ = "api_keys"
    __table_args__ = (Index("api_keys_by_hash", "sha256"),)

    tenant: str = text_column(primary_key=True)
    id: UUID = Field(primary_key=True)
    sha256: bytes = bytes_column()
    role: str = text_column()
    workspace_id: str | None = text_column()
    user_id: str | None = text_column()
    created_at: datetime = time_column()
    expires_at: datetime | None = time_column()
    revoked_at: datetime | None = time_column()
