"""The console: static files that call the public API. Addresses are relative, so they hold under a gateway's prefix."""

from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import RedirectResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# With no Trusted Types policy allowed, the browser itself refuses to turn any string into markup or script.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)

_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # File names carry no version, so a browser asks each time, and mostly hears 304.
    "Cache-Control": "no-cache",
}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response("index.html" if path == "." else path, scope)
        response.headers.update(_HEADERS)
        return response


def serve(app: FastAPI) -> None:
    @app.get("/console", include_in_schema=False)
    async def console() -> Response:
        return RedirectResponse("console/")

    app.mount("/console", _Files(directory=Path(__file__).with_name("page")))
