"""Brings a database's schema up to date."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import asyncpg
from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.ext.asyncio import create_async_engine

from storage.database import CONNECT_TIMEOUT_SECONDS

T = TypeVar("T")

_LOCK_ID = 0x466163746C


def alembic_config(connection: Connection) -> Config:
    here = Path(__file__).parent
    in_wheel = here / "alembic"
    scripts = in_wheel if in_wheel.is_dir() else here.parent / "alembic"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


async def with_sqlalchemy(url: str, work: Callable[[Connection], T]) -> T:
    """Runs `work` in one transaction. asyncpg reads the URL, as it does for the service."""
    driver = await asyncpg.connect(url, timeout=CONNECT_TIMEOUT_SECONDS)

    async def connected() -> "asyncpg.Connection[asyncpg.Record]":
        return driver

    async with create_async_engine(
        "postgresql+asyncpg://", async_creator=connected, poolclass=NullPool
    ).begin() as link:
        return await link.run_sync(work)


async def migrate(url: str) -> None:
    def upgrade(connection: Connection) -> None:
        connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _LOCK_ID})  # replicas start together
        command.upgrade(alembic_config(connection), "head")

    await with_sqlalchemy(url, upgrade)
