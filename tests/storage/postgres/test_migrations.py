import asyncio
import importlib
import pkgutil

import asyncpg
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from policies.exact_json import dumps
from policies.reuse.freshness import Source
from policies.scope import Scope
from storage.postgres import tables
from storage.postgres.migrations import _LOCK_ID, alembic_config, migrate, with_sqlalchemy
from storage.reuse import catalog
from tests.api.cli.running import COMMAND, environment
from tests.support import PATIENCE_SECONDS, empty_database, fresh_id

for module in pkgutil.iter_modules(tables.__path__):
    importlib.import_module(f"{tables.__name__}.{module.name}")


async def test_the_migrations_build_what_the_models_declare(servers):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), SQLModel.metadata)

    assert await with_sqlalchemy(servers.database_url, differences) == []


def test_every_key_starts_with_the_tenant():
    for table in SQLModel.metadata.tables.values():
        keys = [table.primary_key, *table.foreign_key_constraints, *(index for index in table.indexes if index.unique)]
        assert {next(iter(key.columns)).name for key in keys} == {"tenant"}, table.name


async def test_migrating_again_changes_nothing(servers, chat):
    chat.user_says(text := fresh_id())
    await asyncio.wait_for(migrate(servers.database_url), 30)
    assert chat.records()[0]["content"] == text


async def test_tools_that_were_registered_earlier_keep_their_sources_policy(servers):
    url, keys = empty_database(servers), Scope("default", "w", "u", "c")
    await with_sqlalchemy(url, lambda connection: command.upgrade(alembic_config(connection), "0009"))
    old = await asyncpg.connect(url)
    definition = dumps({"name": "get_stock", "source": "stock", "description": "\0 \ud83d"})
    await old.execute("INSERT INTO tools VALUES ('default', $1, 'get_stock', $2)", keys.workspace_key, definition)
    await old.execute("INSERT INTO sources VALUES ('default', $1, 'stock', 7, 'user', 0)", keys.workspace_key)
    await migrate(url)
    tools = await catalog.tools_named(old, keys, ["get_stock"])
    found = await catalog.sources_named(old, keys, [tools["get_stock"].source])
    await old.close()
    assert found == {"stock": Source("stock", 7, "user")}


async def test_a_migration_ends_with_the_command_that_started_it(servers):
    url = empty_database(servers)
    postgres = await asyncpg.connect(url)
    name = await postgres.fetchval("SELECT current_database()")
    await postgres.execute(f'ALTER DATABASE "{name}" SET client_connection_check_interval = 50')
    await postgres.execute("SELECT pg_advisory_lock($1)", _LOCK_ID)

    async def until_waiting(count):
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE datname = $1 AND wait_event = 'advisory'"
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await postgres.fetchval(waiting, name) != count:
                pass

    env = environment(FACTLAYER_DATABASE_URL=url, FACTLAYER_REDIS_URL=servers.redis_url)
    command = await asyncio.create_subprocess_exec(*COMMAND, "migrate", env=env)
    await until_waiting(1)
    command.kill()
    await command.wait()
    await until_waiting(0)
    assert await postgres.fetchval("SELECT to_regclass('records')") is None
    await postgres.close()
