from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from policies.reuse.freshness import Moment
from policies.search.passages import first_name_mark, speaker_mark
from policies.search.query import MOST_TERMS, bounded, parse_query, possible_speakers
from policies.search.terms import terms_in

NOW = Moment(datetime(2026, 9, 10, tzinfo=UTC))


def read(query, *speakers):
    return parse_query(bounded(query), speakers, NOW)


def substance(parsed):
    return {term for term, sought in parsed.terms.items() if sought.substance}


def test_a_speaker_and_a_date_are_no_part_of_the_subject():
    parsed = read("What was Ingrid's budget in March 2026?", speaker_mark("Ingrid"))
    assert substance(parsed) == set(terms_in("budget"))
    assert "Ingrid" not in parsed.subject


def test_a_speaker_is_named_in_full_by_first_name_or_in_chinese():
    assert {speaker_mark("ingrid berg"), first_name_mark("Ingrid")} <= possible_speakers("Ask Ingrid Berg").keys()
    assert speaker_mark("陳怡君") in possible_speakers("上次陈怡君說了什麼")


def test_a_common_word_is_not_taken_for_a_first_name():
    assert first_name_mark("Billing") not in possible_speakers("the billing address")


def test_light_words_or_a_name_are_the_subject_when_nothing_else_is():
    assert substance(read("my passport number")) == set(terms_in("passport"))
    assert substance(read("number")) == set(terms_in("number"))
    assert substance(read("Ingrid", speaker_mark("Ingrid"))) == set(terms_in("Ingrid"))


def test_a_question_that_is_all_frame_has_no_subject():
    assert not any(read(text).has_subject for text in ("Good morning!", "Tell me more", "你還記得嗎？"))
    assert read("go").has_subject


def test_a_month_without_its_year_may_be_of_an_earlier_year():
    earlier = datetime(2024, 3, 15, tzinfo=UTC)
    assert any(start <= earlier < end for start, end in read("the trip in March").periods)
    assert not any(start <= earlier < end for start, end in read("the trip in March 2026").periods)


def test_a_long_query_keeps_its_two_ends():
    parsed = read("walrus " + " ".join(f"w{n}x" for n in range(20_000)) + " narwhal")
    assert len(parsed.terms) <= MOST_TERMS
    assert set(terms_in("walrus narwhal")) <= parsed.terms.keys()


@given(st.text(st.characters(exclude_categories=())))
def test_a_query_seeks_only_terms_that_its_own_text_would_be_indexed_under(text):
    assert read(text).terms.keys() <= set(terms_in(bounded(text))) | set(terms_in(text))
