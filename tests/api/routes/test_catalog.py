import pytest

from policies.reuse.auto_ttl import LIFETIMES
from tests.support import in_seconds, ok, seconds_ago, verdict

SCHEMA = {"type": "object", "properties": {"sku": {"type": "string"}}}
PRICE = {"name": "get_quote", "description": "Returns the real-time market price of a share."}


def sources(chat):
    return {each["name"]: each for each in chat.get("/sources", chat.workspace)["items"]}


@pytest.mark.parametrize(
    "definition",
    [
        {"name": "stock", "description": "d", "parameters": SCHEMA},
        {"type": "function", "function": {"name": "stock", "description": "d", "parameters": SCHEMA, "strict": True}},
        {"name": "stock", "description": "d", "input_schema": SCHEMA, "cache_control": {"type": "ephemeral"}},
        {"name": "stock", "description": "d", "inputSchema": SCHEMA, "annotations": {"title": "Stock"}},
    ],
)
def test_each_runtimes_definition_reads_the_same(chat, definition):
    chat.register({**definition, "source": "inventory"})
    [tool] = chat.get("/tools", chat.workspace)["items"]
    assert (tool["name"], tool["description"], tool["parameters"], tool["source"]) == (
        "stock",
        "d",
        SCHEMA,
        "inventory",
    )
    assert chat.tool_returns("stock", {}, 1)["source"] == "inventory"


def test_read_only_overrides_the_hint_which_overrides_the_name(chat):
    chat.register(
        {"name": "get_ticket", "annotations": {"readOnlyHint": False}},
        {"name": "update_feed", "annotations": {"readOnlyHint": False}, "read_only": True},
    )
    assert [chat.about(name, {})["reason"] for name in ("get_ticket", "update_feed")] == ["writes", "no_result"]


def test_a_catalog_with_one_bad_entry_stores_nothing(chat):
    body = {**chat.workspace, "sources": {"a": {"ttl_seconds": 5}}, "tools": [{"name": "t"}, {"description": "d"}]}
    reply = chat.send("POST", "/catalog", body)
    assert (reply.status_code, reply.json()["errors"][0]["field"]) == (422, "tools.1.name")
    assert sources(chat) == {}


def test_a_catalog_that_passes_the_tool_limit_stores_nothing(chat):
    chat.register(*({"name": f"t{n}"} for n in range(1000)))
    reply = chat.send("POST", "/catalog", {**chat.workspace, "sources": {"a": {}}, "tools": [{"name": "one more"}]})
    assert (reply.status_code, sources(chat)) == (422, {})


def test_a_deleted_source_falls_back_to_the_default(chat):
    name = "crm/v2 帳戶"
    chat.put_source(name, ttl_seconds=0)
    chat.tool_returns("get_account", {}, 1, source=name)
    ok(chat.client.delete(f"/sources/{name}", params=chat.workspace))
    assert verdict(chat.about("get_account", {})) == ("reuse", "fresh")
    assert chat.client.delete(f"/sources/{name}", params=chat.workspace).status_code == 404


def test_tools_are_paged_deleted_and_kept_to_their_workspace(chat):
    chat.register(*({"name": name} for name in "cab"))
    ok(chat.client.delete("/tools/b", params=chat.workspace))
    first = chat.get("/tools", chat.workspace, limit=1)
    rest = chat.get("/tools", chat.workspace, cursor=first["next_cursor"])
    assert [each["name"] for each in first["items"] + rest["items"]] == ["a", "c"]
    assert chat.get("/tools", {"workspace_id": "elsewhere"})["items"] == []


def test_a_source_reports_its_reuse_and_how_often_it_changed(chat):
    chat.user_says("How many are in stock?")
    chat.about("get_stock", {})
    for age, value in (90, 1), (60, 1), (30, 2):
        chat.tool_returns("get_stock", {}, value, queried_at=seconds_ago(age))
    for _ in range(3):
        chat.about("get_stock", {})
    report = sources(chat)["get_stock"]
    assert (report["registered"], report["decisions"], report["reuse_rate"], report["calls_saved"]) == (
        False,
        4,
        0.75,
        3,
    )
    assert (report["repeats"], report["change_rate"]) == (2, 0.5)


def test_a_reused_call_teaches_nothing_about_change(chat):
    chat.tool_returns("get_stock", {}, 1, queried_at=seconds_ago(9))
    chat.about("get_stock", {}, tool_call_id="c")
    chat.tool_returns("get_stock", {}, 1, tool_call_id="c")
    assert sources(chat)["get_stock"]["repeats"] == 0


@pytest.mark.parametrize(("changes", "ahead", "reason"), [(False, 45, "fresh"), (True, 20, "expired")])
def test_an_automatic_ttl_follows_how_often_the_answer_changed(chat, changes, ahead, reason):
    chat.register(PRICE)
    chat.put_source("get_quote", ttl_seconds="auto")
    assert sources(chat)["get_quote"]["suggested_ttl_seconds"] == LIFETIMES["live"].start == 30
    for n in reversed(range(20)):
        receipt = chat.tool_returns("get_quote", {}, n if changes else 0, queried_at=seconds_ago(20 * n))
    decision = chat.about("get_quote", {}, as_of=in_seconds(ahead))
    assert decision["reason"] == reason
    assert [*decision["results"], *decision["stale"]][0]["expires_at"] == receipt["expires_at"]


def test_a_change_of_one_field_keeps_the_others(chat):
    chat.put_source("stock", ttl_seconds="auto", share="user", now_within_seconds=5)
    changes = {"stock": {"now_within_seconds": 0}, "new": {"ttl_seconds": 60}}
    ok(chat.send("PATCH", "/catalog", {**chat.workspace, "sources": changes}))
    listed = chat.get("/sources", chat.workspace)["items"]
    assert [(each["ttl_seconds"], each["share"], each["now_within_seconds"]) for each in listed] == [
        (60, "conversation", 0),
        ("auto", "user", 0),
    ]


def test_a_dry_run_says_what_an_invalidation_matches_and_ends_nothing(chat):
    for sku in (1042, 1042, 7):
        chat.tool_returns("get_stock", {"sku": sku}, 1)
    chat.other(workspace_id="elsewhere").tool_returns("get_stock", {"sku": 1042}, 1)
    found = [chat.invalidate("get_stock", arguments={"sku": sku}, dry_run=True)["matches"] for sku in ("1042", "x")]
    assert [(each["count"], len(each["calls"])) for each in found] == [(2, 1), (0, 0)]
    assert chat.about("get_stock", {"sku": 1042})["decision"] == "reuse"
