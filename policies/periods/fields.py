"""One argument that holds a period or a piece of one, as its value and its schema show."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache

from policies.exact_json import Json, JsonObject
from policies.language import fold, words
from policies.periods.formats import Format, bare_formats, described, formats, numbers_of, period_of
from policies.periods.mentions import PeriodMention, find_periods
from policies.periods.period import Grain, Period

ISO_DATE = Format("YYYY-MM-DD")
_TIME = re.compile(r"[T ][0-9]{2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]{1,9})?)?(?: ?(?:Z|[+-][0-9]{2}:?[0-9]{2}))?$")
_LONGEST_VALUE = 64
_LONGEST_DESCRIPTION = 400
_MOST_CHOICES = 64


@dataclass(frozen=True)
class Field:
    name: str
    value: Json
    formats: tuple[Format, ...]
    """That of the value first."""
    today: date
    numbers: dict[Grain, int] | None = None
    """What the value states, if it is in one of the formats."""
    keyword: PeriodMention | None = None
    """What the value says, if it is in words such as "last_week"."""
    choices: tuple[Json, ...] = ()
    time: str = ""
    """What follows the date in a date and time."""
    integer: bool = False
    description: str = ""

    @property
    def period(self) -> Period | None:
        if self.numbers:
            return period_of(self.numbers, self.today.year)
        return self.keyword.period if self.keyword else None

    @property
    def unit(self) -> Grain | None:
        """The unit whose number is all that this holds."""
        return self.formats[0].grain if self.formats and len(self.formats[0].units) == 1 else None

    def write(self, period: Period) -> Json:
        """The value for a period; None if there is none."""
        days_only = self.formats == (ISO_DATE,) and self.period is not None and self.period.grain == "day"
        for word in self.choices or (() if days_only and period.grain != "day" else self._keywords()):
            mention = _said(word, self.today) if isinstance(word, str) else None
            if mention and mention.period == period:
                return word
        numbers = numbers_of(period)
        for each in self.formats:
            if each.grain == period.grain and period_of({u: numbers[u] for u in each.units}, self.today.year) == period:
                return self.spell(numbers, each)
        return None

    def spell(self, numbers: dict[Grain, int], chosen: Format | None = None) -> Json:
        chosen = chosen or self.formats[0]
        text = self._in_the_same_case(chosen.write(numbers)) + (self.time if chosen.grain == "day" else "")
        value = int(text) if self.integer and text.isdecimal() else text
        return value if not self.choices or value in self.choices else None

    def _keywords(self) -> list[str]:
        if not self.keyword:
            return []
        mark = next((mark for mark in "_- " if mark in self.value), "_")
        alike = [word for word in vocabulary("keywords", folded=False) if word.isascii() == self.value.isascii()]
        if self.keyword.repeats:
            alike.reverse()
        spelled = [word.replace(" ", mark) for word in alike]
        return [self._in_the_same_case(word.capitalize()) for word in spelled]

    def _in_the_same_case(self, text: str) -> str:
        if isinstance(self.value, str) and not self.time:
            return text.lower() if self.value.islower() else text.upper() if self.value.isupper() else text
        return text


def read_field(name: str, value: Json, schema: JsonObject, today: date) -> Field | None:
    """The argument as a field, unless it holds no period."""
    named = set(name_words(name))
    if named & set(vocabulary("not_periods")) or not isinstance(value, str | int | None) or isinstance(value, bool):
        return None
    description = fold(" ".join(str(schema.get(key, ""))[:_LONGEST_DESCRIPTION] for key in ("description", "examples")))
    unit = next((unit for word, unit in unit_names().items() if word in named), None)
    declared = _declared(description, str(schema.get("format")))
    dated = bool(named & set(vocabulary("dates")))
    likely = bool(declared or unit or dated or named & set(vocabulary("periods")))
    choices = tuple(schema["enum"][:_MOST_CHOICES]) if isinstance(schema.get("enum"), list) else ()
    sample = value if value not in (None, "") else next(iter(choices), None)
    if sample is None:
        default = bare_formats(unit)[:1] if unit and not dated else (ISO_DATE,) if dated else ()
        time = "T00:00:00Z" if schema.get("format") == "date-time" else ""
        integer = schema.get("type") in ("integer", "number")
        usable = (declared or default) and schema.get("type") not in ("boolean", "array", "object")
        return (
            Field(name, None, declared or default, today, None, None, (), time, integer, description)
            if usable
            else None
        )

    text = str(sample)[: _LONGEST_VALUE + 1]
    time = match[0] if (match := _TIME.search(text)) else ""
    folded = fold(text.removesuffix(time))
    is_set, integer = sample is value, isinstance(sample, int)
    for each in (*declared, *(bare_formats(unit) if unit else ()), *formats()):
        if (likely or each.unmistakable) and (numbers := each.read(folded)):
            stated = numbers if is_set else None
            return Field(name, sample, (each, *declared), today, stated, None, choices, time, integer, description)
    keyword = _said(text, today) if isinstance(sample, str) and (likely or choices) else None
    if not keyword and not any(isinstance(word, str) and _said(word, today) for word in choices[: 4 * likely]):
        return None
    fallback = (ISO_DATE,) if dated or (keyword and keyword.period.grain == "day" and not keyword.repeats) else ()
    return Field(name, sample, declared or fallback, today, None, keyword if is_set else None, choices)


@lru_cache(maxsize=1024)
def name_words(name: str) -> tuple[str, ...]:
    """The words of a name in snake or camel case, or in characters."""
    spaced = fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST_VALUE]))
    return tuple(_name_word().findall(spaced))


@cache
def vocabulary(key: str, folded: bool = True) -> tuple[str, ...]:
    listed = (word for language in words("periods").values() for word in language["arguments"][key])
    return tuple(fold(word) if folded else word for word in listed)


@cache
def unit_names() -> dict[str, Grain]:
    tables = [language["arguments"]["units"] for language in words("periods").values()]
    return {fold(word): unit for table in tables for unit, names in table.items() for word in names}


@cache
def _name_word() -> re.Pattern[str]:
    known = [word for key in ("starts", "ends", "periods", "dates", "not_periods") for word in vocabulary(key)]
    unspaced = sorted((word for word in (*known, *unit_names()) if not word.isascii()), key=len, reverse=True)
    ends, dates = "|".join(vocabulary("starts") + vocabulary("ends")), "|".join(vocabulary("dates"))
    return re.compile("|".join([f"(?:{ends})(?={dates})", "[a-z]+", *unspaced, r"[^\W_]"]))


@lru_cache(maxsize=1024)
def _declared(description: str, schema_format: str) -> tuple[Format, ...]:
    return (ISO_DATE,) if schema_format in ("date", "date-time") else tuple(described(description))


def _said(text: str, today: date) -> PeriodMention | None:
    """The period that a whole value says in words."""
    folded = " ".join(re.findall(r"[^_\s-]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", text[:_LONGEST_VALUE]))))
    mentions = find_periods(folded, today)
    return mentions[0] if mentions and (mentions[0].start, mentions[0].end) == (0, len(folded)) else None
