"""Runs of days, and calendar arithmetic. Weeks start on Monday. Past year 1 or 9999, `OUT_OF_RANGE` is raised."""

from calendar import monthrange
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

Grain: TypeAlias = Literal["day", "week", "month", "quarter", "half", "year", "decade", "century"]

GRAINS: tuple[Grain, ...] = ("day", "week", "month", "quarter", "half", "year", "decade", "century")
OUT_OF_RANGE = (ValueError, OverflowError)
DAY = timedelta(days=1)
_DAYS: dict[Grain, int] = {"day": 1, "week": 7}
_MONTHS: dict[Grain, int] = {"month": 1, "quarter": 3, "half": 6, "year": 12, "decade": 120, "century": 1200}
_BY_MONTHS = {months: grain for grain, months in _MONTHS.items()}


class Length(NamedTuple):
    units: int
    unit: Grain


@dataclass(frozen=True)
class Period:
    start: date
    end: date
    """Inclusive."""
    only_year: bool = field(default=False, compare=False, repr=False)
    """A year was named and nothing else, as in "and last year?", which may mean the same month of that year."""

    @property
    def days(self) -> int:
        return (self.end - self.start).days + 1

    @property
    def grain(self) -> Grain | None:
        """Returns the calendar unit that the period fills exactly, if there is one."""
        if self.start == self.end:
            return "day"
        if self.days == 7 and self.start.weekday() == 0:
            return "week"
        months = self.months
        return _BY_MONTHS.get(months) if months and _month_index(self.start) % months == 0 else None

    @property
    def months(self) -> int:
        """Counts the period's whole months. It is 0 if the period begins or ends inside one."""
        whole = self.start.day == 1 and self.end.day == _days_in(self.end.year, self.end.month)
        return _month_index(self.end) - _month_index(self.start) + 1 if whole else 0

    def __contains__(self, other: "Period") -> bool:
        return self.start <= other.start and other.end <= self.end

    def moved(self, count: int, unit: Grain) -> "Period":
        """Returns the period `count` units later. Whole months stay whole, whatever their new length."""
        if self.months and unit in _MONTHS:
            return Period(add(self.start, count, unit), unit_at(add(self.end, count, unit), "month").end)
        return Period(add(self.start, count, unit), add(self.end, count, unit))


def add(day: date, count: int, unit: Grain) -> date:
    """Returns the day `count` units later, or the month's last day if it is too short."""
    if unit in _DAYS:
        return day + DAY * (count * _DAYS[unit])
    year, month = divmod(_month_index(day) + count * _MONTHS[unit], 12)
    return date(year, month + 1, min(day.day, _days_in(year, month + 1)))


@lru_cache(maxsize=512)
def unit_at(day: date, unit: Grain, offset: int = 0) -> Period:
    """Returns the calendar unit that holds a day, or the one `offset` units later."""
    if unit in _DAYS:
        start = day + DAY * (offset * _DAYS[unit] - (day.weekday() if unit == "week" else 0))
        return Period(start, start + DAY * (_DAYS[unit] - 1))
    first = (_month_index(day) // _MONTHS[unit] + offset) * _MONTHS[unit]
    year, month = divmod(first + _MONTHS[unit] - 1, 12)
    return Period(date(first // 12, first % 12 + 1, 1), date(year, month + 1, _days_in(year, month + 1)))


def run_of(day: date, length: Length, sign: int) -> Period:
    """Returns the period of this length that begins on a day, or with a negative sign ends on it."""
    if sign > 0:
        return Period(day, add(day, *length) - DAY)
    return Period(add(day + DAY, -length.units, length.unit), day)


def units_between(first: date, second: date, unit: Grain) -> int:
    """Counts the calendar units from the one that holds `first` to the one that holds `second`."""
    if unit in _DAYS:
        return (unit_at(second, unit).start - unit_at(first, unit).start).days // _DAYS[unit]
    return _month_index(second) // _MONTHS[unit] - _month_index(first) // _MONTHS[unit]


def _days_in(year: int, month: int) -> int:
    return monthrange(year, month)[1]


def _month_index(day: date) -> int:
    return day.year * 12 + day.month - 1
