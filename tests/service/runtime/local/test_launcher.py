import os
import signal
import stat
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qs, urlsplit

import pytest
import redis

from service.errors import StartupError
from service.runtime.local import default_data_dir, local_servers
from service.runtime.local.programs import cache_dir

NOBODY = 65534
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another account")


def refusal(folder):
    with pytest.raises(StartupError) as raised, local_servers(folder):
        pass
    assert "\n" not in str(raised.value)
    return str(raised.value)


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def test_the_database_has_pgvector_and_durable_commits(used_folder, sql):
    with local_servers(used_folder) as servers:
        sql(servers.database_url, "CREATE EXTENSION vector")
        assert sql(servers.database_url, "SELECT '[0,0]'::vector <-> '[3,4]'") == 5
        for setting in "fsync", "synchronous_commit", "full_page_writes":
            assert sql(servers.database_url, f"SHOW {setting}") == "on"


def test_redis_is_a_bounded_cache(used_folder):
    with local_servers(used_folder) as servers, redis.from_url(servers.redis_url) as cache:
        settings = cache.config_get("*")
    assert (settings["save"], settings["appendonly"]) == ("", "no")
    assert (settings["maxmemory"], settings["maxmemory-policy"]) == (str(256 * 2**20), "allkeys-lru")


def test_neither_server_listens_on_tcp(used_folder, sql):
    with local_servers(used_folder) as servers, redis.from_url(servers.redis_url) as cache:
        assert sql(servers.database_url, "SHOW listen_addresses") == ""
        assert cache.config_get("port") == {"port": "0"}


def test_a_long_relative_path_with_spaces_and_chinese_works(tmp_path, monkeypatch, sql):
    monkeypatch.chdir(tmp_path)
    with local_servers(Path("我的 資料, 'a' \"b\" $c %20 #?", "long" * 40)) as servers:
        assert sql(servers.database_url, "SELECT 1") == 1
        with redis.from_url(servers.redis_url) as cache:
            assert cache.ping()
    assert not servers.redis.socket.parents[2].exists()


def test_the_callers_locale_and_postgres_settings_do_not_reach_the_database(tmp_path, service, sql):
    with service(
        tmp_path, LC_ALL="zh_TW.BIG5", PYTHONUTF8="1", PGPORT="1", PGDATA="/none", TZ="Asia/Taipei"
    ) as running:
        assert sql(running.database_url, "SHOW server_encoding") == "UTF8"
        assert sql(running.database_url, "SHOW timezone") == "UTC"
        assert sql(running.database_url, "SELECT datcollate FROM pg_database WHERE datname = current_database()") == "C"


def test_only_our_own_folder_has_its_permissions_set(used_folder):
    for folder in used_folder, used_folder / "servers":
        folder.chmod(0o755)
    with local_servers(used_folder):
        assert stat.S_IMODE(used_folder.stat().st_mode) == 0o755
        assert stat.S_IMODE((used_folder / "servers").stat().st_mode) == 0o700


@as_root
def test_roots_servers_are_closed_even_to_the_account_that_they_run_as():
    def nobody_sees(path):
        return subprocess.run(["test", "-e", path], user=NOBODY, group=NOBODY, extra_groups=[]).returncode == 0

    with TemporaryDirectory(dir="/tmp") as folder, local_servers(Path(folder)) as servers:
        Path(folder).chmod(0o755)
        assert nobody_sees(f"{folder}/servers")
        for server in servers.postgres, servers.redis:
            assert not nobody_sees(server.socket)
            assert not nobody_sees(f"/proc/{server.pid()}/cwd/{server.socket_name}")


@as_root
def test_an_ordinary_user_starts_the_servers_and_takes_them_over(used_folder, service, sql):
    env = {"XDG_CACHE_HOME": str(cache_dir().parent)}
    with TemporaryDirectory(prefix="資料 folder", dir="/tmp") as folder:
        os.chown(folder, NOBODY, NOBODY)
        with service(folder, NOBODY, **env) as killed:
            sql(killed.database_url, "CREATE TABLE kept AS SELECT 41 AS stock")
            killed.kill()
        link = Path(parse_qs(urlsplit(killed.database_url).query)["host"][0]).parent
        link.unlink()
        link.parent.rmdir()
        with service(folder, NOBODY, **env) as running:
            assert sql(running.database_url, "SELECT stock FROM kept") == 41
        assert "belongs to another account" in refusal(Path(folder))


def test_an_exception_stops_the_servers_and_passes_unchanged(used_folder):
    pids = []

    def fail():
        with local_servers(used_folder) as servers:
            pids.extend([servers.postgres.pid(), servers.redis.pid()])
            raise OSError("the caller's own")

    with pytest.raises(OSError, match="the caller's own"):
        fail()
    assert all(map(is_gone, pids))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_that_ends_the_service_stops_the_servers(used_folder, service, number):
    with service(used_folder) as running:
        running.send_signal(number)
        assert running.wait(60) == 0
    assert all(map(is_gone, running.server_pids))


def test_ctrl_c_leaves_the_servers_up_until_the_service_has_finished(used_folder, service, sql):
    with service(used_folder) as running:
        os.killpg(running.pid, signal.SIGINT)
        assert running.stdout.readline() == "interrupted\n"
        assert sql(running.database_url, "SELECT 1") == 1
        assert running.pid not in map(os.getpgid, running.server_pids)
    assert all(map(is_gone, running.server_pids))


def test_a_second_service_on_the_folder_is_refused_and_disturbs_nothing(used_folder):
    with local_servers(used_folder) as servers:
        pids = servers.postgres.pid(), servers.redis.pid()
        assert "already running" in refusal(used_folder)
        assert (servers.postgres.pid(), servers.redis.pid()) == pids


def test_a_folder_that_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "file").touch()
    assert "choose another --data-dir" in refusal(tmp_path / "file")


def test_an_unsupported_platform_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "FACTLAYER_DATABASE_URL" in refusal(tmp_path)


def test_the_default_folder_follows_xdg(monkeypatch):
    monkeypatch.setenv("HOME", "/home/ann")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert default_data_dir() == Path("/home/ann/.local/share/factlayer")
    monkeypatch.setenv("XDG_DATA_HOME", "/data")
    assert default_data_dir() == Path("/data/factlayer")
