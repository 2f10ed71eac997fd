import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from anthropic.tools.memory import BetaLocalFilesystemMemoryTool

from policies.memory.memory_files.commands import PARAMETERS
from tests.support import fresh_id, ok

FILE = "/memories/work/deploys.md"


def run(chat, command, headers=None, **parameters):
    return ok(chat.send("POST", "/memory-tool", {**chat.user, "input": {"command": command, **parameters}}, headers))


def create(chat, text, path=FILE):
    assert run(chat, "create", path=path, file_text=text)["is_error"] is False


def paths(chat):
    return [each["path"] for each in chat.get("/memory-files", chat.user)["items"]]


def history(chat, path=FILE, **query):
    versions = chat.get("/memory-files/history", {**chat.user, "path": path}, **query)["items"]
    return [(each["command"], each["text"], each["other_path"]) for each in versions]


def test_an_edit_is_seen_by_the_next_view(chat):
    create(chat, "on Fridays\0\ud83d")
    run(chat, "str_replace", path=FILE, old_str="Fri", new_str="Mon")
    assert run(chat, "view", path=FILE)["content"].endswith("     1\ton Mondays\0\ud83d")


def test_every_version_stays_after_a_delete(chat):
    create(chat, "a\n")
    run(chat, "insert", path=FILE, insert_line=1, insert_text="b")
    run(chat, "delete", path="/memories/work")
    assert paths(chat) == []
    assert history(chat) == [("delete", None, None), ("insert", "a\nb\n", None), ("create", "a\n", None)]
    assert history(chat, cursor="2") == [("create", "a\n", None)]


def test_a_deleted_path_can_be_used_again(chat):
    create(chat, "a")
    run(chat, "delete", path=FILE)
    create(chat, "")
    assert run(chat, "view", path=FILE)["content"].endswith("     1\t")


def test_renaming_a_directory_moves_its_files_and_links_their_histories(chat):
    create(chat, "a")
    create(chat, "b", "/memories/workshop.md")
    run(chat, "rename", old_path="/memories/work", new_path="/memories/old")
    assert paths(chat) == ["/memories/old/deploys.md", "/memories/workshop.md"]
    assert history(chat, "/memories/old/deploys.md") == [("rename", "a", FILE)]
    assert history(chat)[0] == ("rename", None, "/memories/old/deploys.md")


def test_the_list_of_files_is_paged(chat):
    for name in "bac":
        create(chat, "茶", f"/memories/{name}")
    cursor = chat.get("/memory-files", chat.user, limit=2)["next_cursor"]
    [last] = chat.get("/memory-files", chat.user, cursor=cursor)["items"]
    assert (last["path"], last["size"], last["version"]) == ("/memories/c", 3, 3)


def test_a_mistake_of_the_models_is_a_tool_error_and_makes_no_version(chat):
    create(chat, "a")
    assert run(chat, "str_replace", path=FILE, old_str="x", new_str="y")["is_error"] is True
    assert len(history(chat)) == 1


@pytest.mark.parametrize(
    ("given", "is_error"), [(json.dumps({"command": "view", "path": "/memories"}), False), ("{", True)]
)
def test_the_input_may_be_a_json_string(chat, given, is_error):
    assert chat.post_for_user("/memory-tool", input=given)["is_error"] is is_error


@pytest.mark.parametrize("field", ["user_id", "workspace_id"])
def test_another_user_or_workspace_sees_and_changes_nothing(chat, field):
    create(chat, "a")
    other = chat.other(**{field: fresh_id()})
    assert run(other, "view", path=FILE)["is_error"] is run(other, "delete", path=FILE)["is_error"] is True
    assert chat.client.get("/memory-files/history", params={**other.user, "path": FILE}).status_code == 404
    assert (paths(other), paths(chat)) == ([], [FILE])


def test_parallel_edits_lose_no_line(chat):
    create(chat, "")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: run(chat, "insert", path=FILE, insert_line=0, insert_text=str(n)), range(16)))
    assert sorted(map(int, history(chat)[0][1].split())) == list(range(16))


async def test_a_repeat_gets_the_first_reply_which_was_not_stored(chat, postgres):
    create(chat, "one")
    key, edit = {"Idempotency-Key": fresh_id()}, {"path": FILE, "old_str": "one", "new_str": "two"}
    first = run(chat, "str_replace", key, **edit)
    run(chat, "delete", path=FILE)
    assert (run(chat, "str_replace", key, **edit), paths(chat)) == (first, [])
    stored = "SELECT answer FROM idempotency_keys WHERE owner_key = $1"
    assert await postgres.fetchval(stored, chat.scope.user_key) == b"1"


def test_the_definitions_cover_the_sdks_tool(chat, tmp_path):
    ready = chat.get("/memory-tool/definitions", {})
    assert ready["anthropic"] == BetaLocalFilesystemMemoryTool(tmp_path).to_dict()
    schema = ready["openai"]["function"]["parameters"]
    assert set(schema["properties"]) == {"command", "view_range", "new_str"}.union(*PARAMETERS.values())
    assert ready["rules"].startswith("<memory_rules>")
