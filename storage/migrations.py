"""Brings a database's schema up to date."""

from collections.abc import Callable
from typing import TypeVar

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from storage.database import CONNECT_TIMEOUT_SECONDS
from storage.schema import MigrationError, NewerSchemaError, scripts_folder
from storage.urls import connect_arguments

T = TypeVar("T")

_LOCK_ID = 0x466163746C


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts_folder()).replace("%", "%%"))
    return config


async def with_sqlalchemy(url: str, work: Callable[[Connection], T]) -> T:
    """Runs `work` in one transaction. asyncpg reads the URL, as it does for the service."""
    arguments = connect_arguments(url)
    driver: asyncpg.Connection[asyncpg.Record] = await asyncpg.connect(**arguments, timeout=CONNECT_TIMEOUT_SECONDS)

    async def connected() -> "asyncpg.Connection[asyncpg.Record]":
        return driver

    engine = create_async_engine("postgresql+asyncpg://", async_creator=connected, poolclass=NullPool)
    async with engine.begin() as link:
        return await link.run_sync(work)


async def migrate(url: str) -> None:
    def upgrade(connection: Connection) -> None:
        connection.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _LOCK_ID})  # replicas start together
        config = alembic_config(connection)
        found = MigrationContext.configure(connection).get_current_revision()
        if found and found not in {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}:
            raise NewerSchemaError(found)
        command.upgrade(config, "head")

    try:
        await with_sqlalchemy(url, upgrade)
    except DBAPIError as error:
        raise MigrationError(error.orig or error) from error
