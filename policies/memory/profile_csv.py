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
from policies.memory.profiles import UPDATED_AT, USER_ID, Profile, merged, name_fault, own_column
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
_NO_HEADER = f"has no header in its first {HEADER_WITHIN} lines. Name one column `{USER_ID}`, and the others by field"


@dataclass(frozen=True)
class SheetRow:
    line: int
    user_id: str
    cells: dict[str, str]


@dataclass(frozen=True)
class Sheet:
    names: list[str]
    rows: list[SheetRow]


@dataclass(frozen=True)
class UnreadableSheet:
    reason: str


class _UnreadableError(Exception):
    def __init__(self, line: int, column: int | None, message: str) -> None:
        super().__init__(f"line {line}{'' if column is None else f', column {column + 1}'}: {message}")


def header_cells(names: Sequence[str]) -> list[str]:
    return [USER_ID, *names, UPDATED_AT]


def profile_cells(profile: Profile, names: Sequence[str]) -> list[str]:
    updated_at = profile.updated_at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return [profile.user_id, *(_shown(profile.fields.get(name, "")) for name in names), updated_at]


def header_line(names: Sequence[str]) -> str:
    """Without the byte order mark, Excel reads the file in the computer's own code page."""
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
    """A cell that shows what the field holds leaves it alone, type and all. Any other is text, or if empty removes."""
    known = {name.lower(): name for name in fields if name not in row.cells}  # the column `Tier` sets `tier`
    cells = {name if name in fields else known.pop(name.lower(), name): cell for name, cell in row.cells.items()}
    changed = {name: cell for name, cell in cells.items() if not _shows(cell, fields.get(name, ""))}
    return merged(fields, {name: cell or None for name, cell in changed.items()})


def read_sheet(text: str) -> Sheet | UnreadableSheet:
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text.removesuffix("\x1a"))
    found = _find_header(lines)
    return _sheet(_records(lines, *found)) if found else UnreadableSheet(_NO_HEADER)


def read_workbook(sheets: Mapping[str, Sequence[tuple[int, list[str]]]]) -> Sheet | UnreadableSheet:
    """Reads the one sheet that has a header. Its rows come numbered, without the empty cells at their ends."""
    tables = {}
    for name, rows in sheets.items():
        starts = (at for at, (line, cells) in enumerate(rows) if line <= HEADER_WITHIN and _is_header(cells))
        if (start := next(starts, None)) is not None:
            tables[name] = rows[start:]
    if len(tables) > 1:
        return UnreadableSheet(
            f"has a `{USER_ID}` column in the sheets {' and '.join(list(tables)[:2])}; hide all but one"
        )
    for rows in tables.values():
        width = len(rows[0][1])
        return _sheet((line, cells + [""] * (width - len(cells))) for line, cells in rows)
    return UnreadableSheet(_NO_HEADER)


def from_workbook(text: str, *, quoted: bool) -> str:
    """Returns a cell's text as our CSV would spell it. `quoted` is a workbook's form of the apostrophe."""
    if quoted:
        return _guarded(text)
    return text if _is_total(text.strip()) else _guarded(text.strip())


def needs_guard(text: str) -> bool:
    """Apostrophes in front do not count, so that one more can always be told from those that were there."""
    bare = text.lstrip("'")
    fragile = re.fullmatch(f"{_FRAGILE_NUMBER}|{_ROUNDED_NUMBER}|{_FAILED_FORMULA}", bare)
    return bare != bare.strip() or bool(fragile or re.match(_FORMULA, bare)) or _is_total(bare)


def _sheet(records: Iterator[tuple[int, list[str]]]) -> Sheet | UnreadableSheet:
    try:
        columns = _columns(*next(records))
        return Sheet([name for name in columns if name and not own_column(name)], _rows(records, columns))
    except _UnreadableError as error:
        return UnreadableSheet(str(error))


