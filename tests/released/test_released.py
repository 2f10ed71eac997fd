"""What users stored with the release opens whole: in its data folder, in its database, and from its export."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from service.data_rights.importing import import_lines
from service.runtime.local import local_servers
from service.runtime.stores import open_stores
from tests.api.cli.running import Service
from tests.released import ANSWERS, EXPORT, load_released
from tests.support import Chat, finish, new_database, ok, serving, settings_for, verdict


def assert_holds(now, then, path=""):
    """Fields may have been added since, and none may have changed."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value, f"{path}/{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), path
        for number, (new, old) in enumerate(zip(now, then, strict=True)):
            assert_holds(new, old, f"{path}/{number}")
    else:
        assert now == then, path


def assert_answers_as_released(client, url):
    now, then = ok(client.get(url)), ANSWERS[url]
    if url.startswith("/memories"):  # one may have fallen due since, and more may have been drawn from the turns
        by_id = {each["id"]: each for each in now["items"]}
        now = [by_id[each["id"]] for each in then["items"]]
        then = [{key: value for key, value in each.items() if key != "due"} for each in then["items"]]
    assert_holds(now, then)


@pytest.mark.parametrize("url", ANSWERS)
def test_the_migrated_database_lists_all_that_the_release_did(upgraded, url):
    assert_answers_as_released(upgraded.client, url)


def test_serve_opens_the_releases_data_folder():
    """The URL spells out where the release kept its database, so a change of folder, role or name would fail here."""
    with TemporaryDirectory(dir="/tmp") as folder:  # pytest's path may be too long for a socket
        with local_servers(Path(folder)):
            finish(load_released(f"postgresql://factlayer@/postgres?host={folder}/servers/postgres&port=5432"))
        with Service(Path(folder)) as service:
            for url in ANSWERS:
                assert_answers_as_released(service.client, url)


def test_old_records_are_searched_and_decided_on(upgraded):
    assert upgraded.search("退款期限")[0]["text"] == "退款期限為十四天。"
    read = next(each for each in upgraded.records() if each["kind"] == "tool_result")
    asked = upgraded.about("get_order", {"order_id": "SO-7718"}, as_of=read["occurred_at"])
    assert verdict(asked) == ("reuse", "fresh")


def assert_old_actions_count(mei):
    found = [(each["tool"], each["outcome"]) for each in mei.get("/actions", mei.user)["items"]]
    refunds = [("issue_refund", "unknown"), ("send_email", "unknown"), ("issue_refund", "failed")]
    assert found == [("cancel_order", "succeeded"), *refunds, ("issue_refund", "succeeded")]
    [done] = mei.other(conversation_id="another").about("issue_refund", {"order_id": "SO-7718"})["done_before"]
    assert done["receipt"] == {"refund_id": "RF-1"}


def test_old_writes_are_actions(upgraded):
    assert_old_actions_count(upgraded)


def test_an_old_conversation_takes_new_turns_and_an_old_key_is_still_taken(upgraded):
    sam = upgraded.other(user_id="sam", conversation_id="new")
    assert sam.try_post("/turns", {"Idempotency-Key": "first"}, role="user", content="Other").status_code == 422
    stock = sam.other(conversation_id="stock")
    stock.user_says("And the G-300?")
    assert stock.get("/verify")["intact"]
    assert "G-200" in str(stock.context()["prompt"])


def test_the_export_file_restores_its_user(servers):
    settings = settings_for(servers, database_url=new_database(servers))

    async def restore():
        async with open_stores(settings) as stores:
            await import_lines(stores, EXPORT.read_bytes().splitlines(keepends=True))

    finish(restore())
    own = ("/records", "/verify", "/profile/history", "/memory-files", "/decisions")
    with serving(settings) as client:
        assert_old_actions_count(Chat(client, workspace_id="shop", user_id="mei"))
        for url in (url for url in ANSWERS if "user_id=mei" in url and url.startswith(own)):
            assert_answers_as_released(client, url)
        for path in ("/memories", "/documents"):
            url = f"{path}?workspace_id=shop&user_id=mei"
            restored = {each["id"] for each in ok(client.get(url))["items"]}
            assert restored >= {each["id"] for each in ANSWERS[url]["items"] if not each["shared"]} != set()
