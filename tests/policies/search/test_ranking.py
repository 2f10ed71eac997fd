from collections import Counter
from datetime import UTC, datetime, timedelta
from uuid import UUID

from policies.records.record import Turn
from policies.reuse.freshness import Moment
from policies.search.passages import passages_of, speaker_mark
from policies.search.query import parse_query
from policies.search.ranking import Frequencies, Match, rank

NOW = datetime(2026, 9, 10, tzinfo=UTC)


def turn(text, chat=0, name=None, days_ago=0, closeness=None):
    [passage] = passages_of(Turn("user", text, name))
    at = NOW - timedelta(days=days_ago)
    return Match(UUID(int=chat), 0, UUID(int=0), "turn", at, *passage.span, passage.length, passage.counts, closeness)


def order(query, *turns, speakers=()):
    """The positions of the hits among the turns."""
    matches = [each._replace(seq=n, record_id=UUID(int=n)) for n, each in enumerate(turns)]
    frequencies = Frequencies(len(turns), 5, Counter(term for each in turns for term in each.counts))
    parsed = parse_query(query, list(map(speaker_mark, speakers)), Moment(NOW))
    return [each.match.seq for each in rank(matches, parsed, frequencies)]


def test_the_answer_to_a_matching_question_is_a_hit_and_other_neighbours_are_not():
    turns = turn("Lovely weather."), turn("Which harbour do you sail from?"), turn("Keelung, mostly.")
    assert set(order("harbour", *turns)) == {1, 2}


def test_the_named_speaker_comes_first():
    turns = turn("I play the oboe.", 1, "Ingrid"), turn("I play the oboe.", 2, "Tomas")
    assert order("Does Ingrid play the oboe?", *turns, speakers=["Ingrid"])[0] == 0


def test_the_named_month_comes_first():
    turns = turn("The budget was cut.", 1, days_ago=60), turn("The budget was cut.", 2)
    assert order("the budget in July 2026", *turns)[0] == 0


def test_of_equals_the_newest_comes_first():
    assert order("budget", turn("The budget was cut.", 1), turn("The budget was cut.", 2, days_ago=1)) == [0, 1]


def test_asked_when_a_turn_that_says_when_comes_first():
    turns = turn("We moved house yesterday.", 1), turn("We moved house happily.", 2)
    assert order("When did we move house?", *turns)[0] == 0


def test_a_shared_light_word_makes_nothing_relevant():
    assert order("What is my passport number?", turn("My phone number is 5550142.", closeness=0.55)) == []
    assert order("我的護照號碼是多少？", turn("我的電話號碼是 5550142")) == []


def test_a_light_word_is_found_when_it_is_all_that_is_asked():
    assert order("What's my name?", turn("My name is Ingrid.")) == order("我叫什麼名字？", turn("我叫怡君")) == [0]


def test_characters_of_other_words_make_nothing_relevant():
    assert order("機票", turn("手機沒電了，股票也跌了")) == []


def test_a_word_of_one_character_is_found():
    assert order("我的貓叫什麼名字？", turn("我養了一隻貓，牠是阿福")) == [0]


def test_meaning_alone_makes_a_hit_only_when_it_is_close():
    assert order("automobile", turn("My car broke down.", closeness=0.55)) == [0]
    assert order("automobile", turn("My kettle broke down.", closeness=0.2)) == []


def test_a_passage_without_an_embedding_competes_on_its_words():
    turns = turn("Rate limit 指每分鐘的請求上限。", 1), turn("The exchange rate fell.", 2, closeness=0.35)
    assert order("rate limit", *turns)[0] == 0


def test_of_long_passages_the_one_with_the_querys_words_beats_one_on_the_same_topic():
    filler = " ".join(f"w{n}x" for n in range(150))
    turns = (
        turn(f"The harbour opened. {filler}", 1, closeness=0.75),
        turn(f"Keelung harbour. {filler}", 2, closeness=0.5),
    )
    assert order("Keelung harbour", *turns)[0] == 1


def test_a_long_passage_in_another_language_is_ranked_by_its_meaning():
    policy = turn("商品可在三十天內退貨並全額退款，運費由本公司負擔。" * 10, 1, closeness=0.6)
    assert order("refund policy", turn("The shop is closed.", 2, closeness=0.3), policy)[0] == 1
