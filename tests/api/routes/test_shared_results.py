"""What a user can see of a result that another user fetched for the workspace."""

import pytest

from tests.support import prompt_text


@pytest.fixture
def amy(chat):
    chat.put_source("get_rate", ttl_seconds=3600, share="workspace")
    return chat.other(user_id="amy", conversation_id="amys-chat", task_id="amys-task")


def read(chat, record, **query):
    return chat.client.get(f"/records/{record['id']}", params={**chat.user, **query})


def test_its_call_and_value_are_read_and_nothing_of_who_fetched_it(chat, amy):
    record = amy.tool_returns("get_rate", {"to": "JPY"}, {"rate": 4711}, tool_call_id="amys-call")
    assert read(chat, record, pointer="/result/rate").json() == 4711
    whole = read(chat, record)
    assert (whole.json()["shared"], whole.json()["arguments"]) == (True, {"to": "JPY"})
    assert "amy" not in whole.text
    assert read(chat, record, pointer="/conversation_id").status_code == 404


def test_it_is_read_only_with_its_share_key(chat, amy):
    record = amy.tool_returns("get_rate", {}, 1, share_key="hr")
    assert [read(chat, record, share_key=key).status_code for key in ("", "sales", "hr")] == [404, 404, 200]


def test_what_a_decision_would_not_share_is_not_read(chat, amy):
    retracted = amy.tool_returns("get_rate", {}, 1)
    amy.retract(retracted)
    others = [
        amy.user_says("Hi"),
        amy.tool_returns("get_rate", {}, "down", is_error=True),
        amy.tool_returns("get_pay", {}, 1),
    ]
    assert {read(chat, each).status_code for each in (retracted, *others)} == {404}


def test_it_is_not_read_from_another_workspace_or_once_its_source_is_no_longer_shared(chat, amy):
    record, elsewhere = amy.tool_returns("get_rate", {}, 1), chat.other(workspace_id="elsewhere")
    elsewhere.put_source("get_rate", share="workspace")
    assert read(elsewhere, record).status_code == 404
    chat.put_source("get_rate", share="user")
    assert read(chat, record).status_code == 404


def claim_about(chat, text):
    return chat.post("/grounding", text=text)["claims"][0]


def test_it_supports_a_claim_once_it_was_given_and_while_it_is_shared(chat, amy):
    record = amy.tool_returns("get_rate", {}, {"rate": 4711})
    chat.user_says("What is the rate?")
    assert claim_about(chat, "It is 4711.")["status"] == "unsupported"
    chat.about("get_rate", {})
    claim = claim_about(chat, "It is 4711.")
    assert (claim["record_id"], claim["fresh"], claim["result"]["shared"]) == (record["id"], True, True)
    chat.put_source("get_rate", share="user")
    assert claim_about(chat, "It is 4711.")["status"] == "unsupported"


def test_the_next_prompt_does_not_doubt_a_number_that_it_gave(chat, amy):
    amy.tool_returns("get_rate", {}, {"rate": 4711})
    chat.user_says("What is the rate?")
    chat.about("get_rate", {})
    chat.assistant_says("It is 4711, until March 3.")
    chat.user_says("Who sells it?")
    context = chat.context()
    assert [claim["text"] for turn in context["recent_context"] for claim in turn["unverified"]] == ["March 3"]
    assert prompt_text(context).count("4711") == 1
