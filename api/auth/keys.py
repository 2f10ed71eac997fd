"""API keys; and until the first exists, direct local callers."""

import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import HTTPException, Request

from api.auth.credentials import bearer, matches, only_header, unauthorized
from policies.identity import DEFAULT_TENANT, Identity
from service.access.keys import Keyring

LOCAL_CALLER = Identity(DEFAULT_TENANT, "admin")

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


class KeyMode:
    def __init__(self, configured_key: str | None) -> None:
        self._configured_key = configured_key
        self._keyring = Keyring()

    async def identify(self, request: Request) -> Identity:
        database = request.state.stores.database
        if not (self._configured_key or await self._keyring.any_was_made(database)):
            if not _is_direct_and_local(request):
                detail = "With no key, only direct local callers are served. Make one with `factlayer keys create`."
                raise HTTPException(403, detail)
            return LOCAL_CALLER
        given = {bearer(request), only_header(request, "X-API-Key")} - {None}
        if len(given) != 1:
            raise unauthorized("Send one key, as Authorization: Bearer KEY or as X-API-Key.")
        key = given.pop() or ""
        if self._configured_key and matches(key, self._configured_key):
            return Identity(DEFAULT_TENANT, "admin")
        if identity := await self._keyring.identify(database, key):
            return identity
        raise unauthorized("The key is unknown, expired or revoked.")


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    return False


def _is_direct_and_local(request: Request) -> bool:
    """Tells whether a program on this machine made the request itself.

    A proxy, or a page of another site in this machine's browser, also connects from loopback.
    """
    headers = request.headers
    host = headers.get("host", "")
    if any(name in headers for name in _PROXY_HEADERS) or not (request.client and is_loopback(request.client.host)):
        return False
    if headers.get("origin") not in (None, f"http://{host}") or headers.get("sec-fetch-site") == "cross-site":
        return False
    with suppress(ValueError):
        return is_loopback(urlsplit(f"//{host}").hostname)
    return False
