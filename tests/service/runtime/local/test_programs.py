import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from service.errors import StartupError
from service.runtime.local import programs


@pytest.fixture
def on_path(empty_cache, monkeypatch):
    """Puts a program that prints one line on PATH, in a folder that the servers' account can enter."""
    with TemporaryDirectory(dir="/tmp") as name:
        folder = Path(name).resolve()
        folder.chmod(0o755)
        monkeypatch.setenv("PATH", name)

        def add(program, line):
            (folder / program).write_text(f"#!/bin/sh\necho '{line}'\n")
            (folder / program).chmod(0o755)
            return folder

        yield add


@pytest.fixture
def downloads(empty_cache, monkeypatch):
    """The packages that each run of the download script was asked for. It is not really run."""
    asked = []
    monkeypatch.setattr("subprocess.run", lambda command, **_: asked.append(command[4:]))
    monkeypatch.setattr(programs.os, "sync", lambda: None)
    return asked


@pytest.mark.parametrize(
    ("version", "pgvector", "suitable"),
    [("18.2", "0.8.1", True), ("18.2", "0.7.4", False), ("18.2", None, False), ("15.9", "0.8.1", False)],
)
def test_postgres_on_path_needs_the_major_version_and_pgvector(on_path, downloads, version, pgvector, suitable):
    folder = on_path("postgres", f"postgres (PostgreSQL) {version}")
    on_path("initdb", "")
    on_path("pg_config", folder)
    if pgvector:
        (folder / "extension").mkdir()
        (folder / "extension" / "vector.control").write_text(f"default_version = '{pgvector}'\n")
    assert (programs.find_postgres(18) == folder) is suitable
    assert downloads == ([] if suitable else [["postgresql 18.*", "pgvector >=0.8"]])


@pytest.mark.parametrize(("version", "suitable"), [("7.0.15", True), ("6.2.1", False)])
def test_redis_on_path_must_be_recent(on_path, downloads, version, suitable):
    folder = on_path("redis-server", f"Redis server v={version} sha=0")
    assert (programs.find_redis().parent == folder) is suitable


def test_fetches_at_the_same_moment_download_once(downloads, monkeypatch):
    someone_waits = threading.Event()

    def download(command, **_):
        assert someone_waits.wait(60)
        downloads.append(command)

    monkeypatch.setattr("subprocess.run", download)
    monkeypatch.setattr(programs.time, "sleep", lambda seconds: someone_waits.set())
    with ThreadPoolExecutor() as pool:
        first, second = pool.submit(programs.find_redis), pool.submit(programs.find_redis)
    assert first.result() == second.result()
    assert len(downloads) == 1


def test_an_interrupted_fetch_is_begun_afresh(empty_cache, downloads):
    half = empty_cache / "redis-8" / "bin" / "redis-server"
    half.parent.mkdir(parents=True)
    half.touch()
    programs.find_redis()
    assert len(downloads) == 1
    assert not half.exists()


def test_no_network_on_the_first_run_is_one_line(empty_cache, no_network, capfd):
    with pytest.raises(StartupError, match=r"\ACannot fetch redis-server.*check the network.*\Z"):
        programs.find_redis()
    output = capfd.readouterr()
    assert (output.out, len(output.err.splitlines())) == ("", 1)


def test_a_cache_that_cannot_be_made_is_refused(empty_cache):
    empty_cache.touch()
    with pytest.raises(StartupError, match="Cannot keep programs in"):
        programs.find_redis()


def test_a_later_start_needs_neither_the_network_nor_rattler(used_folder, no_network, service):
    with service(used_folder) as running:
        assert not running.imported_rattler
