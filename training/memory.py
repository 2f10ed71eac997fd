"""Rebuilds the memory classifier's weights: `python -m training.memory`. It needs the default embedder.

A file of `memory_corpus/` maps each label to a block of lines, and files with one prefix were written together. All
are model-written and model-labelled. `offered/` has lines as an agent would post them to /memories. `said/` has what
people say to an assistant, where a label may be followed by a topic:

    lasting   tells something about the speaker that will matter in weeks
    changed   the same, and says that something has changed
    event     a one-off plan for a near date
    order     a standing instruction
    request   tells nothing lasting; its topic is that of the facts which would change the answer
    chat      thanks, reactions and passing states
    fiction   jokes, role-play, suppositions and text to work on
"""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from policies.memory.classifier import COLUMNS, TOPICS, Weights
from policies.memory.features import features, spans_of
from policies.memory.own_words import own_sentences
from policies.text.weights import SCALE, table_text
from service.runtime.settings import DEFAULT_EMBEDDER

CORPUS = Path(__file__).with_name("memory_corpus")
WEIGHTS = Path(__file__).parents[1] / "policies" / "memory" / "weights"

LASTING = ("lasting", "changed", "event", "order")
PASSING = ("request", "chat", "fiction")
USEFUL = ("fact", "constraint", "conclusion", "lesson")
JUNK = ("guess", "question", "process", "fleeting", "chit_chat", "no_cause")

FEWEST_LINES = 2
PENALTY = 16
VECTOR_SCALE = 14  # a vector has length 1, and a line's other features together about 8; set with a writer left out
SAID_WEIGHT = 4  # `said/` is the smaller part, and is what capture meets
SMALLEST_WEIGHT = 3
_SAMPLED_ONE_IN = 20
_FIRST_PERSON = re.compile(r"\b(i|me|my|we|our)\b|我", re.IGNORECASE)


@dataclass(frozen=True)
class Line:
    text: str
    label: str
    topic: str

    @property
    def is_said(self) -> bool:
        return self.label in (*LASTING, *PASSING)


def _lasting(line: Line) -> bool | None:
    """An offered fact that is not about the speaker, such as "The sofa is green", teaches nothing here."""
    if line.label in USEFUL:
        return True if line.label == "fact" and _FIRST_PERSON.search(line.text) else None
    return line.label in LASTING


# What each column learns from a line. None leaves the line out.
_TARGETS: dict[str, Callable[[Line], bool | None]] = {
    "lasting": _lasting,
    "junk": lambda line: None if line.label == "fiction" else line.label in (*JUNK, *PASSING),
    "order": lambda line: line.label in ("constraint", "order"),
    "change": lambda line: line.label == "changed" if line.label in LASTING else None,
    "event": lambda line: line.label == "event" if _lasting(line) else None,
}


def read_lines() -> list[Line]:
    return [
        Line(text, key.partition(" ")[0], key.partition(" ")[2] or "none")
        for path in sorted(CORPUS.glob("*/*.yaml"))
        for key, block in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader).items()
        for text in block.splitlines()
        if text
    ]


