import json
import re
import signal
import socket
import subprocess
from contextlib import suppress

import httpx
import pytest

from service.runtime.local.locks import try_lock
from tests.api.cli.running import Service, eventually, free_port, refusal, refusing_port, run
from tests.support import Chat, empty_database, new_database


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("my data")


def live_servers(folder):
    """Every process of a server holds its lock."""
    with (folder / "servers/postgres.lock").open() as postgres, (folder / "servers/redis.lock").open() as redis:
        return sum(not try_lock(lock) for lock in (postgres, redis))


def is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def failure(folder, *arguments, **env):
    return refusal(run("serve", "--port", free_port(), "--data-dir", folder, *arguments, **env))


def answer_to_a_write_across_sigterm(service):
    """The body is sent only once the service has begun to stop."""
    body = json.dumps({"user_id": "u", "conversation_id": "c", "role": "user", "content": "Last words"})
    head = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\nExpect: 100-continue"
    with socket.create_connection(("127.0.0.1", service.port), 60) as caller:
        caller.sendall(f"POST /turns HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert caller.recv(1000).startswith(b"HTTP/1.1 100")
        service.terminate()
        eventually(lambda: takes_no_requests(service))
        caller.sendall(body.encode())
        return caller.recv(1000)


def takes_no_requests(service):
    with suppress(httpx.TransportError):
        service.client.get("/healthz", timeout=1)
        return False
    return True


def a_worker_has_pythons_handler_for_ctrl_c(service):
    listed = subprocess.check_output(["ps", "-Aww", "-o", "ppid=", "-o", "sigcatch=", "-o", "args="]).splitlines()
    workers = [line.split() for line in listed if b"spawn_main" in line]
    return any(int(parent) == service.pid and int(mask, 16) >> (signal.SIGINT - 1) & 1 for parent, mask, *_ in workers)


def test_a_second_serve_on_the_folder_is_refused_and_ctrl_c_stops_the_first_quietly(folder):
    with Service(folder) as service:
        assert "already running" in failure(folder)
        assert live_servers(folder) == 2
        service.press_ctrl_c()
        assert service.wait(60) in (0, 130)
    assert live_servers(folder) == 0
    url, last_line = f"http://127.0.0.1:{service.port}", service.log.read_text().splitlines()[-1]
    assert last_line.startswith(f"Factlayer is at {url}/docs and its console at {url}/console")


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_killed_service_starts_again_with_its_records_and_finishes_its_requests_on_sigterm(folder, workers):
    with Service(folder, "--workers", workers) as killed:
        chat = Chat(killed.client)
        said = chat.user_says("Remember me")
        killed.kill()
    eventually(lambda: is_free(killed.port))
    with Service(folder, "--workers", workers, port=killed.port) as service:
        assert [each["id"] for each in Chat(service.client, **chat.ids).records()] == [said["id"]]
        assert answer_to_a_write_across_sigterm(service).startswith(b"HTTP/1.1 201")
        assert service.wait(60) == 0
    assert live_servers(folder) == 0
    assert is_free(service.port)
    assert "Traceback" not in service.log.read_text()


def test_ctrl_c_while_workers_still_import_is_quiet(folder):
    service = Service(folder, "--workers", "2")
    try:
        eventually(lambda: a_worker_has_pythons_handler_for_ctrl_c(service))
        service.press_ctrl_c()
        assert service.wait(60) == 0
    finally:
        service.__exit__()
    assert "Traceback" not in service.log.read_text()
    assert live_servers(folder) == 0


def test_given_urls_it_migrates_and_serves_with_redis_down(servers, tmp_path):
    with refusing_port() as port:
        urls = {"FACTLAYER_DATABASE_URL": empty_database(servers), "FACTLAYER_REDIS_URL": f"redis://127.0.0.1:{port}"}
        with Service(tmp_path, **urls) as service:
            assert service.client.get("/readyz").json()["redis"] == "down"
            assert Chat(service.client).user_says("Hello")["seq"] == 1
    assert not (tmp_path / "servers").exists()


def test_a_start_imports_no_large_library_that_it_does_not_use(servers, tmp_path):
    urls = {"FACTLAYER_DATABASE_URL": new_database(servers), "FACTLAYER_REDIS_URL": servers.redis_url}
    with Service(tmp_path, **urls, PYTHONPROFILEIMPORTTIME="1") as service:
        imported = set(re.findall(r"^import time:.*\| +(\w+)", service.log.read_text(), re.MULTILINE))
    assert imported & {"fastapi", "alembic", "sqlalchemy", "httpx", "jwt", "mcp", "numpy", "onnxruntime"} == {"fastapi"}


def test_a_busy_port_is_refused_before_anything_starts(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another --port" in failure(tmp_path, "--port", taken.getsockname()[1])
    assert not any(tmp_path.iterdir())


def test_an_unreachable_database_is_named_without_its_password(servers, tmp_path):
    with refusing_port() as port:
        url = f"postgresql://me:hunter2@127.0.0.1:{port}/db"
        line = failure(tmp_path, FACTLAYER_DATABASE_URL=url, FACTLAYER_REDIS_URL=servers.redis_url)
    assert "Cannot connect to PostgreSQL" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("FACTLAYER_TIMEZONE", "Taipei"),
        ("FACTLAYER_REDIS_URL", ""),
        ("FACTLAYER_REDIS_URL", "redis://:hunter2@127.0.0.1:port"),
        ("FACTLAYER_DATABASE_URL", "mysql://me:hunter2@127.0.0.1/db"),
        ("FACTLAYER_DATABASE_URL", "postgresql://me:hunter2/x@127.0.0.1/db"),
    ],
)
def test_a_bad_setting_is_named_without_its_value(servers, tmp_path, name, value):
    good = {"FACTLAYER_DATABASE_URL": servers.database_url, "FACTLAYER_REDIS_URL": servers.redis_url}
    line = failure(tmp_path, **{**good, name: value})
    assert name in line
    assert "hunter2" not in line


def test_an_address_beyond_loopback_needs_a_key(tmp_path):
    # The port is taken, so that even a broken guard could not listen.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "set FACTLAYER_API_KEY" in failure(tmp_path, "--host", "0.0.0.0", "--port", taken.getsockname()[1])
