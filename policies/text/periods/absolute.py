"""What the grammar's rules mean, for periods that the calendar names. Each function returns None for nonsense."""

from datetime import date

from policies.text.periods.period import DAY, GRAINS, Grain, Length, Period, add, run_of, unit_at
from policies.text.periods.recurring import Recurring, Reference, When, derive, nth_in

# What a numbered unit is counted in, and how far.
_NUMBERED: dict[Grain, tuple[Grain, int]] = {
    "day": ("month", 31),
    "week": ("year", 53),
    "month": ("year", 12),
    "quarter": ("year", 4),
    "half": ("year", 2),
}

# How far from today a bare number is still read as a year. All were chosen by judgement, not fitted.
_YEARS_BACK, _YEARS_AHEAD = 80, 12
_SHORT_YEARS_BACK, _SHORT_YEARS_AHEAD = 10, 2
_CENTURY_TURNS_AFTER = 20  # in 2026, '46 is 2046 and '47 is 1947
_LONGEST_USUAL_YEARS = 70  # 85年 is a year, where 35年 is a length


# Numbers


def keep(reference: Reference, it: object) -> object:
    return it


def number(reference: Reference, n: int, plus: int = 0, least: int = 1, most: int = 9999) -> int | None:
    return n + plus if least <= n <= most else None


def length(reference: Reference, unit: Grain, n: int = 1, least: int = 1) -> Length | None:
    return Length(n, unit) if least <= n < (100 if unit == "year" else 1000) else None


def likely_year(reference: Reference, n: int) -> int | None:
    """Reads four bare digits as a year if that is plausible. A round number such as 2000 is taken for an amount."""
    return n if -_YEARS_BACK <= n - reference.today.year <= _YEARS_AHEAD and n % 50 else None


def short_year(reference: Reference, n: int, least: int = 0) -> int | None:
    latest = reference.today.year + _CENTURY_TURNS_AFTER
    return latest - (latest - n) % 100 if least <= n < 100 else None


def likely_short_year(reference: Reference, n: int) -> int | None:
    """Reads two digits as a year where that is likelier than a number of years."""
    year = short_year(reference, n)
    if not year or n <= 10 or n % 10 == 0:  # small and round numbers are lengths
        return None
    is_recent = -_SHORT_YEARS_BACK <= year - reference.today.year <= _SHORT_YEARS_AHEAD
    return year if is_recent or n > _LONGEST_USUAL_YEARS else None


# The calendar


def calendar_unit(reference: Reference, year: int, unit: Grain = "year") -> Period | None:
    found = unit_at(date(year, 1, 1), unit)
    return Period(found.start, found.end, only_year=unit == "year") if found.start.year == year else None


def century(reference: Reference, n: int) -> Period | None:
    return calendar_unit(reference, (n - 1) * 100, "century")


def decade_of(reference: Reference, century: When, n: int) -> Period | None:
    if isinstance(century, Recurring) or century.grain != "century" or n >= 100:
        return None
    return calendar_unit(reference, century.start.year + n, "decade")


def numeric(
    reference: Reference, month: int, day: int | None = None, year: int | None = None, swap: int = 0
) -> When | None:
    """Reads a date in digits. With `swap`, a month above 12 changes places with the day, as in 25/12."""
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
    return Recurring("year", grain, place) if year is None else place(unit_at(date(year, 1, 1), "year"))


