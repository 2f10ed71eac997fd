"""A program that reads one file from standard input, and prints as JSON what it holds or why it cannot be read.

It runs in a process of its own, so that a file which hangs, crashes or swells a parser costs one request. Each parser
is imported when it is needed, since together they take longer to load than a file takes to read.
"""

import json
import resource
import sys
from contextlib import suppress

from service.errors import InvalidError
from service.records.extraction.kinds import kind_of
from service.records.extraction.limits import MAX_CHARACTERS, MAX_MEMORY_BYTES, TOO_LARGE, unreadable
from service.records.extraction.text import decode


def read_document(content: bytes, filename: str | None, encoding: str | None) -> tuple[list[str], bool, str | None]:
    """Returns the pages, whether they have numbers, and the encoding if the file was text."""
    kind = kind_of(content, filename)
    if kind == "pdf":
        from service.records.extraction import pdf

        return pdf.pages_of(content), True, None
    if kind == "office":
        from service.records.extraction import office

        return *office.pages_of(content), None
    from service.records.extraction import markup

    if kind == "mail":
        return [markup.mail_text(content, encoding, _attached_text)], False, None
    text, encoding = decode(content, encoding)
    return [markup.page_text(text) if kind == "html" else text], False, encoding


def _attached_text(content: bytes, filename: str | None) -> str:
    return "\n\n".join(read_document(content, filename, None)[0])


def _answer(content: bytes, job: str, filename: str | None, encoding: str | None) -> object:
    if job == "workbook":
        from service.records.extraction import workbook

        return workbook.sheets_of(content)
    read = read_document(content, filename, encoding)
    if sum(map(len, read[0])) > MAX_CHARACTERS:
        raise unreadable(TOO_LARGE)
    return read


if __name__ == "__main__":
    with suppress(ValueError, OSError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    request = json.loads(sys.stdin.buffer.readline())
    try:
        json.dump({"read": _answer(sys.stdin.buffer.read(), *request)}, sys.stdout)
    except InvalidError as error:
        json.dump({"refused": [error.field, str(error)]}, sys.stdout)
