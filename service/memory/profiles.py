"""Reading and changing profiles, one at a time."""

from collections.abc import Callable
from datetime import datetime

from policies.exact_json import JsonObject, dumps
from policies.memory.profile_csv import MAX_COLUMNS
from policies.memory.profiles import Profile, merged, size_fault
from policies.scope import UserScope, WorkspaceScope
from service.errors import ConflictError, InvalidError
from service.paging import CursorPage, page_of
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from storage.memory import profiles
from storage.postgres.database import Connection
from storage.records import conversations


async def read_profile(stores: Stores, scope: UserScope, as_of: datetime | None) -> Profile | None:
    async with stores.database.connection() as connection:
        return await profiles.read(connection, scope, as_of)


async def list_versions(stores: Stores, scope: UserScope, before: int | None, limit: int) -> CursorPage[Profile]:
    async with stores.database.connection() as connection:
        found = await profiles.history(connection, scope, before, limit + 1)
    return page_of(found, limit, lambda profile: str(profile.version))


async def list_profiles(
    stores: Stores, scope: WorkspaceScope, holding: str, after: str, limit: int
) -> CursorPage[Profile]:
    async with stores.database.connection() as connection:
        found = await profiles.page(connection, scope, holding, after, limit + 1)
    return page_of(found, limit, lambda profile: profile.user_id)


async def list_columns(stores: Stores, scope: WorkspaceScope) -> list[str]:
    async with stores.database.connection() as connection:
        return await profiles.names(connection, scope, MAX_COLUMNS)


async def write_profile(
    stores: Stores,
    scope: UserScope,
    given: JsonObject,
    if_version: int | None,
    attempt: IdempotentRequest | None,
    *,
    merge: bool,
) -> Profile | None:
    """Answers with the version that this write left, even if a later one has followed."""

    async def write(connection: Connection) -> int:
        before, after = await change_profile(connection, scope, lambda fields: merged(fields if merge else {}, given))
        if if_version not in (None, before):  # raising rolls the change back
            raise ConflictError("The profile was changed or erased since that version was read. Read it again.")
        return after

    version = await write_once(stores.database, scope, attempt, int, write)
    return next(iter((await list_versions(stores, scope, version + 1, 1)).items), None)


async def change_profile(
    connection: Connection, scope: UserScope, change: Callable[[JsonObject], JsonObject]
) -> tuple[int, int]:
    """Returns the version before and after. A write that changes nothing makes none."""
    await conversations.lock(connection, scope.user_log, clock.now())
    now = clock.now()
    old = await profiles.read(connection, scope, None) or Profile(scope.user_id, 0, {}, now)
    fields = change(old.fields)
    if dumps(fields) == dumps(old.fields):  # to Python, true equals 1 and 19.90 equals 19.9
        return old.version, old.version
    if fault := size_fault(fields):
        raise InvalidError("fields", fault)
    # Another replica's clock may be ahead, and versions must stay in the order of their times.
    await profiles.add(connection, scope, Profile(scope.user_id, old.version + 1, fields, max(now, old.updated_at)))
    return old.version, old.version + 1
