"""The places in a call's arguments that hold a period, and how another period is written there."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import islice

from policies.exact_json import Json, JsonObject
from policies.json_schema import as_array, as_object, without_null
from policies.text.periods.fields import PeriodField, name_words, read_field, unit_names, vocabulary
from policies.text.periods.formats import numbers_of, period_of
from policies.text.periods.period import DAY, OUT_OF_RANGE, Grain, Period, unit_at

_MIDNIGHT = re.compile(r".00:00(?::00(?:\.0+)?)?(?![:.0-9])")
_MOST_ARGUMENTS = 200
_DEEPEST = 3


class PeriodSlot(ABC):
    """One field, a year with its month, or a start with its end."""

    names: tuple[str, ...]
    period: Period | None
    """The value in force; None if the call does not set it."""

    def write(self, period: Period) -> JsonObject | None:
        """Returns the arguments to set, of which None removes one; None if this slot cannot express the period.

        A year named by itself is the whole year where one field or a range is known to take that. Elsewhere it
        changes the year alone: after July 2026, "and last year?" is July 2025.
        """
        try:
            written = self._write(period)
            if written is None and period.only_year and self.period and self.period.grain != "week":
                return self._write(self.period.moved(period.start.year - self.period.start.year, "year"))
        except OUT_OF_RANGE:
            return None
        return written

    @abstractmethod
    def _write(self, period: Period) -> JsonObject | None: ...


class _Single(PeriodSlot):
    def __init__(self, field: PeriodField) -> None:
        self.names, self.period, self._field = (field.name,), field.period, field

    def _write(self, period: Period) -> JsonObject | None:
        value = self._field.write(period)
        return None if value is None else {self._field.name: value}


class _Units(PeriodSlot):
    """A year, a month and so on, each in a field of its own."""

    def __init__(self, fields: dict[Grain, PeriodField], required: list[Json], today: date) -> None:
        self.names = tuple(field.name for field in fields.values())
        self._fields, self._required, self._today = fields, required, today
        self._stated = {unit: field.numbers[unit] for unit, field in fields.items() if field.numbers}
        self.period = period_of(self._stated, today.year) if self._stated else None

    def _write(self, period: Period) -> JsonObject | None:
        grain, numbers = period.grain, numbers_of(period)
        if grain not in self._fields or (period.only_year and self._stated.keys() - {"year"}):
            return None
        needed = {grain, "month"} if grain == "day" else {grain}
        if "year" in self._fields or numbers["year"] != self._today.year:
            needed.add("year")
        written = {
            self._fields[unit].name: self._fields[unit].spell(numbers) for unit in self._fields if unit in needed
        }
        dropped = [self._fields[unit].name for unit in self._stated if unit not in needed]
        if len(written) < len(needed) or None in written.values() or any(name in self._required for name in dropped):
            return None
        return written | dict.fromkeys(dropped)


class _Range(PeriodSlot):
    def __init__(self, start: PeriodField, end: PeriodField) -> None:
        self.names = (start.name, end.name)
        first, last = start.period, end.period
        self._start = start if first or not last else _like(end, start.name, "00:00:00")
        self._end = end if last else _like(start, end.name, "23:59:59")
        self._open = _is_open(first, end)
        # Times inside the day may be midnight in another zone, and then it is not known which days are meant.
        self._shifted = bool(first and last and first != last and start.time and not _MIDNIGHT.match(start.time))
        self.period = first or last
        if first and last and first.start <= last.start:
            self.period = Period(first.start, last.start - DAY if self._open and first != last else last.end)

    def _write(self, period: Period) -> JsonObject | None:
        if self._shifted:
            return None
        for grain in dict.fromkeys(each.grain for each in self._start.formats):
            first, last = unit_at(period.start, grain), unit_at(period.end, grain)
            if (first.start, last.end) == (period.start, period.end):
                values = self._start.write(first), self._end.write(last.moved(1, grain) if self._open else last)
                return None if None in values else dict(zip(self.names, values, strict=True))
        return None


class _Inside(PeriodSlot):
    """A slot among the parts of one argument: an object, a pair, or two dates in one string."""

    def __init__(self, name: str, parts: JsonObject, inner: PeriodSlot, join: Callable[[JsonObject], Json]) -> None:
        self.names, self.period, self._parts, self._inner, self._join = (name,), inner.period, parts, inner, join

    def _write(self, period: Period) -> JsonObject | None:
        written = self._inner.write(period)
        if written is None:
            return None
        kept = {key: value for key, value in (self._parts | written).items() if key not in written or value is not None}
        return {self.names[0]: self._join(kept)}


def period_slots(arguments: JsonObject, parameters: JsonObject, today: date) -> Sequence[PeriodSlot]:
    """Returns the slots that the arguments set, then those that only their JSON Schema offers.

    Two dates are one slot only if they are named as a start and an end: a departure and a return are two.
    """
    return sorted(_slots(arguments, parameters, today, _DEEPEST), key=lambda slot: slot.period is None)


def _slots(arguments: Json, parameters: Json, today: date, depth: int) -> list[PeriodSlot]:
    arguments, parameters = as_object(arguments), as_object(parameters)
    properties, required = as_object(parameters.get("properties")), parameters.get("required")
    names = list(islice(arguments | properties, _MOST_ARGUMENTS))
    fields: dict[str, PeriodField] = {}
    slots: list[PeriodSlot] = []
    for name in names:
        value, schema = arguments.get(name), without_null(properties.get(name))
        if inside := list(_inside(name, value, schema, today, depth)):
            slots += inside
        elif field := read_field(name, value, schema, today):
            fields[name] = field
    slots += _take_ranges(fields, [name for name in names if arguments.get(name) is None])
    slots += _take_units(fields, as_array(required), today)
    slots += [_Single(field) for field in fields.values() if field.unit != "day"]
    return sorted(slots, key=lambda slot: names.index(slot.names[0]))


def _inside(name: str, value: Json, schema: JsonObject, today: date, depth: int) -> Iterator[PeriodSlot]:
    if depth and (isinstance(value, dict) or (value is None and "properties" in schema)):
        for inner in _slots(value, schema, today, depth - 1):
            yield _Inside(name, value or {}, inner, dict)
    elif isinstance(value, list):
        yield from _pair(name, value, lambda parts: list(parts.values()), today)
    elif isinstance(value, str):
        for mark in vocabulary("range_marks"):
            if value.count(mark) == 1:
                yield from _pair(name, value.split(mark), _joined_by(mark), today)


def _joined_by(mark: str) -> Callable[[JsonObject], Json]:
    return lambda parts: mark.join(parts.values())


def _pair(name: str, values: list[Json], join: Callable[[JsonObject], Json], today: date) -> Iterator[PeriodSlot]:
    start, end = (
        read_field(key, value, {}, today) for key, value in zip("01", [*values[:2], None, None], strict=False)
    )
    if len(values) == 2 and start and end:
        yield _Inside(name, dict(zip("01", values, strict=True)), _Range(start, end), join)


def _take_ranges(fields: dict[str, PeriodField], unset: list[str]) -> Iterator[PeriodSlot]:
    """Yields the ranges and removes their fields from `fields`. One end of a range may be unset."""

    def by_stem(key: str) -> dict[tuple[str, ...], str]:
        marks = set(vocabulary(key))
        return {_stem(name, marks): name for name in (*unset, *fields) if marks.intersection(name_words(name))}

    ends = by_stem("ends")
    for stem, first in by_stem("starts").items():
        last = ends.get(stem, first)
        known = fields.get(first) or fields.get(last)
        if known and first != last and not known.choices:
            blank = replace(known, numbers=None, keyword=None)
            yield _Range(fields.pop(first, replace(blank, name=first)), fields.pop(last, replace(blank, name=last)))


def _take_units(fields: dict[str, PeriodField], required: list[Json], today: date) -> Iterator[PeriodSlot]:
    """Yields the periods that several fields name together, and removes those from `fields`."""
    groups: dict[tuple[str, ...], dict[Grain, PeriodField]] = defaultdict(dict)
    for field in fields.values():
        if field.unit:
            groups[_stem(field.name, set(unit_names()))].setdefault(field.unit, field)
    for group in groups.values():
        if len(group) > 1:
            for field in group.values():
                del fields[field.name]
            yield _Units(group, required, today)


def _stem(name: str, without: set[str]) -> tuple[str, ...]:
    return tuple(word for word in name_words(name) if word not in without)


def _like(model: PeriodField, name: str, clock: str) -> PeriodField:
    """Returns a field for the unset end of a range, in the format of the end that is set."""
    time = re.sub(r"(?<=^.)[0-9:]+", lambda match: clock[: len(match[0])], model.time)
    return replace(model, name=name, time=time)


def _is_open(first: Period | None, end: PeriodField) -> bool:
    """Returns whether the end is the first moment after the range, and not its last."""
    last = end.period
    if any(word in end.description for word in vocabulary("exclusive")):
        return True
    if not first or not last or first.start >= last.start:
        return False
    looks_open = _MIDNIGHT.match(end.time) or set(vocabulary("open_ends")).intersection(name_words(end.name))
    return bool(looks_open) and Period(first.start, last.end).grain is None
