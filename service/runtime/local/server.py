"""One server's life: ending what a killed service left behind, starting, stopping."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from service.errors import StartupError
from service.runtime.local.account import spawn
from service.runtime.local.locks import try_lock
from service.runtime.local.programs import cache_dir

LONGEST_LOG_BYTES = 5 * 1024 * 1024

_START_TIMEOUT_SECONDS = 300  # Postgres may have a crash to recover from.
_STOP_TIMEOUT_SECONDS = 60
_POLL_SECONDS = 0.01


class Server(ABC):
    """A server that works in `home/NAME` and listens on a Unix socket there.

    All its processes inherit a lock on `home/NAME.lock`, which is therefore free exactly when none of them lives. No
    process id is ever read from a file, where it might by now be another program's.
    """

    name: str
    socket_name: str

    def __init__(self, home: Path, short_home: Path) -> None:
        self.folder = home / self.name
        self.log = home / f"{self.name}.log"
        self.socket = short_home / self.name / self.socket_name
        self._lock = home / f"{self.name}.lock"
        self._process: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def _prepare(self, lock: int) -> Sequence[str | Path]:
        """Makes the folder ready, while no process of the server lives, and return the command that serves."""

    def _is_ready(self) -> bool:
        return self.pid() is not None

    def start(self) -> None:
        """Returns once the server takes connections. One that already runs in this folder is restarted."""
        self.stop()
        with self._lock.open("ab") as lock:
            if not _wait(lambda: self._take_over(lock.fileno()), _STOP_TIMEOUT_SECONDS):
                raise StartupError(
                    f"An earlier {self.name} still runs in {self.folder} and does not stop: end it and start again."
                )
            process = self._spawn(self._prepare(lock.fileno()), self.folder, lock.fileno())
        if not _wait(lambda: process.poll() is not None or self._is_ready(), _START_TIMEOUT_SECONDS):
            raise self._failure(f"was not ready in {_START_TIMEOUT_SECONDS} seconds")
        if process.returncode is not None:
            raise self._failure("ended as it started")

    def stop(self) -> None:
        """Returns once the server has ended, without waiting for its clients to leave."""
        if self._process is None:
            return
        self._process.send_signal(signal.SIGINT)
        try:
            self._process.wait(_STOP_TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process = None

    def is_running(self) -> bool:
        """Returns whether the process that `start` began still lives."""
        return self._process is not None and self._process.poll() is None

    def rotate_log(self) -> None:
        """Moves a long log to `NAME.log.1`. It is copied and emptied, since the server holds it open to append."""
        with suppress(OSError):  # a full disk or a deleted log is no reason to stop watching the server
            if self.log.stat().st_size > LONGEST_LOG_BYTES:
                shutil.copyfile(self.log, f"{self.log}.1")
                os.truncate(self.log, 0)

    def pid(self) -> int | None:
        """Returns the process that listens on the socket, as the kernel tells it; None if there is none in sight."""
        # macOS calls the option SOL_LOCAL, LOCAL_PEERPID. Both answers begin with the id.
        level, option = (0, 2) if sys.platform == "darwin" else (socket.SOL_SOCKET, socket.SO_PEERCRED)
        with socket.socket(socket.AF_UNIX) as client:
            client.setblocking(False)
            try:
                client.connect(str(self.socket))
                return int.from_bytes(client.getsockopt(level, option, 12)[:4], sys.byteorder) or None
            except OSError:
                return None

    def _take_over(self, lock: int) -> bool:
        """Takes the lock, or else ask the server that holds it to stop."""
        if try_lock(lock):
            return True
        if pid := self.pid():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGINT)
        return False

    def _spawn(self, command: Sequence[str | Path], folder: Path, lock: int) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            try:
                self._process = spawn(command, folder, log, keep_open=[lock])
            except OSError as error:
                raise StartupError(
                    f"Cannot run {command[0]} ({error.strerror}): check that its disk lets programs run, or delete "
                    f"{cache_dir()} to fetch it again."
                ) from error
        return self._process

    def _failure(self, what: str) -> StartupError:
        return StartupError(f"The local {self.name} {what}: mend what the end of {self.log} reports and start again.")


def _wait(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(_POLL_SECONDS)
    return True
