from tests.support import answering, calling, seconds_ago


def seqs(page):
    return [each["seq"] for each in page["items"]]


def oldest_first(chat):
    return chat.get("/timeline")["items"][::-1]


def placed(page):
    return [(each["after_seq"], each["reason"]) for each in page["decisions"]]


def test_it_pages_from_the_newest_record_or_from_a_given_one(chat):
    chat.transcript(*({"role": "user", "content": str(n)} for n in range(5)))
    newest = chat.get("/timeline", limit=3)
    rest = chat.get("/timeline", limit=3, cursor=newest["next_cursor"])
    assert (seqs(newest), seqs(rest), rest["next_cursor"], rest["records"]) == ([5, 4, 3], [2, 1], None, 5)
    assert [seqs(chat.get("/timeline", limit=2, through=seq)) for seq in (3, 99)] == [[3, 2], [5, 4]]


def test_an_unknown_conversation_is_empty(chat):
    page = chat.get("/timeline")
    assert (page["items"], page["next_cursor"], page["records"]) == ([], None, 0)


def test_each_result_says_whether_it_would_be_reused(chat):
    chat.tool_returns("stock", {}, 1, queried_at=seconds_ago(400))
    chat.tool_returns("orders", {}, 2)
    chat.invalidate("orders")
    chat.tool_returns("weather", {}, "Error: down")
    chat.tool_returns("cancel_order", {}, "done", source="billing")
    chat.tool_returns("price", {}, 3)
    chat.tool_returns("price", {}, 4)
    chat.tool_returns("salary", {}, 5, share_key="hr")
    chat.retract(chat.tool_returns("price", {}, 6))
    standings = [each["result"]["standing"] for each in oldest_first(chat)]
    assert standings == ["expired", "invalidated", "failed_before", "writes", "replaced", "fresh", "fresh", None]


def test_a_transcript_is_read_out_of_its_wrappers(chat):
    chat.transcript(calling(("c1", "stock", {"sku": "A"})), answering("c1", '{"left": 3}'))
    asked, answered = oldest_first(chat)
    assert asked["turn"]["calls"] == [{"tool": "stock", "arguments": {"sku": "A"}}]
    assert (answered["result"]["value"], answered["result"]["source"]) == ({"left": 3}, "stock")


def test_a_large_record_is_described_and_not_sent(chat):
    chat.user_says("word " * 10_000)
    chat.tool_returns("dump", {"all": True}, "x" * 50_000)
    turn, result = oldest_first(chat)
    assert [(each["whole"], each["bytes"] > 50_000) for each in (turn, result)] == [(False, True)] * 2
    assert (turn["turn"]["role"], turn["turn"]["text"]) == ("user", None)
    assert (result["result"]["arguments"], result["result"]["value"]) == ({"all": True}, None)


def test_an_erased_record_keeps_its_place(chat):
    gone = chat.user_says("My address is 1 Main Street")
    chat.assistant_says("Noted")
    chat.post_for_user("/erasures", record_id=gone["id"])
    assert [(each["kind"], bool(each["turn"])) for each in oldest_first(chat)] == [("erased", False), ("turn", True)]


def test_a_decision_stands_where_it_was_made_and_on_one_page_only(chat):
    chat.other(conversation_id="earlier").user_says("Hello")  # a decision about an unknown user is not logged
    chat.about("get_stock", {})
    chat.tool_returns("get_stock", {}, 1, queried_at=seconds_ago(400))
    chat.about("get_stock", {})
    chat.tool_returns("get_stock", {}, 2)
    chat.about("get_stock", {})
    assert placed(chat.get("/timeline", limit=1)) == [(2, "fresh")]
    assert placed(chat.get("/timeline", limit=1, through=1)) == [(0, "no_result"), (1, "expired")]


def test_a_question_tried_as_of_some_moment_is_no_step_of_the_conversation(chat):
    chat.user_says("Hello")
    chat.context("And then?", as_of=seconds_ago(0))
    assert placed(chat.get("/timeline")) == []


def test_a_result_whose_ttl_was_shortened_expired_then_and_not_before_it_was_reused(chat):
    chat.put_source("get_stock", ttl_seconds=86400)
    chat.tool_returns("get_stock", {}, 1, queried_at=seconds_ago(5 * 3600))
    chat.about("get_stock", {})
    chat.put_source("get_stock", ttl_seconds=60)
    page = chat.get("/timeline")
    [decision], result = page["decisions"], page["items"][0]["result"]
    assert (result["standing"], result["ttl_shortened"], decision["results"][0]["ttl_seconds"]) == (
        "expired",
        True,
        86400,
    )
    assert decision["decided_at"] < result["expires_at"] < page["now"]


def test_a_result_that_had_expired_keeps_that_time_when_its_ttl_is_shortened(chat):
    receipt = chat.tool_returns("get_stock", {}, 1, queried_at=seconds_ago(400))
    chat.put_source("get_stock", ttl_seconds=60)
    [entry] = oldest_first(chat)
    assert (entry["result"]["expires_at"], entry["result"]["ttl_shortened"]) == (receipt["expires_at"], False)


def test_a_reused_result_that_is_posted_back_is_no_new_call(chat):
    first = chat.tool_returns("get_stock", {}, 1, queried_at=seconds_ago(100))
    chat.about("get_stock", {}, tool_call_id="c")
    chat.transcript(calling(("c", "get_stock", {})), answering("c", "1"))
    results = [each["result"] for each in oldest_first(chat) if each["result"]]
    assert [(each["reused"], each["reused_from"]) for each in results] == [(False, None), (True, first["id"])]


def test_a_call_that_is_stored_again_before_its_result_is_marked_and_a_new_one_with_its_id_is_not(chat):
    call = calling(("c", "issue_refund", {}))
    for messages in [call], [call, answering("c", "Done")], [call]:
        chat.transcript(*messages)
    assert [each["turn"]["repeated"] for each in oldest_first(chat) if each["turn"]] == [False, True, False]
