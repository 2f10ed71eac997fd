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
    ],
)
def test_unfinished_work_is_noticed(value):
    assert is_unfinished(value)


@pytest.mark.parametrize("value", [{"status": "done"}, {"orders": ROWS}, {"pending": 4}, "4 orders are pending", 7])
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
    clocks = ["get_current_time", "mcp__time__get_current_time", "getDate", "now", "查詢現在時間", "get_random_joke"]
    others = ["get_delivery_date", "get_wait_time", "get_current_weather", "get_timezone", "查詢營業時間"]
    assert [name for name in [*clocks, *others] if reads_a_clock(name)] == clocks
