"""Which revision the schema should be at, and whether it is. Alembic, which takes 25 MB, is not needed for that."""

from pathlib import Path

import asyncpg

from storage.database import CONNECT_TIMEOUT_SECONDS
from storage.urls import connect_arguments


class NewerSchemaError(Exception):
    """The database is at a revision that this build does not have. The message is that revision."""


class MigrationError(Exception):
    """Postgres refused a step. The message is its own."""


def scripts_folder() -> Path:
    here = Path(__file__).parent
    return here / "alembic" if (here / "alembic").is_dir() else here.parent / "alembic"


def newest_revision() -> str:
    """A migration's file is named after its revision."""
    return max(path.name.partition("_")[0] for path in scripts_folder().glob("versions/[0-9]*.py"))


async def bring_up_to_date(url: str) -> None:
    connection = await asyncpg.connect(**connect_arguments(url), timeout=CONNECT_TIMEOUT_SECONDS)
    try:
        revision = await connection.fetchval("SELECT version_num FROM alembic_version")
    except (asyncpg.UndefinedTableError, asyncpg.InsufficientPrivilegeError):
        revision = None
    finally:
        await connection.close()
    if revision != newest_revision():
        from storage.migrations import migrate

        await migrate(url)
