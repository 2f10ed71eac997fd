import time

import pytest

from tests.support import Chat, ok, serving, settings_for

IN_UTC = "2026-03-09T23:00:00Z"
IN_TAIPEI = "2026-03-10T07:00:00+08:00"


def today(chat, said_at=IN_UTC, **fields):
    chat.user_says("Sales on March 1?", occurred_at=said_at)
    chat.tool_returns("get_sales", {"date": "2026-03-01"}, 7, queried_at=IN_UTC)
    return chat.ask("And today?", **{"as_of": IN_UTC, **fields})["call"]["arguments"]["date"]


def set_profile(chat, **fields):
    ok(chat.send("PUT", "/profile", {**chat.user, "fields": fields}))


@pytest.fixture
def machine_zone(monkeypatch):
    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    move_to("UTC")
    yield move_to
    monkeypatch.undo()
    time.tzset()


def test_with_nothing_set_an_offset_decides_and_then_the_machine(chat, machine_zone):
    assert today(chat) == "2026-03-09"
    assert today(chat, as_of=IN_TAIPEI) == "2026-03-10"
    assert today(chat, said_at=IN_TAIPEI) == today(chat.other(conversation_id="next")) == "2026-03-10"
    machine_zone("Asia/Taipei")
    assert today(Chat(chat.client)) == "2026-03-10"


@pytest.mark.parametrize("fields", [{"timezone": "Asia/Taipei"}, {"Time Zone": "asia/taipei"}, {"時區": "UTC+8"}])
def test_the_profile_comes_before_an_offset_and_after_the_request(chat, fields):
    set_profile(chat, **fields)
    assert today(chat, said_at="2026-03-09T18:00:00-05:00") == "2026-03-10"
    assert today(chat, timezone="America/New_York") == "2026-03-09"


def test_the_setting_comes_between_the_profile_and_an_offset(servers):
    with serving(settings_for(servers, timezone="America/New_York")) as client:
        chat = Chat(client)
        set_profile(chat, timezone="the moon")
        assert today(chat, said_at=IN_TAIPEI) == "2026-03-09"
        set_profile(chat, timezone="Asia/Taipei")
        assert today(chat) == "2026-03-10"


def test_a_result_for_today_ends_at_the_users_midnight(chat):
    set_profile(chat, timezone="Asia/Taipei")
    receipt = chat.tool_returns("get_sales", {"day": "today"}, 7, queried_at="2026-03-09T15:58:00Z")
    [shown] = chat.get("/timeline")["items"]
    assert receipt["expires_at"] == shown["result"]["expires_at"] == "2026-03-09T16:00:00Z"
