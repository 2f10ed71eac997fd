"""Recurring periods, such as "June", "the 30th" or "Friday", and how the intended occurrence is chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple, TypeAlias

from policies.text.periods.period import DAY, Grain, Period, unit_at

# Chosen by judgement: after a query about 1999, a bare "June" means this year's.
_FURTHEST_ANCHOR_DAYS = 3 * 365


class Recurring(NamedTuple):
    """A period that recurs in every `cycle`. `place` finds it in one cycle, or returns None: February has no 30th."""

    cycle: Grain
    grain: Grain | None
    place: Callable[[Period], Period | None]

    def at(self, day: date, offset: int = 0) -> Period | None:
        """Returns the occurrence in the cycle that holds a day, or `offset` cycles later."""
        return self.place(unit_at(day, self.cycle, offset))

    def first_from(self, day: date) -> Period | None:
        """Returns the first occurrence that is not over by a day."""
        found = self.at(day)
        return found if found and found.end >= day else self.at(day, 1)

    def last_by(self, day: date) -> Period | None:
        """Returns the last occurrence that has begun by a day."""
        found = self.at(day)
        return found if found and found.start <= day else self.at(day, -1)


When: TypeAlias = Period | Recurring


@dataclass(frozen=True)
class Reference:
    """The dates that a relative phrase counts from: today, and the period of the last call."""

    today: date
    in_force: Period | None

    @cached_property
    def anchor(self) -> Period | None:
        """Returns the period in force, unless it is so many years away that a bare "June" cannot refer to it."""
        period = self.in_force
        near = period and max((period.start - self.today).days, (self.today - period.end).days) < _FURTHEST_ANCHOR_DAYS
        return period if near else None

    def resolve(self, when: When) -> Period | None:
        """Picks the occurrence in the same cycle as the period in force, and on the same side of today."""
        if isinstance(when, Period):
            return when
        anchor = self.anchor
        if anchor is None or anchor.start == self.today:
            return when.first_from(self.today) if when.cycle == "week" else when.at(self.today)
        latest = min(anchor.end, max(anchor.start, self.today))
        found = when.at(anchor.start + DAY * ((latest - anchor.start).days // 2))
        if anchor.start > self.today:
            return found if found and found.end >= self.today else when.first_from(self.today)
        if found and found.start <= max(self.today, anchor.end):
            return found
        earlier = when.last_by(self.today)
        # After July's figures, "October" is rather the coming one than that of nine months before.
        if found and earlier and when.cycle == "year" and found.start - anchor.end <= anchor.start - earlier.end:
            return found
        return earlier


def derive(when: When, grain: Grain | None, change: Callable[[Period], Period | None]) -> When | None:
    """Applies `change` to a period. For a recurring period it returns one that applies it to each occurrence."""
    if isinstance(when, Period):
        return change(when)

    def place(cycle: Period) -> Period | None:
        found = when.place(cycle)
        return found and change(found)

    return Recurring(when.cycle, grain, place)


def nth_in(frame: Period, part: Recurring, n: int) -> Period | None:
    """Returns the nth occurrence in a frame, from its end if n is negative. As in ISO, a week goes by its Thursday."""

    def belongs(found: Period | None) -> bool:
        return found is not None and frame.start <= found.start + DAY * ((found.days - 1) // 2) <= frame.end

    edge, direction = (frame.start, 1) if n > 0 else (frame.end, -1)
    found = part.at(edge, n - direction if belongs(part.at(edge)) else n)
    return found if n and belongs(found) else None
