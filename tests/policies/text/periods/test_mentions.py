from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.text.language import fold, words
from policies.text.periods import Period, depends_on_today, find_periods

TODAY = date(2031, 10, 15)  # a Wednesday


def span(text):
    first, _, last = text.partition(" ")
    return Period(date.fromisoformat(first), date.fromisoformat(last or first))


def periods(text, in_force=None):
    return [mention.period for mention in find_periods(fold(text), TODAY, in_force and span(in_force))]


def cases(table):
    return [(phrase, period) for period, phrases in table.items() for phrase in phrases.split("|")]


@pytest.mark.parametrize(
    ("text", "period"),
    cases(
        {
            "2031-10-17": "day after tomorrow|後天|Friday|這禮拜五|the 17th|17號|１０月１７日|Fri, Oct 17",
            "2031-10-20": "Monday next week|next Monday|下週一|下个星期一|20th of this month|十月二十|10/20(一)",
            "2029-02-03": "2029-02-03|2029/2/3|20290203|Feb 3rd, 2029|3 February 2029|118/02/03|民國118年2月3日",
            "2031-09-30": "end of last month|上個月底|the last day of September|九月最後一天",
            "2031-10-06 2031-10-12": "last week|上禮拜|week 41|2031-W41|the second week of October|10月第二週",
            "2031-10-25 2031-10-26": "next weekend|下週末|the last weekend of October",
            "2030-04-01 2030-04-30": "April last year|last April|去年四月|2030.04|Apr '30|119年4月|二〇三〇年四月",
            "2031-08-01 2031-08-31": "August|八月份|上上個月|the month before last|2 months ago",
            "2030-04-01 2030-06-30": "Q2 2030|2030Q2|2Q30|second quarter of last year|去年第二季|去年Q2",
            "2031-01-01 2031-06-30": "H1|first half of this year|今年上半年|1H 2031|Jan to Jun|1到6月|今年前兩季",
            "2029-01-01 2029-12-31": "2029|前年|the year before last|民國118年|29年|CY29|twenty twenty-nine",
            "1980-01-01 1989-12-31": "the 1980s|the eighties|八十年代|20世紀80年代",
            "2031-01-01 2031-10-15": "YTD|year to date|this year so far|今年以來|年初至今|since January",
            "2031-10-09 2031-10-15": "the last 7 days|the past week|最近七天|近一週",
            "2031-10-16 2031-10-18": "the next three days|未來3天",
            "2031-03-04 2031-03-09": "March 4-9|from 4 to 9 March|between March 4 and March 9|3/4~3/9|3月4到9號",
            "2030-11-01 2031-02-28": "Nov to Feb 2031|去年11月到2月",
            "2031-09-11 2031-09-20": "mid-September|9月中旬",
        }
    ),
)
def test_a_phrase_names_its_period(text, period):
    [mention] = find_periods(fold(text), TODAY)
    assert (mention.period, text[mention.start : mention.end]) == (span(period), text)


@pytest.mark.parametrize(
    ("text", "period"),
    cases(
        {
            "2030-02-01 2030-02-28": "前一個月|the month before|previous month|February|上期|往前推一個月",
            "2029-03-01 2029-03-31": "去年同期|same month last year|a year earlier|2029年同期",
            "2030-03-12": "the 12th|12號",
            "2030-03-04 2030-03-10": "the first week",
            "2030-01-01 2030-12-31": "the whole year|全年",
            "2031-09-01 2031-09-30": "last month|上個月",
        }
    ),
)
def test_a_phrase_is_read_against_the_month_in_force(text, period):
    assert periods(text, "2030-03-01 2030-03-31") == [span(period)]


@pytest.mark.parametrize(
    ("text", "period"),
    cases({"2031-12-29": "the day before|前一天", "2031-12-31": "隔天|the next day", "2032-01-02": "Jan 2|Friday"}),
)
def test_a_phrase_is_read_against_the_day_in_force(text, period):
    assert periods(text, "2031-12-30") == [span(period)]


def test_a_weekday_stays_in_the_past_while_past_days_are_spoken_of():
    assert periods("Friday", "2031-10-14") == [span("2031-10-10")]


def test_a_period_in_force_that_is_years_away_lends_no_year():
    assert periods("June", "2011-03-01 2011-03-31") == [span("2031-06-01 2031-06-30")]


def test_the_same_day_next_week_counts_from_the_day_in_force():
    assert periods("same day next week", "2031-10-21") == [span("2031-10-28")]


def test_listed_months_share_their_year():
    assert periods("May and June 2029") == periods("2029年5月跟6月") == periods("2029-05, 2029-06")


def test_compared_months_are_not_a_range():
    assert len(periods("compare March to April")) == 2


NO_PERIODS = (
    "may I ask|fees may vary|order 2029|$2030|PRJ-2031|A2030|v2030.1|10:30|1/2 cup|open 24/7|2029 dollars|2030.99"
    "|the second one|the 2nd floor|I sat down|for 3 nights|every Monday|have a nice weekend|4/5 stars|555-2030"
    "|三點|一天|三個月|預算2030|2030元|查一下月報|日本月報|目前天氣|說明年度預算|3號線|保固25年|每週一"
)


@pytest.mark.parametrize("text", NO_PERIODS.split("|"))
def test_ids_amounts_and_idioms_are_no_periods(text):
    assert periods(text) == []


@pytest.mark.parametrize("text", ["上週一共幾筆", "上週日本的", "上週天氣"])
def test_the_next_word_does_not_make_a_week_a_weekday(text):
    assert periods(text) == [span("2031-10-06 2031-10-12")]


@pytest.mark.parametrize(
    "value", ["today", "this_week", "今天", "last 7 days", "now-1d", "SELECT 1 WHERE d = CURRENT_DATE", "date('now')"]
)
def test_a_relative_argument_depends_on_today(value):
    assert depends_on_today({"filter": [value]})


@pytest.mark.parametrize("value", ["2031-10-15", "July", "Q3 2030", "Tainan", 7, None, "SELECT known FROM t"])
def test_a_fixed_argument_does_not_depend_on_today(value):
    assert not depends_on_today({"filter": value})


@given(st.dates(date(1950, 1, 1), date(2100, 1, 1)), st.sampled_from(["%Y-%m-%d", "%B %d, %Y", "%Y年%m月%d日"]))
def test_any_written_date_is_read_back(day, form):
    assert periods(day.strftime(form)) == [Period(day, day)]


def grammar_words():
    patterns = [
        pattern
        for language in words("periods").values()
        for meanings in language["rules"].values()
        for listed in meanings.values()
        for pattern in listed
    ]
    literals = {item.strip("?").split("|")[0] for item in " ".join(patterns).split() if item[0] not in "<{!&"}
    return sorted(word.replace("_", " ") for word in literals if "=" not in word)


VALUES = ["0", "3", "31", "2030", "9999", "third", "may", "week", "year", "friday", "月", "天", "週", "\0", "\ud83d"]


@given(st.lists(st.sampled_from(VALUES) | st.sampled_from(grammar_words())), st.dates(), st.none() | st.dates())
def test_any_text_on_any_day_gives_ordered_spans_and_periods(pieces, today, start):
    in_force = start and Period(start, start + min(timedelta(days=6), date.max - start))
    mentions = find_periods(fold(" ".join(pieces)), today, in_force)
    edges = [edge for mention in mentions for edge in (mention.start, mention.end)]
    assert edges == sorted(edges)
    assert all(mention.period.start <= mention.period.end for mention in mentions)
