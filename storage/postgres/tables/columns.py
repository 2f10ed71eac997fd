"""The kinds of column, key and index that tables share. SQLModel would pick naive times and 32-bit integers."""

from typing import Any

from sqlalchemy import ARRAY, BigInteger, DateTime, ForeignKeyConstraint, Index, LargeBinary, Text, Uuid, text
from sqlmodel import Field


def text_column(primary_key: bool = False) -> Any:
    return Field(sa_type=Text, primary_key=primary_key)


def time_column() -> Any:
    return Field(sa_type=DateTime(timezone=True))


def counter_column(primary_key: bool = False) -> Any:
    return Field(sa_type=BigInteger, primary_key=primary_key)


def bytes_column() -> Any:
    return Field(sa_type=LargeBinary)


def marks_column() -> Any:
    return Field(sa_type=ARRAY(Uuid))


def of_conversation() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(
        ["tenant", "conversation_key"], ["conversations.tenant", "conversations.conversation_key"], ondelete="CASCADE"
    )


def of_record() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(["tenant", "record_id"], ["records.tenant", "records.id"], ondelete="CASCADE")


def index(name: str, *columns: str, where: str | None = None, unique: bool = False) -> Index:
    return Index(name, "tenant", *columns, unique=unique, postgresql_where=text(where) if where else None)
