import asyncio
import os
import socket
import subprocess
import sys
from pathlib import Path

import asyncpg
import pytest

from service.runtime.local import local_servers, programs

# Privileges are dropped after the imports, since the interpreter may live where only root can read. A signal may come
# while `print` still holds its buffer, or just before a wait begins, and Python then handles it when that wait ends.
SERVICE = """
import fcntl, os, pathlib, select, signal, sys
from service.runtime.local import local_servers

signal.signal(signal.SIGINT, lambda *_: os.write(1, b"interrupted\\n"))
signal.signal(signal.SIGHUP, signal.SIG_DFL)
if uid := int(sys.argv[2]):
    os.setgroups([]), os.setgid(uid), os.setuid(uid)
with local_servers(pathlib.Path(sys.argv[1])) as servers:
    print(servers.database_url, servers.postgres.pid(), servers.redis.pid(), "rattler" in sys.modules, flush=True)
    while not select.select([sys.stdin], [], [], 0.1)[0]:
        pass
"""


class Service(subprocess.Popen):
    """A process that holds the local servers until its input is closed."""

    def __init__(self, folder, uid=0, **env):
        super().__init__(
            [sys.executable, "-c", SERVICE, folder, str(uid)],
            cwd=Path(__file__).parents[4],
            env=os.environ | env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.database_url, postgres, redis, rattler = self.stdout.readline().split()
        self.server_pids = [int(postgres), int(redis)]
        self.imported_rattler = rattler == "True"


@pytest.fixture
def service():
    return Service


@pytest.fixture
def sql():
    async def run(url, statement):
        connection = await asyncpg.connect(url)
        try:
            return await connection.fetchval(statement)
        finally:
            await connection.close()

    return lambda url, statement: asyncio.run(run(url, statement))


@pytest.fixture(scope="session")
def used_folder(tmp_path_factory):
    """A data folder whose database exists already, for tests that leave it in order."""
    folder = tmp_path_factory.mktemp("used")
    with local_servers(folder):
        return folder


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "cache_dir", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    return tmp_path / "cache"


@pytest.fixture
def no_network(monkeypatch):
    """Sends downloads to a proxy of the test's own, which refuses every connection."""
    with socket.socket() as proxy:
        proxy.bind(("127.0.0.1", 0))
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        yield
