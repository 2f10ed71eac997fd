from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.text.language import fold
from policies.text.numerals import find_numbers


def values(text):
    return [number.value for number in find_numbers(fold(text))]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7,654,321", "7654321"),
        ("４２", "42"),
        ("3.4 萬", "34000"),
        ("80k", "80000"),
        ("$5m", "5000000"),
        ("5m", "5"),
        ("2.5 million", "2500000"),
        ("usd120", "120"),
        ("-7", "-7"),
        ("六千八", "6800"),
        ("一百零五", "105"),
        ("兩萬三千", "23000"),
        ("3萬5", "35000"),
        ("1億2000萬", "120000000"),
        ("二〇一八", "2018"),
        ("三點五", "3.5"),
        ("廿五", "25"),
        ("sixty-one", "61"),
        ("two hundred and five thousand", "205000"),
        ("a dozen", "12"),
        ("98765432109876543210987654321098", "98765432109876543210987654321098"),
    ],
)
def test_a_number_is_read_as_written(text, value):
    assert values(text) == [Decimal(value)]


@pytest.mark.parametrize("text", ["30%", "30 per cent", "百分之三十", "三成"])
def test_a_percentage_is_marked(text):
    [number] = find_numbers(fold(text))
    assert (number.value, number.percent, number.start, number.end) == (30, True, 0, len(text))


@pytest.mark.parametrize(
    "text", ["B77120", "4.10.2", "7f3a9", "查一下", "一樣", "百貨", "三四", "the other one", "often"]
)
def test_codes_and_idioms_are_no_numbers(text):
    assert values(text) == []


def test_a_dash_between_numbers_is_no_sign():
    assert values("3-5") == [3, 5]


def test_the_step_is_what_the_last_digit_is_worth():
    assert [number.step for number in find_numbers(fold("330, 19.90, 1.2 萬"))] == [1, Decimal("0.01"), 1000]


@given(st.integers(0, 10**15))
def test_any_grouped_integer_is_read_back(number):
    assert values(f"共 {number:,} 筆") == [number]


@given(
    st.lists(st.sampled_from([*"019.,-%km 零一兩十百萬億點成\0\ud83d٣²", "one", "twenty", "hundred", "a", "百分之"]))
)
def test_any_text_gives_ordered_spans(pieces):
    text = fold("".join(pieces))
    edges = [edge for number in find_numbers(text) for edge in (number.start, number.end)]
    assert edges == sorted(edges)


@given(st.lists(st.sampled_from([*"019.,-%$kmb 成趴筆", "bn", "usd", "percent"])))
def test_digits_are_read_alike_with_and_without_a_numeral_word_in_the_text(pieces):
    text = fold("".join(pieces))
    assert find_numbers(f"{text}\nseven")[:-1] == find_numbers(text)
