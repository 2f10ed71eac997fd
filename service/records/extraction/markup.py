"""Reads the words of web pages and e-mail, without their markup, scripts and styles."""

import email
import email.policy
import re
from collections.abc import Callable
from email.message import EmailMessage
from typing import TypeAlias

import turbohtml

from service.errors import InvalidError
from service.records.extraction.text import decode

_ReadAttached: TypeAlias = Callable[[bytes, str | None], str]

_LAYOUT = turbohtml.PlainText(layout="strict", table_cell_separator=" | ")
_HEADERS = ("Subject", "From", "To", "Cc", "Date")


def page_text(html: str) -> str:
    page = turbohtml.parse(html, positions=False)
    title = page.select_one("head > title")
    text = f"{title.text if title else ''}\n\n{page.to_text(_LAYOUT)}".replace("\xa0", " ")
    return re.sub(r"\n\s*\n", "\n\n", re.sub(r"(?<=[^ \n])  +", " ", text)).strip()  # tables come padded


def mail_text(content: bytes, encoding: str | None, read_attached: _ReadAttached) -> str:
    """Returns a mail's headers, body and attachments. `encoding` overrides the one that its body declares."""
    message = email.message_from_bytes(content.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)
    return _message_text(message, encoding, read_attached)


def _message_text(message: EmailMessage, encoding: str | None, read_attached: _ReadAttached) -> str:
    return "\n\n".join(filter(None, [_headers_text(message, encoding), _part_text(message, encoding, read_attached)]))


def _headers_text(message: EmailMessage, encoding: str | None) -> str:
    """Reads each header as a subject is read, since the parser of addresses raises on those that mailers get wrong."""
    given = {name.title(): " ".join(value.split()) for name, value in message.raw_items()}
    lines = "\n".join(f"{name}: {given[name]}" for name in _HEADERS if given.get(name))
    text = decode(lines.encode(errors="surrogateescape"), encoding)[0] if lines else ""
    return "\n".join(email.policy.default.header_factory("Subject", line) for line in text.splitlines())


def _part_text(part: EmailMessage, encoding: str | None, read_attached: _ReadAttached) -> str:
    if part.is_multipart():
        read = _message_text if part.get_content_maintype() == "message" else _part_text
        texts = [read(each, encoding, read_attached) for each in part.get_payload() if isinstance(each, EmailMessage)]
        if part.get_content_subtype() == "alternative":
            return max(texts, key=len, default="")  # they say the same, unless the plain one only points to the other
        return "\n\n".join(filter(None, texts))
    content, name = part.get_payload(decode=True), part.get_filename()
    assert isinstance(content, bytes)
    if name:
        try:
            return f"[file: {name}]\n{read_attached(content, name)}"
        except InvalidError:
            return f"[file: {name}, not read]"
    if part.get_content_type() not in ("text/plain", "text/html") or not content:
        return ""
    text, _ = decode(content, encoding or part.get_content_charset())
    if str(part.get_param("format")).lower() == "flowed":  # a line that ends in a space goes on (RFC 3676)
        text = re.sub(r"(?<!--) \r?\n", "" if str(part.get_param("delsp")).lower() == "yes" else " ", text)
    return page_text(text) if part.get_content_subtype() == "html" else text.strip()
