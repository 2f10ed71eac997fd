"""Indexes one record's numbers, ids, times and dates, so that a claim can be looked up."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, tzinfo
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from operator import itemgetter
from typing import Literal, NamedTuple, TypeAlias

from policies.exact_json import Json, Number, pointer_to, unwrap
from policies.grounding.claims import Evidence, RecordValue
from policies.grounding.dates import keys_supported_by
from policies.grounding.mentions import (
    IdMention,
    QuantityMention,
    TimeMention,
    code_key,
    find_mentions,
    iso_day,
    pattern_of,
    states_only_periods,
)
from policies.text.language import fold
from policies.text.periods import Period, PeriodMention, find_periods, period_slots

FieldPath: TypeAlias = tuple[str | int, ...]

# These bound the time and memory that one record can take. None is fitted to data.
_CHARACTERS_PER_VALUE = 50
_DEEPEST_JSON_STRING = 32
_LONGEST_READ_TEXT = 4_000
_MOST_NEAR = 200
_LARGEST = 10**40
_LONGEST_PLAIN_STRING = 200
SHORTEST_NUMERIC_ID = 4  # as a card's last digits are
# Most strings in a result are one of these, which need little reading.
_PLAIN = re.compile(
    r"(?P<number>-?[0-9]{1,40}(?:\.[0-9]{1,40})?)|(?P<word>[A-Za-z_]+)"
    r"|(?P<code>(?=.{5})[A-Za-z][A-Za-z0-9_]{1,80}[0-9][A-Za-z0-9_]{0,80})"
    r"|(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})?[T ]?(?:(?P<hour>[0-9]{2}):(?P<minute>[0-9]{2})[-+:.0-9Z]*)?"
)
_CODE_PIECE = re.compile(r"[a-z0-9]*[0-9][a-z0-9]*")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LAST_FOUR = re.compile(r"[0-9]{4}$")


class Fact(NamedTuple):
    """A value, and where it stands. For one inside a text, `path` leads to the text."""

    value: Json
    evidence: Evidence
    path: FieldPath

    @property
    def pointer(self) -> str:
        return self.evidence.pointer + pointer_to(self.path)

    @property
    def counts_things(self) -> bool:
        """Whether the field is named like a count. 60 free seats do not support "$60"."""
        return _is_named(self.path, "counts") and not _is_named(self.path, "amounts")

    def operand(self) -> RecordValue:
        return RecordValue(self.value, self.evidence.record_id, self.pointer)


class ReadBudget(NamedTuple):
    """How many JSON values and characters of prose may still be read."""

    values: int
    characters: int


class RecordIndex:
    """One record's values, by kind. Ids and dates are worked out when a claim first asks."""

    def __init__(self, evidence: Evidence, today: date, zone: tzinfo, budget: ReadBudget) -> None:
        self.evidence, self._today, self._zone = evidence, today, zone
        self._values_left, self._characters_left = budget
        self.clocks: dict[int, Fact] = {}
        """By minutes since midnight."""
        self.numbers: dict[int | Decimal, list[Fact]] = {}
        """By magnitude: a refund of 50 is often stored as -50."""
        self.fields: list[Fact] = []
        """The numbers that are a field's whole value, in order."""
        self.lists: list[Fact] = []
        """Each list's length."""
        self.unread: list[Fact] = []
        """Texts too long to be read through."""
        self._codes: list[Fact] = []
        self._dated: list[tuple[Fact, Period | Literal["word", "text"]]] = []
        """Each with its period, or with what it is if it has yet to be read."""
        # Not `cached_property`, whose one lock in Python 3.11 would make the loop wait for a thread's large record.
        self._by_code: dict[str, Fact] | None = None
        self._by_day: dict[Hashable, Fact] | None = None
        self._stated_percentages: list[Fact] = []
        self._walk(evidence.value, (), set())
        self.spent = ReadBudget(budget.values - self._values_left, budget.characters - self._characters_left)

    def code(self, key: str) -> Fact | None:
        if self._by_code is None:
            self._by_code = {key: fact for fact in reversed(self._codes) for key in _keys_of_code(fact.value)}
        return self._by_code.get(key)

    def day(self, key: Hashable) -> Fact | None:
        if self._by_day is None:
            self._by_day = {key: fact for fact, keys in reversed(list(self._dates())) for key in keys}
        return self._by_day.get(key)

    def numbers_between(self, low: Decimal, high: Decimal, percent: bool) -> Sequence[tuple[int | Decimal, Fact]]:
        """Returns the numbers, or the percentages, in a range of magnitudes.

        A percentage is one that a text states, or a field that is named like one or holds a fraction.
        """
        sizes = self._percentages if percent else self._sizes
        if not sizes or sizes[0][0] > high:
            return ()
        first, last = bisect_left(sizes, low, key=itemgetter(0)), bisect_right(sizes, high, key=itemgetter(0))
        return sizes[first : min(last, first + _MOST_NEAR)]

    @cached_property
    def totals(self) -> list[tuple[Fact, FieldPath]]:
        """Returns each column's sum, as a fact that points at the list, and the column's path within a row."""
        columns: dict[tuple[FieldPath, FieldPath], list[int | Decimal]] = defaultdict(list)
        for fact in self.fields if self._values_left > 0 else ():
            row = max((depth for depth, step in enumerate(fact.path) if isinstance(step, int)), default=None)
            if row is not None:
                columns[fact.path[:row], fact.path[row + 1 :]].append(fact.value)
        sums = ((place, Decimal(sum(values))) for place, values in columns.items() if len(values) > 1)
        return [(Fact(as_json(total), self.evidence, rows), field) for (rows, field), total in sums if total]

    @cached_property
    def _sizes(self) -> list[tuple[int | Decimal, Fact]]:
        return [(size, self.numbers[size][0]) for size in sorted(self.numbers)]

    @cached_property
    def _percentages(self) -> list[tuple[int | Decimal, Fact]]:
        named = [fact for fact in self.fields if _is_named(fact.path, "rates")]
        fractions = [fact for fact in self.fields if 0 < magnitude(fact.value) < 1]
        fractions += [fact for fact in named if magnitude(fact.value) == 1]
        whole = [(magnitude(fact.value), fact) for fact in (*self._stated_percentages, *named)]
        return sorted([*whole, *((magnitude(fact.value) * 100, fact) for fact in fractions)], key=itemgetter(0))

    def _dates(self) -> Iterator[tuple[Fact, Sequence[Hashable]]]:
        for fact, when in self._dated:
            if isinstance(when, Period):
                yield fact, keys_supported_by(when)
            elif when == "word":
                yield fact, _days_of_word(fact.value, self._today)
            else:
                for each in find_mentions(fact.value, self._today):
                    if isinstance(each, PeriodMention):
                        yield fact._replace(value=fact.value[each.start : each.end]), keys_supported_by(each.period)
        if self.evidence.pointer == "/arguments" and isinstance(arguments := unwrap(self.evidence.value), dict):
            for slot in period_slots(arguments, {}, self._today):
                if slot.period:
                    yield Fact(arguments[slot.names[0]], self.evidence, slot.names[:1]), keys_supported_by(slot.period)

    def _read(self, text: str, path: FieldPath) -> None:
        if states_only_periods(text):
            self._dated.append((Fact(text, self.evidence, path), "text"))
            return
        for mention in find_mentions(text, self._today):
            said = text[mention.start : mention.end]
            if isinstance(mention, QuantityMention):
                fact = Fact(as_json(mention.number.value), self.evidence, path)
                (self._stated_percentages.append if mention.number.percent else self._add_number)(fact)
                continue
            fact = Fact(said, self.evidence, path)
            match mention:
                case IdMention():
                    self._codes.append(fact)
                case TimeMention():
                    for minutes in mention.minutes:
                        self.clocks.setdefault(minutes, fact)
                case PeriodMention():
                    self._dated.append((fact, mention.period))
                    if said.isascii() and said.isdigit():  # what looks like a year may be a count
                        self._add_number(fact._replace(value=int(said)))

    def _walk(self, value: Json, path: FieldPath, seen: set[str]) -> None:
        self._values_left -= 1
        if isinstance(value, str):
            self._string(value, path, seen)
        elif isinstance(value, (dict, list)):
            if isinstance(value, list):
                self.lists.append(Fact(len(value), self.evidence, path))
            for key, child in value.items() if isinstance(value, dict) else enumerate(value):
                if self._values_left <= 0:
                    break
                if isinstance(key, str) and not key.replace("_", "").isalpha():
                    self._string(key[:256], (*path, key), seen, is_key=True)
                self._walk(child, (*path, key), seen)
        elif isinstance(value, (int, Decimal)) and not isinstance(value, bool) and is_computable(value):
            self.fields.append(Fact(value, self.evidence, path))
            self._add_number(self.fields[-1])

    def _string(self, text: str, path: FieldPath, seen: set[str], is_key: bool = False) -> None:
        plain = _PLAIN.fullmatch(text) if len(text) <= _LONGEST_PLAIN_STRING else None
        if plain and plain["number"]:
            fact = Fact(as_json(Decimal(text)), self.evidence, path)
            self._add_number(fact)
            self.fields += [] if is_key else [fact]
            if text.isdigit() and len(text) >= SHORTEST_NUMERIC_ID:
                self._codes.append(Fact(text, self.evidence, path))
        elif text not in seen:
            seen.add(text)
            if plain:
                self._plain(plain, path)
            elif not is_key and (parsed := self._parsed(text, path)) is not None:
                self._walk(parsed, path, seen)
            elif len(text) <= min(_LONGEST_READ_TEXT, self._characters_left):
                self._characters_left -= len(text) + 20
                self._read(text, path)
            else:
                self.unread.append(Fact(text, self.evidence, path))

    def _parsed(self, text: str, path: FieldPath) -> Json:
        affordable = len(text) <= self._values_left * _CHARACTERS_PER_VALUE and len(path) < _DEEPEST_JSON_STRING
        value = unwrap(text) if affordable else text
        return None if value is text else value

    def _plain(self, match: re.Match[str], path: FieldPath) -> None:
        fact = Fact(match[0], self.evidence, path)
        if match["word"]:
            self._dated.append((fact, "word"))
        if match["code"]:
            self._codes.append(fact)
        if match["hour"]:
            self.clocks.setdefault(int(match["hour"]) % 24 * 60 + int(match["minute"]), fact)
        if match["day"] and (day := iso_day(match["day"])):
            self._dated.append((fact, day))
        if match["day"] and match["hour"] and (local := _local_time(match[0], self._zone)):
            self.clocks.setdefault(local.hour * 60 + local.minute, fact)
            self._dated.append((fact, Period(local.date(), local.date())))

    def _add_number(self, fact: Fact) -> None:
        self.numbers.setdefault(magnitude(fact.value), []).append(fact)


