"""The records that texts are checked against. Each is read when a claim first needs it, and only once."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, date, tzinfo
from itertools import islice

from policies.grounding.claims import Evidence
from policies.grounding.index import Fact, ReadBudget, RecordIndex

# These bound the time of one check. None is fitted to data.
MOST_VALUES = 20_000
MOST_READ_CHARACTERS = 20_000
MOST_SEARCHED_CHARACTERS = 50_000_000
_MOST_HITS = 5
_AROUND_A_HIT = 40
# What reading around one hit, and starting on one text, cost in searched characters.
_HIT_COST = 200_000
_TEXT_COST = 1_000
_CUT_WORDS = re.compile(r"^[0-9A-Za-z,.:/_-]+|[0-9A-Za-z,.:/_-]+$")


class Facts:
    """Holds the evidence in order of preference, usually newest first. The first record that matches is cited."""

    def __init__(self, evidence: Sequence[Evidence], today: date, zone: tzinfo = UTC) -> None:
        self.today, self.zone = today, zone
        self._evidence = evidence
        self._indexes: list[RecordIndex] = []
        self._left = ReadBudget(MOST_VALUES, MOST_READ_CHARACTERS)

    def indexes(self) -> Iterator[RecordIndex]:
        return iter(self._indexes) if len(self._indexes) == len(self._evidence) else self._index_on_demand()

    def _index_on_demand(self) -> Iterator[RecordIndex]:
        for position, evidence in enumerate(self._evidence):
            if position == len(self._indexes):
                values, characters = self._left
                if values < 2:
                    return
                # Half of what is left, so that one huge record does not hide all older ones.
                index = RecordIndex(evidence, self.today, self.zone, ReadBudget(values // 2, characters // 2))
                self._left = ReadBudget(values - index.spent.values, characters - index.spent.characters)
                self._indexes.append(index)
            yield self._indexes[position]


class FactFinder:
    """Looks for one text's claims. A long document is not read through, only around each spelling of a claim."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._left = MOST_SEARCHED_CHARACTERS

    def find(self, look: Callable[[RecordIndex], Fact | None], spellings: Sequence[str]) -> Fact | None:
        for index in self._facts.indexes():
            if fact := look(index):
                return fact
            for text in index.unread:
                if self._left <= 0:
                    break
                for passage in islice(self._passages(text.value, spellings), _MOST_HITS):
                    self._left -= _HIT_COST
                    evidence = Evidence(text.evidence.record_id, text.pointer, passage)
                    if fact := look(
                        RecordIndex(evidence, self._facts.today, self._facts.zone, ReadBudget(1, len(passage)))
                    ):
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
    """Returns a slice of the text, without any number or id that the cut went through."""
    return _CUT_WORDS.sub("", f"{' ' * (start <= 0)}{text[max(0, start) : end]}{' ' * (end >= len(text))}")
