"""Numbers as people write them: 1,234, 1.2 萬, 50k, 45%, 三千五, twenty-five."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from policies.text.language import fold, words

_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,10}(?![0-9])|[0-9]{1,40})(?:\.[0-9]{1,40})?"
# Digits that run on into a version, an address or a code are no quantity.
_RUNS_ON = re.compile(r"[0-9_]|\.[0-9]|[a-z]{1,40}[0-9]")
_WORD_START = r"(?:(?<![a-z])|(?![a-z]))"
_WORD = re.compile(r"[a-z]+|[^ -~]")
_SIGN = re.compile(r"(?<![a-z0-9%)-])-")


@dataclass(frozen=True, slots=True)
class NumberMention:
    start: int
    end: int
    value: Decimal
    """As said: 45 for "45%"."""
    step: Decimal
    """What the last digit written is worth: 1 for "330", 0.01 for "19.90", 1000 for "1.2 萬"."""
    percent: bool = False
    spelled: bool = False
    """Whether it is written without digits."""
    currency: bool = False
    """Whether a currency stands before it."""


@dataclass(frozen=True)
class _Numerals:
    number: re.Pattern[str]
    in_digits: re.Pattern[str]
    """What is left of `number` for a text without numeral words. It is several times quicker."""
    piece: re.Pattern[str]
    point: re.Pattern[str]
    currency: re.Pattern[str]
    digits: dict[str, int]
    multipliers: dict[str, int]
    money_suffixes: dict[str, int]


def find_numbers(folded: str) -> list[NumberMention]:
    """Returns the numbers in a folded text, in order. Digits inside a code like A10293 do not count."""
    numerals = _numerals()
    pattern = numerals.number if has_numeral_words(folded) else numerals.in_digits
    return [mention for match in pattern.finditer(folded) if match["body"] and (mention := _read(match, numerals))]


def has_numeral_words(folded: str) -> bool:
    return not numeral_words().isdisjoint(_WORD.findall(folded))


@cache
def numeral_words() -> frozenset[str]:
    languages = words("numerals").values()
    return frozenset(fold(word) for language in languages for word in (*language["digits"], *language["multipliers"]))


def _read(match: re.Match[str], numerals: _Numerals) -> NumberMention | None:
    text, body, (start, end) = match.string, match["body"], match.span()
    spelled = not body[0].isdigit()
    after_currency = not spelled and bool(numerals.currency.search(text, max(0, start - 4), start))
    if not spelled and _in_code(match, after_currency):
        return None
    read = _value(body, numerals)
    if read is None:
        return None
    value, step = read
    scale = 10 if match["tenths"] else 1
    if suffix := match["suffix"]:
        if after_currency or "." in body:
            scale = numerals.money_suffixes[suffix]
        else:
            end = match.end("body")
    if scale > 1:
        value, step = value * scale, step * scale
    if start and not spelled and _SIGN.match(text, start - 1):
        start, value = start - 1, value.copy_negate()
    if step >= 1 and value.as_tuple().exponent != 0:
        value = value.to_integral_value()
    percent = bool(match["before"] or match["percent"] or match["tenths"])
    return NumberMention(start, end, value, step, percent, spelled, after_currency)


def _in_code(match: re.Match[str], after_currency: bool) -> bool:
    text, (start, end) = match.string, match.span("body")
    before = text[max(0, start - 2) : start]
    glued = before[-1:].isascii() and (before[-1:].isalnum() or before[-1:] == "_")
    dotted = before[-1:] == "." and before[:1].isdigit()
    return (glued and not after_currency) or dotted or (text[end - 1].isdigit() and bool(_RUNS_ON.match(text, end)))


def _value(body: str, numerals: _Numerals) -> tuple[Decimal, Decimal] | None:
    """Returns the value, and what its last digit is worth."""
    if body.isascii() and body.isdigit():
        return Decimal(body), Decimal(1)
    whole, *fraction = numerals.point.split(body, maxsplit=1)
    pieces = numerals.piece.findall(whole)
    if fraction:
        rest = numerals.piece.findall(fraction[0])
        decimals = "".join(str(numerals.digits[piece]) for piece in rest if piece in numerals.digits)
        scales = [piece for piece in rest if piece in numerals.multipliers]
        pieces = [f"{int(_add_up(pieces, numerals)[0])}.{decimals}", *scales]
    elif not body.isascii() and all(numerals.digits.get(piece, 10) < 10 for piece in pieces):
        # Read out digit by digit, as years are. Two neighbours are a guess instead: 三四 is "three or four".
        digits = [numerals.digits[piece] for piece in pieces]
        if digits == [0] or (len(digits) == 2 and digits[0] and digits[1] - digits[0] == 1):
            return None
        pieces = ["".join(map(str, digits))]
    elif not body.isascii() and numerals.multipliers.get(pieces[0], 0) > 10:
        return None
    return _add_up(pieces, numerals)


def _add_up(pieces: list[str], numerals: _Numerals) -> tuple[Decimal, Decimal]:
    terms: list[Decimal] = []
    step, previous = Decimal(1), 0
    for index, piece in enumerate(pieces):
        if multiplier := numerals.multipliers.get(piece, 0):
            taken = [terms.pop()] if terms and not previous else []
            while terms and terms[-1] < multiplier:
                taken.append(terms.pop())
            terms.append((sum(taken, Decimal(0)) or Decimal(1)) * multiplier)
            step = step * multiplier if taken else Decimal(multiplier)
        else:
            term = Decimal(numerals.digits.get(piece, piece.replace(",", "")))
            step = Decimal(1).scaleb(-len(piece.partition(".")[2]))
            # A last digit straight after a multiplier counts in the next place down: 三千五 is 3,500.
            if previous >= 100 and len(piece) == 1 and index == len(pieces) - 1:
                step = Decimal(previous // 10)
                term *= step
            terms.append(term)
        previous = multiplier
    return sum(terms[1:], terms[0]), step


@cache
def _numerals() -> _Numerals:
    languages = list(words("numerals").values())

    def table(key: str) -> dict[str, int]:
        return {fold(word): value for language in languages for word, value in language.get(key, {}).items()}

    def either(key: str) -> str:
        return _either(fold(pattern) for language in languages for pattern in language.get(key, ()))

    digits, multipliers = table("digits"), table("multipliers") | table("suffixes")
    bodies = [(_in_words if language["spaced"] else _in_characters)(language) for language in languages]
    suffixed = rf"{_DIGITS}(?:{_either(table('suffixes'))}(?![a-z0-9]))?"
    after = (
        rf"(?: ?(?P<percent>{either('percent')})| ?(?P<tenths>{either('tenths')})"
        rf"|(?<=[0-9])(?P<suffix>{_either(table('money_suffixes'))})(?![a-z0-9]))?"
    )
    number = rf"(?P<before>{either('percent_before')} ?)?(?P<body>{'|'.join(bodies)}|{suffixed}){after}"
    return _Numerals(
        number=re.compile(rf"{_WORD_START}(?:{either('idioms')}|{number})"),
        in_digits=re.compile(rf"(?=[0-9])(?P<before>)(?P<body>{suffixed}){after}"),
        piece=re.compile(f"{_DIGITS}|{_either([*digits, *multipliers])}"),
        point=re.compile(either("point")),
        currency=re.compile(rf"{_WORD_START}{either('currencies')} ?$"),
        digits=digits,
        multipliers=multipliers,
        money_suffixes=table("money_suffixes"),
    )


def _in_words(language: dict[str, Any]) -> str:
    digits, multiplier = language["digits"], _either(language["multipliers"]) + r"\b"
    tens = _either(word for word, value in digits.items() if value >= 20)
    ones = _either(word for word, value in digits.items() if 0 < value < 10)
    small = rf"(?:{tens}[ -]{ones}|{_either(digits)})(?![a-z])"
    multiplied = rf"(?: {multiplier}(?: (?:{_either(language['joiners'])} )?{small})?)"
    either = rf"{small}{multiplied}{{0,6}}|(?:{_either(language['articles'])}|{_DIGITS}){multiplied}{{1,6}}"
    initials = "".join(sorted({word[0] for word in (*digits, *language["articles"])}))
    return rf"(?=[{initials}0-9])(?:{either})"  # most places fail the first test, which is quick


def _in_characters(language: dict[str, Any]) -> str:
    digit, multiplier = (f"[{fold(''.join(language[key]))}]" for key in ("digits", "multipliers"))
    point = fold(_either(language["point"]))
    mixed = rf"{_DIGITS} ?{multiplier}{{1,2}}(?:{_DIGITS} ?{multiplier}{{1,2}}){{0,3}}(?:{_DIGITS})?"
    return rf"{mixed}|(?:{digit}|{multiplier}){{1,24}}(?:{point}{digit}{{1,8}}{multiplier}{{0,2}})?"


def _either(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(patterns, key=len, reverse=True))})"
