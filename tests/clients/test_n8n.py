"""Replays what a real n8n sent while it ran the workflow. `n8n/record.py` makes the recording."""

import json
import re

import pytest

from tests.clients.n8n.record import MAILS, PROFILE, RECORDING, WORKFLOW, fingerprints
from tests.support import Chat, ok, verdict

FLOW = json.loads(WORKFLOW.read_text())
RECORDED = json.loads(RECORDING.read_text())
FIRST, FOLLOW_UP, OTHER_THREAD, UNKNOWN_ORDER = RECORDED["runs"]
PAGE = (WORKFLOW.parents[2] / "docs/n8n.md").read_text()


@pytest.fixture
def thread(client):
    chat = Chat(client, user_id=PROFILE["user_id"], conversation_id=FIRST["mail"]["threadId"])
    ok(client.put("/profile", json={**PROFILE, **chat.workspace}))
    return chat


def replay(thread, *runs):
    """In the thread's own workspace. Gives the last answer of each route."""
    answers = {}
    for request in (request for run in runs for request in run["requests"]):
        path, body = (
            request[part].replace(PROFILE["workspace_id"], thread.ids["workspace_id"]) for part in ("path", "body")
        )
        reply = thread.client.request(
            request["method"], path, content=body, headers={"Content-Type": "application/json"}
        )
        answers[reply.url.path] = ok(reply)
    return answers


def test_the_recording_is_of_the_workflow_as_it_is():
    assert fingerprints(FLOW) == RECORDED["nodes"], "Record it again: see tests/clients/n8n/record.py."
    assert [run["mail"] for run in RECORDED["runs"]] == MAILS


def test_each_http_node_made_its_request_with_its_fields():
    nodes = [node["parameters"] for node in FLOW["nodes"] if "httpRequest" in node["type"]]
    nodes.sort(key=lambda node: "messages:" in node.get("jsonBody", ""))
    for node, request in zip(nodes, FIRST["requests"], strict=True):
        assert (node.get("method", "GET"), node["url"].split("}}")[1]) == (
            request["method"],
            request["path"].split("?")[0],
        )
        assert re.findall(r"^  (\w+):", node.get("jsonBody", ""), re.MULTILINE) == [
            *json.loads(request["body"] or "{}")
        ]


def test_a_mail_is_stored_whole_and_untrusted_under_its_thread_and_sender(thread):
    replay(thread, FIRST)
    mail = thread.records()[0]
    assert (mail["content"], mail["trusted"]) == (FIRST["mail"]["text"], False)


def test_the_profile_tool_reads_the_senders_profile(thread):
    assert replay(thread, FIRST)["/profile"]["fields"] == PROFILE["fields"]


def test_a_follow_up_finds_the_order_of_the_mail_before(thread):
    context = replay(thread, FIRST, FOLLOW_UP)["/context"]
    assert (context["current_question"], context["task_status"]) == ("那貨號是多少？", "needs_query")
    assert "A10293" in context["prompt"]["text"]


def test_another_thread_does_not_see_that_order(thread):
    assert "A10293" not in json.dumps(replay(thread, FIRST, FOLLOW_UP, OTHER_THREAD)["/context"])


def test_a_step_becomes_a_result_that_may_be_reused(thread):
    replay(thread, FIRST, FOLLOW_UP)
    [found] = thread.about("find_order", {"order_id": "A10293"})["results"]
    assert "KT-2210" in found["result"]


def test_a_step_whose_tool_threw_is_never_reused(thread):
    replay(thread, UNKNOWN_ORDER)
    its_thread = thread.other(conversation_id=UNKNOWN_ORDER["mail"]["threadId"])
    assert verdict(its_thread.about("find_order", {"order_id": "Z99999"})) == ("requery", "failed_before")


def test_retried_requests_store_nothing_twice(thread):
    replay(thread, FIRST, FIRST)
    assert [record["kind"] for record in thread.records()] == ["turn", "tool_result", "turn"]


def test_the_page_quotes_the_workflow_and_names_the_n8n_that_ran_it():
    [body] = re.findall(r"```js\n(.*?)\n```", PAGE, re.DOTALL)
    assert f"={body}" in [node["parameters"].get("jsonBody") for node in FLOW["nodes"]]
    assert f"n8n {RECORDED['n8n']}" in PAGE


def test_the_pages_mail_has_the_fields_of_those_that_were_run():
    [mail] = re.findall(r"```json\n(.*?)\n```", PAGE, re.DOTALL)
    assert json.loads(mail).keys() == {*MAILS[0], "from"}
