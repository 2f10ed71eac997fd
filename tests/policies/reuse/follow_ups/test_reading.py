from dataclasses import replace
from datetime import date
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.records.calls import Call
from policies.reuse.dialogue import (
    Ambiguous,
    AnsweredByResults,
    AskedCalls,
    Dialogue,
    DialogueResult,
    DialogueTurn,
    OtherTool,
    Presentation,
    SmallTalk,
)
from policies.reuse.follow_ups import read, results_named_by
from policies.reuse.tools import Tool


def counts(results):
    return sorted(result.result["count"] for result in results)


def reuses(reading):
    return isinstance(reading, Presentation | AnsweredByResults | SmallTalk) or (
        isinstance(reading, AskedCalls) and reading.certain
    )


@pytest.mark.parametrize(
    "question", ["幫我條列成兩點", "Now make that a table", "不用再查，翻成日文", "Sum it up in two points"]
)
def test_a_rewording_rests_on_the_last_results(parcels, question):
    reading = read(question, parcels.counted("Hsinchu", 410).dialogue)
    assert isinstance(reading, Presentation)
    assert counts(reading.results) == [410]


def test_a_rewording_follows_conditions_that_were_returned_to(parcels):
    parcels.counted("Hsinchu", 410).said("那基隆呢", "640 件。")
    assert counts(read("做成表格", parcels.dialogue).results) == [640]


def test_an_answer_without_a_tool_can_be_reworded(talk):
    assert read("Shorter, please", talk.said("What is a kiln?", "An oven for pottery.").dialogue) == Presentation(())


@pytest.mark.parametrize("question", ["How do I call them?", "電話幾號", "Which is cheapest?", "Got any others?"])
def test_a_field_or_a_row_is_answered_by_the_result(studios, question):
    assert isinstance(read(question, studios.dialogue), AnsweredByResults)


@pytest.mark.parametrize("question", ["基隆比新竹多幾件？", "What is the difference between the two?"])
def test_a_comparison_of_fetched_results_needs_them_all(parcels, question):
    reading = read(question, parcels.counted("Hsinchu", 410).dialogue)
    assert isinstance(reading, AnsweredByResults)
    assert counts(reading.results) == [410, 640]


def test_thanks_are_small_talk(parcels):
    assert read("謝謝你喔", parcels.dialogue) == SmallTalk()


@pytest.mark.parametrize(
    "question", ["Book Kiln House for me", "Summarise the Bradford ones", "Thanks, and what about glassblowing?"]
)
def test_what_was_not_fetched_is_not_reused(studios, question):
    assert not reuses(read(question, studios.dialogue))


def test_the_assistant_is_not_a_source(talk):
    talk.fetched("get_audit", {"id": "AU-77"}, {"findings": 12}, answer="12 findings. The deadline is 3 August.")
    assert not reuses(read("When is the deadline?", talk.dialogue))


def test_a_pronoun_stands_for_what_the_answer_named(parcels):
    reading = read("What does it mean?", parcels.dialogue)
    assert isinstance(reading, OtherTool)
    assert (reading.value, reading.pointer) == ("Wet Box", "/result/top_complaint")


def test_the_other_one_gets_options_from_the_conversation(parcels):
    reading = read("另外那一個呢", parcels.dialogue)
    assert [option.call.arguments["depot"] for option in reading.options][:2] == ["Hsinchu", "Chiayi"]


def test_a_follow_up_with_nothing_to_follow_is_ambiguous(talk):
    assert read("And the year before?", talk.dialogue) == Ambiguous()


@pytest.mark.parametrize(
    "request_",
    [
        "Write me a haiku",
        "Delete the draft",
        "Who are you?",
        "How about a joke?",
        "Tell me a secret",
        "說個故事",
        "把這個刪掉",
    ],
)
def test_a_request_that_stands_alone_is_never_ambiguous(talk, request_):
    assert not isinstance(read(request_, talk.dialogue), Ambiguous)
    assert not isinstance(read(request_, talk.counted("Keelung", 640).dialogue), Ambiguous)


@pytest.mark.parametrize(
    "question",
    ["Their phone and address?", "What is the glazing price?", "What is the parking price?", "A table for Boston"],
)
def test_a_field_or_a_place_that_the_result_lacks_is_not_reused(studios, question):
    assert not reuses(read(question, studios.dialogue))