def _is_header(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and USER_ID in map(own_column, cells)


def _line(texts: Iterable[str]) -> str:
    return ",".join('"' + _guarded(text).replace('"', '""') + '"' if text else "" for text in texts) + "\r\n"


def _shown(value: Json) -> str:
    return storable(as_text(value))


def _shows(cell: str, value: Json) -> bool:
    """Also as a spreadsheet saves it again: `TRUE` for true, `19.9` for 19.90, and its own line breaks."""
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


def _find_header(lines: list[str]) -> tuple[int, str] | None:
    """Its index and delimiter. Titles and Excel's `sep=;` may stand above it."""
    for start in range(min(len(lines), HEADER_WITHIN)):
        for delimiter in _DELIMITERS:
            try:
                cells = next(csv.reader(islice(lines, start, None), delimiter=delimiter, skipinitialspace=True))
            except csv.Error:
                continue
            if _is_header(cells):
                return start, delimiter
    return None


def _records(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with the line on which it starts."""
    reader = csv.reader(islice(lines, start, None), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield line, cells
            line = start + reader.line_num + 1
    except csv.Error:
        message = 'a quoted cell does not end at a delimiter, or is too long. Write a quote inside a cell as ""'
        raise _UnreadableError(line, None, message) from None


def _columns(line: int, cells: list[str]) -> list[str]:
    """Each column's name; "" if it has none."""
    columns: list[str] = []
    for column, cell in enumerate(cells):
        name = re.sub("[\r\n]+", " ", _unguarded(cell))
        name = own_column(name) or name
        if column >= MAX_COLUMNS:
            raise _UnreadableError(line, column, f"a file may have {MAX_COLUMNS} columns; split it")
        if name and name in columns:
            raise _UnreadableError(line, column, f"has the name of column {columns.index(name) + 1}; rename one")
        if name and not own_column(name) and (fault := name_fault(name)):
            raise _UnreadableError(line, column, fault)
        columns.append(name)
    return columns


def _rows(records: Iterable[tuple[int, list[str]]], columns: list[str]) -> list[SheetRow]:
    rows: dict[str, SheetRow] = {}
    id_column = columns.index(USER_ID)
    for line, cells in records:
        named = _named(line, cells, columns)
        if all(name == (own_column(cell) or cell) for name, cell in named.items()):
            continue  # the header again, where two files were joined
        user_id = named.pop(USER_ID, "")
        if not 0 < len(user_id) <= LONGEST_ID:
            raise _UnreadableError(line, id_column, f"`{USER_ID}` must have 1 to {LONGEST_ID} characters")
        if _is_total(cells[id_column].strip()):
            message = "this looks like a row of totals. Delete it, or if it is a user, put ' before the id"
            raise _UnreadableError(line, id_column, message)
        if user_id in rows:
            raise _UnreadableError(line, id_column, f"this user is also on line {rows[user_id].line}; keep one row")
        if len(rows) == MAX_ROWS:
            raise _UnreadableError(line, None, f"a file may have {MAX_ROWS} rows; split it")
        named.pop(UPDATED_AT, None)
        rows[user_id] = SheetRow(line, user_id, named)
    return list(rows.values())


def _named(line: int, cells: list[str], columns: list[str]) -> dict[str, str]:
    """A row that ends early says nothing about the columns that it lacks."""
    named = {}
    for column, cell in enumerate(cells):
        if column >= len(columns) or not columns[column]:
            if cell.strip():
                message = "has a value but no name in the header. Name the column, or quote a cell that was split"
                raise _UnreadableError(line, column, message)
        elif cell and re.fullmatch(_ROUNDED_NUMBER, cell.strip()):
            message = "a spreadsheet has rounded this long number. Format the column as text, and enter it again"
            raise _UnreadableError(line, column, message)
        elif cell and re.fullmatch(_FAILED_FORMULA, cell.strip()):
            raise _UnreadableError(line, column, "a formula has failed here, or has no saved value. Enter the value")
        else:
            named[columns[column]] = cell and _unguarded(cell)
    return named
