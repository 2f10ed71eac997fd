"""Profiles as a spreadsheet: one row a user, one column a field."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC
from functools import cache
from itertools import islice

from policies.exact_json import Json, JsonObject, as_text
from policies.identity import LONGEST_ID
from policies.memory.profiles import (
    MAX_NAME_LENGTH,
    UPDATED_AT,
    USER_ID,
    Profile,
    bare_name,
    merged,
    name_fault,
    own_column,
)
from policies.text.language import fold, storable, words

MAX_ROWS = 10_000
MAX_COLUMNS = 300
HEADER_WITHIN = 20

_LONGEST_TOTAL = 20
_DELIMITERS = ",;\t|"
_FORMULA = "['\" ]*[-=+@－＝＋＠]"
# A spreadsheet that expects semicolons or tabs starts a new cell at one, and at a line break, despite the quotes.
_INNER_START = "(?<=[;\t\r\n])"
# What a spreadsheet takes for a number and cannot give back: 007, twelve digits or more, 12e3.
_FRAGILE_NUMBER = r"0\d+|\d{12,}|\d+(\.\d+)?[eE][-+]?\d+"
_ROUNDED_NUMBER = r"\d([.,]\d+)?E\+[1-9]\d"
_FAILED_FORMULA = r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|SPILL|VALUE)!)"


@dataclass(frozen=True)
class SheetRow:
    line: int
    user_id: str
    cells: dict[str, str]


@dataclass(frozen=True)
class Sheet:
    names: list[str]
    rows: list[SheetRow]


class UnreadableSheetError(Exception):
    """A sheet is refused. `fault` is a key in `profiles.toml`, and `column` counts from 0."""

    def __init__(self, fault: str, line: int | None = None, column: int | None = None, **blanks: object) -> None:
        super().__init__(fault)
        self._fault, self._line, self._column, self._blanks = fault, line, column, blanks

    def reason(self, language: str) -> str:
        faults: dict[str, str] = words("profiles")[language]["faults"]
        reason = faults[self._fault].format(**self._blanks)
        if self._column is not None:
            return faults["at_cell"].format(line=self._line, column=self._column + 1, reason=reason)
        return faults["at_line"].format(line=self._line, reason=reason) if self._line else reason


def header_cells(names: Sequence[str]) -> list[str]:
    return [USER_ID, *names, UPDATED_AT]


def profile_cells(profile: Profile, names: Sequence[str]) -> list[str]:
    updated_at = profile.updated_at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return [profile.user_id, *(_shown(profile.fields.get(name, "")) for name in names), updated_at]


def header_line(names: Sequence[str]) -> str:
    """Returns the header after a byte order mark, without which Excel reads it in the computer's code page."""
    return "\ufeff" + _line(header_cells(names))


def profile_line(profile: Profile, names: Sequence[str]) -> str:
    return _line(profile_cells(profile, names))


def respelled(sheet: Sheet, columns: Sequence[str]) -> Sheet:
    """Returns the sheet with the column `Tier` named `tier`, if that is how the workspace spells it."""
    known = {name.lower(): name for name in reversed(columns) if name not in sheet.names}
    names = {name: name if name in columns else known.pop(name.lower(), name) for name in sheet.names}
    rows = [replace(row, cells={names[name]: cell for name, cell in row.cells.items()}) for row in sheet.rows]
    return Sheet(list(names.values()), rows)


def applied(fields: JsonObject, row: SheetRow) -> JsonObject:
    """Returns the fields after a row is imported. A cell that shows what its field holds leaves it, type and all."""
    known = {name.lower(): name for name in fields if name not in row.cells}  # the column `Tier` sets `tier`
    cells = {name if name in fields else known.pop(name.lower(), name): cell for name, cell in row.cells.items()}
    changed = {name: cell for name, cell in cells.items() if not _shows(cell, fields.get(name, ""))}
    return merged(fields, {name: cell or None for name, cell in changed.items()})


def read_sheet(text: str, id_column: str = USER_ID) -> Sheet:
    """Reads CSV. `id_column` heads the column that holds the user ids."""
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text.removesuffix("\x1a"))
    return _sheet(_records(lines, *_find_header(lines, id_column)), id_column)


def read_workbook(sheets: Mapping[str, Sequence[tuple[int, list[str]]]], id_column: str) -> Sheet:
    """Reads the one sheet that has a header. Its rows come numbered, without the empty cells at their ends."""
    tables = {}
    for name, rows in sheets.items():
        tops = (at for at, (line, cells) in enumerate(rows) if line <= HEADER_WITHIN and _is_header(cells, id_column))
        if (start := next(tops, None)) is not None:
            tables[name] = rows[start:]
    if not tables:
        raise UnreadableSheetError("no_header", name=id_column, most=HEADER_WITHIN)
    first, *others = tables
    if others:
        raise UnreadableSheetError("two_sheets", name=id_column, first=first, second=others[0])
    width = len(tables[first][0][1])
    return _sheet(((line, cells + [""] * (width - len(cells))) for line, cells in tables[first]), id_column)


def from_workbook(text: str, *, quoted: bool) -> str:
    """Returns a cell's text as our CSV would spell it. `quoted` is a workbook's form of the apostrophe."""
    if quoted:
        return _guarded(text)
    return text if _is_total(text.strip()) else _guarded(text.strip())


def needs_guard(text: str) -> bool:
    """Whether a spreadsheet or the import would change the text, unless an apostrophe is put before it.

    Apostrophes in front do not count, so that one more can always be told from those that were there.
    """
    bare = text.lstrip("'")
    fragile = re.fullmatch(f"{_FRAGILE_NUMBER}|{_ROUNDED_NUMBER}|{_FAILED_FORMULA}", bare)
    return bare != bare.strip() or bool(fragile or re.match(_FORMULA, bare)) or _is_total(bare)


