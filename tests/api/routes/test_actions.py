from concurrent.futures import ThreadPoolExecutor

from tests.support import answering, calling, fresh_id, prompt_text, seconds_ago, verdict

REFUND = ("issue_refund", {"order": "SO-7718", "amount": 59})
ORDER = ("get_order", {"order_id": "so7718"})


def done(chat, call=REFUND, **fields):
    return [each["outcome"] for each in chat.about(*call, **fields)["done_before"]]


def listed(chat, **query):
    return chat.get("/actions", chat.user, **query)["items"]


def elsewhere(chat):
    return chat.other(conversation_id=fresh_id())


def test_a_write_is_told_of_the_same_users_identical_calls_newest_first(chat):
    assert done(chat) == []
    chat.transcript(calling(("a", *REFUND)), answering("a", "Error: no such card"), occurred_at=seconds_ago(86400))
    other = elsewhere(chat)
    _, receipt = other.transcript(calling(("b", *REFUND)), answering("b", '{"receipt": "RF-1"}'))

    decision = elsewhere(chat).about("issue_refund", {"amount": "59.00", "order": "SO-7718", "note": None})

    assert verdict(decision) == ("requery", "writes")
    newest, oldest = decision["done_before"]
    assert (newest["outcome"], newest["receipt"], oldest["outcome"]) == ("succeeded", {"receipt": "RF-1"}, "failed")
    assert (newest["record_id"], newest["conversation_id"]) == (receipt["id"], other.ids["conversation_id"])
    assert done(chat, as_of=seconds_ago(60)) == ["failed"]
    assert done(chat, ("issue_refund", {"order": "SO-7718", "amount": 590})) == []
    assert done(chat.other(user_id=fresh_id())) == done(chat.other(workspace_id=fresh_id())) == []


def test_a_call_is_unknown_until_its_result_comes_and_again_if_that_is_retracted(chat):
    chat.transcript(calling(("a", *REFUND)), occurred_at=seconds_ago(60))
    assert done(chat) == ["unknown"]
    [result] = chat.transcript(answering("a", "RF-1"))
    assert (done(chat), done(chat, as_of=seconds_ago(30))) == (["succeeded"], ["unknown"])
    chat.retract(result)
    assert [(each["outcome"], each["receipt"]) for each in listed(chat)] == [("unknown", None)]


def test_only_the_open_call_that_is_asked_about_is_left_out(chat):
    chat.transcript(calling(("call_0", *REFUND)))
    assert done(chat, tool_call_id="call_0") == []
    assert done(elsewhere(chat), tool_call_id="call_0") == ["unknown"]
    chat.transcript(answering("call_0", "RF-1"))
    assert done(chat, tool_call_id="call_0") == ["succeeded"]


def test_stopping_a_repeat_does_not_hide_the_first_attempt(chat):
    chat.transcript(calling(("a", *REFUND)))
    chat.transcript(calling(("a", *REFUND)))
    assert done(chat, tool_call_id="a") == ["unknown"]
    chat.tool_returns(*REFUND, "Not run: it may have been done.", is_error=True, tool_call_id="a")
    assert done(chat) == ["denied", "unknown"]


def test_a_call_that_is_posted_again_with_its_result_is_one_action(chat):
    chat.transcript(calling(("a", *REFUND)))
    chat.transcript(calling(("a", *REFUND)), answering("a", "RF-1"))
    assert done(chat) == ["succeeded"]


def test_a_result_without_a_call_id_settles_only_a_call_of_its_round(chat):
    chat.transcript(calling(("a", *REFUND)))
    chat.user_says("Try again")
    chat.tool_returns(*REFUND, "Error: no such card", is_error=True)
    chat.transcript(calling(("b", *REFUND)))
    chat.tool_returns(*REFUND, "RF-1")
    assert done(chat) == ["succeeded", "failed", "unknown"]


def test_of_two_racing_agents_at_least_one_sees_the_other(chat):
    def post_then_ask(agent, call):
        agent.transcript(calling(("a", *call)))
        return done(agent, call, tool_call_id="a")

    with ThreadPoolExecutor(2) as pool:
        for n in range(6):
            call = "issue_refund", {"order": f"SO-{n}"}
            assert any(pool.map(post_then_ask, [chat, elsewhere(chat) if n % 2 else chat], [call, call]))


def test_a_write_ends_that_users_reads_of_the_same_id_in_other_conversations(chat):
    unrelated, stranger = ("get_order", {"order_id": "SO-1000"}), chat.other(user_id=fresh_id())
    for reader in chat, stranger:
        reader.tool_returns(*ORDER, "paid")
    chat.tool_returns(*unrelated, "paid")

    elsewhere(chat).transcript(calling(("a", *REFUND)))

    assert verdict(chat.about(*ORDER)) == ("requery", "invalidated")
    assert verdict(chat.about(*unrelated)) == verdict(stranger.about(*ORDER)) == ("reuse", "fresh")
    chat.tool_returns(*ORDER, "refunded")
    assert verdict(chat.about(*ORDER)) == ("reuse", "fresh")


