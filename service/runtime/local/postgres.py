"""The local PostgreSQL."""

import os
import shutil
from pathlib import Path

from service.errors import StartupError
from service.runtime.local.account import make_server_folder, working_folder
from service.runtime.local.programs import find_postgres
from service.runtime.local.server import Server

# For new data folders only. An existing one keeps the version that made it.
MAJOR_VERSION = 18

_ROLE = "factlayer"
_PORT = 5432  # With no TCP, it only names the socket.
_SETTINGS = {
    "listen_addresses": "",
    "port": _PORT,
    "unix_socket_directories": ".",
    # Keeps shared memory in the private folder: /dev/shm is small in containers, and outlives a kill.
    "dynamic_shared_memory_type": "mmap",
    # The log must not quote rows or statements.
    "log_error_verbosity": "terse",
    "log_min_error_statement": "panic",
    "log_checkpoints": "off",
}


class Postgres(Server):
    name = "postgres"
    socket_name = f".s.PGSQL.{_PORT}"

    @property
    def url(self) -> str:
        return f"postgresql://{_ROLE}@/postgres?host={self.socket.parent}&port={_PORT}"

    def _prepare(self, lock: int) -> list[str | Path]:
        if self.folder.exists():
            programs = self._programs_for_data()
        else:
            programs = find_postgres(MAJOR_VERSION)
            self._create(programs, lock)
        # Postgres would take whichever process now has the id in these files for a live server.
        for stale in ("postmaster.pid", f"{self.socket_name}.lock"):
            (self.folder / stale).unlink(missing_ok=True)
        settings = [f"--{name}={value}" for name, value in _SETTINGS.items()]
        return [programs / "postgres", "-D", working_folder(), *settings]

    def _is_ready(self) -> bool:
        # The socket opens before recovery ends; this is the line that pg_ctl waits for.
        try:
            return (self.folder / "postmaster.pid").read_bytes().rstrip().endswith(b"\nready")
        except FileNotFoundError:
            return False

    def _programs_for_data(self) -> Path:
        try:
            major = int((self.folder / "PG_VERSION").read_bytes())
        except (FileNotFoundError, ValueError) as error:
            raise StartupError(
                f"{self.folder} has no valid PG_VERSION: restore it from a backup, or choose another --data-dir."
            ) from error
        try:
            return find_postgres(major)
        except StartupError as error:
            raise StartupError(f"The data in {self.folder} needs PostgreSQL {major}. {error}") from error

    def _create(self, programs: Path, lock: int) -> None:
        """Runs initdb in a draft folder and renames it, so that the data folder appears whole or not at all."""
        draft = self.folder.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        make_server_folder(draft)
        # Whoever can reach the socket is this account, so there is no password.
        options = [f"--username={_ROLE}", "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"]
        if self._spawn([programs / "initdb", "-D", working_folder(), *options], draft, lock).wait():
            raise self._failure("could not create its database")
        draft.rename(self.folder)
        # Were a power cut to undo the renaming, the next start would discard committed data as a draft.
        home = os.open(self.folder.parent, os.O_RDONLY)
        try:
            os.fsync(home)
        finally:
            os.close(home)
