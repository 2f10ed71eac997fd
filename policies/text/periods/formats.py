"""The ways in which one argument spells a period, such as `YYYY-MM`. `YYY` is a year of the Republic of China."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property

from policies.text.language import DEFAULT_LANGUAGE, fold, words
from policies.text.periods.period import OUT_OF_RANGE, Grain, Period, unit_at

ROC_EPOCH = 1911
_FIELD = re.compile(r"\[(\w)\]|(YYYY|YYY|MMMM|MMM|MM|M|DD|D|WW|W|Q|H)|(.)")
_LETTER_OR_DIGIT = re.compile("[a-z0-9]+")
_FIELDS: dict[str, tuple[Grain, str]] = {
    "YYYY": ("year", "(?:19|20|21)[0-9]{2}"),
    "YYY": ("year", "1[0-4][0-9]"),
    "H": ("half", "[12]"),
    "Q": ("quarter", "[1-4]"),
    "MMMM": ("month", "[a-z]{3,9}"),
    "MMM": ("month", "[a-z]{3}"),
    "MM": ("month", "[0-9]{2}"),
    "M": ("month", "[1-9][0-9]?"),
    "WW": ("week", "[0-9]{2}"),
    "W": ("week", "[1-9][0-9]?"),
    "DD": ("day", "[0-9]{2}"),
    "D": ("day", "[1-9][0-9]?"),
}
_FINEST_FIRST: tuple[Grain, ...] = ("day", "week", "month", "quarter", "half", "year")
# What descriptions write for a digit: "YYYY-Qn", "YYYY-Www".
_PLACEHOLDERS = {"Q": "[qnx#1-4]", "H": "[hnx#12]", "WW": "(?:ww|nn|xx|##)"}


@dataclass(frozen=True)
class DateFormat:
    template: str

    @cached_property
    def _pieces(self) -> list[tuple[str, str]]:
        """Returns the template as pairs of a literal and a field, of which one is empty."""
        return [(escaped or literal, field) for escaped, field, literal in _FIELD.findall(self.template)]

    @cached_property
    def _fields(self) -> list[str]:
        return [field for _, field in self._pieces if field]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(
            "".join(f"({_FIELDS[field][1]})" if field else re.escape(fold(literal)) for literal, field in self._pieces)
        )

    @cached_property
    def _as_described(self) -> re.Pattern[str]:
        spelled = "".join(
            _PLACEHOLDERS.get(field) or re.escape(fold(literal or field)) for literal, field in self._pieces
        )
        return re.compile(rf"(?<![a-z0-9/.-]){spelled}(?![a-su-z0-9]|[^ -~][md]|[/.-][a-z])")

    @cached_property
    def units(self) -> frozenset[Grain]:
        return frozenset(_FIELDS[field][0] for field in self._fields)

    @cached_property
    def grain(self) -> Grain:
        return next(unit for unit in _FINEST_FIRST if unit in self.units)

    @cached_property
    def unmistakable(self) -> bool:
        """Returns whether a value in this format is a period whatever its argument is called."""
        return "YYYY" in self._fields and len(self._pieces) > len(self._fields)

    def read(self, folded: str) -> dict[Grain, int] | None:
        """Returns the number of each unit that a value states."""
        match = self._pattern.fullmatch(folded)
        if not match:
            return None
        numbers: dict[Grain, int] = {}
        for field, text in zip(self._fields, match.groups(), strict=True):
            if field.startswith("MMM"):
                names = [fold(_month_name(month, field)) for month in range(1, 13)]
                if text not in names:
                    return None
                numbers["month"] = names.index(text) + 1
            else:
                numbers[_FIELDS[field][0]] = int(text) + (ROC_EPOCH if field == "YYY" else 0)
        return numbers if period_of(numbers, 2020) else None

    def write(self, numbers: dict[Grain, int]) -> str:
        def spell(field: str) -> str:
            number = numbers[_FIELDS[field][0]]
            if field.startswith("MMM"):
                return _month_name(number, field)
            return str(number - ROC_EPOCH) if field == "YYY" else str(number).zfill(len(field))

        return "".join(spell(field) if field else literal for literal, field in self._pieces)


def period_of(numbers: dict[Grain, int], default_year: int) -> Period | None:
    """Returns the period that a year, a month and so on name together."""
    year = numbers.get("year", default_year)
    try:
        if "day" in numbers:
            return unit_at(date(year, numbers.get("month", 1), numbers["day"]), "day")
        if "week" in numbers:
            return unit_at(date.fromisocalendar(year, numbers["week"], 1), "week")
        unit: Grain = next((unit for unit in _FINEST_FIRST if unit in numbers), "year")
        period = unit_at(date(year, 1, 1), unit, 0 if unit == "year" else numbers[unit] - 1)
    except OUT_OF_RANGE:
        return None
    return period if period.start.year == year else None


def numbers_of(period: Period) -> dict[Grain, int]:
    """Returns the year, month and so on in which a period starts. A week has its ISO year."""
    day, iso = period.start, period.start.isocalendar()
    return {
        "year": iso.year if period.grain == "week" else day.year,
        "half": (day.month + 5) // 6,
        "quarter": (day.month + 2) // 3,
        "month": day.month,
        "week": iso.week,
        "day": day.day,
    }


@cache
def formats() -> tuple[DateFormat, ...]:
    listed = [template for language in words("periods").values() for template in language["arguments"]["formats"]]
    return tuple(map(DateFormat, dict.fromkeys(template.replace("{-}", mark) for template in listed for mark in "-/.")))


def formats_like(folded: str) -> Sequence[DateFormat]:
    """Returns the formats that could read a value: those with the same marks between their letters and digits."""
    return _formats_by_marks().get(_LETTER_OR_DIGIT.sub("", folded), ())


@cache
def _formats_by_marks() -> dict[str, list[DateFormat]]:
    found: dict[str, list[DateFormat]] = {}
    for each in formats():
        literals = fold("".join(literal for literal, _ in each._pieces))
        found.setdefault(_LETTER_OR_DIGIT.sub("", literals), []).append(each)
    return found


@cache
def bare_formats(unit: Grain) -> tuple[DateFormat, ...]:
    """Returns the formats for an argument that is named after a unit and holds only its number."""
    fields = [field for field, (grain, _) in _FIELDS.items() if grain == unit and not field.startswith("MMM")]
    return tuple(map(DateFormat, fields if unit == "year" else reversed(fields)))


def described(folded: str) -> list[DateFormat]:
    """Returns the formats that a description names, as in "YYYY or YYYY-MM", or gives an example of."""
    named = [each for each in formats() if each._as_described.search(folded)] if "yy" in folded else []
    examples = re.findall(r"[0-9q][0-9qwh/.-]{4,8}[0-9]", folded)
    shown = [next((each for each in formats() if each.unmistakable and each.read(text)), None) for text in examples]
    return [each for each in (*named, *shown) if each and "year" in each.units]


def _month_name(month: int, field: str) -> str:
    name: str = words("periods")[DEFAULT_LANGUAGE]["arguments"]["months"][month - 1]
    return name[:3] if field == "MMM" else name
