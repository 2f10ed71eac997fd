"""Brings a database's schema up to date."""

from collections.abc import Callable
from typing import TypeVar

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from storage.postgres.connecting import Connector
from storage.postgres.schema import MigrationError, scripts_folder

T = TypeVar("T")

LOCK_ID = 0x466163746C


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts_folder()).replace("%", "%%"))
    return config


async def with_sqlalchemy(url: str, work: Callable[[Connection], T]) -> T:
    """Runs `work` in one transaction. asyncpg reads the URL, as it does for the service."""
    driver = await Connector(url).connect()

    async def connected() -> "asyncpg.Connection[asyncpg.Record]":
        return driver

    engine = create_async_engine("postgresql+asyncpg://", async_creator=connected, poolclass=NullPool)
    async with engine.begin() as link:
        return await link.run_sync(work)


async def migrate(url: str) -> None:
    def upgrade(connection: Connection) -> None:
        connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": LOCK_ID})  # replicas start together
        command.upgrade(alembic_config(connection), "head")

    try:
        await with_sqlalchemy(url, upgrade)
    except DBAPIError as error:
        raise MigrationError(str(error.orig or error)) from error
    except CommandError as error:
        raise MigrationError(str(error)) from error
