from datetime import date
from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.exact_json import Number, dumps, resolve
from policies.grounding import Evidence, Facts, check
from policies.grounding.checking import LONGEST_TEXT, MOST_CLAIMS

TODAY = date(2031, 10, 15)
STOCK = {"ordered": 742, "shipped": 615}
ORDER = {
    "id": "SO-7718",
    "card": "visa_5520913",
    "email": "Kai@Example.org",
    "revenue": 34_215,
    "price": Number("19.90"),
    "refund": -85,
    "growth": Number("0.45"),
    "seats": 60,
    "due": "2031-11-28T15:30:00+08:00",
}
ROWS = {"shops": [{"sales": 710}, {"sales": 455}, {"sales": 362}]}


def facts(*values):
    return Facts([Evidence(UUID(int=n), "/result", value) for n, value in enumerate(values)], TODAY)


def last(text, *values):
    return check(text, facts(*values))[-1]


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("NT$34,215", "revenue"),
        ("三萬四千二百一十五元", "revenue"),
        ("$19.9", "price"),
        ("a refund of $85", "refund"),
        ("up 45%", "growth"),
        ("so-7718", "id"),
        ("the card ending in 0913", "card"),
        ("kai@example.org", "email"),
        ("11/28", "due"),
        ("11 月 28 日", "due"),
        ("November 2031", "due"),
        ("Friday", "due"),
        ("3:30 PM", "due"),
        ("下午三點半", "due"),
    ],
)
def test_a_value_is_supported_however_it_is_written(text, field):
    claim = last(text, ORDER)
    assert (claim.status, claim.pointer, claim.exact) == ("supported", f"/result/{field}", ORDER[field])


@pytest.mark.parametrize(
    "text", ["34,216", "SO-7719", "Nov 27", "Nov 28, 2030", "Nov 28-30", "3:30 AM", "28 boxes", "60%", "$60", "3.6 萬"]
)
def test_a_value_that_no_record_holds_is_unsupported(text):
    assert last(text, ORDER).status == "unsupported"


@pytest.mark.parametrize("text", ["3.4 萬", "34k", "about 34,000", "over 34,000", "三萬四千多", "34,200"])
def test_a_rounding_is_approximate_and_names_the_exact_value(text):
    claim = last(text, ORDER)
    assert (claim.status, claim.exact, claim.pointer) == ("approximate", 34_215, "/result/revenue")


@pytest.mark.parametrize("text", ["nearly 740", "700", "about 900"])
def test_a_rounding_on_the_wrong_side_or_too_far_is_unsupported(text):
    assert last(text, {"ordered": 742}).status == "unsupported"


@pytest.mark.parametrize(
    ("text", "result", "formula"),
    [
        ("127 remain", STOCK, "742 - 615"),
        ("1,357 in all", STOCK, "742 + 615"),
        ("82.9% shipped", STOCK, "615 ÷ 742 × 100"),
        ("742 比 615 多 21%", STOCK, "(742 - 615) ÷ 615 × 100"),
        ("1.21 倍", STOCK, "742 ÷ 615"),
        ("$19.90 each, so three cost $59.70", ORDER, "19.90 × 3"),
        ("合計 1,527", ROWS, "sum(/result/shops/*/sales)"),
        ("共 3 家", ROWS, "count(/result/shops)"),
    ],
)
def test_simple_arithmetic_is_derived(text, result, formula):
    claim = last(text, result)
    assert (claim.status, claim.formula) == ("derived", formula)


def test_a_derived_claim_names_its_operands():
    claim = last("127 remain", {"ordered": 742}, {"shipped": 615})
    assert claim.exact == 127
    assert [(each.value, each.record_id.int, each.pointer) for each in claim.operands] == [
        (742, 0, "/result/ordered"),
        (615, 1, "/result/shipped"),
    ]


def test_arithmetic_may_build_on_arithmetic():
    claim = last("$710 and $455 make $1,165, so for two it is $2,330", ROWS)
    assert claim.formula == "(710 + 455) × 2"


def test_an_unsupported_number_is_no_operand():
    assert last("$90 and $47 make $137", "hello").status == "unsupported"


def test_a_sum_that_is_slightly_wrong_is_unsupported():
    assert last("128 remain", STOCK).status == "unsupported"


def test_few_made_up_numbers_pass_among_many_real_ones():
    prices = [100 + n * n * 37 % 400 for n in range(30)]
    known, listed = facts([{"price": price} for price in prices]), ", ".join(f"${price}" for price in prices)
    made_up = [number for number in range(100, 1000, 13) if number not in prices]
    passed = [n for n in made_up if check(f"{listed} for two. Total: ${n}", known)[-1].status != "unsupported"]
    assert len(passed) < 0.05 * len(made_up)


