from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from policies.records.calls import Call
from policies.reuse.decision import ReuseCriteria, decide_call, decide_question
from policies.reuse.dialogue import AnsweredByResults, AskedCalls, DialogueResult, Presentation, SmallTalk
from policies.reuse.freshness import Moment, why_unusable
from policies.reuse.window import Question
from tests.policies.builders import MOMENT, STOCK, candidate, turn

OTHER = Call("get_stock", {"sku": "M2"})
ASKED_NOW = ReuseCriteria(Question("?"), MOMENT)

candidates = st.lists(
    st.builds(
        candidate,
        call=st.sampled_from([STOCK, OTHER]),
        age=st.integers(0, 40),
        seq=st.integers(1, 9),
        ttl=st.sampled_from([0, 10, 30]),
        now_within=st.sampled_from([0, 20]),
        failed=st.sampled_from([False, False, False, True]),
        invalidated=st.sampled_from([False, False, False, True]),
    ),
    max_size=4,
)
refreshes = st.sampled_from([None, None, "again", "now"])
demands = st.builds(
    ReuseCriteria, st.just(Question("?")), st.just(MOMENT), max_age_seconds=st.none() | st.integers(0, 40)
)


def fetched(call, writes=False):
    return DialogueResult(candidate().id, 1, call, None, writes)


readings = st.sampled_from(
    [Presentation((fetched(STOCK),)), AnsweredByResults((fetched(STOCK), fetched(OTHER)))]
) | st.builds(AskedCalls, st.just((STOCK,)), refresh=refreshes, certain=st.booleans())


def about_stock(found, criteria=ASKED_NOW, refresh=None):
    return decide_call(STOCK, found, criteria, effect="reads", refresh=refresh)


@given(candidates, demands, refreshes, readings)
def test_what_is_expired_invalidated_failed_or_outdone_is_never_reused(found, criteria, refresh, reading):
    for decision in about_stock(found, criteria, refresh), decide_question(reading, found, criteria, {}):
        assert bool(decision.results) == (decision.action == "reuse")
        for result in decision.results:
            age = (MOMENT.now - result.queried_at).total_seconds()
            assert not result.failed
            assert not result.invalidated
            assert age < result.source.ttl_seconds
            assert criteria.max_age_seconds is None or age < criteria.max_age_seconds
            assert result.queried_at == max(each.queried_at for each in found if each.call == result.call)


@given(candidates, readings)
def test_a_forced_refresh_and_a_write_never_reuse(found, reading):
    forced = replace(ASKED_NOW, force_refresh=True)
    assert (
        about_stock(found, forced).reason == decide_question(reading, found, forced, {}).reason == "refresh_requested"
    )
    assert decide_call(STOCK, found, ASKED_NOW, effect="writes", refresh=None).reason == "writes"


def test_a_result_lives_until_just_before_its_ttl():
    assert [about_stock([candidate(age=age, ttl=60)]).reason for age in (59, 60)] == ["fresh", "expired"]


def test_a_ttl_of_zero_never_reuses_even_from_a_clock_that_runs_ahead():
    assert about_stock([candidate(age=-2, ttl=0)]).reason == "expired"


def test_after_a_failure_the_last_good_result_is_stale():
    good = candidate(age=20)
    decision = about_stock([good, candidate(age=5, failed=True)])
    assert (decision.reason, decision.stale) == ("failed_before", (good,))


def test_now_is_answered_by_a_young_result_but_again_is_not():
    young = [candidate(age=5, now_within=10)]
    assert about_stock(young, refresh="now").reason == "fresh"
    assert about_stock(young, refresh="again").reason == "refresh_requested"
    assert about_stock([candidate(age=15, now_within=10)], refresh="now").reason == "refresh_requested"


def test_within_one_batch_only_a_later_record_satisfies_a_refresh():
    criteria = ReuseCriteria(Question("again", turn(5, "user", "again")), MOMENT)
    assert [about_stock([candidate(seq=seq)], criteria, "again").action for seq in (4, 6)] == ["requery", "reuse"]


def test_a_result_for_today_ends_at_local_midnight():
    sales = candidate(Call("sales", {"day": "today"}), ttl=86400)._replace(
        queried_at=datetime(2026, 3, 10, 15, 50, tzinfo=UTC)
    )
    later = datetime(2026, 3, 10, 16, 10, tzinfo=UTC)
    assert why_unusable(sales, Moment(later, ZoneInfo("Asia/Taipei"))) == "expired"
    assert why_unusable(sales, Moment(later)) is None


def test_only_the_missing_results_are_fetched_again():
    reading = AnsweredByResults((fetched(STOCK), fetched(OTHER)))
    decision = decide_question(reading, [candidate(), candidate(OTHER, age=999)], ASKED_NOW, {})
    assert (decision.reason, decision.calls) == ("expired", (OTHER,))


def test_a_write_may_be_quoted_but_is_never_proposed():
    booking = Call("book", {})
    reading = AnsweredByResults((fetched(booking, writes=True),))
    assert decide_question(reading, [candidate(booking, writes=True)], ASKED_NOW, {}).action == "reuse"
    expired = decide_question(reading, [candidate(booking, age=999, writes=True)], ASKED_NOW, {})
    assert (expired.action, expired.calls) == ("requery", ())


def test_a_call_that_is_incomplete_or_unsure_is_not_reused():
    for reading in AskedCalls((STOCK,), OTHER, ("by the sea",), certain=True), AskedCalls((STOCK,), certain=False):
        assert decide_question(reading, [candidate()], ASKED_NOW, {}).action == "requery"


def test_a_forced_refresh_overrides_small_talk():
    assert decide_question(SmallTalk(), [], replace(ASKED_NOW, force_refresh=True), {}).action == "requery"


def test_a_doubtful_refresh_is_not_given_as_the_reason_for_a_first_call():
    assert about_stock([], refresh="maybe").reason == "no_result"
    assert about_stock([candidate()], refresh="maybe").reason == "refresh_requested"
