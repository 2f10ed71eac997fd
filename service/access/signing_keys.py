"""An issuer's public keys, from a JWKS at a URL or in a file."""

import asyncio
import json
import logging
import math
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx
from jwt import PyJWK, PyJWTError

from service.errors import NoSigningKeysError

ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]
"""None with a shared secret, which anyone who holds the public key could sign with."""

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

    async def find(self, key_id: str | None, algorithm: str | None) -> PyJWK | None:
        """Returns the key that a token's header names. A token without an id needs a lone key.

        An unknown id is looked for again, which picks up a new key.
        """
        known = self._known(key_id, algorithm)
        due = time.monotonic() - self._read_at > REFRESH_SECONDS
        if not known or (due and not self._reading.locked()):
            async with self._reading:
                if time.monotonic() - self._tried_at > RETRY_SECONDS:
                    await self._refresh()
        if time.monotonic() - self._read_at > STALE_SECONDS:
            raise NoSigningKeysError
        return self._known(key_id, algorithm)

    def _known(self, key_id: str | None, algorithm: str | None) -> PyJWK | None:
        found = [key for key in self._keys if key_id in (None, key.key_id) and key.algorithm_name == algorithm]
        return found[0] if len(found) == 1 else None

    async def _refresh(self) -> None:
        try:
            keys = [key for listed in json.loads(await self._read())["keys"] for key in _keys_of(listed)]
            if not keys:
                raise ValueError("no key can be used")
            self._keys = keys
            self._read_at = time.monotonic()
        except (
            httpx.HTTPError,
            httpx.InvalidURL,
            OSError,
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
        ) as error:
            log.warning("FACTLAYER_JWT_JWKS cannot be read (%s)", type(error).__name__)
        self._tried_at = time.monotonic()

    async def _read(self) -> str:
        if not self._location.startswith(("https://", "http://")):
            return await asyncio.to_thread(Path(self._location).read_text, "utf-8-sig")
        async with httpx.AsyncClient(timeout=FETCH_TIMEOUT_SECONDS, follow_redirects=True) as client:
            reply = (await client.get(self._location)).raise_for_status()
        if self._location.startswith("https://") and any(
            each.url.scheme != "https" for each in [*reply.history, reply]
        ):
            raise httpx.UnsupportedProtocol("a redirect left HTTPS, so anyone on the way could have sent the keys")
        return reply.text


def _keys_of(listed: dict[str, Any]) -> list[PyJWK]:
    """Returns a signing key once for each algorithm that it can verify. Its `alg` is optional (RFC 7517, 4.4)."""
    keys = []
    for algorithm in ALGORITHMS:
        if listed.get("use", "sig") == "sig" and listed.get("alg", algorithm) == algorithm:
            with suppress(PyJWTError):
                keys.append(PyJWK(listed, algorithm))
    return keys
