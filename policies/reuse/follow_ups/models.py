"""Three small linear models, whose weights `python -m training.train` writes as plain text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from math import exp, tanh
from typing import Literal, TypeAlias, get_args

from policies.reuse.follow_ups.features import question_features, term_features, wording_features
from policies.reuse.follow_ups.parsing import ParsedQuestion
from policies.reuse.follow_ups.terms import QuestionTerm
from policies.text.weights import SCALE, read_table

Intent: TypeAlias = Literal[
    "presentation", "answered", "small_talk", "refresh", "changed", "other_tool", "new_question", "action", "reply",
    "ambiguous",
]  # fmt: skip
INTENTS: tuple[Intent, ...] = get_args(Intent)
_WeightTable: TypeAlias = Mapping[str, tuple[int, ...]]


@dataclass(frozen=True)
class FollowUpModels:
    intents: _WeightTable
    """By feature, a weight for each of `INTENTS`."""
    uncovered: _WeightTable
    refresh: _WeightTable

    def classify(self, question: ParsedQuestion) -> dict[Intent, float]:
        """Returns the probability of each intent."""
        rows = [self.intents[feature] for feature in question_features(question) if feature in self.intents]
        scores = [sum(column) / SCALE for column in zip(*rows, strict=True)]
        odds = [exp(score - max(scores)) for score in scores]
        return {intent: odd / sum(odds) for intent, odd in zip(INTENTS, odds, strict=True)}

    def doubts(self, question: ParsedQuestion, for_call: bool) -> dict[QuestionTerm, float]:
        """Returns each term's probability of asking for something that the drafted call, or the results, lack."""
        return {term: _logistic(self.uncovered, each) for term, each in term_features(question, for_call).items()}

    def wants_refresh(self, text: str) -> float:
        return _logistic(self.refresh, wording_features(text))


@cache
def shipped_models() -> FollowUpModels:
    names = "intents.tsv", "uncovered.tsv", "refresh.tsv"
    return FollowUpModels(*(read_table("policies.reuse.follow_ups", name) for name in names))


def _logistic(weights: _WeightTable, features: Iterable[str]) -> float:
    return (1 + tanh(sum(weights[feature][0] for feature in features if feature in weights) / SCALE / 2)) / 2
