"""Explains a number that no record holds as a rounding, or as simple arithmetic.

Given enough numbers, some sum or rounding lands on any value. So explanations are tried from the plainest on, and
one counts only while those tried so far leave nearly all of the claim's neighbours unexplained. A claim's neighbours
are the values a few steps above and below it.
"""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations, islice, permutations
from operator import itemgetter
from typing import NamedTuple

from policies.exact_json import pointer_to
from policies.grounding.claims import RecordValue
from policies.grounding.facts import Facts
from policies.grounding.index import Fact, RecordIndex, magnitude
from policies.grounding.mentions import QuantityMention
from policies.text.language import fold

# The thresholds below were tuned on tau-bench's airline runs, and `bench.grounding` measures how many made-up numbers
# they let pass. The first two are the share of a claim's neighbours that may have an explanation too.
_MOST_COINCIDENCES = Decimal("0.04")
_MOST_HEDGED_COINCIDENCES = Decimal("0.15")
_FEWEST_NEIGHBOURS, _MOST_NEIGHBOURS = 5, 25
_FURTHEST_ROUNDING = Decimal("0.02")
_FURTHEST_HEDGED_ROUNDING = Decimal("0.1")
_POOL_SIZES = (2, 3, 5, 8)
_NEWEST_RECORDS = 3
_MOST_TERMS = 12
_MOST_COLUMNS = 50
LARGEST_COUNT = 12
_SMALLEST_SUM = 5


class Expression(NamedTuple):
    value: Decimal
    formula: str
    operands: tuple[RecordValue, ...]
    money: bool = False
    percent: bool = False

    @classmethod
    def of(cls, fact: Fact, money: bool = False) -> "Expression":
        return cls(Decimal(magnitude(fact.value)), str(magnitude(fact.value)), (fact.operand(),), money)


class _Calculation(NamedTuple):
    value: Decimal
    template: str
    terms: Sequence[Expression]

    @property
    def ends_evenly(self) -> bool:
        """Whether a claim must match it exactly. People round a quotient without saying so, but not a sum."""
        return "÷" not in self.template and "%" not in self.template

    def term(self, claim: QuantityMention) -> Expression:
        parts = [f"({term.formula})" if " " in term.formula else term.formula for term in self.terms]
        operands = dict.fromkeys(operand for term in self.terms for operand in term.operands)
        return Expression(self.value, self.template.format(*parts), tuple(operands), claim.money, claim.number.percent)


def rounded_from(claim: QuantityMention, facts: Facts) -> Fact | None:
    """Returns the record's number that the claim rounds, if there is one."""
    value, step = claim.number.value.copy_abs(), _rounding_step(claim)
    least, most = _roundings(claim, value, step)
    coincidences = _Coincidences(claim, step, _MOST_HEDGED_COINCIDENCES if claim.hedge else _MOST_COINCIDENCES)
    low, high = coincidences.bounds
    for index in facts.indexes():
        if not (near := index.numbers_between(low, high, claim.number.percent)):
            continue
        if not coincidences.admit(size for size, _ in near):
            return None
        fitting = [(abs(size - value), fact) for size, fact in near if least <= size <= most]
        if fitting := [(gap, fact) for gap, fact in fitting if not (claim.money and fact.counts_things)]:
            return min(fitting, key=itemgetter(0))[1]
    return None


def derived_from(
    claim: QuantityMention, stated: Sequence[Expression], counts: Sequence[int], facts: Facts
) -> Expression | None:
    """Returns the plainest calculation that gives the claim.

    `stated` are the text's grounded numbers, the nearest first, and `counts` its small numbers.
    """
    number, step = claim.number, _rounding_step(claim)
    value = number.value.copy_abs()
    least, most = _roundings(claim, value, step) if claim.hedge else (value - number.step / 2, value + number.step / 2)
    coincidences = _Coincidences(claim, step if claim.hedge else min(step, number.step * 10), _MOST_COINCIDENCES)
    # A result's prices and counts do not add up to "24 hours".
    newest = [] if claim.duration else list(islice((each for each in facts.indexes() if each.fields), _NEWEST_RECORDS))
    ways = (
        _percentage_calculations(stated, newest)
        if number.percent
        else _amount_calculations(claim, stated, counts, newest)
    )
    for group in ways:
        near = [candidate for candidate in group if coincidences.bounds[0] <= candidate.value <= coincidences.bounds[1]]
        if not coincidences.admit(candidate.value for candidate in near):
            return None
        for candidate in sorted(near, key=lambda candidate: abs(candidate.value - value)):
            may_be_rounded = claim.hedge or number.step > 1 or not candidate.ends_evenly
            if candidate.value == value or (may_be_rounded and least <= candidate.value <= most):
                return candidate.term(claim)
    return None


