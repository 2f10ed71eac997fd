"""Finds a text's claims, and decides whether the records support each."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from operator import attrgetter
from typing import Literal

from policies.grounding.arithmetic import LARGEST_COUNT, Expression, derived_from, rounded_from, row_count
from policies.grounding.claims import Claim
from policies.grounding.dates import keys_claimed_by, spellings_of
from policies.grounding.facts import FactFinder, Facts
from policies.grounding.index import SHORTEST_NUMERIC_ID, Fact, RecordIndex, as_json
from policies.grounding.mentions import IdMention, Mention, QuantityMention, TimeMention, find_mentions
from policies.text.periods import Period, PeriodMention

LONGEST_TEXT = 10_000
MOST_CLAIMS = 200
# These two bound the search for operands.
_NEAR_MENTIONS = 20
_MOST_OPERANDS = 24
_LARGEST_CASUAL_NUMBER = 10  # prose spells out numbers up to ten without meaning a figure


def makes_claims(text: str, today: date) -> bool:
    """Whether the text has any claim. Many have none, and then no evidence needs to be read."""
    return any(_is_claim(each, text, today) for each in find_mentions(_checked_part(text), today))


def check(text: str, facts: Facts) -> list[Claim]:
    """Returns the first `MOST_CLAIMS` claims in the first `LONGEST_TEXT` characters, in order."""
    mentions = find_mentions(_checked_part(text), facts.today)
    made = [each for each in mentions if _is_claim(each, text, facts.today)][:MOST_CLAIMS]
    search = FactFinder(facts)
    claims: list[Claim] = []
    terms: dict[int, Expression] = {}
    for position, mention in enumerate(made):
        claim = Claim(text[mention.start : mention.end], mention.start, mention.end, "unsupported")
        if fact := _find_fact(mention, claim.text, search):
            claim = _citing(fact, claim, "supported")
            if isinstance(mention, QuantityMention):
                terms[position] = _term(mention, fact)
        claims.append(claim)
    # What is worked out may rest on numbers later in the text, and on what was worked out before it.
    quantities = [each for each in mentions if isinstance(each, QuantityMention)]
    for position, mention in enumerate(made):
        if isinstance(mention, QuantityMention) and position not in terms:
            counts = _counts_near(mention, quantities)
            claims[position] = _explain(claims[position], mention, position, terms, counts, facts)
    return claims


def _citing(fact: Fact, claim: Claim, status: Literal["supported", "approximate"]) -> Claim:
    return Claim(claim.text, claim.start, claim.end, status, fact.value, fact.evidence.record_id, fact.pointer)


def _term(quantity: QuantityMention, fact: Fact) -> Expression:
    """Returns a supported number as an operand. A percentage is taken as said: its record may hold a fraction."""
    said = fact._replace(value=as_json(quantity.number.value)) if isinstance(fact.value, str) else fact
    term = Expression.of(said, quantity.money)
    if quantity.number.percent:
        size = quantity.number.value.copy_abs()
        return term._replace(value=size, formula=f"{size:f}", percent=True)
    return term


def _checked_part(text: str) -> str:
    """Returns the text's start, cut so that half a number is not taken for a whole one."""
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT].rstrip("0123456789,.:/-")


def _is_claim(mention: Mention, text: str, today: date) -> bool:
    """Whether a mention needs evidence. "Today" does not, nor a small number in words, as in "two things"."""
    if isinstance(mention, QuantityMention):
        number = mention.number
        return not number.spelled or number.percent or mention.money or number.value > _LARGEST_CASUAL_NUMBER
    if isinstance(mention, PeriodMention) and mention.period == Period(today, today):
        return any(map(str.isdigit, text[mention.start : mention.end])) or mention.repeats is not None
    return True


def _find_fact(mention: Mention, said: str, search: FactFinder) -> Fact | None:
    def dated(key: Hashable, day: date) -> Fact | None:
        return search.find(lambda index: index.day(key), (said, *spellings_of(day)))

    def coded(key: str) -> Fact | None:
        return search.find(lambda index: index.code(key), [said])

    match mention:
        case IdMention(key=key):
            return coded(key)
        case TimeMention(minutes=minutes):
            return search.find(lambda index: next(filter(None, map(index.clocks.get, minutes)), None), [said])
        case PeriodMention(period=period):
            ends = list(map(dated, keys_claimed_by(mention), (period.start, period.end)))
            if all(ends):
                return ends[0]
            # What looks like a year may be a count.
            return search.find(lambda index: _number(index, int(said), False), [said]) if said.isdecimal() else None
        case QuantityMention(number=number, money=money):
            size = number.value.copy_abs()
            spellings = (said, f"{size:f}", f"{size:,f}")
            if number.percent:
                return search.find(lambda index: _percentage(index, size), spellings)
            found = search.find(lambda index: _number(index, size, money), spellings)
            return found or (coded(said) if len(said) >= SHORTEST_NUMERIC_ID and not money else None)


def _number(index: RecordIndex, size: int | Decimal, money: bool) -> Fact | None:
    if size not in index.numbers:
        return None
    return next((fact for fact in index.numbers[size][:20] if not (money and fact.counts_things)), None)


def _percentage(index: RecordIndex, size: Decimal) -> Fact | None:
    found = index.numbers_between(size, size, percent=True)
    return found[0][1] if found else None


def _counts_near(claim: QuantityMention, quantities: Sequence[QuantityMention]) -> list[int]:
    """Returns the three small numbers that stand nearest to the claim, as in "for two people"."""
    at = bisect_left(quantities, claim.start, key=attrgetter("start"))
    near = [*quantities[max(0, at - _NEAR_MENTIONS) : at], *quantities[at + 1 : at + _NEAR_MENTIONS]]
    near.sort(key=lambda each: abs(each.start - claim.start))
    plain = (each.number.value for each in near if not each.money and not each.number.percent)
    return list(dict.fromkeys(int(value) for value in plain if 2 <= value <= LARGEST_COUNT and value % 1 == 0))[:3]


def _explain(
    claim: Claim,
    quantity: QuantityMention,
    position: int,
    terms: dict[int, Expression],
    counts: Sequence[int],
    facts: Facts,
) -> Claim:
    """Returns the claim as derived or approximate if it is either, and then adds it to `terms`.

    Arithmetic is preferred to a rounding only if it fits exactly.
    """
    # A result usually follows its operands.
    order = [*range(position - 1, position - _NEAR_MENTIONS, -1), *range(position + 1, position + _NEAR_MENTIONS)]
    stated = [terms[other] for other in order if other in terms and len(terms[other].operands) < _MOST_OPERANDS]
    rounded, term = rounded_from(quantity, facts), None
    if not (rounded and (quantity.hedge or quantity.number.step > 1)):
        term = row_count(quantity, facts) or derived_from(quantity, stated, counts, facts)
    if term and (not rounded or term.value == abs(quantity.number.value)):
        terms[position] = term
        exact = as_json(Decimal(f"{term.value:.4f}".rstrip("0")))
        return replace(claim, status="derived", exact=exact, formula=term.formula, operands=term.operands)
    if rounded:
        terms[position] = _term(quantity, rounded)
        return _citing(rounded, claim, "approximate")
    return claim
