"""What the classifier and the embedder together make of a memory's text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from policies.memory.classifier import Scores, score
from policies.memory.features import spans_of

CHANGE_ABOVE = -1.0
"""In log odds. It is low because a missed change leaves an old value alone, and a false one costs a line."""


@dataclass(frozen=True)
class Appraisal:
    scores: Scores
    core: str
    """The clause, or the whole, that tells most about the speaker."""
    model: int | None = None
    vector: Sequence[float] | None = None
    """What the memory is found by. None while no embedder can read it."""
    zero: float = 0.0
    """The model's cosine for unrelated texts."""

    @property
    def tells_of_change(self) -> bool:
        return self.scores.change > CHANGE_ABOVE


def appraise(spans: Sequence[str], vectors: Sequence[Sequence[float] | None], is_default: bool) -> Appraisal:
    """Appraises a text from `features.spans_of` it. The classifier reads only the default embedder's vectors."""
    each = [score(span, vector if is_default else None) for span, vector in zip(spans, vectors, strict=True)]
    best = max(range(len(spans)), key=lambda n: each[n].lasting)
    scores = replace(each[best], junk=each[0].junk, order=each[0].order, change=max(one.change for one in each))
    return Appraisal(scores, spans[best], vector=_between(vectors[0], vectors[best]))


def appraise_words(text: str) -> Appraisal:
    """Appraises a text with no embedder."""
    spans = spans_of(text)
    return appraise(spans, [None] * len(spans), is_default=False)


def _between(whole: Sequence[float] | None, core: Sequence[float] | None) -> Sequence[float] | None:
    """Returns the mean direction of two vectors. The request around a fact should count for less than the fact."""
    if not (whole and core):
        return whole
    total = [a + b for a, b in zip(whole, core, strict=True)]
    length = math.hypot(*total) or 1
    return [value / length for value in total]
