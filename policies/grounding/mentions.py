"""Finds the ids, times, dates and numbers in a text. A checked text and a record's text are read alike."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Literal, TypeAlias, cast, get_args

from policies.text.language import fold, words
from policies.text.numerals import NumberMention, find_numbers, has_numeral_words
from policies.text.periods import Period, PeriodMention, find_periods
from policies.text.periods.formats import ROC_EPOCH

Hedge: TypeAlias = Literal["about", "above", "below"]

_TOKEN = re.compile(r"(?<![a-z0-9])[a-z0-9]+(?:[-_.@+][a-z0-9]+)*")
_DIGIT = re.compile("[0-9]")
_DIGIT_GROUPS = re.compile(r"[0-9]+(?:[-.][0-9]+){2,}|0[0-9]+-[0-9]+|[0-9]{3}-[0-9]{4}")
_LIST_MARK = re.compile(
    r"(?m)^[ \t>#*|-]{0,12}\(?[0-9]{1,2}(?:[.)、](?![0-9])| \|)|[(\[][0-9][)\]]|(?<=[ ,;:。])[0-9]\)"
)
_ISO_DATE = re.compile(r"(?<![a-z0-9_/-])[0-9]{4}-[0-9]{2}-[0-9]{2}(?![a-z0-9_-])")
_HEADING = re.compile(r"(?<=[a-z] )[0-9]{1,2}\*{0,2}:(?![0-9])")
_CONTEXT = 24
_LONGEST_ID = 256
_LABELS_BELOW = 20  # "Option 2" is a label, and "flight 447" a claim
_MASK = "\0"


@dataclass(frozen=True, slots=True)
class IdMention:
    start: int
    end: int
    key: str


@dataclass(frozen=True, slots=True)
class TimeMention:
    start: int
    end: int
    minutes: tuple[int, ...]
    """Since midnight. "6:30" may be either of two times."""


@dataclass(frozen=True, slots=True)
class QuantityMention:
    start: int
    end: int
    number: NumberMention
    hedge: Hedge | None
    money: bool
    duration: bool
    context: str
    """The folded words around it."""


Mention: TypeAlias = IdMention | TimeMention | PeriodMention | QuantityMention


@dataclass(frozen=True)
class _Patterns:
    clock: re.Pattern[str]
    quantity: re.Pattern[str]
    not_id: re.Pattern[str]
    not_date: re.Pattern[str]
    label: re.Pattern[str]
    ordinal: re.Pattern[str]
    hedge_before: re.Pattern[str]
    hedge_after: re.Pattern[str]
    money_after: re.Pattern[str]
    duration: re.Pattern[str]


def find_mentions(text: str, today: date) -> Sequence[Mention]:
    """Returns them in order. Each kind is masked before the next is sought, so a date's 30 is not also a number."""
    folded = _LIST_MARK.sub(lambda match: _MASK * len(match[0]), fold(text))
    finders: tuple[Callable[[str], Iterator[Mention]], ...] = (
        _clocks,
        _iso_dates,
        lambda rest: _dates(rest, today),
        _codes,
        _quantities,
    )
    mentions: list[Mention] = []
    for find in finders:
        if found := list(find(folded)):
            mentions += found
            folded = _masked(folded, found)
    return sorted(mentions, key=lambda mention: mention.start)


def states_only_periods(text: str) -> bool:
    """Whether the text can hold no mention but a period. Every other kind needs a numeral or an @."""
    folded = fold(text)
    return not (_DIGIT.search(folded) or "@" in folded or has_numeral_words(folded))


def iso_day(text: str) -> Period | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return Period(day, day)


def code_key(folded: str) -> str:
    """Returns an id's lookup key, which is the same for PRJ-2041 and prj_2041."""
    return folded if "@" in folded else folded.replace("-", "").replace("_", "")


@cache
def pattern_of(key: str) -> str:
    """Returns a regex for any of the patterns under a key of `grounding.toml`, in any language."""
    tables = [table for language in words("grounding").values() for table in (language, language["clock"])]
    return f"(?:{'|'.join(fold(pattern) for table in tables for pattern in table.get(key, ())) or '(?!)'})"


def _masked(folded: str, mentions: list[Mention]) -> str:
    pieces, position = [], 0
    for mention in mentions:
        pieces += [folded[position : mention.start], _MASK * (mention.end - mention.start)]
        position = mention.end
    return "".join(pieces) + folded[position:]


def _clocks(folded: str) -> Iterator[TimeMention]:
    for match in _patterns().clock.finditer(folded):
        morning, afternoon = match["morning"] or match["am"], match["afternoon"] or match["pm"]
        if not (morning or afternoon or match["minute"] or match["half"] or match["sharp"]):
            continue
        hour, minute = _whole(match["hour"]), 30 if match["half"] else _whole(match["minute"] or match["spoken"] or "0")
        if hour > 24 or minute > 59:
            continue
        if hour <= 12 and (morning or afternoon):
            hours = [hour % 12 + (12 if afternoon else 0)]
        else:
            hours = [hour, hour + 12] if hour < 12 and match["hour"][0] != "0" else [hour]
        yield TimeMention(*match.span(), tuple(hour % 24 * 60 + minute for hour in hours))