def test_a_write_ends_its_users_reuse_of_a_result_that_another_user_shared(chat):
    chat.put_source("get_order", share="workspace")
    chat.other(user_id=fresh_id()).tool_returns(*ORDER, "paid")
    assert verdict(chat.about(*ORDER)) == ("reuse", "fresh")
    elsewhere(chat).tool_returns(*REFUND, "RF-1")
    assert verdict(chat.about(*ORDER)) == ("requery", "invalidated")


def test_a_denied_write_ends_nothing(chat):
    chat.tool_returns(*ORDER, "paid")
    chat.tool_returns(*REFUND, "Not run: it was done before.", is_error=True)
    assert verdict(chat.about(*ORDER)) == ("reuse", "fresh")


def test_the_list_is_filtered_and_paged_newest_first(chat):
    chat.tool_returns(*ORDER, "paid")
    chat.transcript(calling(*((f"c{n}", "send_mail", {"n": n}) for n in range(3))))
    other = elsewhere(chat)
    other.tool_returns(*REFUND, "x" * 5000)

    first = chat.get("/actions", chat.user, limit=2)
    second = chat.get("/actions", chat.user, limit=2, cursor=first["next_cursor"])

    refund, *mails = [*first["items"], *second["items"]]
    assert [each["arguments"]["n"] for each in mails] == [2, 1, 0]
    assert second["next_cursor"] is None
    assert (len(refund["receipt"]), refund["receipt_whole"]) == (2001, False)
    assert listed(chat, outcome="unknown") == listed(chat, tool="send_mail") == mails
    assert listed(chat, conversation_id=other.ids["conversation_id"]) == [refund]
    assert chat.client.get("/actions", params={**chat.user, "cursor": "a_b_1"}).status_code == 422


def test_a_tool_that_is_declared_a_writer_later_brings_its_calls(chat):
    chat.tool_returns("payment", {"to": "A1"}, "ok")
    assert (listed(chat), done(chat, ("payment", {"to": "A1"}))) == ([], ["succeeded"])
    chat.register({"name": "payment", "read_only": False})
    assert [each["tool"] for each in listed(chat)] == ["payment"]


def test_a_receipt_is_shown_only_under_its_share_key(chat):
    chat.tool_returns(*REFUND, "RF-1", share_key="finance")
    receipts = [chat.about(*REFUND, share_key=key)["done_before"][0]["receipt"] for key in ("finance", "sales", None)]
    assert receipts == ["RF-1", None, None]


def test_erasing_a_conversation_takes_its_actions(chat):
    chat.tool_returns(*REFUND, "RF-1")
    chat.post("/erasures")
    assert listed(chat) == done(chat) == []


def test_a_new_conversations_prompt_shows_the_actions_that_the_question_names(chat):
    chat.tool_returns(*REFUND, {"receipt": "RF-99120"})
    new = elsewhere(chat)
    for question in "Please refund so-7718", "訂單７７１８退款了嗎？":
        assert "RF-99120" in prompt_text(new.context(question))
    assert "RF-99120" not in prompt_text(new.context("Please refund SO-7719, all 59 dollars"))
    assert "RF-99120" not in prompt_text(new.other(user_id=fresh_id()).context("Please refund SO-7718"))


def test_an_action_that_the_budget_left_out_returns_once_when_it_is_named(chat):
    steps = [
        (calling((f"c{n}", "issue_refund", {"order": f"SO-{n}"})), answering(f"c{n}", f"RF-{n}"))
        for n in range(100, 160)
    ]
    chat.transcript({"role": "user", "content": "Refund them all"}, *(message for step in steps for message in step))
    assert "RF-103" not in prompt_text(chat.context("Thanks", max_tokens=1000))
    for number in 103, 159:
        assert prompt_text(chat.context(f"Refund SO-{number}", max_tokens=1000)).count(f"RF-{number}") == 1


def test_editing_a_message_does_not_undo_the_actions_that_followed_it(chat):
    ids, refunded = ["m1", "m2", "m3"], [calling(("a", *REFUND)), answering("a", "RF-99120")]
    *_, result = chat.transcript({"role": "user", "content": "Refund the kettle"}, *refunded, message_ids=ids)
    chat.transcript({"role": "user", "content": "Refund the kettle, please"}, message_ids=ids[:1])
    assert done(chat) == ["succeeded"]
    assert "RF-99120" in prompt_text(chat.context())

    chat.transcript({"role": "user", "content": "Refund the kettle, please"}, *refunded, message_ids=ids)
    assert done(chat) == ["succeeded"]

    for record in result, chat.records()[-1]:
        chat.retract(record)
    assert "RF-99120" not in prompt_text(chat.context())


def test_an_unanswered_call_outlives_a_long_conversation(chat):
    chat.transcript({"role": "user", "content": "Give the money back"}, calling(("a", *REFUND)))
    chat.transcript(*({"role": role, "content": "word " * 200} for _ in range(150) for role in ("user", "assistant")))
    assert "SO-7718" in prompt_text(chat.context("Please go on", max_tokens=2000))
