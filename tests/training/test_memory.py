from policies.memory.model import COLUMNS, JUNK
from training.memory import WEIGHTS, fingerprint, read_lines


def test_the_weights_were_built_from_these_features_and_this_corpus():
    assert (WEIGHTS / "fingerprint.txt").read_text().strip() == fingerprint(), "run `python -m training.memory`"


def test_the_weights_have_the_columns_that_the_model_reads():
    assert (WEIGHTS / "gate.tsv").read_text("utf-8").partition("\n")[0].split("\t") == ["feature", *COLUMNS]


def test_no_misspelt_label_passes_for_useful():
    assert {line.label for line in read_lines()} == {"fact", "constraint", "conclusion", "lesson", "no_cause", *JUNK}
