"""Fits the two linear models. Both start from zero and use no randomness, so the same corpus gives the same weights."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from policies.reuse.follow_ups.features import question_features, term_features
from policies.reuse.follow_ups.models import KINDS, Models
from policies.reuse.follow_ups.sketch import UNEXPLAINED, Sketch
from policies.reuse.follow_ups.vetoes import VETOES, veto
from policies.text.weights import SCALE
from training.examples import Example

# A feature of fewer worlds tells their subject, not the kind of follow-up.
LEAST_WORLDS = 3
KIND_PENALTY = 2.0
DOUBT_PENALTY = 3.0
SMALLEST_WEIGHT = 8


def fit(sketched: Sequence[tuple[Example, Sketch]]) -> Models:
    # An answer that a veto forbids would teach that unknown words are harmless.
    usable = [(e, sketch) for e, sketch in sketched if not (e.label == "answered" and veto("answered", sketch))]
    with threadpool_limits(1):  # sums in another order would round differently
        return Models(_fit_kinds(usable), _fit_doubts(usable))


def _fit_kinds(sketched: Sequence[tuple[Example, Sketch]]) -> dict[str, tuple[int, ...]]:
    names, matrix = _matrix([(example.world, question_features(sketch)) for example, sketch in sketched])
    labels = [KINDS.index("changed" if example.label == "partial" else example.label) for example, _ in sketched]
    model = LogisticRegression(C=1 / KIND_PENALTY, fit_intercept=False, max_iter=500).fit(matrix, labels)
    rows = (tuple(round(weight * SCALE) for weight in row) for row in model.coef_.T.tolist())
    return {name: row for name, row in zip(names, rows, strict=True) if max(map(abs, row)) >= SMALLEST_WEIGHT}


def _fit_doubts(sketched: Sequence[tuple[Example, Sketch]]) -> dict[str, int]:
    """Only questions are labelled, not their words: a question is uncovered if at least one of its words is."""
    questions = [
        (example.world, list(terms.values()), uncovered)
        for example, sketch in sketched
        for for_call, uncovered in _lessons(example, sketch)
        if (terms := term_features(sketch, for_call))
    ]
    names, matrix = _matrix([(world, features) for world, terms, _ in questions for features in terms])
    owner = np.repeat(np.arange(len(questions)), [len(terms) for _, terms, _ in questions])
    uncovered = np.array([label for _, _, label in questions])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = matrix @ weights
        surprise = np.bincount(owner, np.logaddexp(0, scores)) + 1e-9  # -log P(every word is covered)
        value = np.where(uncovered, -np.log(-np.expm1(-surprise)), surprise).sum()
        slope = np.where(uncovered, np.exp(-surprise) / np.expm1(-surprise), 1.0)
        gradient = matrix.T @ (slope[owner] * expit(scores))
        return value + DOUBT_PENALTY * weights @ weights / 2, gradient + DOUBT_PENALTY * weights

    fitted = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    weights = {name: round(weight * SCALE) for name, weight in zip(names, fitted.tolist(), strict=True)}
    return {name: weight for name, weight in weights.items() if abs(weight) >= SMALLEST_WEIGHT / 2}


def _lessons(example: Example, sketch: Sketch) -> Iterable[tuple[bool, bool]]:
    """Whether the example teaches about a call or about reuse, and whether it has an uncovered word."""
    if sketch.draft.changes and example.label in ("changed", "partial", "new_question"):
        if example.is_wanted(sketch.draft.calls[0]):
            yield True, False
        elif not sketch.draft.refused:
            yield True, True
    elif sketch.fetched and example.label == "answered":
        yield True, False
    for kind in VETOES:
        if example.label == kind and not veto(kind, sketch):
            yield False, False
    needs_query = example.label in ("changed", "partial", "new_question", "other_tool")
    if needs_query and sketch.tagged(*UNEXPLAINED) and not sketch.tagged("new", "refused"):
        yield False, True


def _matrix(rows: Sequence[tuple[str, set[str]]]) -> tuple[list[str], csr_matrix]:
    worlds = defaultdict(set)
    for world, features in rows:
        for feature in features:
            worlds[feature].add(world)
    names = sorted(feature for feature, seen in worlds.items() if len(seen) >= LEAST_WORLDS)
    index = {name: column for column, name in enumerate(names)}
    columns = [sorted(index[feature] for feature in features if feature in index) for _, features in rows]
    starts = np.cumsum([0, *map(len, columns)])
    return names, csr_matrix((np.ones(starts[-1]), np.concatenate(columns), starts), shape=(len(rows), len(names)))