def row_count(claim: QuantityMention, facts: Facts) -> Expression | None:
    """Returns a list's length if the claim is that. The list is named near it, or is the newest record's only one."""
    if claim.money or claim.duration or claim.number.percent:
        return None
    for age, index in enumerate(islice((index for index in facts.indexes() if index.lists), _NEWEST_RECORDS)):
        outer = [rows for rows in index.lists[:_MOST_COLUMNS] if all(isinstance(step, str) for step in rows.path)]
        for rows in outer:
            name = fold(str(rows.path[-1])[-64:]).rpartition("_")[2].removesuffix("s") if rows.path else ""
            meant = (age == 0 and len(outer) == 1) or (len(name) > 1 and name in claim.context)
            if meant and rows.value == claim.number.value:
                return Expression(Decimal(rows.value), f"count({rows.pointer})", (rows.operand(),))
    return None


class _Coincidences:
    """Counts the neighbours of a claim that have an explanation, to tell a real match from a chance one."""

    def __init__(self, claim: QuantityMention, step: Decimal, chance: Decimal) -> None:
        value = claim.number.value.copy_abs()
        # A wrong number is of about the right size, but a wrong percentage may be any.
        reach = max(_FEWEST_NEIGHBOURS, min(_MOST_NEIGHBOURS, int((100 if claim.number.percent else value) / step / 2)))
        self.bounds = (value - step * reach, value + step * reach)
        self._value, self._step, self._most = value, step, chance * 2 * reach
        self._explained: set[int] = set()

    def admit(self, values: Iterable[int | Decimal]) -> bool:
        """Whether a match would still mean something, with these values explained too."""
        for value in values:
            if distance := round((value - self._value) / self._step):
                self._explained.add(distance)
                if len(self._explained) > self._most:
                    return False
        return True


def _roundings(claim: QuantityMention, value: Decimal, step: Decimal) -> tuple[Decimal, Decimal]:
    """Returns the least and the most that the claim may be a rounding of."""
    if claim.hedge is None:
        slack = step / 2 if claim.number.step > 1 else min(step / 2, value * _FURTHEST_ROUNDING)
        return value - slack, value + slack
    slack = min(step / 2 if claim.hedge == "about" else step, value * _FURTHEST_HEDGED_ROUNDING)
    slack = max(slack, min(step, value * _FURTHEST_ROUNDING))
    return value - (0 if claim.hedge == "above" else slack), value + (0 if claim.hedge == "below" else slack)


def _rounding_step(claim: QuantityMention) -> Decimal:
    """Returns what the number may have been rounded to: 10 for 330, and 1000 for 1.2 萬."""
    value, step = claim.number.value, claim.number.step
    while (
        step >= 1 and value and int(value) % int(step * 10) == 0 and abs(value) >= step * (10 if claim.hedge else 100)
    ):
        step *= 10
    return step


