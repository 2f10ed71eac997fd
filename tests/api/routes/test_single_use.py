"""Results that are live, and still must not stand in for a call or live longer."""

import json

import pytest

from tests.support import answering, calling, in_seconds, prompt_text, seconds_ago, verdict

STOCK = ("get_stock", {"sku": "K7"})


def test_a_tool_with_no_sign_either_way_runs_until_it_is_declared(chat):
    chat.tool_returns("weather", {}, "rain")
    decision = chat.about("weather", {})
    assert verdict(decision) == ("requery", "undeclared")
    assert "read_only" in decision["explanation"]
    assert verdict(chat.about("weather", {}, assume_read_only=True)) == ("reuse", "fresh")
    assert verdict(chat.about("send_mail", {}, assume_read_only=True)) == ("requery", "writes")
    chat.register({"name": "weather", "read_only": True})
    assert verdict(chat.about("weather", {})) == ("reuse", "fresh")


def test_such_a_tools_result_is_reworded_and_expires_as_a_reads_is(chat):
    chat.tool_returns(*STOCK, 41)
    chat.exchange("How many tickets?", "google_sheets", {"market": "Taiwan"}, {"batch": "zq81x"})
    assert verdict(chat.ask("Put that in three bullet points")) == ("reuse", "presentation")
    assert verdict(chat.about(*STOCK)) == ("reuse", "fresh")
    assert "zq81x" not in prompt_text(chat.context("Put that in three bullet points", as_of=in_seconds(301)))


@pytest.mark.parametrize(
    ("tool", "result", "reason"),
    [
        ("get_job", {"job": {"state": "IN_PROGRESS"}}, "unfinished"),
        ("get_stock", "Request timed out", "unfinished"),
        ("get_stock", {"status_code": 503}, "unfinished"),
        ("get_current_time", "12:00", "clock"),
    ],
)
def test_unfinished_work_and_clocks_are_asked_again(chat, tool, result, reason):
    chat.exchange("Is it ready?", tool, {}, result)
    assert verdict(chat.about(tool, {})) == ("requery", reason)
    assert chat.ask("Is it ready?")["decision"] == "requery"


def test_the_report_of_a_failed_build_is_an_answer(chat):
    chat.tool_returns("get_build", {}, {"status": "failed", "job": "lint", "author": "mei", "seconds": 40})
    assert verdict(chat.about("get_build", {})) == ("reuse", "fresh")


def test_a_reused_result_that_is_posted_back_without_a_call_id_keeps_its_age(chat):
    first = chat.tool_returns(*STOCK, {"left": 41, "note": None}, queried_at=seconds_ago(280))
    for copy in json.dumps({"note": None, "left": 41}), "{'left': 41.0, 'note': None}":
        assert verdict(chat.about(*STOCK)) == ("reuse", "fresh")
        _, posted = chat.transcript(calling(("a", *STOCK)), answering("a", copy))
        assert posted["queried_at"] == first["queried_at"]
    assert verdict(chat.about(*STOCK, as_of=in_seconds(60))) == ("requery", "expired")
    assert chat.records()[-1]["reused_from"] == first["id"]


def test_a_result_that_was_really_fetched_is_new(chat):
    first = chat.tool_returns(*STOCK, 41, queried_at=seconds_ago(280))
    chat.about(*STOCK)
    changed = chat.tool_returns(*STOCK, 40)
    chat.about(*STOCK)
    chat.about(*STOCK, force_refresh=True)
    assert first["queried_at"] < changed["queried_at"] < chat.tool_returns(*STOCK, 40)["queried_at"]


@pytest.mark.parametrize("tool", ["read_record", "search_memory"])
def test_a_result_of_factlayers_own_tools_revives_nothing(chat, tool):
    chat.tool_returns(*STOCK, "batch zq81x: 7319 left", queried_at=seconds_ago(400))
    hits = {"hits": chat.search("zq81x")} if tool == "search_memory" else chat.records()[0]
    assert "zq81x" in json.dumps(hits)
    chat.exchange("Which batch was it?", tool, {"query": "batch"}, json.dumps(hits))

    assert chat.about(tool, {"query": "batch"})["decision"] == "requery"
    assert "zq81x" not in prompt_text(chat.context("Which batch is left?"))
    assert not any(claim["fresh"] for claim in chat.post("/grounding", text="7319 are left.")["claims"])


def test_the_log_keeps_a_results_age_and_ttl_as_they_were(chat):
    result = chat.tool_returns(*STOCK, 41, queried_at=seconds_ago(100))
    chat.about(*STOCK)
    chat.put_source("get_stock", ttl_seconds=60)
    chat.invalidate("get_stock")
    chat.about(*STOCK)

    [reused], [stale] = (each["results"] for each in chat.get("/decisions")["items"])

    assert (reused["id"], reused["use"], reused["ttl_seconds"]) == (result["id"], "reused", 300)
    assert 100 <= reused["age_seconds"] < 200
    assert reused["invalidated_at"] is None
    assert (stale["use"], stale["standing"], stale["ttl_seconds"]) == ("stale", "invalidated", 60)
    assert stale["invalidated_at"] > stale["expires_at"]


def test_reading_a_live_record_again_leaves_its_value_fresh(chat):
    result = chat.tool_returns(*STOCK, {"left": 7319})
    chat.exchange("How many?", "read_record", {"record_id": result["id"]}, {"left": 7319})
    [claim] = chat.post("/grounding", text="7319 are left.")["claims"]
    assert (claim["record_id"], claim["fresh"]) == (result["id"], True)