def compact(reference: Reference, n: int) -> When | None:
    return numeric(reference, n // 100 % 100, n % 100, n // 10_000) if likely_year(reference, n // 10_000) else None


def every(reference: Reference, unit: Grain) -> Recurring:
    return Recurring(unit, unit, lambda cycle: cycle)


def numbered(reference: Reference, unit: Grain, n: int, least: int = 1) -> Recurring | None:
    cycle, most = _NUMBERED.get(unit, (unit, 0))
    return (
        Recurring(cycle, unit, lambda frame: nth_in(frame, every(reference, unit), n)) if least <= n <= most else None
    )


def nth_week(reference: Reference, n: int) -> Recurring | None:
    """Reads "the second week", which is of the month while a month or less is spoken of."""
    if n <= 5 and reference.anchor and reference.anchor.days <= 31:
        return Recurring("month", "week", lambda frame: nth_in(frame, every(reference, "week"), n))
    return numbered(reference, "week", n)


def weekdays(reference: Reference, first: int, last: int | None = None) -> Recurring | None:
    """Reads a weekday or a run of them. Monday is 1."""
    end = last or first
    if not 1 <= first <= end <= 7:
        return None
    grain: Grain | None = "day" if first == end else None
    return Recurring("week", grain, lambda week: Period(week.start + DAY * (first - 1), week.start + DAY * (end - 1)))


# Parts of periods


def within(reference: Reference, inner: When, outer: When) -> When | None:
    """Reads "June 2025", "Monday next week"."""
    if isinstance(inner, Period) or inner.cycle != outer.grain:
        return None
    return derive(outer, inner.grain, inner.place)


def piece_of(reference: Reference, piece: Recurring, outer: When) -> When | None:
    """Reads "the last week of" a month or a year: the piece fits into any longer period."""
    return None if outer.grain in ("day", piece.grain or "day") else derive(outer, piece.grain, piece.place)


def nth(reference: Reference, n: int, recurring: Recurring) -> Recurring:
    return Recurring("year", recurring.grain, lambda frame: nth_in(frame, recurring, n))


def half(reference: Reference, n: int) -> Recurring | None:
    def place(frame: Period) -> Period:
        by_months = frame.months > 1 and frame.months % 2 == 0
        middle = add(frame.start, frame.months // 2, "month") if by_months else frame.start + DAY * (frame.days // 2)
        return Period(frame.start, middle - DAY) if n == 1 else Period(middle, frame.end)

    return Recurring("year", None, place) if n in (1, 2, -1) else None


def ten_days(reference: Reference, n: int) -> Recurring:
    """Reads early, mid or late in a month as its first, second or last ten days."""

    def place(month: Period) -> Period:
        start = month.start + DAY * (10 * (n - 1))
        return Period(start, month.end if n == 3 else start + DAY * 9)

    return Recurring("month", None, place)


def outermost(reference: Reference, length: Length, sign: int) -> Recurring:
    """Reads "the first three days of", or with a negative sign "the last three days of"."""

    def place(frame: Period) -> Period | None:
        found = run_of(frame.start if sign > 0 else frame.end, length, sign)
        return found if found in frame else None

    return Recurring("year", None, place)


def edge(reference: Reference, when: When, sign: int) -> When | None:
    """Returns the first day of a period, or with a negative sign its last."""
    if when.grain == "day":
        return None
    return derive(when, "day", lambda found: unit_at(found.start if sign > 0 else found.end, "day"))


def around(reference: Reference, unit: Grain, when: When) -> When | None:
    """Reads "the week of 16 September", "the month of June"."""
    return derive(when, unit, lambda found: unit_at(found.start, unit)) if when.grain in ("day", unit) else None


def weekend_of(reference: Reference, when: When) -> When | None:
    def weekend(day: Period) -> Period:
        sunday = unit_at(day.start, "week").end
        return Period(sunday - DAY, sunday)

    return derive(when, None, weekend) if when.grain == "day" else None


def whole(reference: Reference, when: When) -> When | None:
    return derive(when, when.grain, lambda found: Period(found.start, found.end))


def restated(reference: Reference, it: When, other: When) -> When | None:
    """Reads one day that is named twice: "Friday, 8 March"."""
    if it.grain != "day" or other.grain != "day":
        return None
    if isinstance(other, Recurring) and other.cycle == "week":
        return it
    return other if isinstance(other, Period) and isinstance(it, Recurring) and it.at(other.start) == other else None


# Ranges


def between(reference: Reference, first: When, last: When) -> When | None:
    """Reads "3 May to 9 June 2025". An end that leaves out its month or year takes it from the other."""

    def reach(when: When) -> int:
        return GRAINS.index(when.cycle) if isinstance(when, Recurring) else len(GRAINS)

    def join(start: Period | None, end: Period | None) -> Period | None:
        if start and end and start.start < end.start and start.end < end.end:
            return Period(start.start, end.end)
        return start if start == end else None

    if isinstance(first, Recurring) and reach(first) < reach(last):
        return derive(last, None, lambda end: join(first.last_by(end.end), end))
    return derive(
        first, None, lambda start: join(start, last.first_from(start.start) if isinstance(last, Recurring) else last)
    )


def through(reference: Reference, first: When, n: int) -> When | None:
    """Reads a range whose end is a bare number: "May 20-22", "Q1-3"."""
    last = numbered(reference, first.grain, n) if first.grain else None
    if last is None:
        return None

    def join(start: Period) -> Period | None:
        end = last.at(start.start)
        return Period(start.start, end.end) if end and end.start > start.start else None

    return derive(first, None, join)
