from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from api.story import FIRST_ARGUMENTS, TOOL
from tests.support import Chat, answering, calling, fresh_id, in_seconds, seconds_ago, values, verdict

STOCK = "get_stock", {"sku": "K7"}
REUSE, INVALIDATED = ("reuse", "fresh"), ("requery", "invalidated")


def test_arguments_match_in_any_order_and_as_a_string(chat):
    chat.tool_returns("find", '{"a": 1, "b": {"x": 1, "y": 2}}', "hit")
    assert verdict(chat.about("find", {"b": {"y": 2, "x": 1}, "a": 1})) == REUSE
    assert verdict(chat.about("find", {"b": {"y": 2, "x": 1}, "a": "1"})) == ("requery", "no_result")


def test_a_result_gives_its_age_and_its_end(chat):
    chat.put_source("get_stock", ttl_seconds=100)
    receipt = chat.tool_returns(*STOCK, 4, queried_at="2026-03-10T17:00:00+08:00")
    [result] = chat.about(*STOCK, as_of="2026-03-10T09:00:30Z")["results"]
    assert (result["age_seconds"], result["expires_at"]) == (30, "2026-03-10T09:01:40Z")
    assert receipt["expires_at"] == result["expires_at"]


def test_a_write_ends_its_source_for_everyone_and_no_other_source(chat):
    colleague = chat.other(user_id="colleague")
    colleague.tool_returns(*STOCK, 4, source="inventory")
    chat.tool_returns("get_weather", {}, "sun")
    chat.tool_returns("reserve_stock", {"sku": "K7"}, "ok", source="inventory")
    assert verdict(colleague.about(*STOCK)) == INVALIDATED
    assert verdict(chat.about("get_weather", {})) == REUSE


def test_a_tool_can_name_further_sources_that_it_ends(chat):
    chat.register({"name": "checkout", "source": "orders", "invalidates": ["inventory"]})
    chat.tool_returns(*STOCK, 4, source="inventory")
    assert chat.tool_returns("checkout", {}, "ok")["writes"]
    assert verdict(chat.about(*STOCK)) == INVALIDATED


def test_a_write_with_no_source_also_ends_what_others_share_with_its_conversation(chat):
    chat.put_source("get_stock", share="workspace")
    fetcher = chat.other(user_id="fetcher")
    fetcher.tool_returns(*STOCK, 4)
    chat.tool_returns("delete_item", {}, "ok")
    assert (verdict(chat.about(*STOCK)), verdict(fetcher.about(*STOCK))) == (INVALIDATED, REUSE)


def test_a_read_called_beside_a_write_is_ended_even_if_it_is_posted_later(chat):
    chat.transcript(calling(("w", "update_stock", {}), ("r", *STOCK)))
    chat.transcript(answering("w", "ok"))
    chat.transcript(answering("r", "4"))
    assert verdict(chat.about(*STOCK)) == INVALIDATED


def test_a_slow_write_ends_a_read_that_began_after_it(chat):
    began = seconds_ago(6)
    chat.tool_returns(*STOCK, 4, queried_at=seconds_ago(5))
    chat.tool_returns("update_stock", {}, "ok", queried_at=began)
    assert verdict(chat.about(*STOCK)) == INVALIDATED


def test_in_one_batch_a_write_ends_only_the_reads_before_it(chat):
    calls = [("a", *STOCK), ("b", "update_stock", {}), ("c", "get_price", {})]
    chat.transcript(*(message for call in calls for message in (calling(call), answering(call[0], "ok"))))
    assert (verdict(chat.about(*STOCK)), verdict(chat.about("get_price", {}))) == (INVALIDATED, REUSE)


@pytest.mark.parametrize(
    ("given", "ended"),
    [
        ({"skus": "K7"}, True),
        ({"filter": {"site": 3}}, True),
        ({"filter": {"site": "3"}}, True),
        ({"site": 3}, False),
        ({"skus": ["K7", "Z"]}, False),
    ],
)
def test_an_invalidation_ends_the_calls_that_contain_its_arguments(chat, given, ended):
    arguments = {"skus": ["K7", "M2"], "filter": {"site": 3, "bin": 1}}
    chat.tool_returns("get_stock", arguments, 4)
    chat.invalidate("get_stock", arguments=given)
    assert verdict(chat.about("get_stock", arguments)) == (INVALIDATED if ended else REUSE)


def test_as_of_ignores_a_later_invalidation(chat):
    chat.tool_returns(*STOCK, 4, queried_at=seconds_ago(20))
    before = seconds_ago(10)
    chat.invalidate("get_stock")
    assert verdict(chat.about(*STOCK, as_of=before)) == REUSE


def test_a_reused_call_keeps_the_first_time_once(chat):
    first = chat.tool_returns(*STOCK, "4", queried_at=seconds_ago(200), source="inventory")
    assert verdict(chat.about(*STOCK, tool_call_id="0")) == REUSE
    echo, again = (chat.transcript(calling(("0", *STOCK)), answering("0", "4"))[1] for _ in range(2))
    assert (echo["queried_at"], echo["source"]) == (first["queried_at"], "inventory")
    assert again["queried_at"] == again["occurred_at"]


