"""Finding a string exactly as it is spelled."""

import re
from dataclasses import dataclass

from policies.exact_json import as_text, dumps, leaves, unwrap
from policies.records.attachments import split_attachments
from policies.records.record import Body, ToolResult
from policies.search.passages import Span, heading_of, pages_of, span_around

_MOST_PIECES = 8


@dataclass(frozen=True)
class RequiredBytes:
    """What the stored bytes of a record must hold if its text holds a literal."""

    all_of: list[bytes]
    or_any_of: list[bytes]
    """A result may be a string of JSON that spells a character of the literal as an escape."""


def traces_of(literal: str) -> RequiredBytes:
    """Quotes, backslashes and control characters are stored escaped, so only what lies between them counts."""
    pieces = sorted(set(re.split('["\\\\\0-\x1f\ud800-\udfff]', literal)) - {""}, key=lambda each: (-len(each), each))
    escapable = list(dict.fromkeys(re.findall("[^ -~]|[<>&'+]", literal)))
    # An encoder that escapes one character outside ASCII escapes them all.
    chosen = [char for char in escapable if char.isascii()] + [char for char in escapable if not char.isascii()][:1]
    units = (char.encode("utf-16-be", "surrogatepass")[:2].hex() for char in chosen)
    escapes = {f"\\\\u{digits}" for unit in units for digits in (unit, unit.upper())}
    if "/" in literal:
        escapes.add("\\\\/")
    return RequiredBytes(
        [piece.encode() for piece in pieces[:_MOST_PIECES]], [each.encode() for each in sorted(escapes)]
    )


def find_literal(body: Body, literal: str) -> Span | None:
    """Returns the passage around a literal's first occurrence.

    If it occurs only in a title, a call or an escaped form, the record's first passage is returned.
    """
    pages = pages_of(body)
    spellings = [literal, dumps(literal).decode()[1:-1]] if isinstance(body, ToolResult) else [literal]
    for number, page in enumerate(pages):
        for spelling in spellings:
            if (start := page.find(spelling)) >= 0:
                return span_around(number, page, start, start + len(spelling))
    elsewhere = [heading_of(body)]
    if isinstance(body, ToolResult):
        result, _ = split_attachments(body.result)
        values = (leaf for value in (result, body.arguments) for _, leaf in leaves([value, unwrap(value)]))
        elsewhere += [value for value in values if isinstance(value, str)]
        elsewhere.append(as_text(result))
    return span_around(0, pages[0], 0, 0) if pages and any(literal in text for text in elsewhere) else None
