"""Rebuilds the memory gate's weights: `python -m training.memory`. The same corpus gives the same weights.

A file of `memory_corpus/` is named after its writer, and maps each label to a block of lines. All are model-written
and model-labelled.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from policies.memory.features import features, spellings
from policies.memory.model import COLUMNS, JUNK, Model
from policies.text.weights import SCALE, table_text

CORPUS = Path(__file__).with_name("memory_corpus")
WEIGHTS = Path(__file__).parents[1] / "policies" / "memory" / "weights"
FEWEST_LINES = 2
PENALTY = 1.5
SMALLEST_WEIGHT = 4
_SAMPLED_ONE_IN = 20


@dataclass(frozen=True)
class Line:
    text: str
    label: str
    writer: str


def read_lines() -> list[Line]:
    return [
        Line(text, label, path.stem.rpartition("-")[0])
        for path in sorted(CORPUS.glob("*.yaml"))
        for label, block in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader).items()
        for text in block.splitlines()
        if text
    ]


def fit(lines: Sequence[Line]) -> Model:
    vectorizer = CountVectorizer(analyzer=features, min_df=FEWEST_LINES, dtype=np.float64)
    matrix = vectorizer.fit_transform([line.text for line in lines]).sorted_indices()
    labels = np.array([line.label for line in lines])
    junk, lessons = np.isin(labels, JUNK), np.isin(labels, ["lesson", "no_cause"])
    with threadpool_limits(1):  # sums in another order would round differently
        columns = [
            _fit_one(matrix, junk | (labels == "no_cause")),
            _fit_one(matrix, labels == "constraint"),
            _fit_one(matrix[lessons], labels[lessons] == "no_cause"),
            *(_fit_one(matrix[junk], labels[junk] == reason) for reason in JUNK),
        ]
    # A spelling stays whatever it weighs, since the model tells its own languages by them.
    spelt = {run for line in lines for run in spellings(line.text)}
    rows = zip(vectorizer.get_feature_names_out(), zip(*columns, strict=True), strict=True)
    return Model({name: row for name, row in rows if name in spelt or max(map(abs, row)) >= SMALLEST_WEIGHT})


def _fit_one(matrix: csr_matrix, wanted: NDArray[np.bool_]) -> list[int]:
    """A feature is penalised the less, the more it leans to one side (Wang and Manning, "Baselines and Bigrams")."""
    ours, theirs = (1 + np.asarray(matrix[side].sum(axis=0)).ravel() for side in (wanted, ~wanted))
    leaning = np.abs(np.log(ours / ours.sum() / (theirs / theirs.sum()))) ** 0.75
    model = LogisticRegression(C=1 / PENALTY, solver="liblinear", fit_intercept=False, random_state=0)
    model.fit(matrix.multiply(leaning).tocsr(), wanted)
    return [round(weight * SCALE) for weight in (model.coef_[0] * leaning).tolist()]


def fingerprint() -> str:
    """Changes with the corpus, and with the features of a sample of it, so that a test can tell stale weights."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(CORPUS.glob("*.yaml"))))
    for line in read_lines()[::_SAMPLED_ONE_IN]:
        digest.update("\n".join(sorted(features(line.text))).encode())
    return digest.hexdigest()


def main() -> None:
    weights = fit(lines := read_lines()).weights
    (WEIGHTS / "gate.tsv").write_text(table_text(COLUMNS, weights), "utf-8")
    (WEIGHTS / "fingerprint.txt").write_text(fingerprint() + "\n")
    print(f"{len(lines)} lines gave {len(weights)} features.")


if __name__ == "__main__":
    main()
