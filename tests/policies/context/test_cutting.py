import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.context.cutting import cut, rows_named
from policies.context.tokens import count
from policies.exact_json import as_text

ROWS = [{"id": n, "note": "配送延遲"} for n in range(500)]
LOG = "".join(f"step {n} passed\n" for n in range(3000)) + "FAILED at the very end"
values = st.recursive(
    st.integers() | st.text(max_size=400),
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(st.text(max_size=9), inner, max_size=8),
)


def test_special_tokens_and_half_an_emoji_are_counted_as_text():
    assert count("hello world") == 2
    assert count("<|endoftext|> \ud83d") > 3


@settings(max_examples=30)
@given(st.lists(values), st.integers(-5, 200), st.text(max_size=20))
def test_a_cut_value_fits_and_is_still_json(value, limit, question):
    if text := cut(as_text(value), limit, question):
        assert count(text) <= limit
        assert isinstance(json.loads(text), list)


def test_a_list_keeps_whole_rows_from_both_ends_and_says_how_many_are_missing():
    kept = json.loads(cut(as_text(ROWS), 200))
    [gap] = [at for at, row in enumerate(kept) if isinstance(row, str)]
    after = len(kept) - gap - 1
    assert min(gap, after) > 5
    assert kept == [*ROWS[:gap], f"… {500 - gap - after} more", *ROWS[-after:]]


def test_a_total_after_a_long_list_survives():
    assert json.loads(cut(as_text({"rows": ROWS, "total": 500}), 100))["total"] == 500


def test_each_long_text_inside_json_keeps_its_start_and_its_end():
    kept = json.loads(cut(as_text({"stdout": LOG, "stderr": LOG, "exit_code": 1}), 300))
    assert kept["exit_code"] == 1
    assert all(kept[name].startswith("step 0 ") and kept[name].endswith("very end") for name in ("stdout", "stderr"))


@pytest.mark.parametrize("size", [900, 40_000])
@pytest.mark.parametrize(("name", "question"), [("Zephyr", "What does Zephyr owe?"), ("晨光書店", "晨光書店欠多少？")])
@pytest.mark.parametrize("write", [as_text, json.dumps, lambda rows: "\n".join(map(str, rows))])
def test_the_row_that_a_question_names_is_kept(size, name, question, write):
    rows = [{"name": f"客戶 {n}", "owes": n} for n in range(size)]
    rows[size // 2] = {"name": name, "owes": 77123456}
    assert "77123456" in cut(write(rows), 400, question)
    assert ["77123456" in row for row in rows_named(write(rows), question)] == [True]
