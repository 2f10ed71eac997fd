"""Behind a real PgBouncer in transaction mode, with a URL that does not say so."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import asyncpg
import pytest

from service.errors import StartupError
from service.runtime.startup import prepare_stores
from storage.postgres.connecting import Connector
from tests.api.cli.running import free_port
from tests.deployment.programs import listening, server_folder, unpacked_from_apt
from tests.support import Chat, serving, settings_for, values

SESSIONS = 2
SETTINGS = "SELECT name, setting FROM pg_settings"


@pytest.fixture(scope="module")
def pgbouncer():
    if installed := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer"):
        yield [installed]
        return
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # under root, servers run as another account
        yield unpacked_from_apt("pgbouncer", Path(folder))


@pytest.fixture(scope="module")
async def pooled_url(managed, pgbouncer, tmp_path_factory):
    direct, port = urlsplit(managed[0]), free_port()
    admin = await asyncpg.connect(host=direct.hostname, port=direct.port, user="admin", database="postgres")
    await admin.execute("CREATE DATABASE pooled")
    await admin.close()
    folder = server_folder(tmp_path_factory.mktemp("pgbouncer"))
    (folder / "pgbouncer.ini").write_text(f"""
[databases]
app = host={direct.hostname} port={direct.port} dbname=pooled user=admin
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {SESSIONS}
server_round_robin = 1
""")
    with listening(port, folder, *pgbouncer, "pgbouncer.ini"):
        yield f"postgresql://app@127.0.0.1:{port}/app"


async def state_of_each_session(url):
    """What the pooler's other clients find: each holds a transaction, so each gets another session."""
    clients, found = [await asyncpg.connect(url, statement_cache_size=0) for _ in range(SESSIONS)], []
    for client in clients:
        await client.execute("BEGIN")
        settings = {name: value for name, value in await client.fetch(SETTINGS) if "." not in name}
        found.append((settings, await client.fetch("SELECT statement FROM pg_prepared_statements")))
    for client in clients:
        await client.execute("COMMIT")
        await client.close()
    return found


def use(client):
    chat = Chat(client)
    chat.exchange("Where is my car?", "get_place", {}, "garage")
    chat.post_for_user("/documents", title="Fees", content="The mooring fee is 4817.")
    chat.post_for_user("/memories", kind="fact", subject="depot", text="The depot is in Taoyuan")
    assert values(chat.about("get_place", {})["results"]) == ["garage"]
    assert "garage" in str(chat.context()["prompt"])
    assert chat.search("mooring")
    assert chat.get("/verify")["intact"]
    assert "garage" in client.get("/export", params=chat.user).text
    chat.post_for_user("/erasures")
    assert chat.records() == []


async def test_it_migrates_and_serves_and_leaves_nothing_in_the_sessions(servers, pooled_url):
    before = await state_of_each_session(pooled_url)
    await prepare_stores(pooled_url, servers.redis_url)
    with serving(settings_for(servers, database_url=pooled_url)) as client, ThreadPoolExecutor(4) as pool:
        list(pool.map(use, [client] * 4))
        assert client.get("/readyz").status_code == 200
    assert await state_of_each_session(pooled_url) == before


async def test_postgres_itself_is_not_taken_for_a_pooler(servers):
    connector = Connector(servers.database_url)
    await (await connector.connect()).close()
    assert connector.is_pooled is False


async def test_the_url_may_say_that_it_is_no_pooler(pooled_url):
    connector = Connector(f"{pooled_url}?pgbouncer=false")
    await (await connector.connect()).close()
    assert connector.is_pooled is False


async def test_channel_binding_is_refused_by_name_where_there_is_no_tls(servers, pooled_url):
    with pytest.raises(StartupError, match="channel_binding"):
        await prepare_stores(f"{pooled_url}?channel_binding=require", servers.redis_url)
