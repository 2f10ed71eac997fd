"""Data that the released code wrote, at migration 0010. `write_fixture.py` shows what it holds.

All of it is in the workspace `shop`, and belongs to the users `mei` and `sam`. The `upgraded` fixture serves it,
migrated to the newest revision, and gives mei's conversation `refunds`. Its results expired long ago: ask with `as_of`.
"""

import json
from pathlib import Path

import asyncpg
from alembic import command

from storage.postgres.migrations import alembic_config, with_sqlalchemy
from tests.support import empty_database, finish

REVISION = "0010"
EXPORT = Path(__file__).with_name("export.jsonl")
ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_bytes())
"""By URL, what the release answered."""


def released_database(servers):
    """Returns the URL of a new database that holds the data and is not yet migrated."""
    finish(load_released(url := empty_database(servers)))
    return url


async def load_released(url):
    await with_sqlalchemy(url, lambda connection: command.upgrade(alembic_config(connection), REVISION))
    connection = await asyncpg.connect(url)
    await connection.execute("SET session_replication_role = replica")  # a dump's rows come in any order
    await connection.execute(Path(__file__).with_name("data.sql").read_text("utf-8"))
    await connection.close()
