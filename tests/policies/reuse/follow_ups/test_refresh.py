import pytest

from policies.reuse.follow_ups import refresh_wanted


@pytest.mark.parametrize(
    "question",
    [
        "麻煩重查",
        "再帮我查一遍",
        "我剛才改了表單",
        "剛剛又到貨了",
        "Run it once more",
        "We just restocked",
        "Latest figures?",
    ],
)
def test_a_new_query_is_wanted(question):
    assert refresh_wanted(question) == "again"


@pytest.mark.parametrize("question", ["目前幾度", "What's my current balance?", "And now?", "Is the shop still open?"])
def test_the_present_value_is_wanted(question):
    assert refresh_wanted(question) == "now"


@pytest.mark.parametrize(
    "question",
    [
        "OK, now make it a chart",
        "Now, who is cheapest?",
        "What was the name again?",
        "Don't check again, just summarise",
        "My current employer is Acme",
        "That's all for now",
        "Given the current roster, who is on call?",
        "Which teams currently use it?",
        "不必重新查詢",
        "現在幫我翻成英文",
        "你剛剛說改到幾點",
    ],
)
def test_a_cue_word_can_be_no_cue(question):
    assert refresh_wanted(question) is None


def test_quoted_history_holds_no_cue():
    assert refresh_wanted("As a table, please.\n\n> Send me the latest figures") is None


LOG = "12:00:01 INFO worker 7 served the page\n" * 1200


def test_a_long_message_without_a_cue_wants_no_refresh():
    assert refresh_wanted(LOG + "What does this say about the stock?") is None


@pytest.mark.parametrize(
    ("cue", "refresh"), [("Run it once more.", "again"), ("麻煩重查", "again"), ("目前幾度", "now")]
)
def test_a_cue_is_found_in_the_middle_of_a_long_message(cue, refresh):
    assert refresh_wanted(f"{LOG}{cue}\n{LOG}") == refresh


def test_a_cue_may_hide_among_too_many_hints():
    assert refresh_wanted("for now " * 20_000) == "again"
