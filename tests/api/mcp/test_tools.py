import json

import pytest

from api.mcp.replies import MAX_TOKENS
from policies.context.tokens import count
from tests.api.mcp.talking import Tools, calling, post
from tests.support import fresh_id, ok, seconds_ago, values, verdict

JULY = {"month": "2026-07"}
ABOUT_JULY = {"tool_name": "count_tickets", "tool_arguments": json.dumps(JULY)}


def test_the_context_is_the_routes_text_prompt(chat, tools):
    chat.exchange("How many tickets in July?", "count_tickets", JULY, 328, "About 330.")
    text = tools.text("get_context", question="Make that a table")
    assert text == chat.context("Make that a table", format="text")["prompt"]["text"]
    assert "returned:\n328" in text


@pytest.mark.parametrize("arguments", [JULY, json.dumps(JULY)])
def test_a_call_is_reused_whether_its_arguments_are_an_object_or_a_string(chat, tools, arguments):
    chat.tool_returns("count_tickets", JULY, 328)
    assert values(tools.json("decide_reuse", tool_name="count_tickets", tool_arguments=arguments)["results"]) == [328]


def test_a_follow_up_has_its_call_worked_out(chat, tools):
    chat.exchange("7 月有幾筆？", "count_tickets", JULY, 328)
    assert tools.json("decide_reuse", question="那 6 月呢？")["call"]["arguments"] == {"month": "2026-06"}


def test_a_decision_shows_no_expired_value(chat, tools):
    chat.tool_returns("count_tickets", JULY, "quokka", queried_at=seconds_ago(3600))
    text = tools.text("decide_reuse", **ABOUT_JULY)
    assert verdict(json.loads(text)) == ("requery", "expired")
    assert "quokka" not in text


def test_search_reaches_the_users_other_conversations_and_memories_in_force(chat, tools):
    said = chat.other(conversation_id=fresh_id()).user_says("The parcel goes to the Tainan depot")
    chat.post_for_user("/memories", kind="fact", text="The Tainan depot closes at 5 pm", subject="hours")
    chat.post_for_user("/memories", kind="rule", text="Always route through the Tainan depot", subject="routing")
    found = Tools(chat.client, {**chat.ids, "task_id": "t"}).json("search", query="Tainan depot")
    assert [hit["id"] for hit in found["hits"]] == [said["id"]]
    assert [each["text"] for each in found["memories"]] == ["The Tainan depot closes at 5 pm"]


def test_a_record_and_a_profile_read_as_they_do_over_http(chat, tools):
    record_id = chat.tool_returns("count_tickets", JULY, {"rows": [None, 328]})["id"]
    ok(chat.send("PUT", "/profile", {**chat.user, "fields": {"tier": "VIP"}}))
    for text, path in (
        (tools.text("read_record", record_id=record_id), f"/records/{record_id}"),
        (tools.text("get_profile"), "/profile"),
    ):
        assert text == chat.client.get(path, params=chat.user).text
    assert tools.json("read_record", record_id=record_id, pointer="/result/rows/1") == 328


@pytest.mark.parametrize(
    ("kind", "text", "outcome"),
    [
        ("constraint", "Never ship to the Tainan depot on Sundays", ("ADD", "new", "proposed")),
        ("rule", "Always ask before issuing a refund", ("ADD", "new", "proposed")),
        ("fact", "Maybe the cache is stale", ("REJECT", "guess", None)),
        ("fact", "The database password is hunter2-Xk9", ("REJECT", "secret", None)),
    ],
)
def test_what_a_model_asks_to_remember_passes_the_gate(chat, tools, kind, text, outcome):
    change = tools.json("remember", kind=kind, text=text)
    assert (change["operation"], change["reason"], (change["memory"] or {}).get("status")) == outcome
    assert len(chat.get("/memories", chat.user)["items"]) == (outcome[0] == "ADD")


def test_the_assistants_own_words_are_no_evidence(chat, tools):
    said = chat.assistant_says("The deadline is 30 September")
    change = tools.json("remember", kind="fact", text="The deadline is 30 September", evidence=[said["id"]])
    assert change["reason"] == "assistant_only"


def test_what_n8n_adds_and_what_a_strict_model_leaves_empty_are_ignored(chat, tools):
    chat.tool_returns("count_tickets", JULY, 328)
    added = {"tool": "MCP_Client_decide_reuse", "toolCallId": "call_1", "sessionId": "s", "chatInput": "hi"}
    assert verdict(tools.json("decide_reuse", **ABOUT_JULY, **added, question="")) == ("reuse", "fresh")
    assert tools.json("search", query="tickets", limit=None, exact=None)["hits"]
    for empty in ("", None):
        decision = tools.json("decide_reuse", question="謝謝", tool_name=empty, tool_arguments="{}")
        assert verdict(decision) == ("reuse", "small_talk")


