from tests.support import answering, calling, in_seconds, ok, seconds_ago


def claims(chat, text, **fields):
    return chat.post("/grounding", text=text, **fields)["claims"]


def test_a_claims_pointer_leads_to_its_value(chat):
    chat.transcript(calling(("c", "get_bill", {})), answering("c", '{"lines": [{"amount": 1834}]}'))
    [claim] = claims(chat, "You owe 1,834.")
    assert (claim["status"], claim["fresh"]) == ("supported", True)
    assert chat.get(f"/records/{claim['record_id']}", chat.user, pointer=claim["pointer"]) == 1834


def test_a_claim_says_when_its_result_is_no_longer_fresh(chat):
    chat.tool_returns("get_bill", {}, 1834)
    [claim] = claims(chat, "You owe 1834.", as_of=in_seconds(400))
    assert (claim["status"], claim["fresh"]) == ("supported", False)


def test_the_users_words_support_a_claim_and_the_assistants_do_not(chat):
    chat.user_says("My budget is 7350.")
    chat.assistant_says("It costs 6120.")
    assert [(each["status"], each["fresh"]) for each in claims(chat, "7350 and 6120")] == [
        ("supported", None),
        ("unsupported", None),
    ]


def test_the_arguments_of_a_failed_call_support_nothing(chat):
    chat.tool_returns("get_order", {"id": "ZX-88213"}, "not found", is_error=True)
    assert [each["status"] for each in claims(chat, "Order ZX-88213")] == ["unsupported"]


def test_another_user_supports_nothing(chat):
    chat.other(user_id="stranger").tool_returns("get_bill", {}, 1834)
    assert [each["status"] for each in claims(chat, "You owe 1834.")] == ["unsupported"]


def test_a_text_past_the_limit_says_that_it_was_not_checked_to_its_end(chat):
    assert [chat.post("/grounding", text="word " * n)["complete"] for n in (10, 3000)] == [True, False]


def test_a_result_whose_call_has_been_run_again_is_no_longer_fresh(chat):
    for value in "1834", "2051":
        chat.tool_returns("get_bill", {}, f"electricity {value}")
    assert [each["fresh"] for each in claims(chat, "It was 1834, and is 2051.")] == [False, True]
    hits = chat.post_for_user("/search", query="electricity")["hits"]
    assert {hit["text"]: hit["fresh"] for hit in hits} == {"electricity 1834": False, "electricity 2051": True}


def statuses(chat, text, **fields):
    return [each["status"] for each in claims(chat, text, **fields)]


def test_a_later_record_of_the_same_batch_does_not_support_an_answer(chat):
    answer, *_ = chat.transcript(
        {"role": "assistant", "content": "It is 4711, or 5200."},
        {"role": "system", "content": "The limit is 4711."},
        calling(("c", "get_bill", {})),
        answering("c", "5200"),
    )
    then = {"as_of": answer["occurred_at"], "up_to_seq": answer["seq"]}
    assert statuses(chat, "4711 or 5200", **then) == ["unsupported"] * 2
    assert statuses(chat, "4711 or 5200") == ["supported"] * 2


def test_a_users_complaint_neither_supports_a_number_nor_makes_it_look_fresh(chat):
    chat.tool_returns("get_bill", {}, 1834, queried_at=seconds_ago(400))
    chat.assistant_says("You owe 1834, and a fee of 275.")
    chat.user_says("1834 and 275? Really?")
    assert [(each["status"], each["fresh"]) for each in claims(chat, "1834 and 275")] == [
        ("supported", False),
        ("unsupported", None),
    ]


def test_the_text_of_a_failed_call_supports_nothing(chat):
    chat.transcript(calling(("c", "get_bill", {})), answering("c", "Error: no answer after 5030 ms"))
    assert statuses(chat, "You owe 5030.") == ["unsupported"]


def test_a_past_answer_is_judged_by_the_ttl_of_its_time(chat):
    chat.put_source("get_bill", ttl_seconds=86400)
    result = chat.tool_returns("get_bill", {}, 1834, queried_at=seconds_ago(5 * 3600))
    answer = chat.assistant_says("You owe 1834.")
    chat.put_source("get_bill", ttl_seconds=60)
    [then] = claims(chat, "1834", as_of=answer["occurred_at"], up_to_seq=answer["seq"])
    assert (then["fresh"], claims(chat, "1834")[0]["fresh"]) == (True, False)
    assert (then["result"]["tool"], then["result"]["queried_at"]) == ("get_bill", result["queried_at"])


def test_a_receipt_does_not_go_stale(chat):
    chat.tool_returns("issue_refund", {"order": "A"}, {"refunded": 1834})
    assert claims(chat, "I refunded 1834.", as_of=in_seconds(4000))[0]["fresh"] is True


def test_the_profile_and_memories_support_a_claim(chat):
    ok(chat.send("PUT", "/profile", {**chat.user, "fields": {"limit": 7350}}))
    memory = chat.post_for_user("/memories", kind="fact", text="The monthly rent is 6120", subject="rent")["memory"]
    assert [(each["status"], each["record_id"], each["pointer"]) for each in claims(chat, "7350 and 6120")] == [
        ("supported", None, "/profile/limit"),
        ("supported", None, f"/memories/{memory['id']}"),
    ]
    assert statuses(chat.other(user_id="stranger"), "7350 and 6120") == ["unsupported"] * 2


def test_a_timestamp_supports_the_time_and_date_of_the_users_zone(chat):
    chat.tool_returns("get_booking", {}, {"starts": "2031-03-04T23:30:00Z"})
    text = "It starts on March 5 at 7:30 AM."
    assert statuses(chat, text, timezone="Asia/Taipei") == ["supported"] * 2
    assert statuses(chat, text, timezone="Europe/Paris") == ["supported", "unsupported"]


def test_a_later_write_of_the_same_batch_does_not_make_an_answer_stale(chat):
    chat.tool_returns("get_order", {"id": "SO-1"}, {"total": 1834}, queried_at=seconds_ago(5))
    answer, *_ = chat.transcript(
        {"role": "assistant", "content": "It is 1834."},
        calling(("c", "cancel_order", {"id": "SO-1"})),
        answering("c", "ok"),
    )
    [then] = claims(chat, "1834", as_of=answer["occurred_at"], up_to_seq=answer["seq"])
    assert (then["fresh"], claims(chat, "1834")[0]["fresh"]) == (True, False)