def test_a_call_that_was_then_told_to_query_has_its_own_time(chat):
    chat.tool_returns(*STOCK, 4, queried_at=seconds_ago(200))
    chat.about(*STOCK, tool_call_id="0")
    chat.about(*STOCK, tool_call_id="0", force_refresh=True)
    receipt = chat.tool_returns(*STOCK, 3, tool_call_id="0")
    assert receipt["queried_at"] == receipt["occurred_at"]


def test_repeating_a_shared_result_does_not_renew_it_or_undo_its_invalidation(chat):
    chat.put_source("get_stock", share="workspace")
    chat.other(user_id="fetcher").tool_returns(*STOCK, 4, queried_at=seconds_ago(250))
    assert chat.about(*STOCK, tool_call_id="c")["results"][0]["shared"]
    chat.tool_returns(*STOCK, 4, tool_call_id="c")
    assert verdict(chat.about(*STOCK, as_of=in_seconds(60))) == ("requery", "expired")
    chat.invalidate("get_stock")
    assert verdict(chat.about(*STOCK)) == INVALIDATED


def test_another_users_failure_is_neither_shared_nor_in_the_way(chat):
    chat.put_source("get_stock", share="workspace")
    chat.other(user_id="a").tool_returns(*STOCK, 4)
    chat.other(user_id="b").tool_returns(*STOCK, "token of b expired", is_error=True)
    assert values(chat.about(*STOCK)["results"]) == [4]


def test_a_keyed_result_is_hidden_without_its_key_even_in_its_own_conversation(chat):
    chat.tool_returns("get_prices", {}, "staff", share_key="staff")
    assert verdict(chat.about("get_prices", {})) == ("requery", "no_result")
    assert chat.context()["tool_results"] == []
    assert values(chat.context(share_key="staff")["tool_results"]) == ["staff"]


def test_a_keyed_decision_does_not_take_anothers_unkeyed_result(chat):
    chat.put_source("get_prices", share="workspace")
    chat.other(user_id="guest").tool_returns("get_prices", {}, "public")
    assert verdict(chat.about("get_prices", {}, share_key="staff")) == ("requery", "no_result")


def test_conditions_are_those_of_the_task(chat):
    chat.register(TOOL)
    chat.other(task_id="a").exchange("台灣呢", TOOL["name"], FIRST_ARGUMENTS, 1)
    chat.other(task_id="b").exchange("六月日本呢", TOOL["name"], {"period": "2026-06", "market": "Japan"}, 2)
    assert chat.ask("那香港呢？", task_id="a")["call"]["arguments"] == {"period": "2026-07", "market": "Hong Kong"}


def test_a_worked_out_call_is_reused_once_it_has_been_run(chat):
    chat.register(TOOL)
    chat.exchange("台灣呢", TOOL["name"], FIRST_ARGUMENTS, 1)
    chat.user_says("那香港呢？")
    call = chat.ask()["call"]
    chat.tool_returns(call["tool"], call["arguments"], 2)
    assert values(chat.ask()["results"]) == [2]


def test_every_decision_is_logged_with_the_records_that_it_gave(chat):
    receipt = chat.tool_returns(*STOCK, 4)
    ids = [chat.about(*STOCK)["id"], chat.ask("Something else?")["id"], chat.context()["decision"]["id"]]
    first = chat.get("/decisions", limit=2)
    logged = first["items"] + chat.get("/decisions", cursor=first["next_cursor"])["items"]
    assert [each["id"] for each in logged] == ids
    assert [each["record_ids"] for each in logged] == [[receipt["id"]], [], [receipt["id"]]]
    assert [each["route"] for each in logged] == ["reuse-decision", "reuse-decision", "context"]
    assert chat.other(user_id=fresh_id()).get("/decisions")["items"] == []


events = st.tuples(
    st.sampled_from(["read", "read", "fail", "write", "ttl"]),
    st.sampled_from("ab"),
    st.sampled_from("xy"),
    st.integers(1, 40),
)


@settings(max_examples=40)
@given(st.lists(events, max_size=10), st.booleans())
def test_the_service_reuses_exactly_what_a_simple_model_would(client, history, shared):
    chat, now, ttl, newest = Chat(client), datetime(2026, 1, 1, tzinfo=UTC), 60, {}
    share = "workspace" if shared else "conversation"
    chat.put_source("s", ttl_seconds=ttl, share=share)
    for number, (event, user, sku, seconds) in enumerate(history):
        now += timedelta(seconds=seconds)
        poster, fields = chat.other(user_id=user), {"source": "s", "queried_at": now.isoformat()}
        if event == "ttl":
            chat.put_source("s", ttl_seconds=(ttl := seconds * 2), share=share)
        elif event == "write":
            poster.tool_returns("update_stock", {}, "ok", **fields)
            newest.clear()
        else:
            poster.tool_returns("get_stock", {"sku": sku}, number, is_error=event == "fail", **fields)
            seen_by = "ab" if shared and event == "read" else user
            newest |= {(each, sku): (now, number if event == "read" else None) for each in seen_by}
        at, value = newest.get(("a", "x"), (now, None))
        live = value is not None and (now - at).total_seconds() < ttl
        decision = chat.other(user_id="a").about("get_stock", {"sku": "x"}, as_of=now.isoformat())
        assert values(decision["results"]) == ([value] if live else [])