@pytest.mark.parametrize("question", ["Got any others?", "Who has the highest rating?"])
def test_a_single_row_has_no_others_and_no_ranking(talk, question):
    talk.fetched("find_studios", {}, [{"name": "Clay Corner", "rating": 4.2}])
    assert not reuses(read(question, talk.dialogue))


@pytest.mark.parametrize("question", ["Thanks", "Yes, and what is the price?"])
def test_a_reply_to_an_offer_may_accept_it(studios, question):
    assert not reuses(read(question, studios.said("Nice.", "Shall I book it?").dialogue))


def test_nothing_is_reused_while_a_request_is_open(studios):
    assert not reuses(read("What is the price?", studios.said("Book it for Friday.", "Clay Corner, then.").dialogue))


@pytest.mark.parametrize(
    "question",
    ["Which is cheapest?", "Show the rest", "Sort them by price", "最便宜的是哪間", "exact total please", "more"],
)
@pytest.mark.parametrize(("arguments", "more"), [({}, {"has_more": True}), ({"limit": 2}, {})])
def test_a_partial_result_answers_nothing_about_the_whole(talk, question, arguments, more):
    rows = [{"name": "Clay Corner", "price": 30}, {"name": "Kiln House", "price": 45}]
    talk.fetched("find_studios", arguments, {"studios": rows, **more})
    assert not reuses(read(question, talk.dialogue))
    assert isinstance(read("Translate that into Japanese", talk.dialogue), Presentation)


def test_a_refresh_needs_no_usual_word(parcels):
    assert read("Someone fixed a few rows a minute ago, is that still right?", parcels.dialogue).refresh


def test_a_result_that_could_not_be_read_answers_nothing(studios):
    dialogue = replace(studios.dialogue, results=[replace(studios.dialogue.results[0], result=None)])
    assert not reuses(read("What is their phone number?", dialogue))


def test_a_question_too_long_to_read_is_not_reused(parcels):
    assert not reuses(read("As a table, please. " * 5000 + "For Chiayi.", parcels.dialogue))


def test_an_abandoned_result_bears_only_on_a_question_that_names_it(parcels):
    dialogue = parcels.counted("Hsinchu", 410).dialogue
    assert counts(results_named_by("基隆為什麼那麼多", dialogue)) == [640]
    assert counts(results_named_by("四月為什麼那麼多", dialogue)) in ([], [410])


KEYS = st.sampled_from(["type", "enum", "items", "anyOf", "description", "date", "city", "max_price", "id", ""])
SCALARS = st.none() | st.booleans() | st.integers() | st.sampled_from(["array", "A-1", "09:00", "true", "", "\ud83d"])
JSON = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3))
WORDS = [
    "all",
    "not",
    "city",
    "A-2",
    "under",
    "9" * 30,
    "0.5",
    "May",
    "3pm",
    "York",
    "price",
    "另一個",
    "\x00",
    "\ud83d",
    "\n",
]
QUESTIONS = st.text(max_size=20) | st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(QUESTIONS, JSON, JSON, JSON, st.booleans())
def test_any_input_is_read_and_no_call_is_a_write(question, properties, arguments, result, writes):
    fetched = DialogueResult(UUID(int=1), 2, Call("tool", arguments), result, writes)
    turns = [DialogueTurn(1, "user", "Go"), DialogueTurn(3, "assistant", question)]
    dialogue = Dialogue(turns, [fetched], {"tool": Tool("tool", "", {"properties": properties})}, date(2026, 6, 10))
    reading = read(question, dialogue)
    assert not (writes and isinstance(reading, AskedCalls) and reading.calls)
    assert all(found is fetched for found in results_named_by(question, dialogue))


def test_a_field_of_an_earlier_result_is_not_answered_by_a_synonym_in_the_last(talk):
    talk.fetched("get_order", {"order": "SO-1"}, {"status": "sent", "total": 2580})
    talk.fetched("check_stock", {"sku": "G-2"}, {"in_stock": 42, "price": 1290})
    assert not reuses(read("What was my total?", talk.dialogue))


def test_the_only_order_needs_no_asking_about(talk):
    talk.fetched("get_order", {"order": "SO-1"}, {"status": "sent", "total": 2580})
    assert not isinstance(read("那張訂單的狀態呢？", talk.dialogue), Ambiguous)
