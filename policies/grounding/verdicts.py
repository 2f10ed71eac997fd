"""Each claim of a text, and what the records say of it."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from operator import attrgetter
from typing import Literal

from policies.grounding.arithmetic import LARGEST_COUNT, Term, rounded_from, row_count, worked_out
from policies.grounding.claims import Claim
from policies.grounding.dates import claimed, spellings_of
from policies.grounding.facts import Facts, Search
from policies.grounding.index import Fact, Index, as_json
from policies.grounding.statements import Clock, Code, Quantity, Statement, read_statements
from policies.text.periods import Period, PeriodMention

LONGEST_TEXT = 10_000
MOST_CLAIMS = 200
_NEAR_STATEMENTS = 20
_MOST_OPERANDS = 24


def makes_claims(text: str, today: date) -> bool:
    """Spares reading any evidence for the many texts that have no number, date or id."""
    return any(_is_claim(each, text, today) for each in read_statements(_opening(text), today))


def check(text: str, facts: Facts) -> list[Claim]:
    """The first `MOST_CLAIMS` claims in the first `LONGEST_TEXT` characters, in order."""
    statements = read_statements(_opening(text), facts.today)
    made = [each for each in statements if _is_claim(each, text, facts.today)][:MOST_CLAIMS]
    search = Search(facts)
    claims: list[Claim] = []
    terms: dict[int, Term] = {}
    for position, statement in enumerate(made):
        claim = Claim(text[statement.start : statement.end], statement.start, statement.end, "unsupported")
        if fact := _source(statement, claim.text, search):
            claim = _resting_on(fact, claim, "supported")
            if isinstance(statement, Quantity):
                terms[position] = _term(statement, fact)
        claims.append(claim)
    # What is worked out may rest on numbers later in the text, and on what was worked out before it.
    quantities = [each for each in statements if isinstance(each, Quantity)]
    for position, statement in enumerate(made):
        if isinstance(statement, Quantity) and position not in terms:
            counts = _counts_near(statement, quantities)
            claims[position] = _explain(claims[position], statement, position, terms, counts, facts)
    return claims


def _resting_on(fact: Fact, claim: Claim, status: Literal["supported", "approximate"]) -> Claim:
    return Claim(claim.text, claim.start, claim.end, status, fact.value, fact.evidence.record_id, fact.pointer)


def _term(quantity: Quantity, fact: Fact) -> Term:
    """A percentage is taken as said, since its record may hold it as a fraction."""
    said = fact._replace(value=as_json(quantity.number.value)) if isinstance(fact.value, str) else fact
    term = Term.of(said, quantity.money)
    if quantity.number.percent:
        size = quantity.number.value.copy_abs()
        return term._replace(value=size, formula=f"{size:f}", percent=True)
    return term


def _opening(text: str) -> str:
    """Cut between words, so that half a number is not taken for a whole one."""
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT].rstrip("0123456789,.:/-")


def _is_claim(statement: Statement, text: str, today: date) -> bool:
    """Neither "today" nor a small number in words is one: they are mostly talk, as in "two things to note"."""
    if isinstance(statement, Quantity):
        number = statement.number
        return not number.spelled or number.percent or statement.money or number.value > 10
    if isinstance(statement, PeriodMention) and statement.period == Period(today, today):
        return any(map(str.isdigit, text[statement.start : statement.end])) or statement.repeats is not None
    return True


def _source(statement: Statement, said: str, search: Search) -> Fact | None:
    def dated(key: Hashable, day: date) -> Fact | None:
        return search.find(lambda index: index.day(key), (said, *spellings_of(day)))

    def coded(key: str) -> Fact | None:
        return search.find(lambda index: index.code(key), [said])

    match statement:
        case Code(key=key):
            return coded(key)
        case Clock(minutes=minutes):
            return search.find(lambda index: next(filter(None, map(index.clocks.get, minutes)), None), [said])
        case PeriodMention(period=period):
            ends = list(map(dated, claimed(statement), (period.start, period.end)))
            if all(ends):
                return ends[0]
            # What looks like a year may be a count.
            return search.find(lambda index: _number(index, int(said), False), [said]) if said.isdecimal() else None
        case Quantity(number=number, money=money):
            size = number.value.copy_abs()
            spellings = (said, f"{size:f}", f"{size:,f}")
            if number.percent:
                return search.find(lambda index: _percentage(index, size), spellings)
            found = search.find(lambda index: _number(index, size, money), spellings)
            return found or (coded(said) if len(said) >= 4 and not money else None)


def _number(index: Index, size: int | Decimal, money: bool) -> Fact | None:
    if size not in index.numbers:
        return None
    return next((fact for fact in index.numbers[size][:20] if not (money and fact.counts_things)), None)


def _percentage(index: Index, size: Decimal) -> Fact | None:
    found = index.sizes_between(size, size, percent=True)
    return found[0][1] if found else None


def _counts_near(claim: Quantity, quantities: Sequence[Quantity]) -> list[int]:
    """The three small numbers that stand nearest to the claim, as in "for two people"."""
    at = bisect_left(quantities, claim.start, key=attrgetter("start"))
    near = [*quantities[max(0, at - _NEAR_STATEMENTS) : at], *quantities[at + 1 : at + _NEAR_STATEMENTS]]
    near.sort(key=lambda each: abs(each.start - claim.start))
    plain = (each.number.value for each in near if not each.money and not each.number.percent)
    return list(dict.fromkeys(int(value) for value in plain if 2 <= value <= LARGEST_COUNT and value % 1 == 0))[:3]


def _explain(
    claim: Claim, quantity: Quantity, position: int, terms: dict[int, Term], counts: Sequence[int], facts: Facts
) -> Claim:
    """Adds the claim to `terms` if it is explained. Only arithmetic that fits exactly goes before a rounding."""
    # A result usually follows its operands.
    order = [*range(position - 1, position - _NEAR_STATEMENTS, -1), *range(position + 1, position + _NEAR_STATEMENTS)]
    stated = [terms[other] for other in order if other in terms and len(terms[other].operands) < _MOST_OPERANDS]
    rounded, term = rounded_from(quantity, facts), None
    if not (rounded and (quantity.hedge or quantity.number.step > 1)):
        term = row_count(quantity, facts) or worked_out(quantity, stated, counts, facts)
    if term and (not rounded or term.value == abs(quantity.number.value)):
        terms[position] = term
        exact = as_json(Decimal(f"{term.value:.4f}".rstrip("0")))
        return replace(claim, status="derived", exact=exact, formula=term.formula, operands=term.operands)
    if rounded:
        terms[position] = _term(quantity, rounded)
        return _resting_on(rounded, claim, "approximate")
    return claim
