"""Matches dates by lookup keys. A record's 2026-07-20 supports "July 20", "the 20th", "July" and "2026"."""

from collections.abc import Hashable, Sequence
from datetime import date
from functools import cache, lru_cache

from policies.text.language import words
from policies.text.periods import Grain, Period, PeriodMention
from policies.text.periods.formats import DateFormat, numbers_of

_COARSER: tuple[Grain, ...] = ("day", "month", "quarter", "half", "year")


@lru_cache(maxsize=512)
def keys_supported_by(period: Period) -> Sequence[Hashable]:
    """Returns a key for each way to name a record's period: its day, its month, its year and so on."""
    keys: list[Hashable] = []
    for day, grain in _ends(period):
        if grain == "day":
            keys += _key(day, grain, "week"), _key(day, grain, "month")
        for unit in _COARSER[_COARSER.index(grain) :]:
            keys += _key(day, unit, None), _key(day, unit, "year")
    return keys


def keys_claimed_by(mention: PeriodMention) -> list[Hashable]:
    """Returns the keys that records must all hold: one, or for a range one for each end."""
    return [_key(day, grain, mention.repeats) for day, grain in _ends(mention.period)]


@lru_cache(maxsize=1024)
def spellings_of(day: date) -> list[str]:
    numbers = numbers_of(Period(day, day))
    return [each.write(numbers) for each in _formats()]


@cache
def _formats() -> list[DateFormat]:
    return [DateFormat(template) for language in words("grounding").values() for template in language["date_formats"]]


def _ends(period: Period) -> list[tuple[date, Grain]]:
    grain = period.grain
    if grain in _COARSER:
        return [(period.start, grain)]
    unit: Grain = "day" if not period.months else "month" if period.months % 12 or period.start.month > 1 else "year"
    return [(period.start, unit), (period.end, unit)]


def _key(day: date, grain: Grain, repeats: Grain | None) -> Hashable:
    """Returns the key of the unit that holds a day, without the parts that the text left open, such as the year."""
    if repeats == "week":
        return ("weekday", day.weekday())
    if grain == "day":
        return (grain, None if repeats else day.year, None if repeats == "month" else day.month, day.day)
    return (
        grain,
        None if repeats else day.year,
        (day.month - 1) // {"month": 1, "quarter": 3, "half": 6}.get(grain, 12),
    )