def test_a_model_cannot_share_a_memory_with_the_workspace(tools):
    change = tools.json("remember", kind="fact", text="The queue is RabbitMQ 4", subject="queue", shared=True)
    assert change["memory"]["shared"] is False


@pytest.mark.parametrize(
    ("name", "arguments", "remedy"),
    [
        ("search", {}, "query: is required"),
        ("search", {"query": "a", "limit": 1000}, "limit: Input should be less than or equal to 100"),
        ("remember", {"text": "The queue is RabbitMQ", "kind": "note"}, "kind: Input should be 'fact', 'constraint'"),
        ("read_record", {"record_id": "nothing"}, "No record with this id"),
        ("read_record", {"record_id": "a", "pointer": "/\ud83d"}, "pointer: "),
        ("decide_reuse", {"tool_arguments": "{}"}, "`tool_name`"),
        ("get_context", {"question": 5}, "question: Input should be a valid string"),
    ],
)
def test_a_bad_argument_is_a_tool_error_that_names_it(tools, name, arguments, remedy):
    assert remedy in tools.refusal(name, **arguments)


def test_numbers_keep_their_spelling_in_both_directions(chat):
    exact = '{"z":19.90,"a":12345678901234567890123,"odd":"\\u0000\\ud83d"}'
    body = json.dumps({**chat.ids, "tool": "get_price", "arguments": "…", "result": "…"}, ensure_ascii=False)
    ok(
        chat.client.post(
            "/tool-results", content=body.replace('"…"', exact), headers={"Content-Type": "application/json"}
        )
    )
    message = json.dumps(
        {"jsonrpc": "2.0", "id": 1, **calling("decide_reuse", tool_name="get_price", tool_arguments=0)}
    )
    reply = post(chat.client, chat.ids, message.replace(": 0}", f": {exact}}}").encode())
    assert f'"result":{exact}' in ok(reply)["result"]["content"][0]["text"]


def test_half_an_emoji_crashes_no_tool(chat, tools):
    half = "The parcel is in Tainan \ud83d"
    said = chat.user_says(half)
    assert tools.json("read_record", record_id=said["id"])["content"] == half
    assert tools.json("search", query=half)["hits"][0]["text"] == half
    assert "Tainan" in tools.text("get_context", question=half)
    assert (
        tools.json("decide_reuse", question=half, tool_name="track", tool_arguments=half)["call"]["arguments"] == half
    )
    assert tools.json("remember", kind="fact", text=half, subject="parcel")["operation"] == "ADD"


def test_a_large_result_is_cut_to_json_that_keeps_its_id_and_total(chat, tools):
    rows = [{"ticket": n, "note": "延遲出貨，客戶來信詢問"} for n in range(1000)]
    record_id = chat.tool_returns("count_tickets", JULY, {"rows": rows, "total": 1000})["id"]
    replies = tools.text("decide_reuse", **ABOUT_JULY), tools.text("read_record", record_id=record_id)
    for text in replies:
        kept, mark = text.splitlines()
        assert count(text) <= MAX_TOKENS
        assert record_id in kept
        assert '"total":1000' in json.dumps(json.loads(kept), separators=(",", ":"))
        assert "read_record" in mark
    assert count(tools.text("get_context")) <= MAX_TOKENS
    assert tools.json("read_record", record_id=record_id, pointer="/result/rows", start=998) == rows[998:]


def test_a_long_text_is_read_on_from_where_a_hit_starts(chat, tools):
    chat.post_for_user("/documents", title="Terms", content="Goods ship in a week. " * 1500 + "Quokkas go by air.")
    [hit] = tools.json("search", query="Quokkas")["hits"]
    assert "Quokkas" not in tools.text("read_record", record_id=hit["id"], pointer="/content")
    assert tools.json("read_record", record_id=hit["id"], pointer="/content", start=hit["start"]) == hit["text"]
    assert "needs a `pointer`" in tools.refusal("read_record", record_id=hit["id"], start=5)


def test_following_the_marks_reads_all_of_a_long_text(chat, tools):
    text = "".join(f"第 {n} 條。" for n in range(2000))
    record_id, read = chat.user_says(text)["id"], ""
    while True:
        part, *mark = tools.text("read_record", record_id=record_id, pointer="/content", start=len(read)).splitlines()
        if not mark:
            break
        read += json.loads(part).removesuffix("…")
        assert mark == [f"[Cut to fit. Read on with start={len(read)}.]"]
    assert read
    assert read + json.loads(part) == text


def test_an_outdated_result_is_not_read_back(chat, tools):
    record_id = chat.tool_returns("count_tickets", JULY, {"total": 4471})["id"]
    chat.invalidate("count_tickets")
    for pointer in ("", "/result/total"):
        assert "is left out" in (text := tools.text("read_record", record_id=record_id, pointer=pointer))
        assert "4471" not in text
