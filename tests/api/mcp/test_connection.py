"""Whose data a connection reaches."""

import json

import pytest

from api.mcp.tools import TOOLS
from tests.api.mcp.talking import Tools, calling, connected, post, text_from
from tests.support import Chat, bearer, fresh_id, make_key, ok, serving, settings_for, verdict

MARKER = "quokka"
ABOUT_THE_ORDER = {"tool_name": "get_order", "tool_arguments": "{}"}


@pytest.fixture(scope="module")
def closed(servers, own_database):
    with serving(settings_for(servers, database_url=own_database, api_key="unused", rate_limit=0)) as client:
        yield client


def test_ids_in_chinese_work_in_the_url_and_in_headers(chat):
    chat = chat.other(user_id="王小明 <a+b@example.com>", conversation_id="訂單/100%25")
    chat.user_says(MARKER)
    headers = {f"Factlayer-{name.replace('_', '-')}": value.encode() for name, value in chat.ids.items()}
    for query, sent in (chat.ids, None), (None, headers), (chat.ids, headers):
        assert MARKER in Tools(chat.client, query, sent).text("get_context")


@pytest.mark.parametrize(
    ("query", "headers", "remedy"),
    [
        ("", [], "add user_id=… to the query string of its URL, or send the header Factlayer-User-Id"),
        ("user_id=a&conversation_id=", [], "the header Factlayer-Conversation-Id"),
        ("user_id=a&user_id=b", [], "user_id: has two values"),
        ("user_id=a", [("Factlayer-User-Id", "b")], "user_id: has two values"),
        ("", [("Factlayer-User-Id", "a"), ("Factlayer-User-Id", "b")], "user_id: has two values"),
        ("", [("Factlayer-User-Id", b"Ren\xe9")], "user_id: is not UTF-8"),
        ("user_id=a&workspace=w", [], "the nearest is `workspace_id`"),
        ("user_id=a", [("Factlayer-Workspace", "w")], "the nearest is `workspace_id`"),
        ("user_id=a%00", [], "user_id: must not hold NUL"),
        ("user_id=a&timezone=Mars", [], "timezone: "),
    ],
)
def test_a_missing_or_doubtful_scope_is_a_tool_error_with_its_remedy(client, query, headers, remedy):
    assert remedy in Tools(client, query, headers).refusal("get_context", user_id="a", conversation_id="c")


def test_a_url_that_is_not_utf_8_is_refused(client):
    assert client.post("/mcp?user_id=%FF", json=calling("get_profile")).status_code == 422


def test_only_the_connection_gives_a_share_key(chat, tools):
    chat.tool_returns("get_order", {}, MARKER, share_key="finance")
    assert verdict(tools.json("decide_reuse", **ABOUT_THE_ORDER, share_key="finance")) == ("requery", "no_result")
    assert MARKER in Tools(chat.client, {**chat.ids, "share_key": "finance"}).text("decide_reuse", **ABOUT_THE_ORDER)


def test_a_task_narrows_the_context(chat):
    chat.user_says(MARKER, task_id="billing")
    seen = {
        task: Tools(chat.client, {**chat.ids, "task_id": task}).text("get_context") for task in ("billing", "other")
    }
    assert [task for task, text in seen.items() if MARKER in text] == ["billing"]


def test_a_bound_key_gives_the_user_and_the_workspace_and_allows_no_other(closed, own_database):
    key = bearer(make_key(own_database, fresh_id(), "agent", workspace_id="w", user_id="mei"))
    ok(closed.put("/profile", json={"user_id": "mei", "fields": {"tier": "VIP"}}, headers=key))
    assert Tools(closed, None, key).json("get_profile")["fields"] == {"tier": "VIP"}
    for name in "user_id", "workspace_id":
        assert f"{name}: the credential is bound to another" in Tools(closed, {name: "x"}, key).refusal("get_profile")


async def test_a_reader_is_neither_offered_nor_allowed_to_remember(closed, own_database):
    key = bearer(make_key(own_database, fresh_id(), "reader"))
    async with connected(closed, {"user_id": "mei"}, key) as session:
        assert {tool.name for tool in (await session.list_tools()).tools} == set(TOOLS) - {"remember"}
    refusal = Tools(closed, {"user_id": "mei"}, key).refusal("remember", kind="fact", text="The queue is RabbitMQ 4")
    assert "needs the role `agent`" in refusal


def test_nothing_is_answered_without_a_key(closed):
    for headers in None, bearer("wrong"):
        assert post(closed, None, {"method": "tools/list"}, headers).status_code == 401


def fill(owner):
    """Returns, for each tool, the arguments that reach what was stored."""
    owner.user_says(f"Where is my {MARKER} order?")
    record_id = owner.tool_returns("get_order", {}, f"The {MARKER} order has shipped")["id"]
    ok(owner.send("PUT", "/profile", {**owner.user, "fields": {"pet": MARKER}}))
    memory = {"kind": "fact", "text": f"The {MARKER} order has shipped", "evidence": [record_id]}
    owner.post_for_user("/memories", **memory, subject="order")
    return {
        "get_context": {},
        "decide_reuse": ABOUT_THE_ORDER,
        "search": {"query": "order"},
        "read_record": {"record_id": record_id},
        "remember": memory,
        "get_profile": {},
    }


@pytest.mark.parametrize(("apart", "mode"), [("tenant", "auto"), ("workspace_id", "legacy"), ("user_id", "auto")])
async def test_no_tool_crosses_to_another_tenant_workspace_or_user(closed, own_database, monkeypatch, apart, mode):
    key = bearer(make_key(own_database, fresh_id(), "agent"))
    monkeypatch.setitem(closed.headers, "Authorization", key["Authorization"])
    owner = Chat(closed)
    aimed = fill(owner)
    assert set(aimed) == set(TOOLS)
    async with connected(closed, owner.ids, key, mode) as session:
        for name, arguments in aimed.items():
            assert MARKER in await text_from(session, name, **arguments), name
    before = owner.get("/memories", owner.user)

    query = owner.ids if apart == "tenant" else {**owner.ids, apart: "another"}
    key = bearer(make_key(own_database, fresh_id(), "admin")) if apart == "tenant" else key
    async with connected(closed, query, key, mode) as session:
        for name, arguments in aimed.items():
            assert MARKER not in str(await session.call_tool(name, {**arguments, **owner.ids})), name
        lost = await text_from(session, "remember", kind="fact", text="The order is lost", subject="order", **owner.ids)
    assert json.loads(lost)["operation"] == "ADD"
    assert owner.get("/memories", owner.user) == before
