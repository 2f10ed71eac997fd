"""Stores as providers run them: an older PostgreSQL and Valkey behind TLS and passwords, and a Redis Cluster."""

from contextlib import ExitStack

import pytest
from redis import Redis

from service.errors import StartupError
from service.runtime.local.programs import find_redis
from service.runtime.startup import prepare_stores
from storage.postgres.database import Database
from storage.reuse.cache import ResultCache
from tests.api.cli.running import eventually, free_port, new_service, plain_settings
from tests.deployment.programs import fetched, listening, make_certificate, server_folder
from tests.service.search.embedding.endpoint import running_endpoint
from tests.support import Chat, ok, serving, values


@pytest.fixture(scope="module")
def valkey_url(tmp_path_factory):
    program = fetched("valkey-9", "valkey-server 9.*") / "valkey-server"
    folder, port = server_folder(tmp_path_factory.mktemp("valkey")), free_port()
    certificate = make_certificate(folder)
    tls = f"--tls-port {port} --tls-cert-file server.crt --tls-key-file server.key --tls-auth-clients no"
    with listening(port, folder, program, *f"--bind 127.0.0.1 --port 0 --requirepass word {tls}".split()):
        yield f"rediss://default:word@127.0.0.1:{port}?ssl_ca_certs={certificate}"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The URL of one node of three, and a client of each."""
    program, ports, nodes = find_redis(), [free_port() for _ in range(6)], []
    with ExitStack() as stack:
        for n, (port, bus) in enumerate(zip(ports[:3], ports[3:], strict=True)):
            options = f"--bind 127.0.0.1 --port {port} --cluster-enabled yes --cluster-port {bus}"
            stack.enter_context(
                listening(port, server_folder(tmp_path_factory.mktemp("node")), program, *options.split())
            )
            nodes.append(node := stack.enter_context(Redis("127.0.0.1", port)))
            node.execute_command("CLUSTER", "ADDSLOTSRANGE", 16384 * n // 3, 16384 * (n + 1) // 3 - 1)
            node.execute_command("CLUSTER", "MEET", "127.0.0.1", ports[0], ports[3])
        eventually(lambda: all(each.execute_command("CLUSTER INFO")["cluster_state"] == "ok" for each in nodes))
        yield f"redis://127.0.0.1:{ports[0]}", nodes


async def test_postgres_16_and_valkey_serve_over_tls_for_a_role_that_is_no_superuser(servers, managed, valkey_url):
    url = f"{managed[0]}?sslmode=require"
    await prepare_stores(url, valkey_url)
    with running_endpoint() as endpoint:
        settings = plain_settings(servers, database_url=url, redis_url=valkey_url, embedder=endpoint.setting())
        with serving(settings) as client, Redis.from_url(valkey_url) as valkey:
            chat = Chat(client)
            eventually(lambda: ok(client.get("/readyz"))["redis"] == "up")
            chat.exchange("Where is my car", "get_place", {}, "garage")
            assert (
                values(chat.about("get_place", {})["results"]) == values(chat.context()["tool_results"]) == ["garage"]
            )
            assert valkey.dbsize() == 1
            eventually(lambda: "Where is my car" in [hit["text"] for hit in chat.search("automobile")])
            assert chat.get("/verify")["intact"]
            chat.post_for_user("/erasures")
            assert (chat.records(), valkey.mget(valkey.keys())) == ([], [b""])


@pytest.mark.parametrize(
    "parameters",
    [
        "sslmode=require&channel_binding=require&connect_timeout=10&sslrootcert={certificate}",
        "sslmode=require&channel_binding=prefer&schema=app&sslaccept=accept_invalid_certs&workaround=supabase-pooler.vercel",
        "sslmode=require&supa=base-pooler.x&pgbouncer=true&connection_limit=1&schema=public",
        "sslmode=no-verify&keepalives=1&application_name=a%20b&options=-c%20jit%3Doff",
        "ssl=true",
        "sslmode=verify-full&sslrootcert={certificate}",
    ],
)
async def test_a_url_works_as_its_provider_prints_it(managed, parameters):
    url, certificate = managed
    url += f"?{parameters.format(certificate=certificate)}"
    async with Database.open(url) as database, database.connection() as connection:
        assert await connection.fetchval("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


async def test_a_url_may_name_sqlalchemys_driver(managed, valkey_url):
    await prepare_stores(managed[0].replace("postgres:", "postgresql+asyncpg:"), valkey_url)


@pytest.mark.parametrize("name", ["gssencmode", "require_auth", "sslrootcert", "no_such_setting"])
async def test_a_parameter_that_cannot_be_honoured_is_named(managed, valkey_url, name):
    with pytest.raises(StartupError, match=name):
        await prepare_stores(f"{managed[0]}?sslmode=require&{name}=require", valkey_url)


@pytest.mark.parametrize(
    "parameters",
    ["sslrootcert=system", "sslmode=verify-full", "sslmode=require&channel_binding=require", "sslaccept=strict"],
)
async def test_the_systems_certificates_are_really_checked(managed, valkey_url, monkeypatch, parameters):
    url = f"{managed[0]}?{parameters}"
    with pytest.raises(StartupError, match="certificate verify failed"):
        await prepare_stores(url, valkey_url)
    async with ResultCache.open(valkey_url.partition("?")[0]) as cache:
        assert not await cache.is_up()
    monkeypatch.setenv("SSL_CERT_FILE", str(managed[1]))
    await prepare_stores(url, valkey_url)


def test_a_cluster_is_found_from_one_node_and_results_spread_over_it_until_erased(servers, cluster):
    url, nodes = cluster
    with new_service(servers, redis_url=url) as client:
        chat = Chat(client)
        eventually(lambda: ok(client.get("/readyz"))["redis"] == "up")
        for n in range(40):
            chat.tool_returns("get_stock", {"sku": n}, n)
        assert all(node.keys("*:*:*:" + "?" * 32) for node in nodes)
        assert values(chat.about("get_stock", {"sku": 7})["results"]) == [7]
        assert sum(node.info()["keyspace_hits"] for node in nodes) > 0
        chat.post_for_user("/erasures")
        assert not any(node.get(key) for node in nodes for key in node.keys("*:*:*:" + "?" * 32))


async def test_replicas_count_requests_together_on_a_cluster(cluster):
    async with ResultCache.open(cluster[0]) as one, ResultCache.open(cluster[0]) as other:
        for tenant in "abcdef":
            assert [await cache.count_request(tenant, 1) for cache in (one, other, one)] == [1, 2, 3]
