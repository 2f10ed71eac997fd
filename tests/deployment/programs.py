"""Other people's servers, fetched once from conda-forge."""

import os
import socket
import subprocess
from contextlib import contextmanager, suppress

import pytest

from service.errors import StartupError
from service.runtime.local.account import make_server_folder, spawn
from service.runtime.local.programs import _fetched
from tests.api.cli.running import PATIENCE_SECONDS, eventually
from tests.support import fresh_id


def fetched(name, *specs):
    try:
        return _fetched(name, list(specs))
    except StartupError as error:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"{name} cannot be fetched: {error.__cause__ or error}")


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