def ui_message(*parts):
    return {"role": "assistant", "parts": list(parts)}


def ui_tool(name, arguments, output=None):
    state = {"state": "output-available", "output": output} if output else {"state": "input-available"}
    return {"type": f"tool-{name}", "toolCallId": name, "input": arguments, **state}


def test_reuse_that_was_worked_out_from_a_question_does_not_renew_itself(chat):
    chat.user_says("Stock of K7?")
    first = chat.tool_returns(*STOCK, 4, queried_at=seconds_ago(200))
    chat.assistant_says("Four.")
    assert chat.ask("Stock of K7?", tool_call_id="c")["decision"] == "reuse"
    assert chat.tool_returns(*STOCK, 4, tool_call_id="c")["queried_at"] == first["queried_at"]


def test_a_message_that_holds_its_result_and_its_answer_has_answered(chat):
    answer = ui_message(ui_tool(*STOCK, "4"), {"type": "text", "text": "Four."})
    chat.transcript({"role": "user", "content": "Check again"}, answer)
    assert chat.about(*STOCK, question="Check again")["reason"] == "refresh_requested"


def test_a_message_that_grows_under_one_id_loses_no_result(chat):
    grown = ui_message(ui_tool("get_price", {}, "9"), ui_tool(*STOCK, "4"), {"type": "text", "text": "Done."})
    for message in ui_message(ui_tool("get_price", {})), grown, grown:
        chat.transcript(message, message_ids=["m"])
    assert [each.get("result") for each in chat.records()] == [None, "9", "4", None]
    assert verdict(chat.about(*STOCK)) == REUSE


@pytest.mark.parametrize(
    "messages",
    [
        [calling(("c", "cancel_order", {}))],
        [
            calling(("c", "run_sql", {"sql": "DELETE FROM a"}), ("c", "run_sql", {"sql": "DELETE FROM b"})),
            answering("c", "1"),
        ],
        [
            {"type": "shell_call", "call_id": "c", "action": {"commands": ["make"]}},
            {"type": "shell_call_output", "call_id": "c", "output": []},
        ],
        [{"type": "mcp_call", "id": "c", "name": "cancel_order", "arguments": "{}", "output": "ok", "error": None}],
        [{"role": "assistant", "content": [{"type": "mcp_tool_use", "id": "c", "name": "cancel_order", "input": {}}]}],
    ],
)
def test_a_write_ends_earlier_reads_however_it_shows_in_the_transcript(chat, messages):
    chat.tool_returns(*STOCK, 4)
    chat.transcript(*messages)
    assert verdict(chat.about(*STOCK)) == INVALIDATED


@pytest.mark.parametrize(("fields", "reason"), [({}, "failed_before"), ({"is_error": False}, "fresh")])
def test_a_result_that_reads_as_an_error_has_failed_unless_it_is_said_not_to(chat, fields, reason):
    chat.tool_returns(*STOCK, {"error": "timeout"}, **fields)
    assert chat.about(*STOCK)["reason"] == reason


def test_a_tool_that_is_later_declared_a_writer_is_neither_reused_nor_proposed(chat):
    chat.exchange("Points for July 2026?", "points", {"month": "2026-07"}, 5)
    chat.register({"name": "points", "read_only": False})
    for decision in chat.ask("Points for July 2026?"), chat.ask("And June?"):
        assert (decision["decision"], decision["call"]) == ("requery", None)


@pytest.mark.parametrize("arguments", [{"id": 7.0}, {"pad": list(range(500)), "id": 7}])
def test_an_invalidation_finds_a_number_however_it_is_spelled_or_buried(chat, arguments):
    chat.tool_returns("get_stock", arguments, 4)
    chat.invalidate("get_stock", arguments={"id": 7})
    assert verdict(chat.about("get_stock", arguments)) == INVALIDATED


def test_what_another_conversation_read_while_a_write_ran_is_not_reused(chat):
    began, other = seconds_ago(20), chat.other(conversation_id="other")
    other.tool_returns("get_stock", {"sku": 1}, 5, source="stock", queried_at=seconds_ago(10))
    chat.tool_returns("reserve_stock", {"sku": 1}, "ok", source="stock", queried_at=began)
    chat.tool_returns("get_stock", {"sku": 1}, 4, source="stock", queried_at=seconds_ago(5))
    assert verdict(other.about("get_stock", {"sku": 1})) == ("requery", "invalidated")
    assert verdict(chat.about("get_stock", {"sku": 1})) == ("reuse", "fresh")
