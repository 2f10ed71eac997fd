import json
from xml.etree import ElementTree

import pytest

from bench.speed.chart import Panel, draw, spread
from bench.speed.copying import copying_statement
from bench.speed.dialogue import MESSAGE_CHARACTERS, Author, writes_chinese
from bench.speed.load import BenchmarkError, Reply, post
from bench.speed.report import Report
from bench.speed.rounds import Figure, Window, conversations_for
from bench.speed.usage import descendants
from bench.speed.workload import original_of


@pytest.mark.parametrize(("status", "body"), [(429, b'{"decision": "reuse"}'), (200, b'{"decision": "requery"}')])
def test_a_refusal_or_another_answer_ends_the_run(status, body):
    request = post("/reuse-decision", lambda reply: reply["decision"] == "reuse")
    with pytest.raises(BenchmarkError, match="unexpected reply"):
        Reply(request, status, body, 0.001).checked()


def test_one_noisy_window_moves_the_tail_but_not_the_cost():
    quiet, noisy = Window(0.02, 1, [0.005] * 10), Window(0.9, 2, [0.5] * 10)
    figure = Figure.of([quiet, noisy, quiet])
    assert (figure.cpu_ms, figure.per_second, figure.p50_ms, figure.p99_ms) == (2, 10, 5, 500)


def test_a_target_is_judged_before_rounding():
    report = Report()
    report.ratio("on it", 3, "the floor", 1, most=3)
    report.ratio("just over", 3.001, "the floor", 1, most=3)
    report.limit("not under", 100, "ms", under=100)
    assert [row[-1] for row in report.targets] == ["met", "**missed**", "**missed**"]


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


def test_a_result_has_about_the_size_asked_for():
    assert len(json.dumps(Author("seed").result_of(20_000), separators=(",", ":"))) == pytest.approx(20_000, rel=0.01)


def test_the_chart_draws_a_higher_cost_higher_up():
    svg = ElementTree.fromstring(draw(Panel("<Reading>", {"own": {20: 1, 200: 1}}, {"peer": {20: 2, 200: 90}})))
    own, peer = (
        [float(point.split(",")[1]) for point in line.get("points").split()] for line in svg.iterfind(".//{*}polyline")
    )
    assert own[0] == own[1] > peer[0] > peer[1]


def test_labels_move_only_as_far_as_they_must():
    assert spread([200, 198, 100], gap=15) == [200, 185, 100]
