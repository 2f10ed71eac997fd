import asyncio
import json
import logging
import re
import subprocess
import sys

import pytest
from mcp import MCPError

from api.http.exact import MAX_BODY_BYTES
from api.mcp.tools import TOOLS
from service.memory import profiles
from service.runtime.logs import JsonFormatter
from storage.postgres.database import UnavailableError
from tests.api.cli.running import ROOT, eventually
from tests.api.mcp.talking import calling, connected, post, text_from
from tests.faults.test_gateway import nginx
from tests.support import bearer, fresh_id, ok, serving, settings_for

LISTING = {"method": "tools/list"}


@pytest.mark.parametrize(("mode", "version"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
async def test_the_sdks_client_connects_with_or_without_a_handshake(chat, mode, version):
    said = chat.user_says("半個 \ud83d")
    async with connected(chat.client, chat.ids, mode=mode) as session:
        assert session.protocol_version == version
        assert [tool.name for tool in (await session.list_tools()).tools] == list(TOOLS)
        assert await text_from(session, "read_record", record_id=said["id"], pointer="/content") == '"半個 \\ud83d"'
        with pytest.raises(MCPError, match="They are get_context, "):
            await session.call_tool("forget", {})


@pytest.mark.parametrize("version", ["2025-03-26", "2025-06-18"])
def test_an_older_client_gets_its_own_version_and_no_session(chat, version):
    hello = {"protocolVersion": version, "capabilities": {}, "clientInfo": {"name": "older", "version": "1"}}
    reply = post(chat.client, chat.ids, {"method": "initialize", "params": hello})
    assert ok(reply)["result"]["protocolVersion"] == version
    assert "mcp-session-id" not in reply.headers
    called = post(chat.client, chat.ids, calling("get_profile"), {"MCP-Protocol-Version": version})
    assert ok(called)["result"]["isError"] is False


def test_schemas_are_flat_and_name_no_scope(client):
    for tool in ok(post(client, None, LISTING))["result"]["tools"]:
        properties = tool["inputSchema"]["properties"]
        assert not {"tool", "user_id", "workspace_id", "conversation_id", "task_id", "share_key"} & set(properties)
        assert all(
            each["description"] and set(each) <= {"type", "description", "enum", "items"}
            for each in properties.values()
        )
        assert {each.get("items", each)["type"] for each in properties.values()} <= {"string", "integer", "boolean"}
        assert tool["annotations"]["readOnlyHint"] == (tool["name"] != "remember")
        assert tool["annotations"]["destructiveHint"] == (tool["name"] == "remember")


@pytest.mark.parametrize("method", ["GET", "DELETE"])
def test_there_is_no_stream_to_open_and_no_session_to_end(client, method):
    reply = client.request(method, "/mcp", headers={"Accept": "text/event-stream"})
    assert (reply.status_code, reply.headers["allow"]) == (405, "POST")


@pytest.mark.parametrize("body", [b"", b"{", b"\xff", b"[]", b"7", b'{"jsonrpc":"2.0","id":"\\ud83d","method":"ping"}'])
def test_what_is_no_message_gets_a_json_rpc_error(client, body):
    reply = post(client, None, body)
    assert (reply.status_code, reply.json()["jsonrpc"]) == (400, "2.0")
    assert reply.json()["error"]["code"] in (-32700, -32600, -32602)


def test_a_page_of_another_origin_is_refused_even_with_a_key(servers):
    with serving(settings_for(servers, api_key="key")) as client:
        origins = "https://example.com", "null", str(client.base_url).rstrip("/")
        statuses = [post(client, None, LISTING, {**bearer("key"), "Origin": each}).status_code for each in origins]
    assert statuses == [403, 403, 200]


def test_a_body_has_the_limit_that_it_has_elsewhere(tools):
    assert tools.json("get_profile", padding=" " * (MAX_BODY_BYTES - 1000))["fields"] == {}
    assert post(*tools.connection, b" " * (MAX_BODY_BYTES + 1)).status_code == 413


@pytest.mark.parametrize("headers", [{"Host": "example.com"}, {"Origin": "https://example.com"}, {"Via": "1.1 proxy"}])
def test_an_open_service_answers_only_direct_local_callers(client, headers):
    assert post(client, None, LISTING, headers).status_code == 403


async def test_two_replicas_serve_one_client_under_the_gateways_prefix_and_any_host(servers, tmp_path):
    settings = settings_for(servers, api_key="key", rate_limit=0)
    headers = {**bearer("key"), "Host": "memory.example.com", "Factlayer-User-Id": "王小明".encode()}
    with (
        serving(settings) as first,
        serving(settings) as second,
        nginx(tmp_path, first.base_url.port, second.base_url.port) as (gateway, log),
    ):
        for mode in "auto", "legacy":
            async with connected(gateway, {"workspace_id": fresh_id()}, headers, mode) as session:
                await text_from(session, "remember", kind="fact", text="The queue is RabbitMQ 4", subject="queue")
                assert "RabbitMQ 4" in await text_from(session, "search", query="queue")
                assert json.loads(await text_from(session, "get_profile"))["user_id"] == "王小明"
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert len({line["replica"] for line in lines}) == 2
    assert {line["status"] for line in lines} <= {200, 202, 405}


def test_the_rate_limit_counts_its_requests(servers):
    with serving(settings_for(servers, api_key="key", rate_limit=1)) as client:
        eventually(lambda: post(client, None, LISTING, bearer("key")).status_code == 429)


def failing_with(error):
    async def fail(*_):
        raise error

    return fail


def test_a_lost_database_is_a_tool_error(tools, monkeypatch):
    monkeypatch.setattr(profiles, "read_profile", failing_with(UnavailableError("down")))
    assert "Postgres is unavailable" in tools.refusal("get_profile")


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_log_names_the_route_and_holds_no_content_even_after_a_bug(chat, caplog, monkeypatch, mode):
    secret = chat.ids["user_id"]
    monkeypatch.setattr(profiles, "read_profile", failing_with(RuntimeError(secret)))
    caplog.set_level(logging.INFO, "factlayer.requests")
    async with connected(chat.client, chat.ids, mode=mode) as session:
        await session.call_tool("search", {"query": secret, "limit": secret})
        for name in "get_profile", secret:
            with pytest.raises(MCPError) as raised:
                await session.call_tool(name, {})
            assert secret not in str(raised.value)
    for odd in {"method": secret}, {"method": "tools/call", "params": {"name": [secret]}}, {"result": secret}:
        post(chat.client, chat.ids, odd)
    log = "\n".join(map(JsonFormatter().format, caplog.records))
    assert '"route": "/mcp"' in log
    assert '"error": "RuntimeError"' in log
    assert secret not in log
    assert 'route="/mcp"' in chat.client.get("/metrics").text


def test_the_sdk_is_not_imported_with_the_application():
    code = "import sys, api.app; print([name for name in sys.modules if name.startswith('mcp')])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "[]\n"


async def test_the_docs_example_prints_what_its_comments_say(client, capsys):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/mcp.md").read_text(), re.DOTALL)
    code = code.replace("http://127.0.0.1:8000", str(client.base_url).rstrip("/")).replace("=u1", f"={fresh_id()}")
    await asyncio.to_thread(exec, code, {})
    printed = capsys.readouterr().out.splitlines()
    for line, comment in zip(printed, re.findall("# (.*)", code), strict=True):
        assert all(part in line for part in comment.split(" … ")), line
