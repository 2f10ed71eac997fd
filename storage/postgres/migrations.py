"""Brings a database's schema up to date. `storage.postgres.schema` runs it as a script."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

import asyncpg
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from storage.postgres.database import CONNECT_TIMEOUT_SECONDS, CONNECTION_ERRORS
from storage.postgres.schema import URL_VARIABLE, scripts_folder
from storage.postgres.urls import connect_arguments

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
        command.upgrade(alembic_config(connection), "head")

    await with_sqlalchemy(url, upgrade)


def _end_with_parent() -> None:
    """The parent holds standard input open for as long as it lives. Postgres rolls back what was begun."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        asyncio.run(migrate(os.environ[URL_VARIABLE]))
    except DBAPIError as error:
        sys.exit(str(error.orig or error))
    except (CommandError, *CONNECTION_ERRORS, asyncpg.PostgresError) as error:
        sys.exit(str(error) or type(error).__name__)
