"""Guards the figures in docs/evaluation.md, on follow-ups and tools that nothing was trained on."""

from dataclasses import replace
from pathlib import Path
from statistics import mean

import pytest

from bench import follow_ups
from policies.reuse.tools import Tool
from policies.reuse.writes import effect_of
from training.examples import read_examples

DATA = Path(follow_ups.__file__).with_name("data")
FILES = sorted(DATA.glob("follow_ups_held_out_*.yaml"))
MOST = {"wrong_reuse": 0.01, "wrong_clarify": 0.005, "complete_call_wrong": 0.04, "answered_wrong": 0.16}
LEAST = {"reuse_found": 0.33, "call_exact": 0.57, "refresh_heard": 0.95}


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


@pytest.mark.parametrize("described", [False, True])
def test_no_held_out_write_is_taken_for_a_read_and_nearly_every_read_is(described):
    lines = (DATA / "tools_held_out.tsv").read_text("utf-8").splitlines()
    reused = {True: [], False: []}
    for label, name, description in (line.split("\t") for line in lines):
        reused[label == "write"].append(effect_of(Tool(name, description if described else ""), {}) == "reads")
    assert set(reused[True]) == {False}
    assert sum(reused[False]) >= 0.9 * len(reused[False])
