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


@pytest.mark.parametrize("cue", ["Run it once more.", "麻煩重查", "目前幾度"])
def test_a_cue_is_found_before_and_after_pasted_text(cue):
    assert refresh_wanted(f"{cue}\n{LOG}")
    assert refresh_wanted(f"{LOG}{cue}")


@pytest.mark.parametrize(
    "question", ["don't use the cache", "不要用快取", "别用缓存", "do a fresh query", "Please don't reuse that result"]
)
def test_declining_the_cache_asks_for_a_new_query(question):
    assert refresh_wanted(question) in ("again", "maybe")


@pytest.mark.parametrize(
    "question", ["Explain how a CPU cache works", "Write about the latest fashion", "快取是什麼意思"]
)
def test_a_word_of_a_refresh_request_alone_is_no_plain_request(question):
    assert refresh_wanted(question) != "again"
