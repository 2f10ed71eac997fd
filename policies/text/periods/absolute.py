"""What the grammar's rules mean, for periods that the calendar names. Each function returns None for nonsense."""

from datetime import date

from policies.text.periods.parts import Now, Part, When, derive, nth_in
from policies.text.periods.period import DAY, GRAINS, Grain, Length, Period, add, run_of, unit_at

# What a numbered unit is counted in, and how far.
_NUMBERED: dict[Grain, tuple[Grain, int]] = {
    "day": ("month", 31),
    "week": ("year", 53),
    "month": ("year", 12),
    "quarter": ("year", 4),
    "half": ("year", 2),
}


# Numbers


def keep(now: Now, it: object) -> object:
    return it


def number(now: Now, n: int, plus: int = 0, least: int = 1, most: int = 9999) -> int | None:
    return n + plus if least <= n <= most else None


def length(now: Now, unit: Grain, n: int = 1, least: int = 1) -> Length | None:
    return Length(n, unit) if least <= n < (100 if unit == "year" else 1000) else None


def likely_year(now: Now, n: int) -> int | None:
    """Four digits with nothing to say that they are a year. Round ones are amounts."""
    return n if now.today.year - 80 <= n <= now.today.year + 12 and n % 50 else None


def short_year(now: Now, n: int, least: int = 0) -> int | None:
    latest = now.today.year + 20
    return latest - (latest - n) % 100 if least <= n < 100 else None


def likely_short_year(now: Now, n: int) -> int | None:
    """Two digits that are more likely a year than a number of years."""
    year = short_year(now, n)
    return year if year and n > 10 and n % 10 and (n > 70 or -10 <= year - now.today.year <= 2) else None


# The calendar


def calendar_unit(now: Now, year: int, unit: Grain = "year") -> Period | None:
    found = unit_at(date(year, 1, 1), unit)
    return Period(found.start, found.end, only_year=unit == "year") if found.start.year == year else None


def century(now: Now, n: int) -> Period | None:
    return calendar_unit(now, (n - 1) * 100, "century")


def decade_of(now: Now, century: When, n: int) -> Period | None:
    if isinstance(century, Part) or century.grain != "century" or n >= 100:
        return None
    return calendar_unit(now, century.start.year + n, "decade")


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


def compact(now: Now, n: int) -> When | None:
    return numeric(now, n // 100 % 100, n % 100, n // 10_000) if likely_year(now, n // 10_000) else None


def every(now: Now, unit: Grain) -> Part:
    return Part(unit, unit, lambda cycle: cycle)


def numbered(now: Now, unit: Grain, n: int, least: int = 1) -> Part | None:
    cycle, most = _NUMBERED.get(unit, (unit, 0))
    return Part(cycle, unit, lambda frame: nth_in(frame, every(now, unit), n)) if least <= n <= most else None


def nth_week(now: Now, n: int) -> Part | None:
    """As in "the second week", which is of the month while a month or less is spoken of."""
    if n <= 5 and now.anchor and now.anchor.days <= 31:
        return Part("month", "week", lambda frame: nth_in(frame, every(now, "week"), n))
    return numbered(now, "week", n)


def weekdays(now: Now, first: int, last: int | None = None) -> Part | None:
    """Monday is 1."""
    end = last or first
    if not 1 <= first <= end <= 7:
        return None
    grain: Grain | None = "day" if first == end else None
    return Part("week", grain, lambda week: Period(week.start + DAY * (first - 1), week.start + DAY * (end - 1)))


# Parts of periods


def within(now: Now, inner: When, outer: When) -> When | None:
    """As in "June 2025", "Monday next week"."""
    if isinstance(inner, Period) or inner.cycle != outer.grain:
        return None
    return derive(outer, inner.grain, inner.place)


def piece_of(now: Now, piece: Part, outer: When) -> When | None:
    """A piece, unlike a part, fits into a period of any length: "the last week of" a month or a year."""
    return None if outer.grain in ("day", piece.grain or "day") else derive(outer, piece.grain, piece.place)


def nth(now: Now, n: int, recurring: Part) -> Part:
    return Part("year", recurring.grain, lambda frame: nth_in(frame, recurring, n))


def half(now: Now, n: int) -> Part | None:
    def place(frame: Period) -> Period:
        by_months = frame.months > 1 and frame.months % 2 == 0
        middle = add(frame.start, frame.months // 2, "month") if by_months else frame.start + DAY * (frame.days // 2)
        return Period(frame.start, middle - DAY) if n == 1 else Period(middle, frame.end)

    return Part("year", None, place) if n in (1, 2, -1) else None


def ten_days(now: Now, n: int) -> Part:
    """Early, mid or late in a month."""

    def place(month: Period) -> Period:
        start = month.start + DAY * (10 * (n - 1))
        return Period(start, month.end if n == 3 else start + DAY * 9)

    return Part("month", None, place)


def outermost(now: Now, length: Length, sign: int) -> Part:
    """The first so many units, or with a negative sign the last."""

    def place(frame: Period) -> Period | None:
        found = run_of(frame.start if sign > 0 else frame.end, length, sign)
        return found if found in frame else None

    return Part("year", None, place)


def edge(now: Now, when: When, sign: int) -> When | None:
    """The first day, or with a negative sign the last."""
    if when.grain == "day":
        return None
    return derive(when, "day", lambda found: unit_at(found.start if sign > 0 else found.end, "day"))


def around(now: Now, unit: Grain, when: When) -> When | None:
    """As in "the week of 16 September", "the month of June"."""
    return derive(when, unit, lambda found: unit_at(found.start, unit)) if when.grain in ("day", unit) else None


def weekend_of(now: Now, when: When) -> When | None:
    def weekend(day: Period) -> Period:
        sunday = unit_at(day.start, "week").end
        return Period(sunday - DAY, sunday)

    return derive(when, None, weekend) if when.grain == "day" else None


def whole(now: Now, when: When) -> When | None:
    return derive(when, when.grain, lambda found: Period(found.start, found.end))


def restated(now: Now, it: When, other: When) -> When | None:
    """One day named twice: "Friday, 8 March"."""
    if it.grain != "day" or other.grain != "day":
        return None
    if isinstance(other, Part) and other.cycle == "week":
        return it
    return other if isinstance(other, Period) and isinstance(it, Part) and it.at(other.start) == other else None


# Ranges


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


def through(now: Now, first: When, n: int) -> When | None:
    """A range whose end is a bare number: "May 20-22", "Q1-3"."""
    last = numbered(now, first.grain, n) if first.grain else None
    if last is None:
        return None

    def join(start: Period) -> Period | None:
        end = last.at(start.start)
        return Period(start.start, end.end) if end and end.start > start.start else None

    return derive(first, None, join)
