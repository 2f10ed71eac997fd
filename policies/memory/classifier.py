"""The linear model behind capture and the gate. `python -m training.memory` writes its weights as plain text.

It has two sets of weights. One reads a text's words and the default embedder's vector, and one its words alone.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul
from typing import Literal, TypeAlias, get_args

from policies.memory.features import features
from policies.text.weights import SCALE, read_table

Topic: TypeAlias = Literal[
    "health", "diet", "home", "family", "pet", "work", "transport", "tools", "money", "taste", "routine", "identity",
    "none",
]  # fmt: skip
TOPICS: tuple[Topic, ...] = get_args(Topic)
COLUMNS = ("lasting", "junk", "order", "change", "event", *TOPICS)

Weights: TypeAlias = Mapping[str, tuple[int, ...]]
"""By feature, a weight for each of `COLUMNS`. A vector's dimensions are the features `#0`, `#1` and so on."""


@dataclass(frozen=True)
class Scores:
    """Each but `topics` is in log odds."""

    lasting: float
    """Said to an assistant, it tells something about the speaker that will matter later."""
    junk: float
    """Offered as a memory, it is a guess, a question, a step of work, a passing state or small talk."""
    order: float
    """It says what is always, or never, to be done."""
    change: float
    """It says that something has changed, ended or resumed."""
    event: float
    """It is about a one-off plan."""
    topics: Mapping[Topic, float]
    """The probability of each. A request's topic is that of the facts which would change its answer."""

    @property
    def topic(self) -> Topic:
        return max(TOPICS, key=self.topics.__getitem__)


class Classifier:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        dimensions = [weights[name] for n in range(len(weights)) if (name := f"#{n}") in weights]
        self._columns = list(zip(*dimensions, strict=True))

    def score(self, span: str, vector: Sequence[float] = ()) -> Scores:
        rows = [self._weights[feature] for feature in features(span) if feature in self._weights]
        sums: list[float] = [sum(column) for column in zip(*rows, strict=True)]
        for n, column in enumerate(self._columns):
            sums[n] += sum(map(mul, column, vector))
        lasting, junk, order, change, event, *topics = (each / SCALE for each in sums)
        odds = [math.exp(each - max(topics)) for each in topics]
        shares = {topic: each / sum(odds) for topic, each in zip(TOPICS, odds, strict=True)}
        return Scores(lasting, junk, order, change, event, shares)


def score(span: str, vector: Sequence[float] | None) -> Scores:
    """Scores one span. `vector` is the default embedder's, or None to go by the words alone."""
    return _shipped("meaning.tsv").score(span, vector) if vector else _shipped("words.tsv").score(span)


@cache
def _shipped(name: str) -> Classifier:
    return Classifier(read_table("policies.memory", name))
