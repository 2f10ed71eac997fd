from tests.support import answering, calling, in_seconds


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
