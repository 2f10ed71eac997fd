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
from storage.postgres.migrations import alembic_config, migrate, with_sqlalchemy
from storage.reuse import catalog
from tests.support import empty_database, fresh_id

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
