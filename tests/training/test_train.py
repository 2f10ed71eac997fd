from policies.reuse.follow_ups.features import question_features
from policies.reuse.follow_ups.models import INTENTS
from policies.reuse.follow_ups.parsing import parse
from training.examples import CORPUS, read_examples
from training.train import WEIGHTS, fingerprint


def test_the_weights_were_built_from_these_features_and_this_corpus():
    assert (WEIGHTS / "fingerprint.txt").read_text().strip() == fingerprint(), "run `python -m training.train`"


def test_the_weights_have_a_column_for_each_intent():
    assert (WEIGHTS / "intents.tsv").read_text("utf-8").partition("\n")[0].split("\t") == ["feature", *INTENTS]


def test_features_hide_the_values_of_a_world():
    example = next(e for e in read_examples([CORPUS / "basics-1.yaml"]) if "Ambleside" in e.question)
    assert "ambleside" not in " ".join(question_features(parse(example.question, example.dialogue)))
