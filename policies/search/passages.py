"""A record as passages: the stretches of its text that are indexed, ranked and returned."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from policies.exact_json import as_text
from policies.records.attachments import split_attachments
from policies.records.record import Body, Document, ToolResult, Turn
from policies.reuse.window import value_of
from policies.search.terms import Term, holds, mark_of, terms_in
from policies.text.language import fold

INDEX_VERSION = 2
"""Raise it when the same record would give other passages or terms: stored indexes are then rebuilt."""

LONGEST_PASSAGE = 1000
MOST_PASSAGES = 500
"""Of a turn or a tool result. A document is indexed whole."""

ASKS = mark_of("?")
TELLS_WHEN = mark_of("?when")

_LONGEST_HEADING = 500
_BREAKS = (("\n\n",), ("\n",), ("。", "！", "？", ". ", "! ", "? ", "},"), ("；", "，", ", ", ',"'), (" ",), (",",))


class Span(NamedTuple):
    page: int
    """Counted from 0. Only a document has more than one."""
    start: int
    end: int


@dataclass(frozen=True)
class Passage:
    span: Span
    counts: dict[Term, int]
    length: int
    """Its terms, with repeats and without marks."""


def pages_of(body: Body) -> list[str]:
    """Returns the text that offsets count in. A string result stays as sent, unless escapes hide its letters."""
    if isinstance(body, Document):
        return body.pages
    if isinstance(body, Turn):
        return [body.text]
    if isinstance(body.result, str) and "\\u" not in body.result:
        return [split_attachments(body.result)[0]]
    return [as_text(value_of(body))]


def heading_of(body: Body) -> str:
    """Returns what a record is found by besides its text: a document's title, or a result's call."""
    if isinstance(body, ToolResult):
        return f"{body.tool or ''} {'' if body.arguments is None else as_text(body.arguments)}"
    return body.title if isinstance(body, Document) else ""


def speaker_mark(name: str) -> Term:
    return mark_of("@" + " ".join(fold(name).split()))


def first_name_mark(name: str) -> Term:
    return mark_of("^" + fold(name))


def passages_of(body: Body) -> list[Passage]:
    pages, heading = pages_of(body), terms_in(heading_of(body)[:_LONGEST_HEADING])
    spans = (Span(number, *span) for number, page in enumerate(pages) for span in _cut(page))
    passages = []
    for span in list(islice(spans, None if isinstance(body, Document) else MOST_PASSAGES)) or [Span(0, 0, 0)]:
        text = pages[span.page][span.start : span.end] if pages else ""
        # In JSON a line break is spelled with a letter, which would join the next word.
        terms = terms_in(re.sub(r"\\[nrt]", " ", text) if isinstance(body, ToolResult) else text)
        if span.start == 0:
            terms += heading
        if terms:
            marks = _marks(body, text) if isinstance(body, Turn) else []
            passages.append(Passage(span, Counter(terms + marks), len(terms)))
    return passages


def span_around(page: int, text: str, start: int, end: int) -> Span:
    """Returns a passage's worth of text that holds `start` to `end`, in the middle if it can."""
    room = max(0, LONGEST_PASSAGE - (end - start))
    first = max(0, min(start - room // 2, len(text) - (end - start) - room))
    return Span(page, first, min(len(text), first + (end - start) + room))


def is_mostly_latin(text: str) -> bool:
    """Tells whether an English model can read the text.

    By bytes, so that a Chinese character weighs as much as the three letters or more that it stands for.
    """
    others = len("".join(re.findall(r"[^\W\0-\u024f\u1e00-\u1eff]", text)).encode())
    return 2 * others <= len(re.findall("[A-Za-z]", text))


def _marks(turn: Turn, text: str) -> list[Term]:
    folded = fold(text)
    marks = [mark for mark, held in ((ASKS, "?" in folded), (TELLS_WHEN, holds("tells_when", folded))) if held]
    if names := (turn.name or "")[:_LONGEST_HEADING].split():
        marks += [speaker_mark(" ".join(names)), first_name_mark(names[0])]
    return marks


def _cut(text: str) -> Iterator[tuple[int, int]]:
    """Stretches that leave nothing out, each ended at the strongest break in the second half of its room."""
    start = 0
    while len(text) - start > LONGEST_PASSAGE:
        earliest, latest = start + LONGEST_PASSAGE // 2, start + LONGEST_PASSAGE
        ends = (
            max((at + len(mark) for mark in marks if (at := text.rfind(mark, earliest, latest)) >= 0), default=0)
            for marks in _BREAKS
        )
        end = next(filter(None, ends), latest)
        yield start, end
        start = end
    if start < len(text):
        yield start, len(text)
