import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import answering, calling, fresh_id, in_seconds, ok, seconds_ago, verdict


def contents(chat):
    return [record["content"] for record in chat.records()]


def test_a_result_comes_back_byte_for_byte(chat):
    raw = r'{"b":0.10,"a":98765432109876543210987,"\u0000":"\udc00","字":[1E2,-0]}'
    body = json.dumps({**chat.ids, "tool": "ledger", "result": None}).replace("null", raw)
    receipt = ok(chat.client.post("/tool-results", content=body, headers={"Content-Type": "application/json"}))
    assert chat.client.get(f"/records/{receipt['id']}", params={**chat.user, "pointer": "/result"}).text == raw
    assert raw in chat.try_post("/reuse-decision", tool="ledger").text


@pytest.mark.parametrize(
    "content", ["", "\0", "half \ud83d", "a\r\n b\t", [{"type": "image", "source": {"data": "AAAA"}}]]
)
def test_any_content_is_a_turn(chat, content):
    chat.user_says(content, name="Speaker 2")
    [record] = chat.records()
    assert (record["content"], record["name"]) == (content, "Speaker 2")
    assert chat.context()["tokens"]["used"] > 0


def test_a_null_result_is_a_result(chat):
    chat.tool_returns("find_coupon", {}, None)
    assert chat.about("find_coupon", {})["results"][0]["result"] is None


def test_a_tool_with_any_name_in_a_transcript_is_stored(chat):
    name = "\0\ud83d" + "名" * 5000
    chat.transcript(calling((name, name, {})), answering(name, "ok"))
    assert chat.records()[1]["tool"] == name
    assert chat.context()["tool_results"][0]["result"] == "ok"


def test_parallel_batches_are_whole_and_leave_no_gap(chat):
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda n: chat.transcript(*[{"role": "user", "content": str(n)}] * 3), range(32)))
    assert [record["seq"] for record in chat.records()] == list(range(1, 97))
    said = contents(chat)
    assert said[0::3] == said[1::3] == said[2::3]
    assert len(set(said)) == 32


def test_parallel_retries_all_get_the_first_answer(chat):
    key = {"Idempotency-Key": fresh_id()}
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(lambda _: chat.try_post("/tool-results", key, tool="t", result=1), range(12)))
    assert len({(reply.status_code, reply.text) for reply in replies}) == 1
    assert len(chat.records()) == 1


def test_a_key_that_is_used_for_another_request_is_refused(chat):
    key = {"Idempotency-Key": "once"}
    ok(chat.try_post("/turns", key, role="user", content="a"))
    reply = chat.try_post("/turns", key, role="user", content="b")
    assert (reply.status_code, reply.json()["errors"][0]["field"]) == (422, "Idempotency-Key")
    assert contents(chat) == ["a"]


def test_a_refused_request_does_not_use_up_its_key(chat):
    key = {"Idempotency-Key": "once"}
    assert chat.send("POST", "/retractions", {**chat.user, "record_id": "nothing"}, key).status_code == 404
    assert chat.try_post("/turns", key, role="user", content="a").status_code == 201


def test_a_reposted_history_skips_what_is_known_and_still_pairs_its_results(chat):
    history = [calling(("c", "get_order", {"id": 5})), answering("c", "packed")]
    chat.transcript(history[0], message_ids=["m1"])
    answer = chat.post("/turns", messages=history, message_ids=["m1", "m2"])
    assert (answer["skipped"], [each["seq"] for each in answer["records"]]) == (1, [2])
    assert chat.post("/turns", messages=history, message_ids=["m1", "m2"]) == {"records": [], "skipped": 2}
    assert verdict(chat.about("get_order", {"id": 5})) == ("reuse", "fresh")


def test_pages_cover_every_record_once(chat):
    chat.transcript(*({"role": "user", "content": str(n)} for n in range(7)))
    pages = [chat.get("/records", limit=3)]
    while pages[-1]["next_cursor"]:
        pages.append(chat.get("/records", limit=3, cursor=pages[-1]["next_cursor"]))
    assert [[each["seq"] for each in page["items"]] for page in pages] == [[1, 2, 3], [4, 5, 6], [7]]


def test_a_page_of_huge_records_ends_early_and_goes_on(chat):
    for _ in range(4):
        chat.tool_returns("dump", {}, " " * 6_000_000)
    page = chat.get("/records")
    assert (len(page["items"]), len(chat.get("/records", cursor=page["next_cursor"])["items"])) == (3, 1)


def test_records_narrow_to_a_task_and_to_a_moment(chat):
    chat.user_says("old", occurred_at=seconds_ago(100))
    chat.user_says("in the task", task_id="t")
    assert [each["content"] for each in chat.get("/records", task_id="t")["items"]] == ["in the task"]
    assert [each["content"] for each in chat.get("/records", as_of=seconds_ago(50))["items"]] == ["old"]


def test_conversations_are_listed_newest_first_without_empty_ones(chat):
    for name in "abc":
        chat.other(conversation_id=name).user_says("hi")
    chat.ask("only asked")
    chat.post_for_user("/documents", title="t", content="c")
    first = chat.get("/conversations", chat.user, limit=2)
    rest = chat.get("/conversations", chat.user, cursor=first["next_cursor"])
    assert [each["conversation_id"] for each in first["items"] + rest["items"]] == ["c", "b", "a"]


def test_a_retracted_record_stays_but_leaves_context_and_is_not_reused(chat):
    result = chat.exchange("Stock?", "get_stock", {}, 4, "Four.")
    first = chat.retract(result)
    chat.retract(chat.records()[2])
    assert chat.retract(result) == first
    assert [each["retracted"] for each in chat.records()] == [False, True, True]
    assert [turn["content"] for turn in chat.context()["recent_context"]] == ["Stock?"]
    assert verdict(chat.about("get_stock", {})) == ("requery", "no_result")


@pytest.mark.parametrize("field", ["user_id", "workspace_id"])
def test_a_record_of_another_scope_can_be_neither_read_nor_retracted(chat, field):
    record, stranger = chat.user_says("mine"), chat.other(**{field: "someone else"})
    assert chat.client.get(f"/records/{record['id']}", params=stranger.user).status_code == 404
    assert chat.send("POST", "/retractions", {**stranger.user, "record_id": record["id"]}).status_code == 404
    assert stranger.records() == []


def test_the_longest_ids_work(chat):
    longest = "".join(chr(0x20000 + 37 * n) for n in range(256))
    wide = chat.other(user_id=longest, conversation_id=longest, task_id=longest)
    wide.tool_returns(longest, {}, 1, source=longest[::-1], share_key=longest)
    assert verdict(wide.about(longest, {}, share_key=longest, assume_read_only=True)) == ("reuse", "fresh")


def test_a_clock_that_runs_a_little_ahead_counts_as_now(chat):
    assert chat.user_says("hi", occurred_at=in_seconds(120))["occurred_at"] <= in_seconds(1)


def test_a_pointer_to_nothing_is_a_404(chat):
    record = chat.tool_returns("t", {}, {"rows": [1]})
    assert (
        chat.client.get(f"/records/{record['id']}", params={**chat.user, "pointer": "/result/rows/1"}).status_code
        == 404
    )


def test_many_answers_to_one_large_call_are_refused(chat):
    reply = chat.try_post(
        "/turns", messages=[calling(("c", "t", {"text": "a" * 1_000_000})), *[answering("c", "ok")] * 20]
    )
    assert (reply.status_code, chat.records()) == (422, [])
