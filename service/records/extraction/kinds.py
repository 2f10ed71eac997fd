"""Tells what kind of file was uploaded: by its first bytes where they say, else by its name."""

import re
from pathlib import PurePath
from typing import Literal, TypeAlias

from service.records.extraction.limits import unreadable

FileKind: TypeAlias = Literal["pdf", "office", "html", "mail", "text"]

ZIP, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
READABLE = "Upload a PDF, Word, PowerPoint, Excel, OpenDocument, RTF, HTML, e-mail (.eml) or text file"

_PDF_HEADER_WITHIN = 1024
_NAMED_KINDS = {".pdf": "a PDF", ".docx": "a Word file", ".pptx": "a PowerPoint file", ".xlsx": "an Excel file"}
_NOT_READ = {
    "is an image, and there is no OCR. Upload its text": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP"
    rb"|BM....\0\0\0\0|\0...ftyp(?:hei|mif|avi)",
    "is a recording. Upload a transcript": rb"ID3[\x02-\x04]|OggS\0|fLaC[\0\x80]"
    rb"|RIFF....(?:WAVE|AVI )|\0...ftyp|\x1aE\xdf\xa3",
    "is an archive. Unpack it, and upload each file": rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf",
    "is a whole mailbox. Save each mail as .eml": rb"From \S+ +\w{3} \w{3} [ \d]\d \d\d:",
}
_EXPORTS = {
    ".msg": "is an Outlook message. Save it as .eml, HTML or PDF",
    **dict.fromkeys(
        (".pages", ".key", ".numbers"), "is an Apple iWork file. Export it as PDF, or for Microsoft Office"
    ),
    ".zip": "is an archive. Unpack it, and upload each file",
}
_HTML_START = re.compile(rb"\s*(?:<(?:\?xml|!--)[^>]*>\s*)*<(?:!doctype html|html|table|svg)[\s>]", re.IGNORECASE)
_MAIL_START = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?(?:MIME-Version|Message-ID):", re.IGNORECASE)


def kind_of(content: bytes, filename: str | None) -> FileKind:
    """Raises InvalidError, which says what the file is, if it is of no kind that can be read."""
    suffix, start = PurePath(filename or "").suffix.lower(), content[:4096].removeprefix(b"\xef\xbb\xbf")
    if not content:
        raise unreadable("is empty")
    if start.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start[:_PDF_HEADER_WITHIN]):
        return "pdf"
    if suffix in _EXPORTS and start.startswith((ZIP, COMPOUND_FILE)):
        raise unreadable(_EXPORTS[suffix])
    if start.startswith((ZIP, COMPOUND_FILE)) or start.lstrip().startswith(b"{\\rtf"):
        return "office"
    if reason := next((why for why, signs in _NOT_READ.items() if re.match(signs, start, re.DOTALL)), None):
        raise unreadable(reason)
    if named := _NAMED_KINDS.get(suffix):
        raise unreadable(f"is named as {named} but is not one; it may be a saved error page. Download it again")
    if suffix in (".txt", ".md", ".markdown"):
        return "text"
    if suffix in (".html", ".htm", ".xhtml") or _HTML_START.match(start):
        return "html"
    return "mail" if suffix in (".eml", ".mht", ".mhtml") or _MAIL_START.match(start) else "text"
