import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.search.terms import terms_in


def finds(query, text):
    return bool(terms_in(query)) and set(terms_in(query)) <= set(terms_in(text))


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("refunding", "Two refunds were issued."),
        ("buy", "She bought a kayak."),
        ("cafe", "Meet at the Café."),
        ("软体授权", "軟體授權到期了"),
        ("貓", "家裡的貓生病了"),
        ("ＺＸ７７０", "型號zx770缺貨"),
        ("4471", "ticket INC-4471"),
        ("inc4471", "ticket INC-4471"),
        ("retry budget", "raise maxRetryBudget"),
        ("getuserbyid", "call get_user_by_id()"),
        ("email", "my e-mail"),
        ("ラーメン", "駅前のラーメン屋"),
        ("서울", "서울에서 만나요"),
        ("МОСКВА", "поезд Москва"),
    ],
)
def test_a_text_is_found_however_its_words_are_written(query, text):
    assert finds(query, text)


@pytest.mark.parametrize("text", ["Thanks, that's great!", "ok", "哈哈，謝謝你", "好的", "?!", ""])
def test_small_talk_has_no_terms(text):
    assert terms_in(text) == []


def test_a_hash_is_one_term():
    assert len(terms_in("9f86d081884c7d659a2feaa0c55ad015")) == 1


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gives_terms_that_fit_an_integer_column(text):
    assert all(0 <= term < 2**31 for term in terms_in(text))
