"""Which revision the schema should be at, and whether it is. Alembic is not needed for that."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

import asyncpg

from storage.postgres.database import CONNECT_TIMEOUT_SECONDS
from storage.postgres.urls import connect_arguments

URL_VARIABLE = "FACTLAYER_DATABASE_URL"


class NewerSchemaError(Exception):
    """The database is at a revision that this build does not have. The message is that revision."""


class MigrationError(Exception):
    """The migration failed. The message is Postgres's or Alembic's own."""


def scripts_folder() -> Path:
    here = Path(__file__).parents[1]
    return here / "alembic" if (here / "alembic").is_dir() else here.parent / "alembic"


def newest_revision() -> str:
    return max(_revisions())


async def bring_up_to_date(url: str) -> None:
    connection = await asyncpg.connect(**connect_arguments(url), timeout=CONNECT_TIMEOUT_SECONDS)
    try:
        revision = await connection.fetchval("SELECT version_num FROM alembic_version")
    except (asyncpg.UndefinedTableError, asyncpg.InsufficientPrivilegeError):
        revision = None
    finally:
        await connection.close()
    if revision and revision not in _revisions():
        raise NewerSchemaError(revision)
    if revision != newest_revision():
        await _migrate_in_another_process(url)


def _revisions() -> set[str]:
    """A migration's file is named after its revision."""
    return {path.name.partition("_")[0] for path in scripts_folder().glob("versions/[0-9]*.py")}


async def _migrate_in_another_process(url: str) -> None:
    """Alembic and SQLAlchemy take 30 MB, which this process would keep for as long as it serves."""
    pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", "storage.postgres.migrations")
    env = {**os.environ, URL_VARIABLE: url}
    process = await asyncio.create_subprocess_exec(*command, env=env, stdin=pipe, stderr=pipe, start_new_session=True)
    assert process.stderr
    try:
        complaint = await process.stderr.read()
        await process.wait()
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        raise MigrationError(complaint.decode(errors="replace") or f"it ended with status {process.returncode}")
