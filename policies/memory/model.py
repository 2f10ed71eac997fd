"""A small linear model of what is junk, whose weights `python -m training.memory` writes as plain text."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias, get_args

from policies.memory.features import features, is_unreadable, spellings
from policies.text.weights import SCALE, read_table

Junk: TypeAlias = Literal["guess", "question", "process", "fleeting", "chit_chat"]
JUNK: tuple[Junk, ...] = get_args(Junk)
COLUMNS = ("junk", "order", "no_cause", *JUNK)
_LEAST_FAMILIAR = 0.55
_TOO_SHORT_TO_TELL = 6


@dataclass(frozen=True)
class Opinion:
    junk: float
    """The log odds that the line is not worth keeping."""
    order: float
    """The log odds that it says what is always, or never, to be done."""
    no_cause: float
    """The log odds that, offered as a lesson, it says only that something failed."""
    reason: Junk
    """What it is most like, if it is junk."""


@dataclass(frozen=True)
class Model:
    weights: Mapping[str, tuple[int, ...]]
    """By feature, a weight for each of `COLUMNS`."""

    def opinion(self, text: str) -> Opinion | None:
        """None of a line in another language, or mostly of identifiers."""
        familiar = [run in self.weights for run in spellings(text)]
        is_foreign = len(familiar) > _TOO_SHORT_TO_TELL and sum(familiar) < _LEAST_FAMILIAR * len(familiar)
        if is_foreign or is_unreadable(text):
            return None
        rows = [self.weights[feature] for feature in features(text) if feature in self.weights]
        junk, order, no_cause, *likeness = (sum(column) / SCALE for column in zip(*rows, strict=True))
        return Opinion(junk, order, no_cause, JUNK[likeness.index(max(likeness))])


@cache
def shipped() -> Model:
    return Model(read_table("policies.memory", "gate.tsv"))
