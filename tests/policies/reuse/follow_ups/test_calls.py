import pytest

from policies.reuse.dialogue import AskedCalls
from policies.reuse.follow_ups import read
from policies.reuse.follow_ups.parsing import parse

APRIL = {"month": "2026-04", "depot": "Keelung"}


def complete_calls(question, talk):
    reading = read(question, talk.dialogue)
    return (
        [call.arguments for call in reading.calls] if isinstance(reading, AskedCalls) and not reading.unresolved else []
    )


@pytest.mark.parametrize(
    ("question", "changes"),
    [
        ("那新竹呢？", {"depot": "Hsinchu"}),
        ("嘉义的三月呢", {"depot": "Chiayi", "month": "2026-03"}),
        ("How many of them were lost?", {"state": "Lost"}),
        ("不是基隆，是嘉義", {"depot": "Chiayi"}),
        ("Chiayi, not Hsinchu", {"depot": "Chiayi"}),
        ("And the month before?", {"month": "2026-03"}),
        ("Only the fragile ones", {"fragile": True}),
        ("What about those that are not fragile?", {"fragile": False}),
        ("Only those under 5 kg", {"max_weight": 5}),
        ("Hsinchu, as a table please", {"depot": "Hsinchu"}),
    ],
)
def test_a_change_keeps_the_other_conditions(parcels, question, changes):
    assert complete_calls(question, parcels) == [APRIL | changes]


@pytest.mark.parametrize("question", ["And for all depots?", "不限基隆的話呢"])
def test_a_condition_can_be_lifted(parcels, question):
    assert complete_calls(question, parcels) == [{"month": "2026-04"}]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("新竹 冷凍的", "冷凍"),
        ("Hsinchu, refrigerated only", "refrigerated"),
        ("基隆以外的呢", "基隆"),
        ("還沒送達的呢", "送達"),
    ],
)
def test_words_that_fit_no_argument_are_unresolved(parcels, question, words):
    assert words in " ".join(read(question, parcels.dialogue).unresolved)


def test_a_comparison_asks_first_for_what_is_missing(parcels):
    assert complete_calls("Compare Keelung with Chiayi", parcels) == [APRIL | {"depot": "Chiayi"}, APRIL]


def test_another_id_of_the_same_shape_takes_its_place(talk):
    talk.fetched("get_permit", {"permit": "BP-20417"}, {"status": "approved"})
    assert complete_calls("and bp-20533?", talk) == [{"permit": "BP-20533"}]


def test_a_name_fills_an_argument_that_takes_any_text(studios):
    assert complete_calls("How about in Market Harborough?", studios) == [{"city": "Market Harborough"}]


def test_the_word_before_a_place_tells_origin_from_destination(talk):
    talk.fetched("find_coaches", {"origin": "Bath", "destination": "York"}, [{"fare": 12}])
    assert complete_calls("What about from Exeter?", talk) == [{"origin": "Exeter", "destination": "York"}]


@pytest.mark.parametrize("question", ["Make it half past 4 in the afternoon", "改成下午四點半"])
def test_a_time_of_day_is_written_as_the_argument_was(talk, question):
    talk.fetched("find_courts", {"time": "09:00"}, [{"court": 1}])
    assert complete_calls(question, talk) == [{"time": "16:30"}]


def test_conditions_outlast_a_look_up_with_another_tool(parcels):
    parcels.fetched("search_handbook", {"query": "Wet Box"}, "A parcel that arrived damp.")
    assert complete_calls("那三月呢？", parcels) == [APRIL | {"month": "2026-03"}]


def test_conditions_that_were_returned_to_are_in_force(parcels):
    parcels.counted("Hsinchu", 410).said("Back to Keelung", "640.")
    assert complete_calls("And March?", parcels) == [APRIL | {"month": "2026-03"}]


def test_a_reply_completes_the_change_that_the_assistant_asked_about(parcels):
    parcels.said("What about Chiayi?", "For which month?")
    assert complete_calls("March", parcels) == [{"month": "2026-03", "depot": "Chiayi"}]


def test_a_refresh_never_proposes_a_write(parcels):
    parcels.fetched("delete_parcel", {"id": "P-1"}, "deleted")
    assert complete_calls("Please check again", parcels) == [APRIL]


def drafted(question, talk):
    return parse(question, talk.dialogue).draft.calls[0].arguments


def test_the_glossary_translates_a_choice_without_an_alias(talk):
    talk.tools = [{"name": "get_leave", "parameters": {"properties": {"kind": {"enum": ["annual", "sick"]}}}}]
    assert drafted("那病假呢", talk.fetched("get_leave", {"kind": "annual"}, 4)) == {"kind": "sick"}


def test_digits_in_text_keep_their_leading_zero(talk):
    assert drafted("And 0417?", talk.fetched("get_card", {"last4": "8821"}, 4)) == {"last4": "0417"}


@pytest.mark.parametrize("question", ["結束日改成 6/9", "Make the end date June 9"])
def test_moving_one_end_of_a_range_is_not_offered_as_that_single_day(talk, question):
    talk.fetched("get_firings", {"start_date": "2026-06-01", "end_date": "2026-06-07"}, 4)
    assert complete_calls(question, talk) == []


def test_an_open_range_is_not_offered_as_the_month_itself(talk):
    talk.fetched("get_firings", {"from": "2026-02-01", "before": "2026-03-01"}, 4)
    assert complete_calls("And before May?", talk) == []


def test_the_one_in_the_same_class_is_no_class_number(talk):
    talk.tools = [{"name": "get_roll", "parameters": {"properties": {"class_id": {"description": "班級"}}}}]
    talk.fetched("get_roll", {"class_id": "302", "date": "2026-06-08"}, 31)
    assert {"class_id": "1", "date": "2026-06-09"} not in complete_calls("同一班昨天的", talk)


def test_another_request_that_names_a_choice_is_no_changed_call(talk):
    talk.tools = [{"name": "get_metric", "parameters": {"properties": {"metric": {"enum": ["revenue", "orders"]}}}}]
    assert complete_calls("List the late orders", talk.fetched("get_metric", {"metric": "revenue"}, 900)) == []


def test_going_back_to_an_earlier_value_gives_its_call(parcels):
    assert complete_calls("那基隆呢？", parcels.counted("Hsinchu", 205)) == [APRIL]
