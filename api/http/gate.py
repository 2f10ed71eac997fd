"""Decides who is calling, before any body is read. The tenant comes from here alone."""

import hmac
import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import Response
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from api.http.problems import problem

DEFAULT_TENANT = "default"

_PUBLIC_PATHS = ("/", "/healthz", "/readyz", "/docs", "/openapi.json")
_PUBLIC_PREFIX = "/docs/"
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


def is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    return False


class Gate:
    def __init__(self, app: ASGIApp, api_key: str | None) -> None:
        self.app = app
        self._api_key = api_key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (
            scope["type"] == "http"
            and scope["path"] not in _PUBLIC_PATHS
            and not scope["path"].startswith(_PUBLIC_PREFIX)
        ):
            headers = Headers(scope=scope)
            refusal = _check_key(headers, self._api_key) if self._api_key else _check_local(headers)
            if refusal:
                return await refusal(scope, receive, send)
            scope["tenant"] = DEFAULT_TENANT
        return await self.app(scope, receive, send)


def _check_key(headers: Headers, api_key: str) -> Response | None:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    key = api_key.encode().strip()  # a secret read from a file ends in a newline, which no header can carry
    if key and scheme.lower() == "bearer" and hmac.compare_digest(given.encode("latin-1").strip(), key):
        return None
    return problem(401, "Send a valid key as Authorization: Bearer KEY.", headers={"WWW-Authenticate": "Bearer"})


def _check_local(headers: Headers) -> Response | None:
    """A proxy, or a page of another site in this machine's browser, also connects from loopback."""
    host = headers.get("host", "")
    with suppress(ValueError):
        own_page = headers.get("origin") in (None, f"http://{host}") and headers.get("sec-fetch-site") != "cross-site"
        if (
            own_page
            and is_loopback(urlsplit(f"//{host}").hostname)
            and not any(name in headers for name in _PROXY_HEADERS)
        ):
            return None
    return problem(403, "With no key configured, only direct local callers are served. Set FACTLAYER_API_KEY.")
