"""Making, checking and revoking API keys."""

import hashlib
import secrets
import time
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from policies.identity import Identity
from service.runtime import clock
from storage import keys
from storage.keys import ApiKey
from storage.postgres.database import Database

PREFIX = "fl_"
REMEMBERED_SECONDS = 2
"""How long a replica trusts what it read of a key, and so how long a revocation takes."""


async def create_key(database: Database, identity: Identity, life: timedelta | None) -> tuple[ApiKey, str]:
    """Returns the new key's record, and the key itself, which is not kept."""
    now, secret = clock.now(), PREFIX + secrets.token_urlsafe(32)
    key = ApiKey(clock.new_id(), identity, now, now + life if life else None)
    async with database.connection() as connection:
        await keys.add(connection, key, _hash(secret))
    return key, secret


async def revoke_key(database: Database, id_or_key: str) -> UUID | None:
    id = None
    with suppress(ValueError):
        id = UUID(id_or_key)
    async with database.connection() as connection:
        return await keys.revoke(connection, id, _hash(id_or_key), clock.now())


class Keyring:
    def __init__(self) -> None:
        self._read: dict[bytes, tuple[float, ApiKey]] = {}
        self._any_was_made = False

    async def identify(self, database: Database, secret: str) -> Identity | None:
        if not secret.startswith(PREFIX):
            return None
        sha256 = _hash(secret)
        read_at, key = self._read.get(sha256, (0.0, None))
        if key is None or time.monotonic() - read_at > REMEMBERED_SECONDS:
            read_at = time.monotonic()
            async with database.connection() as connection:
                key = await keys.by_hash(connection, sha256)
            if key is None:  # only real keys are remembered, so guesses cannot fill the memory
                return None
            self._read[sha256] = read_at, key
        return key.identity if key.status(clock.now()) == "active" else None

    async def any_was_made(self, database: Database) -> bool:
        """Tells whether a key was ever made. Revoking the last one does not open the service again."""
        if not self._any_was_made:
            async with database.connection() as connection:
                self._any_was_made = await keys.any_was_made(connection)
        return self._any_was_made


def _hash(secret: str) -> bytes:
    """Hashes a key. It has 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()
