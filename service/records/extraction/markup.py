"""Reads the words of web pages and e-mail, without their markup, scripts and styles."""

import email
import email.policy
import re
from collections.abc import Callable
from email.message import EmailMessage

import turbohtml

from service.errors import InvalidError
from service.records.extraction.text import decode

_LAYOUT = turbohtml.PlainText(layout="strict", table_cell_separator=" | ")
_HEADERS = ("Subject", "From", "To", "Cc", "Date")


def page_text(html: str) -> str:
    page = turbohtml.parse(html, positions=False)
    title = page.select_one("head > title")
    text = f"{title.text if title else ''}\n\n{page.to_text(_LAYOUT)}".replace("\xa0", " ")
    return re.sub(r"\n\s*\n", "\n\n", re.sub(r"(?<=[^ \n])  +", " ", text)).strip()  # tables come padded


def mail_text(content: bytes, read_attached: Callable[[bytes, str | None], str]) -> str:
    return _message_text(
        email.message_from_bytes(content.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default), read_attached
    )


def _message_text(message: EmailMessage, read_attached: Callable[[bytes, str | None], str]) -> str:
    headers = "\n".join(f"{name}: {message[name]}" for name in _HEADERS if message[name])
    return "\n\n".join(filter(None, [headers, _part_text(message, read_attached)]))


def _part_text(part: EmailMessage, read_attached: Callable[[bytes, str | None], str]) -> str:
    if part.is_multipart():
        read = _message_text if part.get_content_maintype() == "message" else _part_text
        texts = [read(each, read_attached) for each in part.get_payload() if isinstance(each, EmailMessage)]
        # Alternatives say the same, unless the plain one only points to the other.
        return (
            max(texts, key=len, default="")
            if part.get_content_subtype() == "alternative"
            else "\n\n".join(filter(None, texts))
        )
    content, name = part.get_payload(decode=True), part.get_filename()
    assert isinstance(content, bytes)
    if name:
        try:
            return f"[file: {name}]\n{read_attached(content, name)}"
        except InvalidError:
            return f"[file: {name}, not read]"
    if part.get_content_type() not in ("text/plain", "text/html") or not content:
        return ""
    try:
        text, _ = decode(content, part.get_content_charset())
    except InvalidError:
        text, _ = decode(content, None)  # mailers often declare the wrong one
    return page_text(text) if part.get_content_subtype() == "html" else text.strip()
