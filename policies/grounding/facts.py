"""The records that texts are checked against. Each is read when a claim first needs it, and only once."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import islice
from uuid import UUID

from policies.exact_json import dumps, loads, size_up_to
from policies.grounding.claims import Evidence
from policies.grounding.index import Allowance, Fact, Index
from policies.memo import remembered

MOST_VALUES = 20_000
MOST_READ_CHARACTERS = 20_000
MOST_SEARCHED_CHARACTERS = 50_000_000
_LONGEST_REMEMBERED = 1_000
_HEAVIEST_REMEMBERED = 80
_MOST_HITS = 5
_AROUND_A_HIT = 40
# What reading around one hit, and starting on one text, cost in searched characters.
_HIT_COST = 200_000
_TEXT_COST = 1_000
_CUT_WORDS = re.compile(r"^[0-9A-Za-z,.:/_-]+|[0-9A-Za-z,.:/_-]+$")


class Facts:
    """Built from evidence that is newest first: the first match wins."""

    def __init__(self, evidence: Sequence[Evidence], today: date) -> None:
        self.today = today
        self._evidence = evidence
        self._indexes: list[Index] = []
        self._left = Allowance(MOST_VALUES, MOST_READ_CHARACTERS)

    def indexes(self) -> Iterator[Index]:
        return iter(self._indexes) if len(self._indexes) == len(self._evidence) else self._reading_on()

    def _reading_on(self) -> Iterator[Index]:
        for position, evidence in enumerate(self._evidence):
            if position == len(self._indexes):
                values, characters = self._left
                if values < 2:
                    return
                # Half of what is left, so that one huge record does not hide all older ones.
                index = _index_of(evidence, self.today, Allowance(values // 2, characters // 2))
                self._left = Allowance(values - index.spent.values, characters - index.spent.characters)
                self._indexes.append(index)
            yield self._indexes[position]


def _index_of(evidence: Evidence, today: date, allowance: Allowance) -> Index:
    """A small record is read once for many requests. What is found is the same as if it were read anew."""
    record_id, pointer, value = evidence
    if size_up_to(value, _LONGEST_REMEMBERED) <= _LONGEST_REMEMBERED:
        whole = _whole_index(record_id, pointer, value if isinstance(value, str) else dumps(value), today)
        if whole and whole.is_within(allowance, _LONGEST_REMEMBERED):
            return whole
    return Index(evidence, today, allowance)


@remembered(2048, longest=_LONGEST_REMEMBERED)
def _whole_index(record_id: UUID, pointer: str, text_or_json: str | bytes, today: date) -> Index | None:
    """None for one that is dense with numbers or dates, whose index takes a hundred times the room of its text."""
    value = text_or_json if isinstance(text_or_json, str) else loads(text_or_json)
    index = Index(Evidence(record_id, pointer, value), today, Allowance(MOST_VALUES, MOST_READ_CHARACTERS))
    return index if index.weight <= _HEAVIEST_REMEMBERED else None


class Search:
    """Looks for one text's claims. A long document is not read through, only around each spelling of a claim."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._left = MOST_SEARCHED_CHARACTERS

    def find(self, look: Callable[[Index], Fact | None], spellings: Sequence[str]) -> Fact | None:
        for index in self._facts.indexes():
            if fact := look(index):
                return fact
            for text in index.unread:
                if self._left <= 0:
                    break
                for passage in islice(self._passages(text.value, spellings), _MOST_HITS):
                    self._left -= _HIT_COST
                    evidence = Evidence(text.evidence.record_id, text.pointer, passage)
                    if fact := look(Index(evidence, self._facts.today, Allowance(1, len(passage)))):
                        return fact
        return None

    def _passages(self, text: str, spellings: Sequence[str]) -> Iterator[str]:
        for spelling in dict.fromkeys(spellings):
            self._left -= len(text) + _TEXT_COST
            start = text.find(spelling)
            while start >= 0 and self._left > 0:
                end = start + len(spelling)
                self._left -= _TEXT_COST
                if not (text[start - 1 : start].isdigit() or text[end : end + 1].isdigit()):
                    yield _whole_words(text, start - _AROUND_A_HIT, end + _AROUND_A_HIT)
                start = text.find(spelling, end)


def _whole_words(text: str, start: int, end: int) -> str:
    """Without a number or an id that the cut went through."""
    return _CUT_WORDS.sub("", f"{' ' * (start <= 0)}{text[max(0, start) : end]}{' ' * (end >= len(text))}")