def _whole(numeral: str) -> int:
    return int(numeral) if numeral.isascii() else next((int(number.value) for number in find_numbers(numeral)), 0)


def _iso_dates(folded: str) -> Iterator[PeriodMention]:
    """Yields dates such as 2026-07-20: the commonest form, and one that needs no grammar."""
    for match in _ISO_DATE.finditer(folded):
        if day := iso_day(match[0]):
            yield PeriodMention(*match.span(), day)


def _dates(folded: str, today: date) -> Iterator[PeriodMention]:
    """Yields single days, and longer periods that the calendar names. In "in 3 days" the number is the claim."""
    for mention in find_periods(folded, today):
        first, said = mention.period.start, folded[mention.start : mention.end]
        if mention.repeats == "year" or str(first.year) in said:
            yield mention
            continue
        numbers = {number.value for number in find_numbers(said)}
        is_date = mention.period.grain == "day" and (mention.repeats or not numbers or first.day in numbers)
        if numbers & {first.year, first.year - ROC_EPOCH} or (is_date and not _patterns().not_date.search(said)):
            yield mention


def _codes(folded: str) -> Iterator[IdMention]:
    patterns = _patterns()
    if not _DIGIT.search(folded) and "@" not in folded:
        return
    for match in _TOKEN.finditer(folded):
        token = match[0]
        if token.isalpha() or len(token) > _LONGEST_ID or not ("@" in token or _DIGIT.search(token)):
            continue
        if _DIGIT_GROUPS.fullmatch(token) or not (
            patterns.quantity.fullmatch(token) or patterns.not_id.fullmatch(token)
        ):
            yield IdMention(*match.span(), code_key(token))


def _quantities(folded: str) -> Iterator[QuantityMention]:
    patterns = _patterns()
    for number in find_numbers(folded):
        start, end = number.start, number.end
        before = max(0, start - _CONTEXT)
        if number.value < _LABELS_BELOW and (
            _HEADING.match(folded, start) or patterns.label.search(folded, before, start)
        ):
            continue
        if not patterns.ordinal.match(folded, end):
            hedged = patterns.hedge_before.search(folded, before, start) or patterns.hedge_after.match(folded, end)
            hedge = cast(Hedge, hedged.lastgroup) if hedged else None
            money = number.currency or patterns.money_after.match(folded, end)
            duration = patterns.duration.match(folded, end)
            context = folded[before : end + _CONTEXT]
            yield QuantityMention(start, end, number, hedge, bool(money), bool(duration), context)


@cache
def _patterns() -> _Patterns:
    amount = r"[0-9]+(?:\.[0-9]+)?"
    ending = f"(?:{pattern_of('units')}|{pattern_of('ordinal_endings')})"
    return _Patterns(
        clock=_clock_pattern(),
        quantity=re.compile(rf"{amount}{ending}?(?:[-+]{amount}{ending}?)?(?:[-.][a-z]+)*"),
        not_id=re.compile(pattern_of("not_ids")),
        not_date=re.compile(pattern_of("not_dates")),
        label=re.compile(rf"{pattern_of('labels')} ?$"),
        ordinal=re.compile(rf"{pattern_of('ordinal_endings')}\b"),
        hedge_before=re.compile(rf"(?<![a-z]){_hedges('before')}[ *]*[a-z]{{0,3}}[$€£¥]? ?$"),
        hedge_after=re.compile(rf" ?{_hedges('after')}"),
        duration=re.compile(rf"[ -]?{pattern_of('durations')}"),
        money_after=re.compile(rf" ?{pattern_of('money_after')}"),
    )


def _hedges(place: str) -> str:
    groups = (f"(?P<{hedge}>{pattern_of(f'{hedge}_{place}')})" for hedge in get_args(Hedge))
    return f"(?:{'|'.join(groups)})"


def _clock_pattern() -> re.Pattern[str]:
    unspaced = [language for language in words("numerals").values() if not language["spaced"]]
    numerals = fold("".join(word for language in unspaced for word in (*language["digits"], *language["multipliers"])))
    numeral = f"(?:[0-9]{{1,2}}|[{numerals}]{{1,3}})"
    am, pm = pattern_of("am"), pattern_of("pm")
    lead = (
        f"(?P<morning>{pattern_of('morning')}) ?|(?P<afternoon>{pattern_of('afternoon')}) ?"
        f"|(?P<iso>t)(?<=[0-9]t)|(?<![a-z0-9.{numerals}])"
    )
    with_colon = r":(?P<minute>[0-9]{2})(?::[0-9]{2}(?:\.[0-9]+)?)?(?![0-9])(?(iso)(?:z|[+-][0-9:]{4,5})?|(?:\+1\b)?)"
    in_words = (
        f" ?{pattern_of('hour')}"
        f"(?: ?(?P<half>{pattern_of('half')})|(?: ?(?P<spoken>{numeral}))? ?(?P<sharp>{pattern_of('minute')}))?"
    )
    return re.compile(
        f"(?:{lead})(?P<hour>{numeral})(?:{with_colon}|{in_words}|(?= ?(?:{am}|{pm})))"
        f"(?: ?(?:(?P<am>{am})|(?P<pm>{pm})))?"
    )
