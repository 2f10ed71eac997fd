"""What the grammar's rules mean. Each function is named in `periods.toml`, and returns None for nonsense."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple, TypeVar

from policies.periods.parts import Now, Part, When, derive, nth_in
from policies.periods.period import DAY, GRAINS, Grain, Period, add, unit_at, units_between

MEANINGS: dict[str, Callable[..., Any]] = {}

_NUMBERED: dict[Grain, tuple[Grain, int]] = {
    "day": ("month", 31),
    "week": ("year", 53),
    "month": ("year", 12),
    "quarter": ("year", 4),
    "half": ("year", 2),
}
_Function = TypeVar("_Function", bound=Callable[..., Any])


class Length(NamedTuple):
    units: int
    unit: Grain


def meaning(function: _Function) -> _Function:
    MEANINGS[function.__name__] = function
    return function


# Numbers


@meaning
def keep(now: Now, it: object) -> object:
    return it


@meaning
def number(now: Now, n: int, plus: int = 0, least: int = 1, most: int = 9999) -> int | None:
    return n + plus if least <= n <= most else None


@meaning
def length(now: Now, unit: Grain, n: int = 1, least: int = 1) -> Length | None:
    return Length(n, unit) if least <= n < (100 if unit == "year" else 1000) else None


@meaning
def likely_year(now: Now, n: int) -> int | None:
    """Four digits with nothing to say that they are a year. Round ones are amounts."""
    return n if now.today.year - 80 <= n <= now.today.year + 12 and n % 50 else None


@meaning
def short_year(now: Now, n: int, least: int = 0) -> int | None:
    latest = now.today.year + 20
    return latest - (latest - n) % 100 if least <= n < 100 else None


@meaning
def likely_short_year(now: Now, n: int) -> int | None:
    """Two digits that are more likely a year than a number of years."""
    year = short_year(now, n)
    return year if year and n > 12 and n % 10 and (n > 70 or -10 <= year - now.today.year <= 2) else None


# The calendar


@meaning
def calendar_unit(now: Now, year: int, unit: Grain = "year") -> Period | None:
    found = unit_at(date(year, 1, 1), unit)
    return Period(found.start, found.end, only_year=unit == "year") if found.start.year == year else None


@meaning
def century(now: Now, n: int) -> Period | None:
    return calendar_unit(now, (n - 1) * 100, "century")


@meaning
def decade_of(now: Now, century: When, n: int) -> Period | None:
    if isinstance(century, Part) or century.grain != "century" or n >= 100:
        return None
    return calendar_unit(now, century.start.year + n, "decade")


@meaning
def numeric(now: Now, month: int, day: int | None = None, year: int | None = None, swap: int = 0) -> When | None:
    """With `swap`, a month that can only be a day is one: 25/12."""
    if swap and day and month > 12:
        month, day = day, month
    grain: Grain = "month" if day is None else "day"

    def place(cycle: Period) -> Period | None:
        whole = unit_at(cycle.start, "month", month - 1)
        if day is None:
            return whole
        return unit_at(whole.start, "day", day - 1) if 0 < day <= whole.days else None

    if not 1 <= month <= 12:
        return None
    return Part("year", grain, place) if year is None else place(unit_at(date(year, 1, 1), "year"))


@meaning
def compact(now: Now, n: int) -> When | None:
    return numeric(now, n // 100 % 100, n % 100, n // 10_000) if likely_year(now, n // 10_000) else None


@meaning
def every(now: Now, unit: Grain) -> Part:
    return Part(unit, unit, lambda cycle: cycle)


@meaning
def numbered(now: Now, unit: Grain, n: int, least: int = 1) -> Part | None:
    cycle, most = _NUMBERED.get(unit, (unit, 0))
    return Part(cycle, unit, lambda frame: nth_in(frame, every(now, unit), n)) if least <= n <= most else None


@meaning
def nth_week(now: Now, n: int) -> Part | None:
    """ "The second week" is of the month, while a month or less is spoken of."""
    if n <= 5 and now.anchor and now.anchor.days <= 31:
        return Part("month", "week", lambda frame: nth_in(frame, every(now, "week"), n))
    return numbered(now, "week", n)


@meaning
def weekdays(now: Now, first: int, last: int | None = None) -> Part | None:
    """Monday is 1."""
    end = last or first
    if not 1 <= first <= end <= 7:
        return None
    grain: Grain | None = "day" if first == end else None
    return Part("week", grain, lambda week: Period(week.start + DAY * (first - 1), week.start + DAY * (end - 1)))


# Parts of periods


@meaning
def within(now: Now, inner: When, outer: When) -> When | None:
    """ "June 2025", "Monday next week"."""
    if isinstance(inner, Period) or inner.cycle != outer.grain:
        return None
    return derive(outer, inner.grain, inner.place)


@meaning
def piece_of(now: Now, piece: Part, outer: When) -> When | None:
    """A piece, unlike a part, fits into a period of any length: "the last week of" a month or a year."""
    return None if outer.grain in ("day", piece.grain or "day") else derive(outer, piece.grain, piece.place)


@meaning
def nth(now: Now, n: int, recurring: Part) -> Part:
    return Part("year", recurring.grain, lambda frame: nth_in(frame, recurring, n))


@meaning
def half(now: Now, n: int) -> Part | None:
    def place(frame: Period) -> Period:
        by_months = frame.months > 1 and frame.months % 2 == 0
        middle = add(frame.start, frame.months // 2, "month") if by_months else frame.start + DAY * (frame.days // 2)
        return Period(frame.start, middle - DAY) if n == 1 else Period(middle, frame.end)

    return Part("year", None, place) if n in (1, 2, -1) else None


@meaning
def ten_days(now: Now, n: int) -> Part:
    """Early, mid or late in a month."""

    def place(month: Period) -> Period:
        start = month.start + DAY * (10 * (n - 1))
        return Period(start, month.end if n == 3 else start + DAY * 9)

    return Part("month", None, place)


@meaning
def outermost(now: Now, length: Length, sign: int) -> Part:
    """The first so many units, or with a negative sign the last."""

    def place(frame: Period) -> Period | None:
        found = _run(frame.start if sign > 0 else frame.end, length, sign)
        return found if found in frame else None

    return Part("year", None, place)


@meaning
def edge(now: Now, when: When, sign: int) -> When | None:
    """The first day, or with a negative sign the last."""
    if when.grain == "day":
        return None
    return derive(when, "day", lambda found: unit_at(found.start if sign > 0 else found.end, "day"))


@meaning
def around(now: Now, unit: Grain, when: When) -> When | None:
    """ "The week of 16 September", "the month of June"."""
    return derive(when, unit, lambda found: unit_at(found.start, unit)) if when.grain in ("day", unit) else None


@meaning
def weekend_of(now: Now, when: When) -> When | None:
    def weekend(day: Period) -> Period:
        sunday = unit_at(day.start, "week").end
        return Period(sunday - DAY, sunday)

    return derive(when, None, weekend) if when.grain == "day" else None


@meaning
def whole(now: Now, when: When) -> When | None:
    return derive(when, when.grain, lambda found: Period(found.start, found.end))


@meaning
def restated(now: Now, it: When, other: When) -> When | None:
    """One day named twice: "Friday, 8 March"."""
    if it.grain != "day" or other.grain != "day":
        return None
    if isinstance(other, Part) and other.cycle == "week":
        return it
    return other if isinstance(other, Period) and isinstance(it, Part) and it.at(other.start) == other else None


# Ranges


@meaning
def between(now: Now, first: When, last: When) -> When | None:
    """The end that says more gives the other its month or year."""

    def reach(when: When) -> int:
        return GRAINS.index(when.cycle) if isinstance(when, Part) else len(GRAINS)

    def join(start: Period | None, end: Period | None) -> Period | None:
        if start and end and start.start < end.start and start.end < end.end:
            return Period(start.start, end.end)
        return start if start == end else None

    if isinstance(first, Part) and reach(first) < reach(last):
        return derive(last, None, lambda end: join(first.last_by(end.end), end))
    return derive(
        first, None, lambda start: join(start, last.first_from(start.start) if isinstance(last, Part) else last)
    )


@meaning
def through(now: Now, first: When, n: int) -> When | None:
    """A range whose end is a bare number: "May 20-22", "Q1-3"."""
    last = numbered(now, first.grain, n) if first.grain else None
    if last is None:
        return None

    def join(start: Period) -> Period | None:
        end = last.at(start.start)
        return Period(start.start, end.end) if end and end.start > start.start else None

    return derive(first, None, join)


def _run(day: date, length: Length, sign: int) -> Period:
    """So many units that begin with a day, or with a negative sign end with it."""
    if sign > 0:
        return Period(day, add(day, *length) - DAY)
    return Period(add(day + DAY, -length.units, length.unit), day)


# Relative to today


@meaning
def relative(now: Now, unit: Grain, shift: int = 0) -> Period:
    found = unit_at(now.today, unit, shift)
    return Period(found.start, found.end, only_year=unit == "year")


@meaning
def shifted(now: Now, recurring: Part, shift: int) -> Period | None:
    """ "Next Friday" is Friday of next week, and "last June" June of last year."""
    if recurring.cycle == recurring.grain:
        return None if recurring.cycle == "day" else relative(now, recurring.cycle, shift)
    return recurring.at(now.today, shift)


@meaning
def nearest(now: Now, recurring: Part, sign: int) -> Period | None:
    """ "This coming Friday", "this past June"."""
    found = recurring.at(now.today)
    on_that_side = found and (found.start > now.today if sign > 0 else found.end < now.today)
    return found if on_that_side else shifted(now, recurring, sign)


@meaning
def rolling(now: Now, length: Length, sign: int) -> Period:
    """The last so many units end today; the next begin tomorrow."""
    return _run(now.today + DAY if sign > 0 else now.today, length, sign)


@meaning
def completed(now: Now, length: Length) -> Period:
    """ "The last three full months"."""
    return Period(unit_at(now.today, length.unit, -length.units).start, unit_at(now.today, length.unit, -1).end)


@meaning
def away(now: Now, length: Length, sign: int) -> Period:
    """ "Two weeks ago" is a week, unless single days are spoken of."""
    if now.in_force and now.in_force.grain == "day":
        return unit_at(now.today, "day").moved(sign * length.units, length.unit)
    return relative(now, length.unit, sign * length.units)


@meaning
def since(now: Now, when: When) -> Period | None:
    found = when.last_by(now.today) if isinstance(when, Part) else when
    return Period(found.start, now.today) if found and found.start <= now.today else None


@meaning
def rest(now: Now, when: When) -> Period | None:
    found = when.at(now.today) if isinstance(when, Part) else when
    return Period(now.today, found.end) if found and found.start <= now.today <= found.end else None


@meaning
def so_far(now: Now, when: When) -> Period | None:
    return since(now, when) if rest(now, when) else None


# Relative to the period in force


@meaning
def beside(now: Now, length: Length, sign: int, when: When) -> When | None:
    """ "The day before the 5th", "two months after June"."""
    count, unit = sign * length.units, length.unit

    def move(period: Period) -> Period:
        if period.grain == "day" or (unit == "year" and period.days <= 366):
            return period.moved(count, unit)
        return unit_at(period.end if sign > 0 else period.start, unit, count)

    return derive(when, when.grain if when.grain == "day" or unit == "year" else unit, move)


@meaning
def step(now: Now, length: Length, sign: int) -> When | None:
    """ "The month before", "two days later"."""
    return beside(now, length, sign, now.in_force) if now.in_force else away(now, length, sign)


@meaning
def adjacent(now: Now, recurring: Part, sign: int) -> When | None:
    """ "The previous month" is beside the period in force if that is recent, and else beside today."""
    if recurring.grain == recurring.cycle:
        one = Length(1, recurring.cycle)
        return beside(now, one, sign, now.anchor) if now.anchor else relative(now, one.unit, sign)
    period = now.anchor or unit_at(now.today, "day")
    return nearest(Now(period.end if sign > 0 else period.start, None), recurring, sign)


@meaning
def adjoining(now: Now, sign: int, length: Length | None = None) -> Period | None:
    """ "The previous period", "the three days after that"."""
    period = now.in_force
    if period is None:
        return length and rolling(now, length, sign)
    length = length or (Length(period.months, "month") if period.months else Length(period.days, "day"))
    return _run(period.end + DAY if sign > 0 else period.start - DAY, length, sign)


@meaning
def enclosing(now: Now, unit: Grain) -> Period | None:
    """ "The whole month", "that week"."""
    period = now.anchor or unit_at(now.today, "day")
    found = unit_at(period.start, unit)
    return found if period in found else None


@meaning
def same(now: Now, outer: When, unit: Grain | None = None) -> Period | None:
    """ "The same month in 2024"."""
    frame = now.settle(outer)
    period = now.in_force or unit_at(now.today, "day")
    if unit and period in unit_at(period.start, unit):
        period = unit_at(period.start, unit)
    if not frame or not frame.grain or period.days > frame.days + 3:
        return None
    if unit == "week" and period.grain == "week" and frame.grain == "year":
        return nth_in(frame, every(now, "week"), period.start.isocalendar().week)
    return period.moved(units_between(period.start, frame.start, frame.grain), frame.grain)


@meaning
def same_before(now: Now, cycle: Grain, unit: Grain | None = None) -> Period | None:
    """ "The same month last year" compares with the year before the period in force, whichever year that is in."""
    return same(now, unit_at(now.in_force.start if now.in_force else now.today, cycle, -1), unit)


@meaning
def today_in(now: Now, outer: When) -> Period | None:
    """ "This day last year"."""
    return same(Now(now.today, None), outer)
