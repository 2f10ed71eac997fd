"""The periods that a text names."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from policies.exact_json import Json, leaves
from policies.text.language import fold, words
from policies.text.periods.chart_parser import parse
from policies.text.periods.period import OUT_OF_RANGE, Grain, Period
from policies.text.periods.recurring import Recurring, Reference, When

# A phrase that is joined to more of a code, an amount, a path or a clock time is a piece of that.
_JOINED_BEFORE = re.compile(r"(?<=[a-z0-9_@])[a-z0-9]|(?<=[a-z0-9][-/])[0-9]|(?<=[0-9][.:])[0-9]")
_JOINED_AFTER = re.compile(r"(?<=[a-z0-9])(?!t[0-9]{2}:)[a-z0-9_@]|(?<=[0-9])(?:[-/][a-z0-9]|[.:][0-9]|,[0-9]{3}\b)")
# Two days that share no week, month or year, so that whatever is relative to today differs between them.
_TWO_DAYS = (date(2029, 12, 20), date(2030, 1, 10))
_DIGITS_ALONE = re.compile(r"[0-9:.+/tz -]*")
_MOST_ARGUMENT_CHARACTERS = 2_000


@dataclass(frozen=True, slots=True)
class PeriodMention:
    start: int
    end: int
    period: Period
    repeats: Grain | None = None
    """What the text left open: "year" for "May 20", "month" for "the 20th", "week" for "Friday"."""


def find_periods(folded: str, today: date, in_force: Period | None = None) -> list[PeriodMention]:
    """Returns the periods in a folded text, in order. Of two that overlap, the longer stays."""
    reference = Reference(today, in_force)
    matches = sorted(parse(folded, reference), key=lambda match: (match[0] - match[1], match[0]))
    taken = bytearray(len(folded))
    found: list[tuple[PeriodMention, When]] = []
    for start, end, when in matches:
        if any(taken[start:end]) or _JOINED_BEFORE.match(folded, start) or _JOINED_AFTER.match(folded, end):
            continue
        if period := _resolve(reference, when):
            taken[start:end] = b"\1" * (end - start)
            found.append((PeriodMention(start, end, period, when.cycle if isinstance(when, Recurring) else None), when))
    found.sort(key=lambda pair: pair[0].start)
    return _share_years(folded, found) if len(found) > 1 else [mention for mention, _ in found]


def depends_on_today(arguments: Json) -> bool:
    """Returns whether the same arguments ask for something else tomorrow: "yesterday", SQL's CURRENT_DATE."""
    texts = [fold(value) for _, value in leaves(arguments) if isinstance(value, str)]
    if any(map(_clock().search, texts)):
        return True
    text = "\n".join(text for text in texts if not _DIGITS_ALONE.fullmatch(text))
    return _moves_with_today(text[:_MOST_ARGUMENT_CHARACTERS].replace("_", " "))


def _moves_with_today(text: str) -> bool:
    first = {(m.start, m.end): m.period for m in find_periods(text, _TWO_DAYS[0]) if m.repeats != "year"}
    return bool(first) and any(
        first.get((m.start, m.end), m.period) != m.period for m in find_periods(text, _TWO_DAYS[1])
    )


def _resolve(reference: Reference, when: When) -> Period | None:
    try:
        return reference.resolve(when)
    except OUT_OF_RANGE:
        return None


def _share_years(folded: str, found: list[tuple[PeriodMention, When]]) -> list[PeriodMention]:
    """Gives a period that leaves its year or month open its neighbour's, as in "June and July 2024"."""
    mentions = [mention for mention, _ in found]
    forwards = [(index, index - 1) for index in range(1, len(found))]
    for index, other in [*forwards, *((second, first) for first, second in reversed(forwards))]:
        mention, neighbour, when = mentions[index], mentions[other], found[index][1]
        gap = folded[min(mention.end, neighbour.end) : max(mention.start, neighbour.start)].strip()
        says_more = neighbour.repeats is None or (neighbour.repeats, mention.repeats) == ("year", "month")
        if isinstance(when, Recurring) and mention.repeats and says_more and gap in _joiners():
            period = _resolve(Reference(neighbour.period.start, None), when) if when.cycle != "week" else None
            if period and period != neighbour.period and period.grain == neighbour.period.grain:
                mentions[index] = replace(mention, period=period, repeats=neighbour.repeats)
    return mentions


@cache
def _joiners() -> frozenset[str]:
    return frozenset(fold(word) for language in words("periods").values() for word in language["joiners"])


@cache
def _clock() -> re.Pattern[str]:
    patterns = (fold(pattern) for language in words("periods").values() for pattern in language["arguments"]["clock"])
    return re.compile("|".join(patterns))