@pytest.mark.parametrize(
    "text", ["1. Pack\n2) Ship", "Option 2: wait", "Voucher 3: none", "第 2 點", "two things, 三點建議", "Help today?"]
)
def test_numbering_and_talk_are_no_claims(text):
    assert check(text, facts(ORDER)) == []


def test_a_claim_keeps_the_spelling_and_span_of_the_text():
    claim = last("截止：１１月２８號。", ORDER)
    assert (claim.text, claim.start, claim.end) == ("１１月２８號", 3, 9)


def test_the_newest_record_wins():
    assert last("742", {"other": 1}, STOCK, STOCK).record_id == UUID(int=1)


def test_a_pointer_leads_into_a_string_that_spells_json():
    record = {"result": dumps({"a/b": [STOCK]}).decode()}
    assert resolve(record, last("615", record["result"]).pointer) == 615


def test_words_in_a_record_are_a_source():
    claims = check("On June 3 at 18:00, $1,200", facts("3rd of June, 6pm, and I can pay 1200"))
    assert [claim.status for claim in claims] == ["supported"] * 3


def test_a_year_and_a_month_in_arguments_are_a_date():
    known = Facts([Evidence(UUID(int=0), "/arguments", {"year": 2030, "month": 7})], TODAY)
    assert [claim.status for claim in check("2030 年 7 月", known)] == ["supported"]


@pytest.mark.parametrize(("text", "status"), [("4321", "supported"), ("3/9", "supported"), ("321", "unsupported")])
def test_a_long_document_is_searched(text, status):
    assert last(text, ["Nothing here. " * 9_000 + "The fee of $4,321 is due on March 9."]).status == status


def test_a_huge_record_does_not_hide_older_ones():
    assert last("742", [0] * 100_000, STOCK).status == "supported"


def test_a_list_that_was_not_read_to_its_end_has_no_total():
    assert {last(f"{n}", [3] * 30_000).status for n in (29_994, 29_997, 30_003)} == {"unsupported"}


def test_a_record_that_was_read_before_still_counts_against_what_may_be_read():
    numbers = list(range(7000, 7100))
    assert last("7099", numbers).status == "supported"
    huge = [Evidence(UUID(int=n), "/result", [None] * 10_000) for n in range(1, 8)]
    behind_them = Facts([*huge, Evidence(UUID(int=0), "/result", numbers)], TODAY)
    assert [claim.status for claim in check("7001 and 7099", behind_them)] == ["supported", "unsupported"]


def test_values_that_only_compare_as_equal_are_not_taken_for_each_other():
    assert [str(last("$19.9", {"price": Number(each)}).exact) for each in ("19.9", "19.90")] == ["19.9", "19.90"]


@pytest.mark.parametrize("older", ["Friday", "by Friday", "2031-10-17"])
def test_of_two_dates_in_a_record_the_first_wins_even_if_it_has_no_digit(older):
    claim = last("on Friday", {"note": "We ship it Friday", "other": older})
    assert (claim.pointer, claim.exact) == ("/result/note", "Friday")


def test_only_so_much_of_a_text_is_checked():
    assert len(check("742 " * 2 * MOST_CLAIMS, facts(STOCK))) == MOST_CLAIMS
    assert check("x" * (LONGEST_TEXT - 3) + " 742", facts(STOCK)) == []


def test_no_record_is_read_for_a_text_without_claims():
    class Unreadable(list):
        def __iter__(self):
            raise AssertionError

    assert check("Glad to help.", Facts(Unreadable(), TODAY)) == []


PIECES = [
    *"0159.,:-%$/ \n約萬點月\0\ud83d²٣",
    "about ",
    "may ",
    "pm",
    "A7",
    "9" * 39,
    "2031-02-30",
    "0.0",
    "百分之",
    "兆",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)
NUMBERS = st.sampled_from(
    [0, 5, -15, 10**39, 10**90, Number("1e999999"), Number("1e-999999"), Number("-0"), Number("0.5")]
)
VALUES = st.recursive(
    TEXTS | NUMBERS | st.none() | st.booleans(),
    lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner),
    max_leaves=6,
)


@given(TEXTS, st.lists(VALUES, max_size=3))
def test_any_claim_is_a_span_and_any_pointer_resolves(text, values):
    for claim in check(text, facts(*values)):
        assert text[claim.start : claim.end] == claim.text
        dumps(claim.exact)
        for place in (claim, *claim.operands):
            if place.pointer:
                resolve({"result": values[place.record_id.int]}, place.pointer)
