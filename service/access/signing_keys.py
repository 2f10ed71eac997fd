"""An issuer's public keys, from a JWKS at a URL or in a file."""

import asyncio
import logging
import math
import time
from pathlib import Path

import httpx
from jwt import PyJWK, PyJWKSet, PyJWTError

from service.errors import NoSigningKeysError

FETCH_TIMEOUT_SECONDS = 5
REFRESH_SECONDS = 300
RETRY_SECONDS = 5
"""The least time between two reads, so that tokens with made-up key ids cannot flood the issuer."""
STALE_SECONDS = 3600
"""How long the last keys serve while the issuer cannot be reached."""

log = logging.getLogger(__name__)


class SigningKeys:
    def __init__(self, location: str) -> None:
        self._location = location
        self._keys: list[PyJWK] = []
        self._read_at = self._tried_at = -math.inf
        self._reading = asyncio.Lock()

    async def find(self, key_id: str | None) -> PyJWK | None:
        """An unknown id is looked for again, which picks up a new key. A token without an id needs a lone key."""
        known = self._known(key_id)
        due = time.monotonic() - self._read_at > REFRESH_SECONDS
        if not known or (due and not self._reading.locked()):
            async with self._reading:
                if time.monotonic() - self._tried_at > RETRY_SECONDS:
                    await self._refresh()
        if time.monotonic() - self._read_at > STALE_SECONDS:
            raise NoSigningKeysError
        return self._known(key_id)

    def _known(self, key_id: str | None) -> PyJWK | None:
        found = [key for key in self._keys if key_id in (None, key.key_id)]
        return found[0] if len(found) == 1 else None

    async def _refresh(self) -> None:
        try:
            listed = PyJWKSet.from_json(await self._read()).keys
            self._keys = [key for key in listed if key.public_key_use in (None, "sig")]
            self._read_at = time.monotonic()
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, AttributeError, PyJWTError) as error:
            log.warning("FACTLAYER_JWT_JWKS cannot be read (%s)", type(error).__name__)
        self._tried_at = time.monotonic()

    async def _read(self) -> str:
        if not self._location.startswith(("https://", "http://")):
            return await asyncio.to_thread(Path(self._location).read_text, "utf-8-sig")
        async with httpx.AsyncClient(timeout=FETCH_TIMEOUT_SECONDS) as client:
            return (await client.get(self._location)).raise_for_status().text
