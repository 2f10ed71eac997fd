"""deploy/nginx.conf under the real nginx. Only its addresses and file paths are replaced."""

import json
import socket
from contextlib import contextmanager

import httpx
import pytest

from tests.api.cli.running import ROOT, eventually, free_port, new_service
from tests.api.conftest import PATIENCE_MILLISECONDS, browser  # noqa: F401
from tests.api.test_swagger_ui import try_out
from tests.deployment.programs import fetched, listening, server_folder
from tests.faults.pair import OPERATOR_KEY, under_load
from tests.support import PATIENCE_SECONDS, Chat, bearer, ok

SECRET = "the gateway's own secret"


@contextmanager
def nginx(parent, *replica_ports):
    """Yields a client that calls under the prefix, and nginx's log."""
    program, folder, port = (
        fetched("nginx-1.30", "nginx 1.30.*").parent / "sbin/nginx",
        server_folder(parent),
        free_port(),
    )
    text = (ROOT / "deploy/nginx.conf").read_text()
    before, _, rest = text.partition("server factlayer:8000 resolve")
    options, _, after = rest.partition(";")
    text = before + "".join(f"server 127.0.0.1:{each}{options};" for each in replica_ports) + after
    with socket.socket(type=socket.SOCK_DGRAM) as resolver:  # never asked, since no name is left
        resolver.bind(("127.0.0.1", 0))
        for old, new in {
            "127.0.0.11": f"127.0.0.1:{resolver.getsockname()[1]}",
            "listen 8080": f"listen 127.0.0.1:{port}",
            "/tmp/": "./",
            "/dev/stdout": "access.log",
        }.items():
            assert old in text
            text = text.replace(old, new)
        (folder / "nginx.conf").write_text(text)
        with (
            listening(port, folder, program, "-p", "./", "-e", "stderr", "-c", "nginx.conf", "-g", "daemon off;"),
            httpx.Client(base_url=f"http://127.0.0.1:{port}/factlayer", timeout=60, trust_env=False) as client,
        ):
            yield client, folder / "access.log"


@pytest.fixture
def gateway(pair, tmp_path):
    with nginx(tmp_path, pair.first.port, pair.second.port) as (client, log):
        client.headers.update(bearer(OPERATOR_KEY))
        yield client, log


def test_both_replicas_answer_under_the_prefix_and_the_log_names_no_user(gateway):
    client, log = gateway
    chat = Chat(client)
    said = [chat.user_says(text)["id"] for text in "abcd"]
    assert [each["id"] for each in chat.records()] == said
    eventually(lambda: len(log.read_text().splitlines()) == 5)
    assert len({json.loads(line)["replica"] for line in log.read_text().splitlines()}) == 2
    assert chat.ids["user_id"] not in log.read_text()


def test_names_and_large_bodies_arrive_as_they_were_sent(gateway):
    chat = Chat(gateway[0])
    assert chat.put_source("a%2Finvalidate%20%25", ttl_seconds=5)["name"] == "a/invalidate %"
    assert chat.tool_returns("get_blob", {}, " " * 2_000_000)["seq"] == 1


def test_a_replica_is_replaced_behind_the_gateway_with_no_write_lost(pair, gateway):
    with under_load(pair, ports=[gateway[0].base_url.port], timeout=PATIENCE_SECONDS) as load:
        pair.second.terminate()
        pair.second.wait(60)
        load.goes_on()
        pair.start_second(pair.second.port)
    assert load.failures.total() <= len(load.agents)  # one that is sent as its connection closes


def test_a_clients_identity_headers_never_get_through(servers, tmp_path):
    claims = {"Secret": SECRET, "Tenant": "acme", "Role": "admin", "Workspace": "w", "User": "u"}
    headers = {f"X-Factlayer-{name}": value for name, value in claims.items()}
    with new_service(servers, gateway_secrets=SECRET) as direct, nginx(tmp_path, direct.base_url.port) as (client, _):
        ok(direct.get("/sources", params={"workspace_id": "w"}, headers=headers))
        for sent in headers, [*headers.items()] * 2, {name.replace("-", "_"): each for name, each in headers.items()}:
            assert "Secret is missing" in client.get("/sources", headers=sent).json()["detail"]
        for name in headers:  # the service refuses any of them that it gets twice
            assert "Secret is missing" in client.get("/sources", headers=[(name, "a"), (name, "b")]).json()["detail"]


def test_an_open_service_stays_closed_to_the_gateways_clients(client, tmp_path):
    with nginx(tmp_path, client.base_url.port) as (through, _):
        assert through.get("/sources").status_code == 403


async def test_swagger_ui_executes_under_the_prefix(gateway, browser):  # noqa: F811
    home, asked = str(gateway[0].base_url), []
    async with await browser.new_page() as page:
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("request", lambda request: asked.append(request.url))
        await page.goto(home.removesuffix("/"))
        [(status, _)] = await try_out(page.locator("#operations-Health-readyz"))
    assert status == 200
    assert f"{home}readyz" in asked
    assert [url for url in asked[1:] if not url.startswith((home, "data:", "blob:"))] == []
