"""Rebuilds the weights from the corpus: `python -m training.train`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from policies.follow_ups.models import KINDS
from policies.follow_ups.sketch import sketch_of
from training.examples import CORPUS, read_examples
from training.fit import fit

WEIGHTS = Path(__file__).parents[1] / "policies" / "follow_ups" / "weights"


def main() -> None:
    examples = list(read_examples(sorted(CORPUS.glob("*.yaml"))))
    models = fit([(example, sketch_of(example.question, example.dialogue)) for example in examples])
    _write("kinds.tsv", KINDS, models.kinds)
    _write("doubts.tsv", ["doubt"], {feature: [weight] for feature, weight in models.doubts.items()})
    print(f"{len(examples)} examples gave {len(models.kinds)} features for kinds and {len(models.doubts)} for doubts.")


def _write(name: str, columns: Iterable[str], rows: Mapping[str, Sequence[int]]) -> None:
    lines = [("feature", *columns), *((feature, *map(str, rows[feature])) for feature in sorted(rows))]
    (WEIGHTS / name).write_text("".join("\t".join(line) + "\n" for line in lines), "utf-8")


if __name__ == "__main__":
    main()
