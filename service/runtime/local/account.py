"""The account that the servers run as: the caller's own, or `nobody` when the caller is root, whom Postgres refuses."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from service.errors import StartupError

USE_OWN_SERVERS = "set FACTLAYER_DATABASE_URL and FACTLAYER_REDIS_URL to servers of your own"

_NOBODY = 65534
# A group that no account has. Linux lets one process look into another only if both user and group match, so this
# keeps out the other programs that run as `nobody`.
_UNUSED_GROUP = 65533


def is_root() -> bool:
    return os.geteuid() == 0


def own_folder(variable: str, under_home: str) -> Path:
    """Returns Factlayer's folder inside one of the account's XDG folders."""
    try:
        return Path(os.environ.get(variable) or Path.home() / under_home).absolute() / "factlayer"
    except RuntimeError as error:
        raise StartupError(f"This account has no home folder: set HOME or {variable}.") from error


def working_folder() -> str:
    """Returns the path by which a spawned program reaches its working folder.

    `nobody` may not walk to it through root's folders, but Linux's link leads straight there.
    """
    return "/proc/self/cwd" if is_root() else "."


def make_server_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    if not is_root():
        return
    try:
        os.chown(folder, _NOBODY, _UNUSED_GROUP)
    except OSError as error:
        raise StartupError(
            f"PostgreSQL refuses to run as root, and {folder} cannot be given to the account nobody "
            f"({error.strerror}): run as an ordinary user, or {USE_OWN_SERVERS}."
        ) from error


def spawn(
    command: Sequence[str | Path], folder: Path, output: IO[bytes] | int, keep_open: Sequence[int] = ()
) -> subprocess.Popen[bytes]:
    """Runs a program as the servers' account, out of reach of the terminal's Ctrl-C and of the caller's settings."""
    root = is_root()
    return subprocess.Popen(
        command,
        cwd=folder,
        env={"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"},
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=subprocess.STDOUT,
        pass_fds=keep_open,
        start_new_session=True,
        umask=0o077,
        user=_NOBODY if root else None,
        group=_UNUSED_GROUP if root else None,
        extra_groups=[] if root else None,
    )


def check_platform() -> None:
    if sys.platform not in ("linux", "darwin"):
        raise StartupError(f"The local servers need Linux or macOS, not {sys.platform}: use WSL, or {USE_OWN_SERVERS}.")
    if is_root() and not Path(working_folder()).exists():
        raise StartupError(f"PostgreSQL refuses to run as root here: run as an ordinary user, or {USE_OWN_SERVERS}.")
