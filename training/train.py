"""Rebuilds the weights from the corpus: `python -m training.train`."""

import hashlib
from pathlib import Path

from policies.reuse.follow_ups.features import question_features, term_features
from policies.reuse.follow_ups.models import KINDS
from policies.reuse.follow_ups.sketch import sketch_of
from policies.text.weights import table_text
from training.examples import CORPUS, read_examples
from training.fit import fit

WEIGHTS = Path(__file__).parents[1] / "policies" / "reuse" / "follow_ups" / "weights"
_SAMPLE = "basics-3.yaml"


def main() -> None:
    examples = list(read_examples(sorted(CORPUS.glob("*.yaml"))))
    models = fit([(example, sketch_of(example.question, example.dialogue)) for example in examples])
    doubts = {feature: [weight] for feature, weight in models.doubts.items()}
    (WEIGHTS / "kinds.tsv").write_text(table_text(KINDS, models.kinds), "utf-8")
    (WEIGHTS / "doubts.tsv").write_text(table_text(["doubt"], doubts), "utf-8")
    (WEIGHTS / "fingerprint.txt").write_text(fingerprint() + "\n")
    print(f"{len(examples)} examples gave {len(models.kinds)} features for kinds and {len(models.doubts)} for doubts.")


def fingerprint() -> str:
    """Changes with the corpus, and with the features of a sample of it, so that a test can tell stale weights."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(CORPUS.glob("*.yaml"))))
    for example in read_examples([CORPUS / _SAMPLE]):
        sketch = sketch_of(example.question, example.dialogue)
        for features in question_features(sketch), *term_features(sketch, for_call=True).values():
            digest.update("\n".join(sorted(features)).encode())
    return digest.hexdigest()


if __name__ == "__main__":
    main()
