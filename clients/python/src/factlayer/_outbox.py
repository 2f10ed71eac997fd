"""Holds the writes that an outage kept back, in files, so that they outlive the process."""

import base64
import hashlib
import json
import os
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import httpx

from factlayer._errors import warn

_ORDINARY_HEADERS = ("accept", "accept-encoding", "connection", "user-agent")
_RENEWED_CLAIMS = ("exp", "iat", "nbf", "jti", "auth_time", "uti", "aio", "rh")
"""What differs between two JWTs of one holder. The last three are Microsoft Entra's."""


@dataclass(frozen=True)
class HeldWrite:
    path: str
    body: str
    idempotency_key: str


class Outbox:
    """A queue of writes. Threads and processes may share its folder: a write that is sent twice is stored once."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.in_memory: dict[str, HeldWrite] = {}
        """The writes for which there is no folder, or none that can be written."""
        self.skipped: set[str] = set()
        """The writes that a ready service failed on. They wait for the next client."""

    def hold(self, write: HeldWrite) -> None:
        digest = hashlib.sha256(write.body.encode()).hexdigest()[:32]
        if any(digest in name for name in self.names()):
            return
        name = f"{time.time_ns():020}-{digest}.json"
        self.in_memory[name] = write
        if self.folder:
            try:
                _save(self.folder / name, write)
                self.in_memory.pop(name, None)
            except OSError as error:
                warn(f"A write is held in memory only: give the client an `outbox` that can be written. {error}")

    def names(self) -> list[str]:
        """Returns the names of the waiting writes, oldest first."""
        names = set(self.in_memory)
        if self.folder:
            with suppress(OSError):  # until the first outage there is no folder
                names.update(path.name for path in self.folder.iterdir() if path.suffix == ".json")
        return sorted(names - self.skipped)

    def read(self, name: str) -> HeldWrite | None:
        """Returns None if another client has sent it meanwhile."""
        if (write := self.in_memory.get(name)) or not self.folder:
            return write
        try:
            return HeldWrite(**json.loads((self.folder / name).read_bytes()))
        except FileNotFoundError:
            return None
        except (OSError, ValueError, TypeError) as error:
            self.skipped.add(name)
            warn(f"{self.folder / name} cannot be read as a held write ({type(error).__name__})")
            return None

    def remove(self, name: str) -> None:
        if not self.in_memory.pop(name, None) and self.folder:
            (self.folder / name).unlink(missing_ok=True)


def outbox_for(
    folder: str | os.PathLike[str] | None, url: str, api_key: str | None, http: httpx.Client | httpx.AsyncClient | None
) -> Outbox:
    """Returns the outbox of one address and credential, so that no write is sent under another tenant's.

    A credential inside the caller's own `http` cannot be told from another, so it gets no folder unless one is named.
    """
    if folder is None:
        home = Path(os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state"))  # noqa: PTH111
        if (http and not api_key) or not home.is_absolute():
            return Outbox(None)
        folder = home / "factlayer/outbox"
    headers = sorted(each for each in http.headers.items() if each[0] not in _ORDINARY_HEADERS) if http else []
    sender = json.dumps([url, _holder(api_key or ""), headers])
    return Outbox(Path(folder).absolute() / hashlib.sha256(sender.encode()).hexdigest()[:32])


def _holder(api_key: str) -> object:
    """Returns a key as it is, and of a JWT the claims that stay the same when it is renewed."""
    try:
        _, payload, _ = api_key.split(".")
        claims = json.loads(base64.urlsafe_b64decode(payload + "=="))
        return sorted((name, value) for name, value in claims.items() if name not in _RENEWED_CLAIMS)
    except (ValueError, AttributeError):
        return api_key


def _save(path: Path, write: HeldWrite) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    with partial.open("w", encoding="ascii") as file:
        json.dump(asdict(write), file)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
