"""What the grammar's rules mean, for periods counted from today or from the period in force."""

from policies.text.periods.absolute import every
from policies.text.periods.parts import Now, Part, When, derive, nth_in
from policies.text.periods.period import DAY, Grain, Length, Period, run_of, unit_at, units_between

# Relative to today


def relative(now: Now, unit: Grain, shift: int = 0) -> Period:
    found = unit_at(now.today, unit, shift)
    return Period(found.start, found.end, only_year=unit == "year")


def shifted(now: Now, recurring: Part, shift: int) -> Period | None:
    """So "next Friday" is Friday of next week, and "last June" June of last year."""
    if recurring.cycle == recurring.grain:
        return None if recurring.cycle == "day" else relative(now, recurring.cycle, shift)
    return recurring.at(now.today, shift)


def nearest(now: Now, recurring: Part, sign: int) -> Period | None:
    """As in "this coming Friday", "this past June"."""
    found = recurring.at(now.today)
    on_that_side = found and (found.start > now.today if sign > 0 else found.end < now.today)
    return found if on_that_side else shifted(now, recurring, sign)


def rolling(now: Now, length: Length, sign: int) -> Period:
    """The last so many units end today; the next begin tomorrow."""
    return run_of(now.today + DAY if sign > 0 else now.today, length, sign)


def completed(now: Now, length: Length) -> Period:
    """As in "the last three full months"."""
    return Period(unit_at(now.today, length.unit, -length.units).start, unit_at(now.today, length.unit, -1).end)


def away(now: Now, length: Length, sign: int) -> Period:
    """So "two weeks ago" is a week, unless single days are spoken of."""
    if now.in_force and now.in_force.grain == "day":
        return unit_at(now.today, "day").moved(sign * length.units, length.unit)
    return relative(now, length.unit, sign * length.units)


def since(now: Now, when: When) -> Period | None:
    found = when.last_by(now.today) if isinstance(when, Part) else when
    return Period(found.start, now.today) if found and found.start <= now.today else None


def rest(now: Now, when: When) -> Period | None:
    found = when.at(now.today) if isinstance(when, Part) else when
    return Period(now.today, found.end) if found and found.start <= now.today <= found.end else None


def so_far(now: Now, when: When) -> Period | None:
    return since(now, when) if rest(now, when) else None


# Relative to the period in force


def beside(now: Now, length: Length, sign: int, when: When) -> When | None:
    """As in "the day before the 5th", "two months after June"."""
    count, unit = sign * length.units, length.unit

    def move(period: Period) -> Period:
        if period.grain == "day" or (unit == "year" and period.days <= 366):
            return period.moved(count, unit)
        return unit_at(period.end if sign > 0 else period.start, unit, count)

    return derive(when, when.grain if when.grain == "day" or unit == "year" else unit, move)


def step(now: Now, length: Length, sign: int) -> When | None:
    """As in "the month before", "two days later"."""
    return beside(now, length, sign, now.in_force) if now.in_force else away(now, length, sign)


def adjacent(now: Now, recurring: Part, sign: int) -> When | None:
    """So "the previous month" is beside the period in force if that is recent, and else beside today."""
    if recurring.grain == recurring.cycle:
        one = Length(1, recurring.cycle)
        return beside(now, one, sign, now.anchor) if now.anchor else relative(now, one.unit, sign)
    period = now.anchor or unit_at(now.today, "day")
    return nearest(Now(period.end if sign > 0 else period.start, None), recurring, sign)


def adjoining(now: Now, sign: int, length: Length | None = None, if_recent: int = 0) -> Period | None:
    """As in "the previous period", "the three days after that"."""
    period = now.anchor if if_recent else now.in_force
    if period is None:
        return length and rolling(now, length, sign)
    length = length or (Length(period.months, "month") if period.months else Length(period.days, "day"))
    return run_of(period.end + DAY if sign > 0 else period.start - DAY, length, sign)


def enclosing(now: Now, unit: Grain) -> Period | None:
    """As in "the whole month", "that week"."""
    period = now.anchor or unit_at(now.today, "day")
    found = unit_at(period.start, unit)
    return found if period in found and (now.anchor or unit != "day") else None


def same(now: Now, outer: When, unit: Grain | None = None) -> Period | None:
    """As in "the same month in 2024"."""
    frame = now.settle(outer)
    period = now.in_force or unit_at(now.today, "day")
    if unit and period in unit_at(period.start, unit):
        period = unit_at(period.start, unit)
    if not frame or not frame.grain or period.days > frame.days + 3:
        return None
    if unit == "week" and period.grain == "week" and frame.grain == "year":
        return nth_in(frame, every(now, "week"), period.start.isocalendar().week)
    return period.moved(units_between(period.start, frame.start, frame.grain), frame.grain)


def offset(now: Now, unit: Grain, sign: int) -> Length:
    return Length(sign, unit)


def same_beside(now: Now, offset: Length, unit: Grain | None = None) -> Period | None:
    """So "the same month last year" is a year before the period in force, whichever year that is in."""
    return same(now, unit_at(now.in_force.start if now.in_force else now.today, offset.unit, offset.units), unit)


def today_in(now: Now, outer: When) -> Period | None:
    """As in "this day last year"."""
    return same(Now(now.today, None), outer)