def _amount_calculations(
    claim: QuantityMention, stated: Sequence[Expression], counts: Sequence[int], newest: Sequence[RecordIndex]
) -> Iterator[Iterable[_Calculation]]:
    """Yields groups of calculations, the plainest first."""
    alike = [term for term in stated if not term.percent and term.money == claim.money]
    if abs(claim.number.value) < _SMALLEST_SUM:  # nearly every small number is a sum or a product of other small ones
        alike, counts = [term for term in alike if term.value >= _SMALLEST_SUM], []
    for size in _pool_sizes(stated):
        yield _sums(alike[:size])
        yield _products(alike[: size - 1], stated[:size], counts)
    for index in newest:
        yield (_Calculation(total.value, "{}", [total]) for total in _totals(index))
    for pool in _with_fields(alike[:2], newest):
        yield _sums(pool)
        yield _products(pool, [], counts)
    if claim.number.step < 1:
        for pool in ([term for term in stated if not term.percent][:3], *_with_fields([], newest)):
            yield (_Calculation(a.value / b.value, "{} ÷ {}", (a, b)) for a, b in permutations(pool, 2) if b.value)


def _percentage_calculations(
    stated: Sequence[Expression], newest: Sequence[RecordIndex]
) -> Iterator[Iterable[_Calculation]]:
    amounts = [term for term in stated if not term.percent]
    for size in _pool_sizes(stated):
        yield _percentages(amounts[:size])
        yield _sums([term for term in stated if term.percent][:size])
    for index in newest:
        yield (_share(part, total) for total in islice(_totals(index), 3) for part in amounts[:1])
    for pool in _with_fields(amounts[:2], newest):
        yield _percentages(pool)
        if len(pool) == 2 and (both := pool[0].value + pool[1].value):
            yield (_Calculation(a.value / both * 100, "{0} ÷ ({0} + {1}) × 100", (a, b)) for a, b in permutations(pool))


def _pool_sizes(stated: Sequence[Expression]) -> list[int]:
    return sorted({min(size, len(stated) + 1) for size in _POOL_SIZES})


def _with_fields(terms: Sequence[Expression], newest: Sequence[RecordIndex]) -> Iterator[list[Expression]]:
    """Yields the terms together with the numbers of one record more each time, while those are few."""
    known, pool = {term.value for term in terms}, list(terms)
    for index in newest:
        if len(pool) + len(index.fields) > _MOST_TERMS:
            return
        pool = pool + [Expression.of(fact) for fact in index.fields if magnitude(fact.value) not in known]
        yield pool


def _sums(terms: Sequence[Expression]) -> Iterator[_Calculation]:
    for first, second in combinations(terms, 2):
        larger, smaller = (first, second) if first.value > second.value else (second, first)
        yield _Calculation(larger.value + smaller.value, "{} + {}", (larger, smaller))
        yield _Calculation(larger.value - smaller.value, "{} - {}", (larger, smaller))
    for size in range(3, len(terms) + 1):
        yield _Calculation(
            sum((term.value for term in terms[:size]), Decimal(0)), " + ".join(["{}"] * size), terms[:size]
        )


def _products(
    terms: Sequence[Expression], factors: Sequence[Expression], counts: Sequence[int]
) -> Iterator[_Calculation]:
    for term in terms:
        for count in counts:
            yield _Calculation(term.value * count, f"{{}} × {count}", (term,))
        for factor in factors:
            if factor.percent:
                yield _Calculation(term.value * factor.value / 100, "{} × {}%", (term, factor))
            elif term.money and not factor.money and factor.value > LARGEST_COUNT:
                yield _Calculation(term.value * factor.value, "{} × {}", (term, factor))
            if term.money and not factor.money and not factor.percent and factor.value > 1:
                yield _Calculation(term.value / factor.value, "{} ÷ {}", (term, factor))


def _percentages(terms: Sequence[Expression]) -> Iterator[_Calculation]:
    for part, base in permutations(terms, 2):
        if base.value and part.value != base.value:
            yield _share(part, base)
            template = "({0} - {1}) ÷ {1} × 100" if part.value > base.value else "({1} - {0}) ÷ {1} × 100"
            yield _Calculation(abs(part.value - base.value) / base.value * 100, template, (part, base))


def _share(part: Expression, base: Expression) -> _Calculation:
    return _Calculation(part.value / base.value * 100, "{} ÷ {} × 100", (part, base))


def _totals(index: RecordIndex) -> Iterator[Expression]:
    for total, field in index.totals[:_MOST_COLUMNS]:
        yield Expression.of(total)._replace(formula=f"sum({total.pointer}/*{pointer_to(field)})")