def _local_time(timestamp: str, zone: tzinfo) -> datetime | None:
    """Returns a timestamp as the user's clock shows it. None for one that does not give its offset."""
    with suppress(ValueError, OverflowError):
        if (moment := datetime.fromisoformat(timestamp)).tzinfo:
            return moment.astimezone(zone)
    return None


def _keys_of_code(text: str) -> list[str]:
    """Returns the names of an id. A card is often named by its last four digits, and `order_A17` by A17."""
    folded = fold(text)
    return [code_key(folded), *_CODE_PIECE.findall(folded), *_LAST_FOUR.findall(folded)]


@lru_cache(maxsize=2048)
def _days_of_word(word: str, today: date) -> list[Hashable]:
    return [key for mention in find_periods(word.lower(), today) for key in keys_supported_by(mention.period)]


def _is_named(path: FieldPath, kind: str) -> bool:
    """Whether a field's name, or its parent's, has one of the words listed under `kind` in `grounding.toml`."""
    names = " ".join(step[:64] for step in path[-2:] if isinstance(step, str))
    return bool(_name_pattern(kind).search(fold(_CAMEL_HUMP.sub(" ", names))))


@cache
def _name_pattern(kind: str) -> re.Pattern[str]:
    return re.compile(f"(?<![a-z]){pattern_of(kind)}s?(?![a-z])")


def as_json(value: Decimal) -> int | Number:
    return int(value) if value == value.to_integral_value() else Number(f"{value:f}")


def magnitude(value: int | Decimal) -> int | Decimal:
    return abs(value) if isinstance(value, int) else value.copy_abs()


def is_computable(value: int | Decimal) -> bool:
    """Whether arithmetic on it is quick and cannot overflow."""
    return -_LARGEST < value < _LARGEST and (isinstance(value, int) or value.adjusted() > -40)
