"""`factlayer keys`: creates, lists and revokes API keys, beside a running service or alone."""

import asyncio
import sys
from argparse import Namespace
from datetime import timedelta

from api.cli.servers import migrated_stores
from policies.identity import Identity
from service.access.keys import create_key, revoke_key
from service.errors import StartupError
from service.runtime import clock
from storage import keys
from storage.postgres.database import Database


def manage_keys(options: Namespace) -> None:
    with migrated_stores(options.data_dir) as settings:
        asyncio.run(_run(settings.urls()[0], options))


async def _run(database_url: str, options: Namespace) -> None:
    async with Database.open(database_url) as database:
        await {"create": _create, "list": _list, "revoke": _revoke}[options.action](database, options)


async def _create(database: Database, options: Namespace) -> None:
    try:
        identity = Identity(options.tenant, options.role, options.workspace, options.user)
    except ValueError as error:
        raise StartupError(f"No key was made: {error}.") from error
    key, secret = await create_key(database, identity, timedelta(days=options.days) if options.days else None)
    print(f"Key {key.id} is shown only this once.", file=sys.stderr)
    print(secret)


async def _list(database: Database, _: Namespace) -> None:
    async with database.connection() as connection:
        every = await keys.every(connection)
    print("id\ttenant\trole\tworkspace\tuser\texpires\tstatus")
    for key in every:
        who, expires = key.identity, f"{key.expires_at:%Y-%m-%d %H:%MZ}" if key.expires_at else "never"
        cells = key.id, who.tenant, who.role, who.workspace_id or "any", who.user_id or "any", expires
        print(*cells, key.status(clock.now()), sep="\t")


async def _revoke(database: Database, options: Namespace) -> None:
    revoked = await revoke_key(database, options.key.strip())
    if revoked is None:
        raise StartupError("There is no such key. Give the key itself, or its id from `factlayer keys list`.")
    print(f"Key {revoked} is revoked.")
