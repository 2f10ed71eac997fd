import pytest

from policies.reuse.follow_ups.sketch import sketch_of
from policies.reuse.follow_ups.vetoes import veto


def vetoed(kind, question, talk):
    return veto(kind, sketch_of(question, talk.dialogue))


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("What is their rating?", None),
        ("Is that so?", "asks_for_nothing_held"),
        ("Their phone and address?", "asks_for_a_missing_field"),
        ("What is the glazing price?", "narrows_a_field"),
        ("What is the parking price?", "joins_two_fields"),
        ("What is the evening price?", "narrows_a_field"),
        ("What is the price of 7714?", "names_what_was_not_fetched"),
        ("What does the rating mean?", "asks_for_more_than_a_field"),
    ],
)
def test_an_answer_needs_the_very_field(studios, question, name):
    assert vetoed("answered", question, studios) == name


def test_a_rewording_may_not_change_a_condition(parcels):
    assert vetoed("presentation", "嘉義的做成表格", parcels) == "changes_a_condition"


def test_a_rewording_may_not_name_another_place(studios):
    assert vetoed("presentation", "A table for Boston", studios) == "names_a_value"


@pytest.mark.parametrize("question", ["A table for last March", "A table for A1", "A table for Tokyo"])
def test_a_rewording_may_not_name_what_a_free_form_call_did_not_fetch(talk, question):
    talk.fetched("run_report", "sales by product", [{"product": "A10", "sales": 4}])
    assert vetoed("presentation", question, talk) == "names_what_was_not_fetched"


def test_a_single_row_has_no_others(talk):
    talk.fetched("find_studios", {}, [{"name": "Clay Corner", "price": 30}])
    assert vetoed("answered", "Any other prices?", talk) == "needs_more_rows"


def test_a_single_row_cannot_be_ranked(talk):
    talk.fetched("get_studio", {}, {"name": "Clay Corner", "rating": 4.2})
    assert vetoed("answered", "Who has the highest rating?", talk) == "needs_more_rows"


def test_a_figure_may_be_asked_for_by_the_name_that_the_assistant_gave_it(talk):
    talk.fetched("get_firing", {}, {"cone": 6}, "How did it go?", "錐號 6。")
    assert vetoed("answered", "錐號多少", talk) is None


def test_a_yes_to_an_offer_is_not_answered_by_results(studios):
    studios.said("Nice.", "Shall I book it?")
    assert vetoed("answered", "Yes, and what is the price?", studios) == "accepts_an_offer"


def test_thanks_after_a_question_may_be_its_answer(studios):
    studios.said("Nice.", "Shall I book it?")
    assert vetoed("small_talk", "Thanks", studios) == "may_answer_the_assistant"


def test_nothing_is_reused_while_a_request_is_open(studios):
    studios.said("Book it for Friday.", "Clay Corner on Friday, then.")
    assert vetoed("answered", "What is the price?", studios) == "completes_a_request"


def test_an_older_result_does_not_answer_for_a_newer_one(studios):
    studios.fetched("find_cafes", {}, [{"title": "Bean There", "address": "1 Mill St", "wifi": True}])
    assert vetoed("answered", "What is the price?", studios) == "asks_of_an_older_result"
