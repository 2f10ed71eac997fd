"""Guards the figures in docs/evaluation.md, on follow-ups that the models were not trained on."""

from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest

from bench import follow_ups
from training.examples import read_examples

FILES = sorted(Path(follow_ups.__file__).with_name("data").glob("follow_ups_held_out_*.yaml"))
MOST = {"wrong_reuse": 0.015, "wrong_clarify": 0.005, "call_wrong": 0.05, "sure_call_wrong": 0.04}
LEAST = {"reuse_found": 0.35, "call_exact": 0.6, "refresh_heard": 0.88}


def undescribed(example):
    def bare(tool):
        properties = {
            name: {key: value for key, value in schema.items() if key != "description"}
            for name, schema in tool.parameters.get("properties", {}).items()
        }
        return replace(tool, description="", parameters=tool.parameters | {"properties": properties})

    tools = {name: bare(tool) for name, tool in example.dialogue.tools.items()}
    return replace(example, dialogue=replace(example.dialogue, tools=tools))


@pytest.mark.parametrize("prepare", [replace, undescribed], ids=["with descriptions", "without"])
def test_unseen_follow_ups_are_seldom_misread(prepare):
    cases = [follow_ups.corpus_case(prepare(example)) for example in read_examples(FILES)]
    figures = {name: mean(hits) for name, hits in follow_ups.measure(list(follow_ups.run(cases))).items()}
    assert {name: figures[name] for name, most in MOST.items() if figures[name] > most} == {}
    assert {name: figures[name] for name, least in LEAST.items() if figures[name] < least} == {}
