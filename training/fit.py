"""Fits the follow-up models. Each starts from zero and uses no randomness, so one corpus gives the same weights."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from policies.reuse.follow_ups.features import question_features, term_features, wording_features
from policies.reuse.follow_ups.models import INTENTS, FollowUpModels
from policies.reuse.follow_ups.parsing import UNEXPLAINED, ParsedQuestion
from policies.reuse.follow_ups.reading import LEAST_FOR_REUSE, forbids_reuse
from policies.reuse.follow_ups.refresh import without_false_cues
from policies.text.weights import SCALE
from training.examples import Example, refresh_examples

Parsed: TypeAlias = Sequence[tuple[Example, ParsedQuestion]]
Weights: TypeAlias = dict[str, tuple[int, ...]]

# A feature of fewer worlds tells their subject, not the kind of follow-up.
LEAST_WORLDS = 3
# L2 penalties, chosen by cross-validation on the corpus.
INTENT_PENALTY = 2.0
DOUBT_PENALTY = 3.0
REFRESH_PENALTY = 0.5
SMALLEST_WEIGHT = 8


def fit(parsed: Parsed) -> FollowUpModels:
    # An answer that a rule forbids would teach that unknown words are harmless.
    usable = [
        (e, question) for e, question in parsed if not (e.label == "answered" and forbids_reuse("answered", question))
    ]
    with threadpool_limits(1):  # sums in another order would round differently
        return FollowUpModels(_fit_intents(usable), _fit_uncovered(usable), _fit_refresh(parsed))


def _fit_intents(parsed: Parsed) -> Weights:
    rows = [(example.world, question_features(question)) for example, question in parsed]
    labels = [INTENTS.index("changed" if example.label == "partial" else example.label) for example, _ in parsed]
    return _logistic_regression(rows, labels, INTENT_PENALTY)


def _fit_refresh(parsed: Parsed) -> Weights:
    """Learns from the wording alone, so that it also serves when the agent names the call."""
    examples = [(e.world, e.question, e.label == "refresh") for e, _ in parsed]
    examples += [(text, text, is_refresh) for text, is_refresh in refresh_examples()]
    rows = [(world, wording_features(without_false_cues(text))) for world, text, _ in examples]
    return _logistic_regression(rows, [is_refresh for _, _, is_refresh in examples], REFRESH_PENALTY)


def _logistic_regression(rows: Sequence[tuple[str, set[str]]], labels: Sequence[int], penalty: float) -> Weights:
    names, matrix = _matrix(rows)
    model = LogisticRegression(C=1 / penalty, fit_intercept=False, max_iter=500).fit(matrix, labels)
    weights = (tuple(round(weight * SCALE) for weight in row) for row in model.coef_.T.tolist())
    return {name: row for name, row in zip(names, weights, strict=True) if max(map(abs, row)) >= SMALLEST_WEIGHT}


def _fit_uncovered(parsed: Parsed) -> Weights:
    """Only questions are labelled, not their words: a question is uncovered if at least one of its words is."""
    questions = [
        (example.world, list(terms.values()), uncovered)
        for example, question in parsed
        for for_call, uncovered in _coverage_labels(example, question)
        if (terms := term_features(question, for_call))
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
    return {name: (weight,) for name, weight in weights.items() if abs(weight) >= SMALLEST_WEIGHT / 2}


def _coverage_labels(example: Example, question: ParsedQuestion) -> Iterable[tuple[bool, bool]]:
    """Yields whether the example teaches about a call or about reuse, and whether it has an uncovered word."""
    needs_query = example.label in ("changed", "partial", "new_question", "other_tool")
    if question.draft.changes and needs_query:
        if example.is_wanted(question.draft.calls[0]):
            yield True, False
        elif not question.draft.refused:
            yield True, True
    elif question.fetched and example.label == "answered":
        yield True, False
    for intent in LEAST_FOR_REUSE:
        if example.label == intent and not forbids_reuse(intent, question):
            yield False, False
    if needs_query and question.tagged(*UNEXPLAINED) and not question.tagged("new", "refused"):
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
