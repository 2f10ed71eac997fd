"""Rebuilds the weights from the corpus: `python -m training.train`."""

import hashlib
from pathlib import Path

from policies.reuse.follow_ups.features import question_features, term_features, wording_features
from policies.reuse.follow_ups.models import INTENTS
from policies.reuse.follow_ups.parsing import parse
from policies.text.weights import table_text
from training.examples import CORPUS, REFRESH_REQUESTS, read_examples
from training.fit import fit

WEIGHTS = Path(__file__).parents[1] / "policies" / "reuse" / "follow_ups" / "weights"
_SAMPLE = "basics-3.yaml"


def main() -> None:
    examples = list(read_examples(sorted(CORPUS.glob("*.yaml"))))
    models = fit([(example, parse(example.question, example.dialogue)) for example in examples])
    (WEIGHTS / "intents.tsv").write_text(table_text(INTENTS, models.intents), "utf-8")
    (WEIGHTS / "uncovered.tsv").write_text(table_text(["uncovered"], models.uncovered), "utf-8")
    (WEIGHTS / "refresh.tsv").write_text(table_text(["refresh"], models.refresh), "utf-8")
    (WEIGHTS / "fingerprint.txt").write_text(fingerprint() + "\n")
    print(f"Fitted the weights to {len(examples)} examples.")


def fingerprint() -> str:
    """Returns a digest of the corpus and of the features of a sample of it, so that a test can tell stale weights."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in (*sorted(CORPUS.glob("*.yaml")), REFRESH_REQUESTS)))
    for example in read_examples([CORPUS / _SAMPLE]):
        question = parse(example.question, example.dialogue)
        terms = term_features(question, for_call=True).values()
        for features in wording_features(example.question), question_features(question), *terms:
            digest.update("\n".join(sorted(features)).encode())
    return digest.hexdigest()


if __name__ == "__main__":
    main()
