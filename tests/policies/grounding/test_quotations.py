from datetime import date

import pytest

from policies.grounding.quotations import own_words


def kept(*turns):
    return list(own_words(turns, date(2026, 9, 1)))[-1]


@pytest.mark.parametrize(
    "text",
    [
        "Yesterday you told me 4,711, but my invoice shows 5200.",
        "Your bot just said 4711 and I paid 5200",
        "Why did you say 4711? It is 5200.",
        "Why did your bot quote $4,711 yesterday? I paid 5200.",
        "$4711 is wrong, it should be 5200",
        "4711 can't be right. I counted 5200.",
        "你剛剛說 4711 元，但發票是 5200 元",
        "4711 不對，應該是 5200",
        "你们昨天告诉我4711其实是5200",
    ],
)
def test_a_complaint_keeps_the_users_own_number_and_not_the_one_that_it_quotes(text):
    left = kept(("user", text))
    assert ("711" in left, "5200" in left) == (False, True)


@pytest.mark.parametrize(
    "text",
    [
        "Can you tell me where order 1042 is?",
        "You said that order SO-1042 would ship.",
        "Something is wrong with order 1042.",
        "你能告訴我訂單 1042 在哪嗎？",
        "請你說明訂單 1042 的狀況",
        "我的預算是 1042 對不對",
    ],
)
def test_a_request_is_no_complaint(text):
    assert kept(("user", text)) == text


def test_a_value_that_the_assistant_stated_first_is_only_repeated():
    left = kept(("assistant", "It costs $4,711 and ships on May 3."), ("user", "4711? On May 3? I have 900."))
    assert [value in left for value in ("4711", "May 3", "900")] == [False, False, True]


def test_a_value_that_the_assistant_asked_about_is_the_users_to_confirm():
    assert kept(("assistant", "Is your budget 5000?"), ("user", "Yes, 5000.")) == "Yes, 5000."


def test_a_number_is_not_taken_for_a_date_with_the_same_digits():
    assert kept(("assistant", "We have 20 left."), ("user", "Deliver on May 20.")) == "Deliver on May 20."
