import json
import logging

import pytest

from tests.support import in_seconds

JSON = {"Content-Type": "application/json"}
TURN = {"role": "user", "content": "hi"}


@pytest.mark.parametrize(
    ("path", "fields", "field", "remedy"),
    [
        ("/turns", {**TURN, "user_id": "x" * 257}, "user_id", "256"),
        ("/turns", {**TURN, "user_id": "a\0"}, "user_id", "NUL"),
        ("/turns", {**TURN, "user_id": True}, "user_id", "string or an integer"),
        ("/turns", {**TURN, "conversationId": "c"}, "conversationId", "`conversation_id`"),
        ("/turns", {**TURN, "occurred_at": "2026-03-10T09:00:00"}, "occurred_at", "offset"),
        ("/turns", {**TURN, "occurred_at": 1773133200}, "occurred_at", "RFC 3339"),
        ("/turns", {**TURN, "occurred_at": in_seconds(7200)}, "occurred_at", "future"),
        ("/turns", {"role": "user"}, "content", "required"),
        ("/turns", {**TURN, "messages": [TURN]}, "role", "one or the other"),
        ("/turns", {"messages": [TURN, {"role": "narrator"}]}, "messages.1", "use one of"),
        ("/turns", {"messages": [TURN], "message_ids": ["a", "b"]}, "message_ids", "for each message"),
        ("/turns", {"messages": [TURN] * 5001}, "messages", "5000"),
        ("/tool-results", {"tool": "t"}, "result", "required"),
        ("/reuse-decision", {"arguments": {"a": 1}}, "tool", "required"),
        ("/reuse-decision", {"timezone": "Taipei"}, "timezone", "Asia/Taipei"),
        ("/context", {"max_tokens": 10}, "max_tokens", "200"),
    ],
)
def test_a_bad_field_is_named_with_its_remedy_and_nothing_is_stored(chat, path, fields, field, remedy):
    reply = chat.try_post(path, **fields)
    assert (reply.status_code, reply.headers["content-type"]) == (422, "application/problem+json")
    [error] = reply.json()["errors"]
    assert error["field"] == field
    assert remedy in error["message"]
    assert chat.records() == []


def test_a_problem_does_not_echo_the_value(chat):
    assert "marker77" not in chat.try_post("/turns", role="marker77", content="marker77").text


def test_null_and_an_empty_string_in_an_optional_field_mean_absent(chat):
    chat.user_says("hi", task_id="", occurred_at="", name=None)
    assert chat.context("", max_tokens=None)["current_question"] == "hi"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_as_windows_saves_it_is_read(chat, encoding):
    body = json.dumps({**chat.ids, "role": "user", "content": "你好"}, ensure_ascii=False).encode(encoding)
    assert chat.client.post("/turns", content=body, headers=JSON).status_code == 201
    assert chat.records()[0]["content"] == "你好"


@pytest.mark.parametrize("body", [b'{"a": ', b'{"a": "\xff"}', b"[" * 99 + b"]" * 99])
def test_a_body_that_is_not_json_is_a_400(client, body):
    reply = client.post("/turns", content=body, headers=JSON)
    assert (reply.status_code, reply.headers["content-type"]) == (400, "application/problem+json")


def test_a_form_is_told_to_be_json(client):
    reply = client.post("/turns", data={"user_id": "u"})
    assert reply.status_code == 415
    assert "application/json" in reply.json()["detail"]


def test_a_body_of_no_stated_length_is_refused_as_it_passes_the_limit(client):
    assert client.post("/turns", content=(b" " * 65536 for _ in range(130)), headers=JSON).status_code == 413


def test_a_bug_is_a_problem_whose_log_holds_no_content(chat, monkeypatch, caplog):
    def broken(text):
        raise KeyError(text)

    monkeypatch.setattr("policies.reuse.follow_ups.refresh_wanted", broken)
    with caplog.at_level(logging.ERROR):
        reply = chat.try_post("/reuse-decision", tool="t", question="marker" + "42")
    assert (reply.status_code, reply.headers["content-type"]) == (500, "application/problem+json")
    assert "KeyError" in caplog.text
    assert "marker42" not in caplog.text + reply.text
