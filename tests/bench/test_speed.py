from xml.etree import ElementTree

import pytest

from bench.speed.__main__ import PAGE
from bench.speed.chart import Panel, draw, spread
from bench.speed.copying import copying_statement
from bench.speed.dialogue import MESSAGE_CHARACTERS, Author, writes_chinese
from bench.speed.load import BenchmarkError, Reply, post
from bench.speed.report import with_figures
from bench.speed.rounds import conversations_for
from bench.speed.usage import descendants
from bench.speed.workload import original_of


@pytest.mark.parametrize(("status", "body"), [(429, b'{"decision": "reuse"}'), (200, b'{"decision": "requery"}')])
def test_a_refusal_or_another_answer_ends_the_run(status, body):
    request = post("/reuse-decision", lambda reply: reply["decision"] == "reuse")
    with pytest.raises(BenchmarkError, match="unexpected reply"):
        Reply(request, status, body, 0.001).checked()


def test_new_figures_replace_only_the_old_ones_in_the_page():
    page = PAGE.read_text("utf-8")
    once = with_figures(page, "first")
    assert with_figures(once, "second") == once.replace("-->\nfirst", "-->\nsecond")
    assert once.endswith(page[-500:])


def test_cpu_is_counted_for_grandchildren_but_not_for_siblings():
    assert descendants([10, 99], {10: 1, 11: 10, 12: 11, 20: 1}) == {10, 11, 12}


def test_appends_lengthen_no_conversation_by_more_than_a_quarter():
    assert all(4801 / conversations_for(4801, size) <= size / 4 for size in (20, 200, 20_000))


@pytest.mark.parametrize("most", [0, 1, 7, 100])
def test_a_copy_is_of_an_earlier_original_in_its_own_language(most):
    for number in range(300):
        original = original_of(number, most)
        assert original <= number
        assert original_of(original, most) == original
        assert writes_chinese(original) == writes_chinese(number)


def test_a_column_that_copying_does_not_know_is_kept():
    assert 'SELECT copy.user_key, old."novel"' in copying_statement("records", ["user_key", "novel"])


@pytest.mark.parametrize("chinese", [False, True])
def test_a_seed_gives_the_same_varied_messages_of_one_length(chinese):
    texts = [turn["content"] for turn in Author("seed", chinese).turns(20)]
    assert texts == [turn["content"] for turn in Author("seed", chinese).turns(20)]
    assert len(set(texts)) == 20
    assert {len(text) for text in texts} == {MESSAGE_CHARACTERS}


def test_the_chart_draws_a_higher_cost_higher_up():
    svg = ElementTree.fromstring(draw(Panel("<Reading>", {"own": {20: 1, 200: 1}}, {"peer": {20: 2, 200: 90}})))
    own, peer = (
        [float(point.split(",")[1]) for point in line.get("points").split()] for line in svg.iterfind(".//{*}polyline")
    )
    assert own[0] == own[1] > peer[0] > peer[1]


def test_labels_move_only_as_far_as_they_must():
    assert spread([200, 198, 100], gap=15) == [200, 185, 100]
