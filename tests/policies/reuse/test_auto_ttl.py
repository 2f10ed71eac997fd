import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.reuse.auto_ttl import LIFETIMES, RECENT_REPEATS, Repeat, auto_ttl, volatility_of
from policies.reuse.tools import Tool
from policies.text.language import fold, words

LIVE, STATUS, REFERENCE = Tool("read_sensor"), Tool("order_status"), Tool("return_policy")

tools = st.sampled_from([LIVE, STATUS, REFERENCE])
waits = st.floats(0, 3600) | st.floats(0, 1e9)
histories = st.lists(st.builds(Repeat, waits, st.booleans()), max_size=RECENT_REPEATS - 1)


@pytest.mark.parametrize(
    ("name", "description", "volatility"),
    [
        ("boiler", "Temperature and pressure of a boiler.", "live"),
        ("getExchangeRates", "", "live"),
        ("track_order", "Real-time GPS position of the courier.", "live"),
        ("查詢庫存", "", "live"),
        ("tool_7", "查询实时路况", "live"),
        ("get_balance", "Current balance of an account.", "status"),
        ("get_forecast", "Temperature for the next five days.", "status"),
        ("查詢審核進度", "", "status"),
        ("search_policies", "", "reference"),
        ("lookup", "查詢名詞的定義", "reference"),
    ],
)
def test_a_tool_is_classed_by_the_kind_of_data(name, description, volatility):
    assert volatility_of(Tool(name, description)) == volatility


def test_a_tool_that_says_nothing_is_status():
    assert volatility_of(Tool("tool_7")) == "status"


def test_the_end_of_a_name_outweighs_its_subject():
    assert volatility_of(Tool("get_torque_spec")) == "reference"


def test_a_phrase_overrules_its_words():
    assert volatility_of(Tool("get_insurance_policy")) == "status"


@pytest.mark.parametrize("name", ["get_login_history", "search_properties", "search_code", "list_templates"])
def test_one_weak_word_does_not_make_a_reference(name):
    assert volatility_of(Tool(name, name)) == "status"


@given(st.text(st.characters() | st.sampled_from("\x00\ud83d")), st.text())
def test_any_tool_starts_at_the_ttl_of_its_class(name, description):
    tool = Tool(name, description)
    assert auto_ttl(tool, []) == LIFETIMES[volatility_of(tool)].start


def test_ten_unchanged_repeats_double_the_ttl():
    assert auto_ttl(STATUS, [Repeat(600, changed=False)] * 10) == 1200


def test_one_change_within_the_ttl_about_halves_it():
    assert auto_ttl(STATUS, [Repeat(60, changed=True)]) == pytest.approx(300, abs=5)


def test_a_change_after_a_long_wait_says_nothing():
    assert auto_ttl(LIVE, [Repeat(86400, changed=True)]) == 30


def test_one_quiet_night_does_not_outweigh_many_changes():
    assert auto_ttl(LIVE, [Repeat(40000, changed=False), *[Repeat(30, changed=True)] * 5]) < 30


def test_the_ttl_settles_where_one_repeat_in_ten_has_changed():
    repeats = [Repeat(3600, changed=n % 10 == 0) for n in range(RECENT_REPEATS)]
    assert auto_ttl(STATUS, repeats) == pytest.approx(3600, rel=0.25)


def test_only_recent_repeats_count():
    recent = [Repeat(600, changed=False)] * RECENT_REPEATS
    assert auto_ttl(STATUS, [*recent, Repeat(1, changed=True)]) == auto_ttl(STATUS, recent)


@pytest.mark.parametrize("seconds", [-1, math.nan])
def test_a_repeat_with_an_impossible_wait_is_ignored(seconds):
    assert auto_ttl(STATUS, [Repeat(seconds, changed=True)]) == 600


@given(tools, histories)
def test_the_ttl_stays_within_the_bounds_of_its_class(tool, repeats):
    lifetime = LIFETIMES[volatility_of(tool)]
    assert lifetime.shortest <= auto_ttl(tool, repeats) <= lifetime.longest


@given(tools, histories, waits)
def test_a_change_never_lengthens_the_ttl(tool, repeats, seconds):
    assert auto_ttl(tool, [*repeats, Repeat(seconds, changed=True)]) <= auto_ttl(tool, repeats)


@given(tools, histories, waits)
def test_an_unchanged_repeat_never_shortens_the_ttl(tool, repeats, seconds):
    assert auto_ttl(tool, [*repeats, Repeat(seconds, changed=False)]) >= auto_ttl(tool, repeats)


def test_no_term_has_two_weights():
    listed = [
        fold(term)
        for volatilities in words("volatility").values()
        for weights in volatilities.values()
        for terms in weights.values()
        for term in terms.split()
    ]
    assert [term for term, times in Counter(listed).items() if times > 1] == []
