"""The shorter forms of a step: a result that is cut, a stub for a result, and one line for a whole step."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from policies.context.cutting import cut
from policies.context.entries import Entry
from policies.context.markup import one_line, plain
from policies.context.results import Withheld
from policies.context.steps import Exchange
from policies.context.tokens import count, count_up_to
from policies.exact_json import as_text
from policies.records.record import ToolResult, Turn
from policies.reuse.actions import outcome_of

# Letters with digits, a booking code in capitals, a date, or a long number that is the value of some `id`.
_ID = re.compile(
    r"(?<![\w.-])(?:\d{4}-\d\d-\d\d|(?=[\w-]{0,63}\d)(?=[\w-]{0,63}[A-Za-z])[\w-]{4,64}(?![\w-])|[A-Z]{6}(?![\w-]))"
    r'|(?:(?<=[iI]d":)|(?<=[iI]d": )|(?<=[iI]d":")|(?<=[iI]d": "))[\w-]{2,64}',
    re.ASCII,
)
_CHARACTERS_SCANNED = 32_000
_MOST_IDS_OF_JSON = 48
_MOST_IDS_OF_TEXT = 6

_WITHHELD: dict[Withheld, str] = {
    "expired": "has expired, and is left out",
    "invalidated": "is out of date, and is left out: its source changed",
    "refresh_requested": "is left out: the user asked for current data",
}


@dataclass(frozen=True, slots=True)
class CountedText:
    text: str
    tokens: int
    attachments: int = 0
    """How many of the record's attachments go with it."""


def counted(text: str) -> CountedText:
    return CountedText(text, count(text))


def no_result(exchange: Exchange) -> CountedText:
    text = "[No result was recorded" + (
        ". The outcome is unknown: it may have taken effect.]" if exchange.writes else ".]"
    )
    return exchange.entry.derived(text, lambda: counted(text))


def withheld(entry: Entry[ToolResult], reason: Withheld) -> CountedText:
    """Returns the stub of a result that may not be shown. It holds nothing of the value, not even an id.

    It does not invite another call, since the tool may be one that acts.
    """
    text = f"[The call went through. Its result {_WITHHELD.get(reason, 'may not be shown')}.]"
    return entry.derived(text, lambda: counted(text))


def stub(entry: Entry[ToolResult]) -> CountedText:
    """Returns the stub of a result that does not fit: how to read it again, and the ids that a later call may copy."""
    return entry.derived("stub", lambda: counted(f"[Left out to fit. {_handle(entry)}{_ids(entry)}]"))


def shortened(entry: Entry[Any], limit: int, question: str) -> CountedText:
    """Returns a record within `limit` tokens: the attachments that fit, and its text, whole or cut with a mark."""

    def work() -> CountedText:
        left, kept = limit, 0
        text_tokens = min(count_up_to(entry.text, limit), limit // 2)
        while kept < len(entry.attachments) and entry.attachment_tokens[kept] <= left - text_tokens:
            left, kept = left - entry.attachment_tokens[kept], kept + 1
        text = plain(entry.text) if count_up_to(entry.text, left) <= left else entry.text
        if count_up_to(text, left) > left:
            mark = f"\n[Cut to fit. {_handle(entry)}]" if entry.record.id.int else "\n[Cut to fit.]"
            mark = mark if count(mark) < left // 2 else ""
            text = cut(text, left - count(mark) - 2, question, plain) + mark
        return CountedText(text, count(text) + limit - left, kept)

    return entry.derived((limit, question), work)


def turn_line(entry: Entry[Turn], limit: int, *, remarks_only: bool) -> CountedText:
    """Returns what was said, in its own words. Of a long turn that gave instructions, only those sentences."""

    def work() -> CountedText:
        is_long = remarks_only and count_up_to(entry.text, limit) > limit
        text = plain(" ".join(each.text for each in entry.remarks) if is_long else entry.text)
        if count_up_to(text, limit) > limit:
            text = f"{plain(cut(text, limit))} ({_handle(entry)})"
        speaker = one_line(entry.body.name or entry.body.role)[:64]
        return counted(f"{speaker}: " + "\n  ".join(text.splitlines()))

    return entry.derived(("line", limit, remarks_only), work)


def exchange_line(exchange: Exchange, limit: int, question: str = "") -> CountedText:
    """Returns a call and what came of it, each within `limit` tokens: an action's outcome and receipt, a read's ids."""
    call, result = exchange.request.call, exchange.result

    def work() -> CountedText:
        called = f"{call.tool[:64]}({_within(as_text(call.arguments), limit)})"
        if exchange.writes:
            outcome = outcome_of(result.body if result else None)
            ending: str = "outcome unknown" if outcome == "unknown" else outcome
            ending += f": {_within(result.text, limit)}" if result else ""
        elif result is None or exchange.withheld:
            ending = "no usable result"
        elif question or result.body.is_error or count_up_to(result.text, limit) <= limit:
            ending = f"{'failed' if result.body.is_error else 'returned'}: {_within(result.text, limit, question)}"
        else:
            ending = f"{_handle(result)}{_ids(result)}"
        return counted(f"{'action' if exchange.writes else 'call'} {one_line(f'{called} {ending}')}")

    return exchange.entry.derived((exchange.place, exchange.writes, exchange.withheld, limit, question), work)


def count_line(exchanges: Sequence[Exchange]) -> CountedText:
    """Returns one line for calls that get none of their own."""
    tools = list(dict.fromkeys(each.request.call.tool[:64] for each in exchanges))
    return counted(one_line(f"{len(exchanges)} more calls were made, left out to fit: {', '.join(tools[-3:])}"))


def _within(text: str, limit: int, question: str = "") -> str:
    return text if count_up_to(text, limit) <= limit else cut(text, limit, question)


def _handle(entry: Entry[Any]) -> str:
    return f"read_record: {entry.record.id}"


def _ids(entry: Entry[ToolResult]) -> str:
    most = _MOST_IDS_OF_JSON if entry.text[:64].lstrip().startswith(("{", "[")) else _MOST_IDS_OF_TEXT
    found = dict.fromkeys(match[0] for match in _ID.finditer(entry.text, 0, _CHARACTERS_SCANNED))
    return f" Ids in it: {' '.join(islice(found, most))}" if found else ""
