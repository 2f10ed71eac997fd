"""Claims a data folder and runs both servers in it."""

import os
import re
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from service.errors import StartupError
from service.runtime.local.account import check_platform, own_folder
from service.runtime.local.locks import try_lock
from service.runtime.local.postgres import Postgres
from service.runtime.local.redis import Redis

# A socket's path ends at 103 bytes on macOS, 107 on Linux, and ours add 23. These characters need no quoting in a URL.
_PLAIN_SHORT_PATH = r"[A-Za-z0-9_./-]{1,80}"
_ATTACH_TIMEOUT_SECONDS = 30


class _InUseError(StartupError):
    """Another process has claimed the data folder."""


@dataclass(frozen=True)
class LocalServers:
    postgres: Postgres
    redis: Redis

    @property
    def database_url(self) -> str:
        return self.postgres.url

    @property
    def redis_url(self) -> str:
        return self.redis.url


def default_data_dir() -> Path:
    return own_folder("XDG_DATA_HOME", ".local/share")


@contextmanager
def local_servers(data_dir: Path) -> Iterator[LocalServers]:
    """Runs PostgreSQL and Redis under `data_dir` until the block ends. Raises `StartupError` if they cannot start."""
    check_platform()
    home = data_dir.absolute() / "servers"
    with ExitStack() as stack:
        stack.enter_context(_signals_unwind())
        try:
            stack.enter_context(_claim(home))
            short_home = stack.enter_context(_short_path(home))
            servers = LocalServers(Postgres(home, short_home), Redis(home, short_home))
            for server in (servers.postgres, servers.redis):
                stack.callback(server.stop)
                server.start()
        except OSError as error:
            raise StartupError(
                f"Cannot use {error.filename or home} ({error.strerror}): make it a folder that this account can "
                "write to, or choose another --data-dir."
            ) from error
        yield servers


@contextmanager
def attached_or_started(data_dir: Path) -> Iterator[LocalServers]:
    """Gives the servers of the service that runs on `data_dir` and leaves them running, or else starts them."""
    home = data_dir.absolute() / "servers"
    with ExitStack() as stack:
        try:
            servers = stack.enter_context(local_servers(data_dir))
        except _InUseError:
            short_home = stack.enter_context(_short_path(home))
            servers = LocalServers(Postgres(home, short_home), Redis(home, short_home))
            deadline = time.monotonic() + _ATTACH_TIMEOUT_SECONDS
            while servers.redis.pid() is None:  # it is started last
                if time.monotonic() > deadline:
                    raise StartupError(
                        f"The factlayer on {data_dir} is still starting or stopping: try again."
                    ) from None
                time.sleep(0.05)
        yield servers


@contextmanager
def _claim(home: Path) -> Iterator[None]:
    """Locks `home` for this process and closes it to other accounts. The data folder around it may be public."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    if (owner := home.stat().st_uid) != os.geteuid():
        raise StartupError(
            f"{home} belongs to another account (uid {owner}): run as that account, or choose another --data-dir."
        )
    home.chmod(0o700)
    with (home / "service.lock").open("ab") as lock:
        if not try_lock(lock):
            raise _InUseError(
                f"Another factlayer is already running on {home.parent}: stop it, or choose another --data-dir."
            )
        yield


@contextmanager
def _short_path(home: Path) -> Iterator[Path]:
    """Gives a path to `home` that fits a socket's address and a URL: its own, or else a private link."""
    if re.fullmatch(_PLAIN_SHORT_PATH, str(home)):
        yield home
        return
    # Not TMPDIR, which may itself be long.
    with TemporaryDirectory(prefix="factlayer-", dir="/tmp") as folder:
        link = Path(folder, "servers")
        link.symlink_to(home)
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            try_lock(descriptor)  # systemd does not clear old files out of a locked folder.
            yield link
        finally:
            os.close(descriptor)


@contextmanager
def _signals_unwind() -> Iterator[None]:
    """Turns the signals that would end the process on the spot into `SystemExit`, so that the servers are stopped.

    uvicorn handles SIGTERM while it serves, but raises it again once it has finished its requests. A closed terminal
    takes the same orderly way.
    """
    handlers = {
        signal.SIGTERM: lambda *_: sys.exit(0),
        signal.SIGHUP: lambda *_: signal.raise_signal(signal.SIGTERM),
    }
    with ExitStack() as stack:
        for number, handler in handlers.items():
            if threading.current_thread() is threading.main_thread() and signal.getsignal(number) == signal.SIG_DFL:
                stack.callback(signal.signal, number, signal.SIG_DFL)
                signal.signal(number, handler)
        yield
