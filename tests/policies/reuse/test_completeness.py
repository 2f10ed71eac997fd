import pytest

from policies.records.calls import Call
from policies.reuse.completeness import is_partial, is_unfinished, reads_a_clock

ROWS = [{"id": n, "status": "pending"} for n in range(3)]


@pytest.mark.parametrize(
    "value",
    [
        {"status": "Queued"},
        {"data": {"jobState": "IN_PROGRESS"}},
        {"done": False},
        "The job is still running",
        "處理中",
        {"QueryExecution": {"Status": {"State": "RUNNING"}}},
        {"status": {"name": "Transcoding (3/10)"}},
        {"status_code": 202},
        {"progress": "40%"},
        {"is_running": True},
        {"message": "The report is being generated"},
        {"狀態": "審核中"},
        '[{"status": "pending"}]',
        "{'id': 7, 'status': 'pending'}",
        {"content": [{"type": "text", "text": '{"status": "pending"}'}], "isError": False},
    ],
)
def test_unfinished_work_is_noticed(value):
    assert is_unfinished(value)


@pytest.mark.parametrize(
    "value",
    [
        {"status": "done", "progress": 100},
        {"status": "passing"},
        {"orders": ROWS},
        str(ROWS),
        {"pending": 4},
        "4 orders are pending",
        7,
    ],
)
def test_an_answer_about_pending_things_is_finished(value):
    assert not is_unfinished(value)


@pytest.mark.parametrize(
    ("arguments", "value", "partial"),
    [
        ({}, {"items": ROWS, "hasMore": True}, True),
        ({}, {"items": ROWS, "has_more": False, "next_cursor": None, "total": 3}, False),
        ({}, {"items": ROWS, "meta": {"next_cursor": "x"}}, True),
        ({}, {"items": ROWS, "total": 57}, True),
        ({"page": 2}, {"items": ROWS, "has_more": False}, True),
        ({"page": 1}, {"items": ROWS, "has_more": False}, False),
        ({"page": 1}, ROWS, True),
        ({}, {"hits": {"total": {"value": 99}, "hits": ROWS}}, True),
        ({}, {"items": ROWS, "NextContinuationToken": "x"}, True),
        ({}, [{"items": ROWS, "has_more": True}], True),
        ({}, str({"items": ROWS, "has_more": True}), True),
        ({}, str({"items": ROWS, "has_more": False}), False),
        ({}, "Showing 3 of 57 orders", True),
        ({}, {"items": ROWS, "備註": "只列出前 3 筆"}, True),
        ({"url": "/orders?per_page=3"}, ROWS, True),
        ({"query": "{ orders(first: 3) { id } }"}, {"data": {"orders": ROWS}}, True),
        ({"sql": "SELECT * FROM t LIMIT 1"}, ROWS[:1], True),
        ({"limit": 3}, ROWS, True),
        ({"limit": 50}, ROWS, False),
        ({"sql": "SELECT * FROM t LIMIT 3"}, ROWS, True),
        ({"sql": "SELECT TOP 3 * FROM t"}, "a,b,c", True),
        ({"sql": "SELECT * FROM t LIMIT 10"}, ROWS, False),
        ({"sql": "SELECT * FROM t LIMIT 10 OFFSET 10"}, ROWS, True),
    ],
)
def test_a_page_or_a_limit_that_was_reached_is_partial(arguments, value, partial):
    assert is_partial(Call("list_orders", arguments), value) == partial


def test_clocks_are_told_from_other_tools_about_time():
    clocks = [
        "get_current_time",
        "mcp__time__get_current_time",
        "getDate",
        "now",
        "查詢現在時間",
        "get_random_joke",
        "get_todays_date",
        "get_current_time_in_tokyo",
        "get_uptime",
    ]
    others = [
        "get_delivery_date",
        "get_wait_time",
        "get_current_weather",
        "get_timezone",
        "查詢營業時間",
        "get_current_month_sales",
    ]
    assert [name for name in [*clocks, *others] if reads_a_clock(name)] == clocks
