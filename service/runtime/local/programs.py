"""Finds the servers' programs: on PATH if they are suitable, else in the account's cache, fetched once."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from service.errors import StartupError
from service.runtime.local.account import USE_OWN_SERVERS, is_root, own_folder, spawn
from service.runtime.local.locks import try_lock

_OLDEST_REDIS = 7
_OLDEST_PGVECTOR = (0, 8)
_PROBE_TIMEOUT_SECONDS = 10
_FETCH_TIMEOUT_SECONDS = 1800
_FETCH_POLL_SECONDS = 0.2


def find_postgres(major: int) -> Path:
    """Returns the folder that holds `postgres` and `initdb` of this major version, with pgvector."""
    for program in map(Path.resolve, _on_path("postgres")):
        if _version(program, r"\(PostgreSQL\) (\d+)") == major and _is_complete(program.parent):
            return program.parent
    pgvector = ".".join(map(str, _OLDEST_PGVECTOR))
    return fetch_once(f"postgresql-{major}", [f"postgresql {major}.*", f"pgvector >={pgvector}"])


def find_redis() -> Path:
    for program in _on_path("redis-server"):
        if _version(program, r" v=(\d+)") >= _OLDEST_REDIS:
            return program
    return fetch_once("redis-8", ["redis-server 8.*"]) / "redis-server"


def cache_dir() -> Path:
    if is_root():
        return Path("/var/cache/factlayer")  # The servers' account cannot run programs from root's home.
    return own_folder("XDG_CACHE_HOME", ".cache")


def _on_path(name: str) -> list[Path]:
    found = (shutil.which(name, path=folder) for folder in os.get_exec_path())
    return [Path(program).absolute() for program in found if program]


def _output(*command: str | Path) -> str:
    """Returns what a program prints when the servers' account runs it, or nothing if that account cannot."""
    try:
        with spawn(command, Path("/"), subprocess.PIPE) as process:
            try:
                return os.fsdecode(process.communicate(timeout=_PROBE_TIMEOUT_SECONDS)[0]).strip()
            finally:
                process.kill()
    except (OSError, subprocess.TimeoutExpired):
        return ""


def _version(program: Path, pattern: str) -> int:
    match = re.search(pattern, _output(program, "--version"))
    return int(match[1]) if match else 0


def _is_complete(programs: Path) -> bool:
    control = Path(_output(programs / "pg_config", "--sharedir"), "extension", "vector.control")
    if not (control.is_absolute() and control.is_file() and (programs / "initdb").is_file()):
        return False
    match = re.search(rb"default_version\s*=\s*'(\d+)\.(\d+)", control.read_bytes())
    return match is not None and (int(match[1]), int(match[2])) >= _OLDEST_PGVECTOR


def fetch_once(name: str, specs: list[str]) -> Path:
    # Packages have the prefix written into them, so it cannot be filled elsewhere and renamed. A mark says it is whole.
    prefix = cache_dir() / name
    whole = prefix / "complete"
    try:
        if whole.exists():
            return prefix / "bin"
        _make_readable_folder(prefix.parent)
        with (prefix.parent / f"{name}.lock").open("ab") as lock:
            if not try_lock(lock):
                print(f"Waiting for another process to fetch {name}", file=sys.stderr, flush=True)
            while not try_lock(lock):
                time.sleep(_FETCH_POLL_SECONDS)
            if not whole.exists():
                shutil.rmtree(prefix, ignore_errors=True)
                _make_readable_folder(prefix)
                _download(prefix, specs, lock.fileno())
                os.sync()
                whole.touch()
    except OSError as error:
        remedy = "run as an ordinary user" if is_root() else "set XDG_CACHE_HOME to another folder"
        raise StartupError(
            f"Cannot keep programs in {prefix.parent} ({error.strerror}): make it writable, or {remedy}."
        ) from error
    return prefix / "bin"


def _make_readable_folder(folder: Path) -> None:
    """Makes a folder that the servers' account can read, whatever root's umask."""
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o755)


def _download(prefix: Path, specs: list[str], lock: int) -> None:
    wanted = " and ".join(specs)
    print(f"Fetching {wanted} from conda-forge into {prefix} (once)", file=sys.stderr, flush=True)
    command = [sys.executable, "-P", str(Path(__file__).with_name("download.py")), str(prefix), *specs]
    try:
        # The script inherits the lock, so that if it outlives this process the next fetch waits for it.
        subprocess.run(
            command, stdout=subprocess.PIPE, pass_fds=[lock], umask=0o022, timeout=_FETCH_TIMEOUT_SECONDS, check=True
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        reason = os.fsdecode(error.stdout or b"").strip() or "it did not finish: start again"
        raise StartupError(f"Cannot fetch {wanted} from conda-forge: {reason}, or {USE_OWN_SERVERS}.") from error
