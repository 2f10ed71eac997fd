"""One argument that holds a period or a piece of one, as its value and its schema show."""

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache

from policies.exact_json import Json, JsonObject
from policies.text.language import fold, words
from policies.text.periods.formats import DateFormat, bare_formats, described, formats_like, numbers_of, period_of
from policies.text.periods.mentions import PeriodMention, find_periods
from policies.text.periods.period import Grain, Period

ISO_DATE = DateFormat("YYYY-MM-DD")
_TIME = re.compile(r"[T ][0-9]{2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]{1,9})?)?(?: ?(?:Z|[+-][0-9]{2}:?[0-9]{2}))?$")
_YEAR = re.compile(r"[0-9]{4}")
_LONGEST_VALUE = 64
_LONGEST_DESCRIPTION = 400
_MOST_CHOICES = 64


@dataclass(frozen=True)
class PeriodField:
    name: str
    value: Json
    formats: tuple[DateFormat, ...]
    """The formats that the argument accepts, starting with that of its value."""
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
        """Returns the unit, for an argument that holds only a number such as `month: 7`."""
        return self.formats[0].grain if self.formats and len(self.formats[0].units) == 1 else None

    def write(self, period: Period) -> Json:
        """Returns the value for a period; None if there is none."""
        if word := next((word for word in self.choices or self._keywords(period) if self._says(word, period)), None):
            return word
        numbers = numbers_of(period)
        for each in self.formats:
            if each.grain == period.grain and period_of({u: numbers[u] for u in each.units}, self.today.year) == period:
                return self.spell(numbers, each)
        return None

    def spell(self, numbers: dict[Grain, int], chosen: DateFormat | None = None) -> Json:
        chosen = chosen or self.formats[0]
        text = self._in_the_same_case(chosen.write(numbers)) + (self.time if chosen.grain == "day" else "")
        value = int(text) if self.integer and text.isdecimal() else text
        return value if not self.choices or value in self.choices else None

    def _keywords(self, period: Period) -> list[str]:
        """Returns keywords such as `last_week`, in the style of the value. A date field takes only single days."""
        if not self.keyword or (self.formats == (ISO_DATE,) and self.keyword.period.grain == "day" != period.grain):
            return []
        mark = next((mark for mark in "_- " if mark in self.value), "_")
        listed = vocabulary("weekdays" if self.keyword.repeats == "week" else "keywords", folded=False)
        alike = (word.replace(" ", mark) for word in listed if word.isascii() == self.value.isascii())
        return [self._in_the_same_case(word.capitalize()) for word in alike]

    def _says(self, word: Json, period: Period) -> bool:
        mention = _said(word, self.today) if isinstance(word, str) else None
        if mention and mention.repeats == "week":
            return (mention.period.start.weekday(), mention.period.days) == (period.start.weekday(), period.days)
        return mention is not None and mention.period == period

    def _in_the_same_case(self, text: str) -> str:
        if isinstance(self.value, str) and not self.time:
            return text.lower() if self.value.islower() else text.upper() if self.value.isupper() else text
        return text


def read_field(name: str, value: Json, schema: JsonObject, today: date) -> PeriodField | None:
    """Returns the argument as a field, or None if it holds no period."""
    named = set(name_words(name))
    if (
        not isinstance(value, str | int | None)
        or isinstance(value, bool)
        or named.intersection(vocabulary("not_periods"))
    ):
        return None
    texts = (str(schema.get(key, ""))[:_LONGEST_DESCRIPTION] for key in ("description", "examples"))
    description = fold(" ".join(texts))
    declared = _declared(description, str(schema.get("format")))
    dated = bool(named.intersection(vocabulary("dates")))
    unit = next((unit for word, unit in unit_names().items() if word in named), None)
    bare = bare_formats(unit) if unit else ()
    choices = tuple(schema["enum"][:_MOST_CHOICES]) if isinstance(schema.get("enum"), list) else ()
    field = PeriodField(name, value, declared, today, choices=choices, description=description)
    likely = bool(declared or unit or dated or named.intersection(vocabulary("periods")))

    if value not in (None, ""):
        return _in_a_format(field, bare, likely) or (_in_words(field, dated) if likely or choices else None)
    if choices:
        # The first choices show how the others are written.
        samples = (replace(field, value=choice) for choice in choices[:3] if isinstance(choice, str | int))
        read = (_in_a_format(each, bare, likely) or (_in_words(each, dated) if likely else None) for each in samples)
        return next((replace(each, numbers=None, keyword=None) for each in read if each), None)
    usable = declared or ((ISO_DATE,) if dated else bare[:1])
    if not usable or schema.get("type") in ("boolean", "array", "object"):
        return None
    time = "T00:00:00Z" if schema.get("format") == "date-time" else ""
    return replace(field, formats=usable, time=time, integer=schema.get("type") in ("integer", "number"))


def _in_a_format(field: PeriodField, bare: tuple[DateFormat, ...], likely: bool) -> PeriodField | None:
    """Returns the field with the date format that reads its value, or None.

    `likely` says that the name or the schema speaks of a period, so that 2026 is a year and not an amount.
    """
    text = str(field.value)[:_LONGEST_VALUE]
    if not likely and not _YEAR.search(text):
        return None
    time = match[0] if (match := _TIME.search(text)) else ""
    folded = fold(text.removesuffix(time))
    for each in (*field.formats, *bare, *formats_like(folded)):
        if (likely or each.unmistakable) and (numbers := each.read(folded)):
            integer = isinstance(field.value, int)
            return replace(field, formats=(each, *field.formats), numbers=numbers, time=time, integer=integer)
    return None


def _in_words(field: PeriodField, dated: bool) -> PeriodField | None:
    keyword = _said(field.value, field.today) if isinstance(field.value, str) else None
    if keyword is None:
        return None
    takes_dates = dated or (keyword.period.grain == "day" and not keyword.repeats)
    return replace(field, formats=field.formats or ((ISO_DATE,) if takes_dates else ()), keyword=keyword)


@lru_cache(maxsize=1024)
def name_words(name: str) -> tuple[str, ...]:
    """Returns the words of a name in snake or camel case, or in characters."""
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
def _declared(description: str, schema_format: str) -> tuple[DateFormat, ...]:
    return (ISO_DATE,) if schema_format in ("date", "date-time") else tuple(described(description))


def _said(text: str, today: date) -> PeriodMention | None:
    """Returns the period that a whole value names in words, such as `last_week`."""
    folded = " ".join(re.findall(r"[^_\s-]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", text[:_LONGEST_VALUE]))))
    mentions = find_periods(folded, today) if any(map(str.isalpha, folded)) else []
    return mentions[0] if mentions and (mentions[0].start, mentions[0].end) == (0, len(folded)) else None