def fit(lines: Sequence[Line], embed: Callable[[list[str]], NDArray[np.float32]] | None) -> Weights:
    """Fits every column on the lines' words, and on their vectors too if `embed` is given."""
    # Fiction that a rule removes never reaches the classifier, and would teach it to doubt the same words in earnest.
    lines = [line for line in lines if line.label != "fiction" or own_sentences(line.text) == [line.text]]
    # A clause of fiction, by itself, may read as a plain fact.
    spans = [spans_of(line.text)[: None if line.is_said and line.label != "fiction" else 1] for line in lines]
    texts, starts = [span for each in spans for span in each], np.cumsum([0, *map(len, spans)])
    rows = [list(range(start, start + len(each))) for start, each in zip(starts, spans, strict=False)]
    vectorizer = CountVectorizer(analyzer=features, min_df=FEWEST_LINES, dtype=np.float64)
    words = vectorizer.fit([each[0] for each in spans]).transform(texts)
    vectors = embed(texts) * VECTOR_SCALE if embed else np.zeros((len(texts), 0))
    matrix = hstack([words, csr_matrix(vectors)], format="csr").sorted_indices()

    with threadpool_limits(1):  # sums in another order would round differently
        # Only lines are labelled. A first fit picks the clause that earns a lasting line its label.
        first = matrix @ _fit_column(matrix, lines, rows, [each[:1] for each in rows], _lasting)
        cores = [sorted({each[0], max(each[1:] or each, key=first.__getitem__)}) for each in rows]
        columns = [_fit_column(matrix, lines, rows, cores, _TARGETS[name]) for name in COLUMNS[: len(_TARGETS)]]
        table = np.vstack([*columns, _fit_topics(matrix, lines, cores)]).T

    table[words.shape[1] :] *= VECTOR_SCALE
    names = [*vectorizer.get_feature_names_out(), *(f"#{n}" for n in range(vectors.shape[1]))]
    weights = zip(names, map(tuple, np.rint(table * SCALE).astype(int).tolist()), strict=True)
    return {name: row for name, row in weights if max(map(abs, row)) >= SMALLEST_WEIGHT}


def _fit_column(
    matrix: csr_matrix,
    lines: Sequence[Line],
    rows: Sequence[list[int]],
    cores: Sequence[list[int]],
    target: Callable[[Line], bool | None],
) -> NDArray[np.float64]:
    """Every clause of a line that tells nothing lasting is an example, but only the core of one that does."""
    examples = [
        (row, wanted, SAID_WEIGHT if line.is_said and line.label != "fiction" else 1)
        for line, every, core in zip(lines, rows, cores, strict=True)
        if (wanted := target(line)) is not None
        for row in (core if line.label in LASTING else every)
    ]
    chosen, wanted, weight = map(list, zip(*examples, strict=True))
    model = LogisticRegression(
        C=1 / PENALTY, solver="liblinear", dual=True, fit_intercept=False, max_iter=1000, random_state=0
    )
    return model.fit(matrix[chosen], wanted, sample_weight=weight).coef_[0]


def _fit_topics(matrix: csr_matrix, lines: Sequence[Line], cores: Sequence[list[int]]) -> NDArray[np.float64]:
    examples = [
        (row, TOPICS.index(line.topic))
        for line, core in zip(lines, cores, strict=True)
        if line.is_said and line.label not in ("fiction", "event")
        for row in (core if line.label in LASTING else core[:1])
    ]
    chosen, wanted = map(list, zip(*examples, strict=True))
    model = LogisticRegression(C=SAID_WEIGHT / PENALTY / 2, fit_intercept=False, class_weight="balanced", max_iter=200)
    return model.fit(matrix[chosen], wanted).coef_


def fingerprint() -> str:
    """Changes with the embedder, the corpus, or the features of a sample of it, so a test can tell stale weights."""
    digest = hashlib.sha256(DEFAULT_EMBEDDER.encode())
    digest.update(b"".join(path.read_bytes() for path in sorted(CORPUS.glob("*/*.yaml"))))
    for line in read_lines()[::_SAMPLED_ONE_IN]:
        digest.update(repr([sorted(features(span)) for span in spans_of(line.text)]).encode())
    return digest.hexdigest()


def write_weights(embed: Callable[[list[str]], NDArray[np.float32]]) -> None:
    lines = read_lines()
    for name, weights in ("words.tsv", fit(lines, None)), ("meaning.tsv", fit(lines, embed)):
        (WEIGHTS / name).write_text(table_text(COLUMNS, weights), "utf-8")
        print(f"{len(lines)} lines gave {len(weights)} features for {name}.")
    (WEIGHTS / "fingerprint.txt").write_text(fingerprint() + "\n")


if __name__ == "__main__":
    from service.search.embedding.local import LocalModel

    write_weights(LocalModel(DEFAULT_EMBEDDER).vectors)
