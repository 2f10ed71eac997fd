"""Reads an uploaded file's text, page by page, or a workbook's cells."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from service.errors import InvalidError
from service.records.extraction.kinds import kind_of
from service.records.extraction.limits import FILES_AT_ONCE, MAX_PAGES, TIMEOUT_SECONDS, TOO_MANY_PAGES, unreadable
from service.records.extraction.text import decode

__all__ = ["MAX_PAGES", "ExtractedText", "decode", "extract", "sheets_of"]

_IMPORT_ROOT = Path(__file__).parents[3]
_readers = ThreadPoolExecutor(FILES_AT_ONCE)


@dataclass(frozen=True)
class ExtractedText:
    pages: list[str]
    paged: bool
    encoding: str | None = None


async def extract(content: bytes, filename: str | None, encoding: str | None) -> ExtractedText:
    """Raises InvalidError, which names the cause, if the file cannot be read."""
    if kind_of(content, filename) == "text":
        text, encoding = await asyncio.to_thread(decode, content, encoding)
        pages = text.removesuffix("\f").split("\f", MAX_PAGES)
        paged = len(pages) > 1
    else:
        pages, paged, encoding = await _run_reader(content, "document", filename, encoding)
    if len(pages) > MAX_PAGES:
        raise unreadable(TOO_MANY_PAGES)
    if not any(map(str.strip, pages)):
        raise unreadable("holds no text")
    return ExtractedText([page.replace("\r\n", "\n").replace("\r", "\n") for page in pages], paged, encoding)


async def sheets_of(workbook: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    """Returns the numbered rows of each sheet of an .xlsx file."""
    sheets = await _run_reader(workbook, "workbook", None, None)
    return {name: [(number, cells) for number, cells in rows] for name, rows in sheets.items()}


async def _run_reader(content: bytes, *request: str | None) -> Any:
    return await asyncio.get_running_loop().run_in_executor(_readers, _read_in_a_process, content, request)


def _read_in_a_process(content: bytes, request: tuple[str | None, ...]) -> Any:
    command, given = (sys.executable, "-m", f"{__name__}.reader"), f"{json.dumps(request)}\n".encode() + content
    try:
        ran = subprocess.run(command, input=given, capture_output=True, cwd=_IMPORT_ROOT, timeout=TIMEOUT_SECONDS)
    except subprocess.TimeoutExpired:
        raise unreadable(f"took over {TIMEOUT_SECONDS} seconds to read; split it") from None
    if ran.returncode != 0:
        raise unreadable("is broken, or needs over 1 GB of memory to read. Save it again, or split it")
    answer = json.loads(ran.stdout)
    if "refused" in answer:
        raise InvalidError(*answer["refused"])
    return answer["read"]
