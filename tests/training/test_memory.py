import pytest

from policies.memory.classifier import COLUMNS, TOPICS
from training.memory import JUNK, LASTING, PASSING, USEFUL, WEIGHTS, fingerprint, read_lines


def test_the_weights_were_built_from_these_features_and_this_corpus():
    assert (WEIGHTS / "fingerprint.txt").read_text().strip() == fingerprint(), "run `python -m training.memory`"


@pytest.mark.parametrize("name", ["words.tsv", "meaning.tsv"])
def test_the_weights_have_the_columns_that_the_classifier_reads(name):
    assert (WEIGHTS / name).read_text("utf-8").partition("\n")[0].split("\t") == ["feature", *COLUMNS]


def test_no_label_or_topic_is_misspelt():
    lines = read_lines()
    assert {line.label for line in lines} == {*USEFUL, *JUNK, *LASTING, *PASSING}
    assert {line.topic for line in lines} == set(TOPICS)
