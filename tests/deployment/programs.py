"""Other people's servers, fetched from conda-forge or apt."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import pytest

from service.errors import StartupError
from service.runtime.local.account import make_server_folder, spawn
from service.runtime.local.programs import fetch_once
from tests.api.cli.running import PATIENCE_SECONDS, eventually
from tests.support import fresh_id


def give_up(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def fetched(name, *specs):
    try:
        return fetch_once(name, list(specs))
    except StartupError as error:
        give_up(f"{name} cannot be fetched: {error.__cause__ or error}")


def unpacked_from_apt(name, folder):
    """Returns the start of a command for a program that conda-forge lacks. It needs no root, and installs nothing."""
    for part in ("lists/partial", "archives/partial"):
        (folder / part).mkdir(parents=True)
    apt = "apt-get", "-qy", f"-oDir::State::lists={folder}/lists", f"-oDir::Cache={folder}", "-oDebug::NoLocking=1"
    download = (
        "install",
        "--download-only",
        "--reinstall",
        "--no-install-recommends",
        f"-oDir::Cache::archives={folder}/archives",
    )
    try:
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, *download, name], check=True)
        for package in folder.glob("archives/*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        give_up(f"{name} is not installed, and cannot be fetched: {error}")
    libraries = ":".join({str(each.parent) for each in folder.rglob("lib*.so.*")})
    return shutil.which("env"), f"LD_LIBRARY_PATH={libraries}", folder / "usr" / "sbin" / name


def server_folder(parent):
    make_server_folder(folder := parent / fresh_id())
    return folder


def run_in(folder, *command):
    """As the servers' account, so that they can read what it writes."""
    with spawn(command, folder, subprocess.PIPE) as process:
        output = process.communicate(timeout=PATIENCE_SECONDS)[0]
    assert process.returncode == 0, output


@contextmanager
def listening(port, folder, *command):
    """Its output is in `folder/log`."""

    def is_listening():
        assert process.poll() is None, (folder / "log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with (folder / "log").open("ab") as log, spawn(command, folder, log) as process:
        try:
            eventually(is_listening)
            yield process
        finally:
            process.terminate()


def make_certificate(folder):
    subject = "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"
    files = "-keyout", "server.key", "-out", "server.crt"
    run_in(folder, shutil.which("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject, *files)
    return folder / "server.crt"
