"""Reading and changing profiles, one at a time or as a spreadsheet."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from policies.exact_json import JsonObject, dumps
from policies.memory.profile_csv import MAX_COLUMNS, Unreadable, applied, header_line, profile_line, read_sheet
from policies.memory.profiles import Profile, merged, size_fault
from policies.scope import UserScope, WorkspaceScope
from service.errors import ConflictError, InvalidError
from service.paging import Page, page_of
from service.records.extraction import decode
from service.records.idempotency import Attempt, write_once
from service.runtime import clock
from service.runtime.stores import Stores
from storage.memory import profiles
from storage.postgres.database import Connection
from storage.records import conversations

_EXPORT_PAGE = 200
_NOT_TEXT = "is not text in a known encoding, or holds NUL. Save the sheet as CSV UTF-8"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Counts:
    created: int
    updated: int
    unchanged: int


@dataclass(frozen=True)
class Imported:
    counts: Counts
    fields: list[str]
    encoding: str


async def read_profile(stores: Stores, scope: UserScope, as_of: datetime | None) -> Profile | None:
    async with stores.database.connection() as connection:
        return await profiles.read(connection, scope, as_of)


async def list_versions(stores: Stores, scope: UserScope, before: int | None, limit: int) -> Page[Profile]:
    async with stores.database.connection() as connection:
        found = await profiles.history(connection, scope, before, limit + 1)
    return page_of(found, limit, lambda profile: str(profile.version))


async def list_profiles(stores: Stores, scope: WorkspaceScope, holding: str, after: str, limit: int) -> Page[Profile]:
    async with stores.database.connection() as connection:
        found = await profiles.page(connection, scope, holding, after, limit + 1)
    return page_of(found, limit, lambda profile: profile.user_id)


async def list_columns(stores: Stores, scope: WorkspaceScope) -> list[str]:
    async with stores.database.connection() as connection:
        return await profiles.names(connection, scope, MAX_COLUMNS)


async def write_profile(
    stores: Stores, scope: UserScope, given: JsonObject, if_version: int | None, attempt: Attempt | None, *, merge: bool
) -> Profile | None:
    """Answers with the version that this write left, even if a later one has followed."""

    async def write(connection: Connection) -> int:
        before, after = await _change(connection, scope, lambda fields: merged(fields if merge else {}, given))
        if if_version not in (None, before):  # raising rolls the change back
            raise ConflictError("The profile was changed or erased since that version was read. Read it again.")
        return after

    version = await write_once(stores.database, scope, attempt, int, write)
    return next(iter((await list_versions(stores, scope, version + 1, 1)).items), None)


async def import_profiles(
    stores: Stores, scope: WorkspaceScope, content: bytes, encoding: str | None, attempt: Attempt | None
) -> Imported:
    if not content:
        raise InvalidError("file", "is empty")
    if content.startswith(_WORKBOOKS):
        raise InvalidError("file", "is a workbook or an archive. Save the sheet as CSV UTF-8")
    text, encoding = await asyncio.to_thread(decode, content, encoding, _NOT_TEXT)
    sheet = await asyncio.to_thread(read_sheet, text)
    if isinstance(sheet, Unreadable):
        raise InvalidError("file", sheet.reason)

    async def write(connection: Connection) -> Counts:
        created = updated = 0
        for row in sorted(sheet.rows, key=lambda row: row.user_id):  # two imports lock in one order
            user = UserScope(scope.tenant, scope.workspace_id, row.user_id)
            try:
                before, after = await _change(connection, user, partial(applied, row=row))
            except InvalidError as error:
                raise InvalidError("file", f"line {row.line}: {error}") from None
            created += after > before == 0
            updated += after > before > 0
        return Counts(created, updated, len(sheet.rows) - created - updated)

    return Imported(await write_once(stores.database, scope, attempt, Counts, write), sheet.names, encoding)


async def export_profiles(stores: Stores, scope: WorkspaceScope) -> AsyncIterator[str]:
    """Refuses before the first byte is sent, and holds no connection while the caller reads."""
    most = MAX_COLUMNS - 2
    async with stores.database.connection() as connection:
        names = await profiles.names(connection, scope, most + 1)
    if len(names) > most:
        raise InvalidError("workspace_id", f"has more than {most} different fields; page through GET /profiles")

    async def chunks() -> AsyncIterator[str]:
        yield header_line(names)
        after: str | None = ""
        while after is not None:
            page = await list_profiles(stores, scope, "", after, _EXPORT_PAGE)
            yield "".join(profile_line(profile, names) for profile in page.items)
            after = page.next_cursor

    return chunks()


async def _change(
    connection: Connection, scope: UserScope, change: Callable[[JsonObject], JsonObject]
) -> tuple[int, int]:
    """The version before and after. A write that changes nothing makes none."""
    await conversations.lock(connection, scope.library, clock.now())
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
