"""Two small linear models, whose weights `python -m training.train` writes as plain text."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import exp, prod, tanh
from typing import Literal, TypeAlias, get_args

from policies.reuse.follow_ups.features import question_features, term_features
from policies.reuse.follow_ups.sketch import Sketch
from policies.reuse.follow_ups.terms import Term
from policies.text.weights import SCALE, read_table

Kind: TypeAlias = Literal[
    "presentation", "answered", "small_talk", "refresh", "changed", "other_tool", "new_question", "action", "reply",
    "ambiguous",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Models:
    kinds: Mapping[str, tuple[int, ...]]
    """By feature, a weight for each of `KINDS`."""
    doubts: Mapping[str, int]

    def classify(self, sketch: Sketch) -> dict[Kind, float]:
        """How likely each kind of follow-up is."""
        rows = [self.kinds[feature] for feature in question_features(sketch) if feature in self.kinds]
        scores = [sum(column) / SCALE for column in zip(*rows, strict=True)]
        top = max(scores)
        odds = [exp(score - top) for score in scores]
        total = sum(odds)
        return {kind: odd / total for kind, odd in zip(KINDS, odds, strict=True)}

    def doubt(self, sketch: Sketch, for_call: bool) -> dict[Term, float]:
        """How likely each word is to ask for something that the drafted call, or the results, do not cover."""
        return {
            term: (1 + tanh(sum(self.doubts.get(feature, 0) for feature in features) / SCALE / 2)) / 2
            for term, features in term_features(sketch, for_call).items()
        }


def any_of(doubts: Mapping[Term, float]) -> float:
    """How likely it is that at least one doubt is justified."""
    return 1 - prod(1 - doubt for doubt in doubts.values())


@cache
def shipped() -> Models:
    kinds, doubts = (read_table("policies.reuse.follow_ups", name) for name in ("kinds.tsv", "doubts.tsv"))
    return Models(kinds, {feature: weight for feature, (weight,) in doubts.items()})
