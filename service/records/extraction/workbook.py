"""Reads an .xlsx workbook cell by cell, for a table whose every value matters."""

import io
import re
from collections.abc import Iterator
from datetime import datetime, time
from decimal import Decimal
from typing import Any
from zipfile import BadZipFile

import openpyxl
from openpyxl.utils.escape import unescape

from policies.memory.profile_csv import from_workbook
from service.records.extraction.limits import MAX_CHARACTERS, TOO_LARGE, unreadable

_EXACT_DIGITS = 15  # a spreadsheet keeps no more of a number


def sheets_of(content: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    """Returns each visible sheet's rows that hold anything, with their numbers. Cells are spelled as in our CSV."""
    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    size = 0
    # A cell's value and whether it is a formula come only from separate readings.
    for (sheet, number, cells), (_, _, typed) in zip(_rows(content, True), _rows(content, False), strict=True):
        texts = [_text(cell, each.data_type == "f") for cell, each in zip(cells, typed, strict=True)]
        while texts and not texts[-1].strip():
            texts.pop()
        if texts:
            sheets.setdefault(sheet, []).append((number, texts))
        if (size := size + len(texts) + sum(map(len, texts))) > MAX_CHARACTERS:
            raise unreadable(TOO_LARGE)
    return sheets


def _rows(content: bytes, values: bool) -> Iterator[tuple[str, int, Any]]:
    try:
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=values)
    except (BadZipFile, KeyError, OSError) as error:
        raise unreadable("is not an .xlsx workbook, or is broken. Save the sheet as .xlsx or CSV") from error
    sheet: Any
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs state a wrong size
            yield from ((sheet.title, number, cells) for number, cells in enumerate(sheet.iter_rows(), 1))


def _text(cell: Any, is_formula: bool) -> str:
    value = cell.value
    if cell.data_type == "e" or (is_formula and value is None and cell.data_type == "n"):
        return "#VALUE!"  # which the import refuses
    if value is None:
        return ""
    if isinstance(value, bool):
        value = str(value).upper()
    elif isinstance(value, int | float):
        if abs(value) >= 10**_EXACT_DIGITS:
            return f"{abs(value):.5E}"  # which the import refuses as rounded
        value = _number(Decimal(f"{value:.{_EXACT_DIGITS}g}"), cell.number_format)
    elif isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return from_workbook(unescape(str(value)), quoted=bool(cell.style_array.quotePrefix))


def _number(value: Decimal, format: str) -> str:
    """Returns every digit, and what the format adds to the meaning: a percent sign, or the zeros of `0912-345-678`."""
    layout = re.sub(r'[\\"]', "", format)
    if layout.endswith("%"):
        return f"{(value * 100).normalize():f}%"
    if re.fullmatch(r"0[0 -]*", layout) and value == abs(int(value)):
        digits = list(str(int(value)).zfill(layout.count("0")))
        shown = [digits.pop() if mark == "0" else mark for mark in reversed(layout)]
        return "".join([*digits, *reversed(shown)])
    return f"{value:f}"
