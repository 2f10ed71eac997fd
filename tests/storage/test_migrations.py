import asyncio
import importlib
import pkgutil

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from storage import tables
from storage.migrations import migrate, with_sqlalchemy
from tests.support import fresh_id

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
