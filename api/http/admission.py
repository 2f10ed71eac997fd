"""Identifies the caller and counts the request, before any body is read. The tenant comes from here alone."""

from fastapi import HTTPException, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from api.auth import mode_for
from api.auth.keys import LOCAL_CALLER
from api.http.problems import problem_for
from service.access import rate_limit
from service.errors import NoSigningKeysError
from service.runtime.settings import Settings
from service.runtime.stores import Stores
from storage.postgres.database import UnavailableError

_PUBLIC_PATHS = ("/", "/healthz", "/readyz", "/docs", "/openapi.json", "/console")
_PUBLIC_PREFIXES = ("/docs/", "/console/")


class AdmissionMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self._mode = mode_for(settings)
        self._rate_limit = settings.rate_limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path")
        if scope["type"] == "http" and path not in _PUBLIC_PATHS and not scope["path"].startswith(_PUBLIC_PREFIXES):
            request = Request(scope)
            try:
                await self._admit(request)
            except (HTTPException, UnavailableError, NoSigningKeysError) as error:
                return await (await problem_for(request, error))(scope, receive, send)
        return await self.app(scope, receive, send)

    async def _admit(self, request: Request) -> None:
        identity = await self._mode.identify(request)
        stores: Stores = request.state.stores
        limited = self._rate_limit and identity is not LOCAL_CALLER
        if limited and not await rate_limit.admits(stores.cache, identity.tenant, self._rate_limit):
            detail = f"This tenant has passed its {self._rate_limit} requests a second. Try again after Retry-After."
            raise HTTPException(429, detail, {"Retry-After": "1"})
        request.scope["identity"] = identity
