"""Which revision the schema should be at, and whether it is. Alembic is not needed for that."""

from pathlib import Path

import asyncpg

from storage.postgres.connecting import Connector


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
    connection = await Connector(url).connect()
    try:
        revision = await connection.fetchval("SELECT version_num FROM alembic_version")
    except (asyncpg.UndefinedTableError, asyncpg.InsufficientPrivilegeError):
        revision = None
    finally:
        await connection.close()
    if revision and revision not in _revisions():
        raise NewerSchemaError(revision)
    if revision != newest_revision():
        from storage.postgres.migrations import migrate  # Alembic and SQLAlchemy take 30 MB, and few starts need them

        await migrate(url)


def _revisions() -> set[str]:
    """Returns the revisions of this build, from the names of the migrations' files."""
    return {path.name.partition("_")[0] for path in scripts_folder().glob("versions/[0-9]*.py")}
