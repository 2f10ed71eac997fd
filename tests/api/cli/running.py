"""The `factlayer` command as a real process, and services with a database to themselves."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import httpx

from tests.support import PATIENCE_SECONDS, fresh_id, new_database, serving, settings_for

ROOT = Path(__file__).parents[3]
COMMAND = (Path(sys.executable).with_name("factlayer"),)


def environment(**more):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("FACTLAYER_")}
    return {**kept, "FACTLAYER_EMBEDDER": "none", **more}


def free_port():
    """It is left in TIME_WAIT: for a minute the system gives it to nobody else, but a server may ask for it."""
    with socket.create_server(("127.0.0.1", 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return probe.getsockname()[1]


@contextmanager
def refusing_port():
    """A port that is this test's own, and takes no connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.05)


def run(*arguments, command=COMMAND, **env):
    line = [*command, *map(str, arguments)]
    return subprocess.run(line, env=environment(**env), capture_output=True, text=True, timeout=PATIENCE_SECONDS)


def refusal(ended):
    """The one line that a command failed with."""
    assert (ended.returncode, ended.stdout) == (1, ""), ended.stderr
    [line] = ended.stderr.splitlines()
    assert line.startswith("factlayer: ")
    return line


class Service(subprocess.Popen):
    """`factlayer serve`, ready, leading a process group as it would in a terminal. Leaving the block stops it."""

    def __init__(self, folder, *arguments, port=None, command=COMMAND, **env):
        self.port = port or free_port()
        self.log = folder / f"{fresh_id()}.log"
        # It speaks plain HTTP, so no certificates are loaded.
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", timeout=60, trust_env=False, verify=False)
        line = [*command, "serve", "--port", str(self.port), "--data-dir", folder, *arguments]
        with self.log.open("wb") as log:
            super().__init__(line, cwd=folder, env=environment(**env), stdout=log, stderr=log, start_new_session=True)

    def __enter__(self):
        try:
            eventually(self._is_ready)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.client.close()
        self.terminate()
        self.wait(PATIENCE_SECONDS)

    def press_ctrl_c(self):
        os.killpg(self.pid, signal.SIGINT)

    def _is_ready(self):
        assert self.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return self.client.get("/readyz").is_success


@contextmanager
def new_service(servers, **settings):
    """For a test that uses the default workspace, or deletes at random. Yields an HTTP client."""
    with serving(plain_settings(servers, database_url=new_database(servers), **settings)) as client:
        yield client


def plain_settings(servers, **more):
    with patch.dict(os.environ, environment(), clear=True):
        return settings_for(servers, **more)
