import os
import signal
import subprocess

import pytest
import redis

from service.runtime.local import kept_running, local_servers
from service.runtime.local.account import spawn
from service.runtime.local.server import LONGEST_LOG_BYTES
from tests.api.cli.running import eventually


def test_a_server_stops_and_comes_back_at_the_same_url(used_folder, sql):
    with local_servers(used_folder) as servers, redis.from_url(servers.redis_url) as cache:
        url = servers.database_url
        servers.postgres.stop()
        servers.redis.stop()
        with pytest.raises(FileNotFoundError):
            sql(url, "SELECT 1")
        assert servers.redis.pid() is None
        servers.postgres.start()
        servers.redis.start()
        assert sql(url, "SELECT 1") == 1
        assert cache.ping()


def test_a_long_log_is_set_aside_while_its_server_goes_on_logging(used_folder, sql):
    with local_servers(used_folder) as servers, kept_running(servers.postgres):
        log = servers.postgres.log
        sql(servers.database_url, f"DO $$ BEGIN RAISE LOG '%', repeat('x', {LONGEST_LOG_BYTES}); END $$")
        eventually(lambda: log.stat().st_size < 1000)
        sql(servers.database_url, "DO $$ BEGIN RAISE LOG 'afterwards'; END $$")
        assert "afterwards" in log.read_text()[:1000]
        assert log.with_suffix(".log.1").stat().st_size > LONGEST_LOG_BYTES


def test_servers_left_by_a_killed_service_are_replaced_with_nothing_lost(used_folder, service, sql):
    with service(used_folder) as killed:
        sql(killed.database_url, "CREATE TABLE after_service AS SELECT 41 AS stock")
        killed.kill()
    with local_servers(used_folder) as servers:
        assert sql(servers.database_url, "SELECT stock FROM after_service") == 41
        assert {servers.postgres.pid(), servers.redis.pid()}.isdisjoint(killed.server_pids)
    assert (servers.postgres.pid(), servers.redis.pid()) == (None, None)


def test_killed_servers_recover_and_a_process_with_their_old_id_is_left_alone(used_folder, service, sql):
    with service(used_folder) as killed:
        sql(killed.database_url, "CREATE TABLE after_crash AS SELECT 41 AS stock")
        for pid in killed.pid, *killed.server_pids:
            os.kill(pid, signal.SIGKILL)
    with spawn(["sleep", "600"], used_folder, subprocess.DEVNULL) as bystander:
        try:
            for name in "postmaster.pid", ".s.PGSQL.5432.lock":
                file = used_folder / "servers" / "postgres" / name
                file.write_text(file.read_text().replace(str(killed.server_pids[0]), str(bystander.pid), 1))
            with local_servers(used_folder) as servers:
                assert sql(servers.database_url, "SELECT stock FROM after_crash") == 41
            assert bystander.poll() is None
        finally:
            bystander.kill()
