"""What recent results hold: their fields, their values and what they are about.

Only the start of a large result is read. A word from the rest is then unknown, which can only prevent reuse.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import islice

from policies.exact_json import Json, leaves
from policies.reuse.dialogue import Dialogue, Fetched
from policies.reuse.follow_ups.lexicon import base_form, is_unspaced, senses, senses_of, spellings
from policies.text.language import fold

_MOST_RESULTS = 5
_MOST_LEAVES = 400
_MOST_TEXT = 2400
_LONGEST_NAME = 80
_LONGEST_PROSE = 300
_PEOPLE = ("driver", "owner", "author", "teacher", "doctor", "recipient", "supplier", "name")


class Text:
    """Text in which the words of a question are looked up."""

    def __init__(self, text: str) -> None:
        self.folded = fold(text)
        self._words: set[str] | None = None

    def has(self, spelled: str) -> bool:
        if is_unspaced(spelled):
            return len(spelled) > 1 and spelled in self.folded
        if spelled.isalnum() and (spelled.isalpha() or spelled.isdecimal()):
            base = base_form(spelled)
            if spelled not in self.folded and base not in self.folded:  # as for most words, and found much sooner
                return False
            self._words = self._words or set(spellings(self.folded))
            return not self._words.isdisjoint((spelled, base, spelled + "s"))
        return spelled in self.folded and bool(
            re.search(rf"(?<![a-z0-9]){re.escape(spelled)}(?![a-z0-9])", self.folded)
        )


class Field:
    def __init__(self, keys: tuple[str, ...], values: Sequence[Json]) -> None:
        self._keys, self.values = keys, values
        self._written = " ".join([key[:_LONGEST_NAME] for key in keys[-2:]])
        self.name = fold(self._written)
        """Folded, after the names of the objects that it stands in."""

    @cached_property
    def senses(self) -> frozenset[str]:
        first = self.values[0]
        if not self._keys and isinstance(first, str):  # plain text names its fields as it goes
            return _senses_of_prose(first[:_LONGEST_PROSE])
        return _senses_of_field(self._written, str(first)[:16], isinstance(first, (int, Decimal)))


@dataclass(frozen=True, eq=False)
class Holding:
    fetched: Fetched
    current: bool
    """Whether the last answer rests on it."""
    fields: Sequence[Field]
    values: Text
    rows: int
    dialogue: Dialogue

    @cached_property
    def subject(self) -> frozenset[str]:
        """What the tool's name and description speak of."""
        name = self.fetched.call.tool
        tool = self.dialogue.tools.get(name)
        return senses_of(name[:_LONGEST_NAME]) | senses_of(tool.description[:_LONGEST_NAME] if tool else "")

    @cached_property
    def asked(self) -> Text:
        """The question that it was fetched for, and its arguments."""
        before = (turn for turn in reversed(self.dialogue.turns) if turn.seq < self.fetched.seq)
        question = next((turn.text for turn in before if turn.role == "user"), "")
        arguments = (str(value)[:_LONGEST_NAME] for _, value in islice(leaves(self.fetched.call.arguments), 12))
        return _text("\n".join((question[:_LONGEST_PROSE], *arguments)))

    @cached_property
    def quoted(self) -> Text:
        """What the assistant called its figures."""
        after = (turn for turn in self.dialogue.turns if turn.seq > self.fetched.seq)
        answer = next((turn.text for turn in after if turn.role == "assistant"), "")
        return _quoting(answer[:_LONGEST_PROSE], self.values)


def holdings_of(dialogue: Dialogue, current: Sequence[Fetched]) -> list[Holding]:
    """Newest first."""
    current_ids = {result.id for result in current}
    readable = [result for result in dialogue.results if not result.failed and result.result is not None]
    recent = readable[: -_MOST_RESULTS - 1 : -1]
    return [_holding(result, dialogue, result.id in current_ids, len(recent)) for result in recent]


def _holding(fetched: Fetched, dialogue: Dialogue, current: bool, share: int) -> Holding:
    columns: dict[tuple[str, ...], list[Json]] = {}
    rows = 0
    for path, value in islice(leaves(fetched.result), _MOST_LEAVES // share):
        keys = tuple([step for step in path if isinstance(step, str)])
        columns.setdefault(keys, []).append(value)
        if len(keys) < len(path):
            rows = max(rows, next(step + 1 for step in path if isinstance(step, int)))
    fields = [Field(keys, values) for keys, values in columns.items()]
    longest = _MOST_TEXT // share
    shown = dict.fromkeys(str(value)[:longest] for values in columns.values() for value in values)
    rows = rows or (fetched.result.count("\n", 0, longest) if isinstance(fetched.result, str) else 0)
    return Holding(fetched, current, fields, _text("\n".join(shown)[:longest]), rows, dialogue)


_text = lru_cache(maxsize=1024)(Text)


@lru_cache(maxsize=512)
def _quoting(answer: str, held: Text) -> Text:
    """The clauses of an answer whose figures all come from the result. The rest is only the assistant's word."""
    clauses = re.split(r"[,;!?。、\n]|\.(?!\d)", re.sub(r"(?<=\d),(?=\d{3})", "", fold(answer)))
    return Text(
        "\n".join(each for each in clauses if (figures := re.findall(r"\d+", each)) and all(map(held.has, figures)))
    )


@lru_cache(maxsize=256)
def _senses_of_prose(prose: str) -> frozenset[str]:
    return senses(tuple(map(base_form, spellings(fold(prose)))))


@lru_cache(maxsize=2048)
def _senses_of_field(name: str, value: str, is_number: bool) -> frozenset[str]:
    found = senses_of(name) | _senses_of_value(value, senses_of(name))
    return found - {f"#{concept}" for concept in _PEOPLE} if is_number else found  # `driver_count` does not say who


def _senses_of_value(value: str, named: frozenset[str]) -> set[str]:
    """A date is a date whatever its field is called, and a time that is a bare number is a duration."""
    shape = re.sub(r"\d", "9", value)
    if "#time" in named and shape in ("9", "99", "999"):
        return {"#duration", "#days"}
    return {concept for concept, form in (("#date", "9999-99-99"), ("#time", "9:99")) if form in shape}
