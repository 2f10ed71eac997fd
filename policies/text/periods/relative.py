"""What the grammar's rules mean, for periods counted from today or from the period in force."""

from policies.text.periods.absolute import every
from policies.text.periods.period import DAY, Grain, Length, Period, run_of, unit_at, units_between
from policies.text.periods.recurring import Recurring, Reference, When, derive, nth_in

# Relative to today


def relative(reference: Reference, unit: Grain, shift: int = 0) -> Period:
    found = unit_at(reference.today, unit, shift)
    return Period(found.start, found.end, only_year=unit == "year")


def shifted(reference: Reference, recurring: Recurring, shift: int) -> Period | None:
    """Reads "next Friday" as Friday of next week, and "last June" as June of last year."""
    if recurring.cycle == recurring.grain:
        return None if recurring.cycle == "day" else relative(reference, recurring.cycle, shift)
    return recurring.at(reference.today, shift)


def nearest(reference: Reference, recurring: Recurring, sign: int) -> Period | None:
    """Reads "this coming Friday", "this past June"."""
    found = recurring.at(reference.today)
    on_that_side = found and (found.start > reference.today if sign > 0 else found.end < reference.today)
    return found if on_that_side else shifted(reference, recurring, sign)


def rolling(reference: Reference, length: Length, sign: int) -> Period:
    """Reads "the last 7 days", which end today, and "the next 7 days", which begin tomorrow."""
    return run_of(reference.today + DAY if sign > 0 else reference.today, length, sign)


def completed(reference: Reference, length: Length) -> Period:
    """Reads "the last three full months"."""
    return Period(
        unit_at(reference.today, length.unit, -length.units).start, unit_at(reference.today, length.unit, -1).end
    )


def away(reference: Reference, length: Length, sign: int) -> Period:
    """Reads "two weeks ago" as a week, or as a day if the period in force is one."""
    if reference.in_force and reference.in_force.grain == "day":
        return unit_at(reference.today, "day").moved(sign * length.units, length.unit)
    return relative(reference, length.unit, sign * length.units)


def since(reference: Reference, when: When) -> Period | None:
    found = when.last_by(reference.today) if isinstance(when, Recurring) else when
    return Period(found.start, reference.today) if found and found.start <= reference.today else None


def rest(reference: Reference, when: When) -> Period | None:
    found = when.at(reference.today) if isinstance(when, Recurring) else when
    return Period(reference.today, found.end) if found and found.start <= reference.today <= found.end else None


def so_far(reference: Reference, when: When) -> Period | None:
    return since(reference, when) if rest(reference, when) else None


# Relative to the period in force


def beside(reference: Reference, length: Length, sign: int, when: When) -> When | None:
    """Reads "the day before the 5th", "two months after June"."""
    count, unit = sign * length.units, length.unit

    def move(period: Period) -> Period:
        if period.grain == "day" or (unit == "year" and period.days <= 366):
            return period.moved(count, unit)
        return unit_at(period.end if sign > 0 else period.start, unit, count)

    return derive(when, when.grain if when.grain == "day" or unit == "year" else unit, move)


def step(reference: Reference, length: Length, sign: int) -> When | None:
    """Reads "the month before", "two days later"."""
    return beside(reference, length, sign, reference.in_force) if reference.in_force else away(reference, length, sign)


def adjacent(reference: Reference, recurring: Recurring, sign: int) -> When | None:
    """Reads "the previous month" from the period in force if that is recent, and else from today."""
    if recurring.grain == recurring.cycle:
        one = Length(1, recurring.cycle)
        return (
            beside(reference, one, sign, reference.anchor) if reference.anchor else relative(reference, one.unit, sign)
        )
    period = reference.anchor or unit_at(reference.today, "day")
    return nearest(Reference(period.end if sign > 0 else period.start, None), recurring, sign)


def adjoining(reference: Reference, sign: int, length: Length | None = None, if_recent: int = 0) -> Period | None:
    """Reads "the previous period", "the three days after that"."""
    period = reference.anchor if if_recent else reference.in_force
    if period is None:
        return length and rolling(reference, length, sign)
    length = length or (Length(period.months, "month") if period.months else Length(period.days, "day"))
    return run_of(period.end + DAY if sign > 0 else period.start - DAY, length, sign)


def enclosing(reference: Reference, unit: Grain) -> Period | None:
    """Reads "the whole month", "that week"."""
    period = reference.anchor or unit_at(reference.today, "day")
    found = unit_at(period.start, unit)
    return found if period in found and (reference.anchor or unit != "day") else None


def same(reference: Reference, outer: When, unit: Grain | None = None) -> Period | None:
    """Reads "the same month in 2024"."""
    frame = reference.resolve(outer)
    period = reference.in_force or unit_at(reference.today, "day")
    if unit and period in unit_at(period.start, unit):
        period = unit_at(period.start, unit)
    if not frame or not frame.grain or period.days > frame.days + 3:
        return None
    if unit == "week" and period.grain == "week" and frame.grain == "year":
        return nth_in(frame, every(reference, "week"), period.start.isocalendar().week)
    return period.moved(units_between(period.start, frame.start, frame.grain), frame.grain)


def offset(reference: Reference, unit: Grain, sign: int) -> Length:
    return Length(sign, unit)


def same_beside(reference: Reference, offset: Length, unit: Grain | None = None) -> Period | None:
    """Reads "the same month last year" as a year before the period in force, whichever year that is in."""
    return same(
        reference,
        unit_at(reference.in_force.start if reference.in_force else reference.today, offset.unit, offset.units),
        unit,
    )


def today_in(reference: Reference, outer: When) -> Period | None:
    """Reads "this day last year"."""
    return same(Reference(reference.today, None), outer)
