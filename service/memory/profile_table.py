"""A workspace's profiles as one table, in and out, as CSV or .xlsx."""

import asyncio
import io
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import partial

from policies.exact_json import JsonObject, dumps
from policies.memory import profile_csv
from policies.memory.profile_csv import MAX_COLUMNS, Sheet, SheetRow, UnreadableSheetError, applied
from policies.memory.profiles import Profile, size_fault
from policies.scope import UserScope, WorkspaceScope
from service.errors import InvalidError
from service.memory.profiles import change_profile, list_columns, list_profiles
from service.records.extraction import decode, sheets_of
from service.records.extraction.kinds import COMPOUND_FILE, ZIP
from service.records.idempotency import IdempotentRequest, write_once
from service.runtime.stores import Stores
from storage.memory import profiles
from storage.postgres.database import Connection

MOST_CHANGES_SHOWN = 200

_EXPORT_PAGE = 200
# A workbook is built in memory.
_MOST_XLSX_CELLS = 500_000
_MOST_XLSX_CHARACTERS = 16_000_000
_TEXT_FORMAT = "@"


@dataclass(frozen=True)
class ProfileTable:
    """An uploaded table, with its columns spelled as the workspace's are."""

    sheet: Sheet
    new_columns: list[str]
    encoding: str | None


@dataclass(frozen=True)
class ImportCounts:
    created: int
    updated: int
    unchanged: int


@dataclass(frozen=True)
class ProfileChange:
    user_id: str
    created: bool
    old: JsonObject
    new: JsonObject


async def read_table(
    stores: Stores, scope: WorkspaceScope, content: bytes, encoding: str | None, id_column: str, language: str
) -> ProfileTable:
    """Reads an uploaded file, or refuses it in the language of the person who keeps it."""
    try:
        sheet, encoding = await _read_file(content, encoding, id_column)
    except UnreadableSheetError as error:
        raise InvalidError("file", error.reason(language)) from None
    columns = await list_columns(stores, scope)
    sheet = await asyncio.to_thread(profile_csv.respelled, sheet, columns)
    return ProfileTable(sheet, [name for name in sheet.names if name not in columns], encoding)


async def import_table(
    stores: Stores, scope: WorkspaceScope, sheet: Sheet, attempt: IdempotentRequest | None
) -> ImportCounts:
    async def write(connection: Connection) -> ImportCounts:
        created = updated = 0
        for row in sorted(sheet.rows, key=lambda row: row.user_id):  # two imports lock in one order
            try:
                before, after = await change_profile(connection, _user(scope, row), partial(applied, row=row))
            except InvalidError as error:
                raise InvalidError("file", f"line {row.line}: {error}") from None
            created += after > before == 0
            updated += after > before > 0
        return ImportCounts(created, updated, len(sheet.rows) - created - updated)

    return await write_once(stores.database, scope, attempt, ImportCounts, write)


async def preview_import(
    stores: Stores, scope: WorkspaceScope, sheet: Sheet
) -> tuple[ImportCounts, list[ProfileChange]]:
    """Returns what an import would count, and its first changes. Refuses what it would refuse, and stores nothing.

    Changes to stored profiles come first, so that a long list of new people cannot hide what would be overwritten.
    """
    created, updated = 0, 0
    changed: list[ProfileChange] = []
    added: list[ProfileChange] = []
    async with stores.database.snapshot() as connection:
        for row in sheet.rows:
            stored = await profiles.read(connection, _user(scope, row), None)
            old = stored.fields if stored else {}
            if dumps(new := applied(old, row)) == dumps(old):
                continue
            if fault := size_fault(new):
                raise InvalidError("file", f"line {row.line}: {fault}")
            created += stored is None
            updated += stored is not None
            if len(listed := changed if stored else added) < MOST_CHANGES_SHOWN:
                listed.append(ProfileChange(row.user_id, stored is None, old, new))
    return ImportCounts(created, updated, len(sheet.rows) - created - updated), [*changed, *added][:MOST_CHANGES_SHOWN]


async def export_csv(stores: Stores, scope: WorkspaceScope) -> AsyncIterator[str]:
    """Returns the CSV in chunks. It refuses before the first is sent, and holds no connection between them."""
    names = await _export_columns(stores, scope)

    async def chunks() -> AsyncIterator[str]:
        yield profile_csv.header_line(names)
        async for page in _pages(stores, scope):
            yield "".join(profile_csv.profile_line(profile, names) for profile in page)

    return chunks()


async def export_xlsx(stores: Stores, scope: WorkspaceScope) -> bytes:
    """Returns a workbook in which every cell is text, as is whatever is typed into those columns later."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]  # few servers need it

    names, file = await _export_columns(stores, scope), io.BytesIO()
    workbook = Workbook(file, {"in_memory": True})  # a temporary file would be out of an erasure's reach
    sheet, header = workbook.add_worksheet("profiles"), profile_csv.header_cells(names)
    styles = {quoted: workbook.add_format({"num_format": _TEXT_FORMAT, "quote_prefix": quoted}) for quoted in (0, 1)}
    sheet.set_column(0, MAX_COLUMNS - 1, 20, styles[False])
    sheet.freeze_panes(1, 0)

    def write(first: int, rows: Sequence[Sequence[str]]) -> None:
        for number, texts in enumerate(rows, first):
            for column, text in enumerate(texts):
                style = styles[profile_csv.needs_guard(text)]
                if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take it for its own XML
                    sheet.write_rich_string(number, column, text[:1], text[1:2], text[2:], style)
                elif text:
                    sheet.write_string(number, column, text, style)

    write(0, [header])
    written, cells, characters = 1, 0, 0
    async for page in _pages(stores, scope):
        rows = [profile_csv.profile_cells(profile, names) for profile in page]
        sizes = [len(text) for row in rows for text in row if text]
        cells, characters = cells + len(sizes), characters + sum(sizes)
        if cells > _MOST_XLSX_CELLS or characters > _MOST_XLSX_CHARACTERS:
            raise InvalidError("format", "xlsx holds at most 500,000 cells and 16 million characters here; use csv")
        await asyncio.to_thread(write, written, rows)
        written += len(page)
    await asyncio.to_thread(workbook.close)
    return file.getvalue()


async def _read_file(content: bytes, encoding: str | None, id_column: str) -> tuple[Sheet, str | None]:
    if not content or content.startswith(COMPOUND_FILE):
        raise UnreadableSheetError("old_workbook" if content else "empty")
    if content.startswith(ZIP):
        return await asyncio.to_thread(profile_csv.read_workbook, await sheets_of(content), id_column), None
    text, encoding = await asyncio.to_thread(decode, content, encoding)
    return await asyncio.to_thread(profile_csv.read_sheet, text, id_column), encoding


async def _export_columns(stores: Stores, scope: WorkspaceScope) -> list[str]:
    names, most = await list_columns(stores, scope), MAX_COLUMNS - 2
    if len(names) > most:
        raise InvalidError("workspace_id", f"has more than {most} different fields; page through GET /profiles")
    return names


async def _pages(stores: Stores, scope: WorkspaceScope) -> AsyncIterator[Sequence[Profile]]:
    after: str | None = ""
    while after is not None:
        page = await list_profiles(stores, scope, "", after, _EXPORT_PAGE)
        yield page.items
        after = page.next_cursor


def _user(scope: WorkspaceScope, row: SheetRow) -> UserScope:
    return UserScope(scope.tenant, scope.workspace_id, row.user_id)
