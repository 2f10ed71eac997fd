from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.text.language import fold
from policies.text.periods import Period, find_periods, period_slots

TODAY = date(2031, 10, 15)


def slots(arguments, required=(), **properties):
    return period_slots(arguments, {"properties": properties, "required": list(required)}, TODAY)


def written(arguments, phrase, **properties):
    [slot] = slots(arguments, **properties)
    [mention] = find_periods(fold(phrase), TODAY, slot.period)
    return slot.write(mention.period)


@pytest.mark.parametrize(
    ("name", "value", "phrase", "expected"),
    [
        ("day", "2031-07-20", "March 4", "2031-03-04"),
        ("on", "2031/7/20", "March 4", "2031/3/4"),
        ("date", "20/07/2031", "March 4", "04/03/2031"),
        ("date", 20310720, "March 4", 20310304),
        ("at", "2031-07-20T09:30:00+08:00", "March 4", "2031-03-04T09:30:00+08:00"),
        ("date", "Jul 20, 2031", "March 4", "Mar 4, 2031"),
        ("date", "120/07/20", "March 4", "120/03/04"),
        ("period", "2031-07", "March", "2031-03"),
        ("period", "民國120年7月", "去年3月", "民國119年3月"),
        ("month", "July", "March", "March"),
        ("month", "jul", "March", "mar"),
        ("month", 7, "March", 3),
        ("month", "07", "March", "03"),
        ("quarter", "2031-Q3", "上一季", "2031-Q2"),
        ("week", "2031-W12", "week 1", "2031-W01"),
        ("year", 2031, "last year", 2030),
        ("fiscalYear", "2031", "last year", "2030"),
        ("年度", 120, "去年", 119),
        ("date", "today", "tomorrow", "tomorrow"),
        ("date", "today", "March 4", "2031-03-04"),
        ("date", "today", "Saturday", "2031-10-18"),
        ("range", "THIS_WEEK", "last month", "LAST_MONTH"),
        ("day", "Monday", "Thursday", "Thursday"),
        ("range", "2031-07-01..2031-07-31", "March", "2031-03-01..2031-03-31"),
        ("between", ["2031-07-01", "2031-07-31"], "March", ["2031-03-01", "2031-03-31"]),
        ("filter", {"shop": 1, "month": "2031-07"}, "March", {"shop": 1, "month": "2031-03"}),
    ],
)
def test_one_field_keeps_its_format_and_type(name, value, phrase, expected):
    assert written({name: value}, phrase) == {name: expected}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"start_date": "2031-07-01", "end_date": "2031-07-09"}, ["2031-01-01", "2031-03-31"]),
        ({"dateFrom": "20310701", "dateTo": "20310709"}, ["20310101", "20310331"]),
        ({"開始日期": "2031-07-01", "結束日期": "2031-07-09"}, ["2031-01-01", "2031-03-31"]),
        ({"start_month": "2031-07", "end_month": "2031-08"}, ["2031-01", "2031-03"]),
        ({"from": "2031-07-01 00:00", "to": "2031-07-09 23:59"}, ["2031-01-01 00:00", "2031-03-31 23:59"]),
        ({"gte": "2031-07-01T00:00Z", "lt": "2031-08-01T00:00Z"}, ["2031-01-01T00:00Z", "2031-04-01T00:00Z"]),
        ({"year": 2030, "quarter": "Q4"}, [2031, "Q1"]),
    ],
)
def test_several_fields_are_written_together(arguments, expected):
    assert written(arguments, "Q1 2031") == dict(zip(arguments, expected, strict=True))


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ({"date": "2031-07-20"}, "March"),
        ({"month": "2031-07"}, "yesterday"),
        ({"month": 7}, "March 2029"),
        ({"month": "2031-07"}, "all of last year"),
        ({"start_month": "2031-07", "end_month": "2031-08"}, "last week"),
        ({"start": "2031-06-30T16:00:00Z", "end": "2031-07-31T15:59:59Z"}, "March"),
    ],
)
def test_a_period_that_a_slot_cannot_express_is_refused(arguments, phrase):
    assert written(arguments, phrase) is None


def test_a_year_alone_is_the_whole_year_where_the_field_takes_one():
    assert written({"p": "2031-07"}, "去年", p={"description": "YYYY-MM, or YYYY for a year"}) == {"p": "2030"}


def test_a_year_alone_keeps_the_month_elsewhere():
    assert written({"p": "2031-07"}, "去年") == {"p": "2030-07"}
    assert written({"year": 2031, "month": 7}, "去年") == {"year": 2030, "month": 7}


def test_a_whole_year_removes_the_month_unless_it_is_required():
    assert written({"year": 2031, "month": 7}, "去年全年") == {"year": 2030, "month": None}
    assert written({"year": 2031, "month": 7}, "去年全年", required=["month"]) is None


@pytest.mark.parametrize(
    ("schema", "phrase", "expected"),
    [
        ({"type": "string", "format": "date"}, "yesterday", "2031-10-14"),
        ({"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]}, "yesterday", "2031-10-14"),
        ({"description": "As DD/MM/YYYY."}, "March 4", "04/03/2031"),
        ({"description": "A quarter, such as 2024-Q1"}, "Q3", "2031-Q3"),
        ({"type": "integer", "description": "YYYYMM"}, "March", 203103),
        ({"enum": ["all_time", "last_week", "last_month"]}, "上個月", "last_month"),
    ],
)
def test_an_unset_field_follows_its_schema(schema, phrase, expected):
    assert written({}, phrase, period=schema) == {"period": expected}


def test_an_unset_month_joins_the_year_in_force():
    assert written({"year": 2030}, "March", month={"type": "integer"}) == {"year": 2030, "month": 3}


def test_an_unset_end_is_written_like_the_start():
    expected = {"since": "2031-03-01T00:00:00Z", "until": "2031-03-31T23:59:59Z"}
    assert written({"since": "2031-07-01T00:00:00Z"}, "March", until={"type": "string"}) == expected


@pytest.mark.parametrize("names", [("departure_date", "return_date"), ("check_in", "check_out"), ("pickup", "dropoff")])
def test_two_separate_dates_are_two_slots(names):
    assert [slot.names for slot in slots(dict.fromkeys(names, "2031-11-02"))] == [names[:1], names[1:]]


def test_other_arguments_are_no_slots():
    arguments = {"pr": 2031, "term": "120-1", "guest": "May", "days": 3, "order_id": "2031-07", "from": "A", "to": "B"}
    assert slots(arguments, start_time={"type": "string"}, group={"enum": ["day", "month"]}) == []


@given(st.dates(date(1990, 1, 1), date(2090, 1, 1)), st.sampled_from(["2031-07-20", "20 July 2031", "2031年7月20日"]))
def test_what_is_written_is_read_back(day, value):
    [slot] = slots({"date": value})
    assert slots(slot.write(Period(day, day)))[0].period == Period(day, day)


KEYS = st.sampled_from(["start", "end", "year", "month", "day", "week", "date", "enum", "type", "anyOf", "properties"])
ODD = st.recursive(
    st.sampled_from([None, True, 0, 13, 53, 2031, "", "2031-07", "2031-02-30", "today", "Q1", "a..b", "\ud83d"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(st.dictionaries(KEYS, ODD), st.dictionaries(KEYS, ODD), st.dates())
def test_any_slot_writes_only_its_own_arguments(arguments, properties, day):
    for slot in period_slots(arguments, {"properties": properties}, TODAY):
        assert set(slot.write(Period(day, day)) or ()) <= set(slot.names)
