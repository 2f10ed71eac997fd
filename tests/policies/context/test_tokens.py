import json

from hypothesis import given
from hypothesis import strategies as st

from policies.context.tokens import count, cut
from policies.exact_json import as_text

ROWS = [{"id": n, "note": "配送延遲"} for n in range(500)]
values = st.recursive(
    st.integers() | st.text(max_size=400),
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(st.text(max_size=9), inner, max_size=8),
)


def test_special_tokens_and_half_an_emoji_are_counted_as_text():
    assert count("hello world") == 2
    assert count("<|endoftext|> \ud83d") > 3


@given(st.lists(values), st.integers(-5, 200))
def test_a_cut_value_fits_and_is_still_json(value, limit):
    if (text := cut(value, as_text, limit)) is not None:
        assert count(text) <= limit
        assert isinstance(json.loads(text), list)


def test_a_list_keeps_whole_leading_rows_and_says_how_many_are_missing():
    *rows, mark = json.loads(cut(ROWS, as_text, 200))
    assert len(rows) > 10
    assert (rows, mark) == (ROWS[: len(rows)], f"… {500 - len(rows)} more")


def test_a_total_after_a_long_list_survives():
    assert json.loads(cut({"rows": ROWS, "total": 500}, as_text, 100))["total"] == 500
