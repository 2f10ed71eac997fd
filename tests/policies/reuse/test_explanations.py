from typing import get_args

import pytest

from policies.records.calls import Call
from policies.reuse.decision import Decision, Reason
from policies.reuse.dialogue import AmbiguityOption
from policies.reuse.explanations import clarifying_question, explain
from policies.text.language import words

BEFORE = Call("count", {"month": "2026-05", "shop": "Daan", "channel": "web"})
AFTER = Call("count", {"month": "2026-05", "shop": "Tamsui", "paid": True})
CHANGED = Decision("requery", "conditions_changed", (AFTER,), previous=BEFORE)


def reasons_in(literal):
    return {literal} if isinstance(literal, str) else {name for each in get_args(literal) for name in reasons_in(each)}


def test_every_language_words_every_reason():
    assert all(set(phrases["reasons"]) == reasons_in(Reason) for phrases in words("explanations").values())


def test_a_change_says_what_is_kept_changed_added_and_dropped():
    expected = "Keeps month, changes shop to Tamsui, adds paid = true, drops channel; no result for that yet."
    assert explain(CHANGED, "and Tamsui?") == expected


@pytest.mark.parametrize(
    ("question", "phrase"),
    [
        ("那淡水店呢？", "改為"),
        ("换成淡水门市", "改为"),
        ("A10417呢", "改為"),
        ("What about 淡水 then?", "changes"),
        ("", "changes"),
    ],
)
def test_the_explanation_follows_the_language_and_script_of_the_question(question, phrase):
    assert phrase in explain(CHANGED, question)


def test_a_clarifying_question_lists_its_options():
    decision = Decision("clarify", "ambiguous", options=(AmbiguityOption("{Daan}"), AmbiguityOption("Tamsui")))
    assert clarifying_question(decision, "the other?") == "Which do you mean: “{Daan}” or “Tamsui”?"