def _sheet(records: Iterator[tuple[int, list[str]]], id_column: str) -> Sheet:
    columns = _columns(*next(records), id_column)
    return Sheet([name for name in columns if name and not own_column(name)], _rows(records, columns, id_column))


def _is_header(cells: Sequence[str], id_column: str) -> bool:
    return len(cells) > 1 and any(bare_name(cell) == bare_name(id_column) for cell in cells)


def _column_name(heading: str, id_column: str) -> str:
    return USER_ID if bare_name(heading) == bare_name(id_column) else own_column(heading) or heading


def _line(texts: Iterable[str]) -> str:
    return ",".join('"' + _guarded(text).replace('"', '""') + '"' if text else "" for text in texts) + "\r\n"


def _shown(value: Json) -> str:
    return storable(as_text(value))


def _shows(cell: str, value: Json) -> bool:
    """Whether the cell spells the value, also as a spreadsheet saves it: `TRUE` for true, `19.9` for 19.90."""
    shown = _shown(value)
    if isinstance(value, str):
        return re.sub("\r\n?", "\n", cell) == re.sub("\r\n?", "\n", shown)
    if isinstance(value, bool):
        return cell.lower() == shown
    return cell == shown or bool(re.fullmatch(r"-?\d+\.\d+", shown) and cell == shown.rstrip("0").rstrip("."))


def _is_total(text: str) -> bool:
    return len(text) < _LONGEST_TOTAL and fold(text).rstrip(":") in _total_words()


@cache
def _total_words() -> frozenset[str]:
    return frozenset(fold(word) for language in words("profiles").values() for word in language["totals"])


def _guarded(text: str) -> str:
    text = re.sub(f"{_INNER_START}(?={_FORMULA})", "'", text)
    return f"'{text}" if needs_guard(text) else text


def _unguarded(cell: str) -> str:
    cell = cell.lstrip()
    if digits := re.fullmatch(r'="(\d+)"\s*', cell):  # how other programs keep leading zeros
        return digits[1]
    text = cell[1:] if cell.startswith("'") and needs_guard(cell) else cell.rstrip()
    return re.sub(f"{_INNER_START}'(?={_FORMULA})", "", text)


def _find_header(lines: list[str], id_column: str) -> tuple[int, str]:
    """Returns the header's index and delimiter. Titles and Excel's `sep=;` may stand above it."""
    for start in range(min(len(lines), HEADER_WITHIN)):
        for delimiter in _DELIMITERS:
            try:
                cells = next(csv.reader(islice(lines, start, None), delimiter=delimiter, skipinitialspace=True))
            except csv.Error:
                continue
            if _is_header(cells, id_column):
                return start, delimiter
    raise UnreadableSheetError("no_header", name=id_column, most=HEADER_WITHIN)


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yields each row that holds anything, with the line on which it starts."""
    reader = csv.reader(islice(lines, start, None), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield line, cells
            line = start + reader.line_num + 1
    except csv.Error:
        raise UnreadableSheetError("open_quote", line) from None


def _columns(line: int, cells: list[str], id_column: str) -> list[str]:
    """Returns each column's name, or "" if it has none."""
    columns: list[str] = []
    for column, cell in enumerate(cells):
        name = _column_name(re.sub("[\r\n]+", " ", _unguarded(cell)), id_column)
        if column >= MAX_COLUMNS:
            raise UnreadableSheetError("too_many_columns", line, column, most=MAX_COLUMNS)
        if name and name in columns:
            raise UnreadableSheetError("repeated_column", line, column, other=columns.index(name) + 1)
        if name and not own_column(name) and name_fault(name):
            raise UnreadableSheetError("bad_name", line, column, most=MAX_NAME_LENGTH)
        columns.append(name)
    return columns


def _rows(records: Iterable[tuple[int, list[str]]], columns: list[str], id_column: str) -> list[SheetRow]:
    rows: dict[str, SheetRow] = {}
    id_index = columns.index(USER_ID)
    for line, cells in records:
        named = _named(line, cells, columns)
        if all(name == _column_name(cell, id_column) for name, cell in named.items()):
            continue  # the header again, where two files were joined
        user_id = named.pop(USER_ID, "")
        if not 0 < len(user_id) <= LONGEST_ID:
            raise UnreadableSheetError("bad_id", line, id_index, name=id_column, most=LONGEST_ID)
        if _is_total(cells[id_index].strip()):
            raise UnreadableSheetError("totals", line, id_index)
        if user_id in rows:
            raise UnreadableSheetError("repeated_user", line, id_index, other=rows[user_id].line)
        if len(rows) == MAX_ROWS:
            raise UnreadableSheetError("too_many_rows", line, most=MAX_ROWS)
        named.pop(UPDATED_AT, None)
        rows[user_id] = SheetRow(line, user_id, named)
    return list(rows.values())


def _named(line: int, cells: list[str], columns: list[str]) -> dict[str, str]:
    """Returns a row's cells by name. One that ends early says nothing about the columns that it lacks."""
    named = {}
    for column, cell in enumerate(cells):
        if column >= len(columns) or not columns[column]:
            if cell.strip():
                raise UnreadableSheetError("unnamed_column", line, column)
        elif cell and re.fullmatch(_ROUNDED_NUMBER, cell.strip()):
            raise UnreadableSheetError("rounded", line, column)
        elif cell and re.fullmatch(_FAILED_FORMULA, cell.strip()):
            raise UnreadableSheetError("failed_formula", line, column)
        else:
            named[columns[column]] = cell and _unguarded(cell)
    return named
