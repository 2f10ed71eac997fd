"""Erases what a workspace has kept for longer than it wants to."""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager
from datetime import timedelta

from policies.scope import Scope, WorkspaceScope
from service.data_rights.erasure import expire
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime import clock
from service.runtime.background import in_background
from service.runtime.stores import Stores
from storage.data_rights import retention
from storage.postgres.database import Connection

POLL_SECONDS = 60

_log = logging.getLogger(__name__)


async def read_retention(stores: Stores, scope: WorkspaceScope) -> int | None:
    async with stores.database.connection() as connection:
        return await retention.read(connection, scope)


async def put_retention(
    stores: Stores, scope: WorkspaceScope, days: int | None, attempt: IdempotentRequest | None
) -> None:
    async def write(connection: Connection) -> bool:
        await retention.put(connection, scope, days)
        return True

    await write_once(stores.database, scope, attempt, bool, write)


def expiring_in_background(stores: Stores) -> AbstractAsyncContextManager[None]:
    return in_background(_keep_up(stores))


async def sweep_due(stores: Stores) -> None:
    """Sweeps each workspace whose turn has come. Replicas share them out."""
    while True:
        async with stores.database.connection() as connection:
            scope = await retention.claim(connection)
        if scope is None:
            return
        await _sweep(stores, scope)


async def _sweep(stores: Stores, scope: WorkspaceScope) -> None:
    """Erases what has grown too old in one workspace.

    The policy is read for each page, so that lifting a mistaken one stops the sweep.
    """
    last: Scope | None = None
    while days := await read_retention(stores, scope):
        until = clock.now() - timedelta(days=days)
        async with stores.database.connection() as connection:
            logs = await retention.logs(connection, scope, until, last)
        if not logs:
            return
        for last, overdue in logs:
            if overdue:
                await expire(stores, last, until)


async def _keep_up(stores: Stores) -> None:
    while True:
        try:
            await sweep_due(stores)
        except Exception as error:  # the workspace waits for its next turn, and the others go on
            _log.error("A retention sweep failed with %s and will be tried again.", type(error).__name__)
        await asyncio.sleep(POLL_SECONDS)
