import pytest

from service.data_rights.retention import sweep_due
from service.runtime.stores import open_stores
from tests.api.cli.running import eventually
from tests.residue import new_marker, remember, traces
from tests.support import finish, fresh_id, ok, seconds_ago, serving, settings_for

DAY = 86400


@pytest.fixture
def sweep(servers):
    async def run():
        async with open_stores(settings_for(servers)) as stores:
            await sweep_due(stores)

    return lambda: finish(run())


def keep(chat, days):
    return ok(chat.send("PUT", "/retention", {**chat.workspace, "days": days}))


def test_a_policy_is_set_read_and_lifted(chat):
    assert chat.get("/retention", chat.workspace)["days"] is None
    assert keep(chat, 30) == chat.get("/retention", chat.workspace) == {**chat.workspace, "days": 30}
    assert keep(chat, None) == chat.get("/retention", chat.workspace) == {**chat.workspace, "days": None}


@pytest.mark.parametrize("body", [{}, {"days": 0}, {"days": ""}, {"days": "30"}])
def test_a_policy_must_name_a_whole_number_of_days(chat, body):
    assert chat.send("PUT", "/retention", {**chat.workspace, **body}).status_code == 422


def test_old_records_are_erased_with_what_rests_on_them(servers, chat, sweep):
    marker = new_marker()
    chat.user_says("new")
    old = chat.user_says(f"I live in {marker}", occurred_at=seconds_ago(31 * DAY))
    chat.user_says("nearly old", occurred_at=seconds_ago(29 * DAY))
    chat.other(conversation_id="idle").user_says(marker, occurred_at=seconds_ago(40 * DAY))
    remember(chat, f"The user lives in {marker}", evidence=[old["id"]])
    remember(chat, "The user likes tea")
    keep(chat, 30)
    sweep()
    eventually(lambda: len(chat.get("/erasures", chat.user)["items"]) == 2)  # the service may have swept first
    assert traces(servers.database_url, servers.redis_url, marker, chat.scope) == set()
    assert [each.get("content") for each in chat.records()] == ["new", None, "nearly old"]
    assert [each["text"] for each in chat.get("/memories", chat.user)["items"]] == ["The user likes tea"]
    assert len(chat.get("/conversations", chat.user)["items"]) == 1
    assert {each["extent"] for each in chat.get("/erasures", chat.user)["items"]} == {"retention"}


def test_other_workspaces_keep_their_records(chat, sweep):
    (elsewhere := chat.other(workspace_id=fresh_id())).user_says("old", occurred_at=seconds_ago(2 * DAY))
    keep(chat, 1)
    sweep()
    assert len(elsewhere.records()) == 1


def test_a_running_service_sweeps_by_itself(servers, chat):
    chat.user_says("old", occurred_at=seconds_ago(2 * DAY))
    keep(chat, 1)
    with serving(settings_for(servers)):
        eventually(lambda: chat.records() == [])


def test_a_memory_outlives_an_old_record_if_it_has_newer_evidence_or_was_stated_anew(chat, sweep):
    old = chat.user_says("I live in Yilan and work in Luodong", occurred_at=seconds_ago(40 * DAY))
    new = chat.user_says("I still live in Yilan")
    remember(chat, "The user lives in Yilan", evidence=[old["id"], new["id"]])
    remember(chat, "The user works in Luodong", subject="work", evidence=[old["id"]])
    remember(chat, "The user works in Suao", subject="work")
    keep(chat, 30)
    sweep()
    eventually(lambda: chat.get("/erasures", chat.user)["items"])  # the service may have begun to sweep first
    kept = {each["text"] for each in chat.get("/memories", chat.user)["items"]}
    assert kept == {"The user lives in Yilan", "The user works in Suao"}
