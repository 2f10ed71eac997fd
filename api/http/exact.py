"""Routes that keep JSON exact. FastAPI's own parser and writer round numbers, and refuse half an emoji."""

import functools
from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote_to_bytes
from uuid import UUID

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel
from starlette.convertors import PathConvertor, register_url_convertor

from api.http.problems import allowed_methods, problems
from policies import exact_json
from policies.exact_json import Json
from service.errors import InvalidError
from service.runtime.threads import off_the_loop, size_of

MAX_BODY_BYTES = 8 * 1024 * 1024


class _AnyName(PathConvertor):
    """Starlette's own stops at a newline, and would take `a%0A` for `a`."""

    regex = "(?s:.*)"


class _ExactRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            self._body = await self._read()
        return self._body

    async def json(self) -> Json:
        try:
            body = await self.body()
            return await off_the_loop(len(body), exact_json.parse, body)
        except ValueError as error:
            raise HTTPException(400, f"The body cannot be read as JSON: {error}") from error

    async def _read(self) -> bytes:
        too_large = HTTPException(413, "The body is larger than 8 MB. Split it, or store a reference to the data.")
        if int(self.headers.get("content-length", 0)) > MAX_BODY_BYTES:
            raise too_large
        body = bytearray()
        async for chunk in self.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise too_large
        return bytes(body)


class ExactRoute(APIRoute):
    """A handler returns its model as usual; the model documents the answer, and `exact_json` writes it."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        @functools.wraps(endpoint)
        async def answer(**arguments: Any) -> Response:
            if "caller" in arguments:
                user_ids = (each.user_id for each in arguments.values() if hasattr(each, "user_id"))
                arguments["caller"] = arguments["caller"].limited_to(next(user_ids, None))
            value, status = await endpoint(**arguments), options.get("status_code") or 200
            if isinstance(value, Response):
                return value
            if status == 204:
                return Response(status_code=status)
            body = await off_the_loop(size_of(value), exact_json.dumps, value, plain_json)
            return Response(body, status, media_type="application/json")

        takes_body = bool({"POST", "PUT", "PATCH"} & set(options.get("methods") or ()))
        options["responses"] = {**(problems(400, 413, 415) if takes_body else {}), **(options.get("responses") or {})}
        caller = endpoint.__annotations__.get("caller")
        role = caller.__metadata__[-1] if caller else "reader"
        options["openapi_extra"] = {**(options.get("openapi_extra") or {}), "x-role": role}
        register_url_convertor("name", _AnyName())
        super().__init__(path.replace(":path}", ":name}"), answer, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        wanted = getattr(self.body_field.field_info, "media_type", None) if self.body_field else None

        async def handle_exactly(request: Request) -> Response:
            _check_url(request)
            if self.path.endswith(":name}") and request.method not in allowed_methods(request):
                raise HTTPException(405)
            exact = _ExactRequest(request.scope, request.receive)
            sent = exact.headers.get("content-type", "").partition(";")[0].strip().lower()
            if wanted and await exact.body() and sent != wanted:
                raise HTTPException(415, f"Send the body as {wanted}, and say so in the Content-Type header.")
            return await handle(exact)

        return handle_exactly


def exact_router(tag: str) -> APIRouter:
    return APIRouter(route_class=ExactRoute, tags=[tag], responses=problems(401, 403, 422, 429, 503))


def _check_url(request: Request) -> None:
    """Refuses a URL that is not UTF-8. Starlette would read it with U+FFFD, and so turn different ids into one."""
    for place, key in (("path", "raw_path"), ("query", "query_string")):
        try:
            unquote_to_bytes(request.scope[key]).decode()
        except UnicodeDecodeError:
            raise InvalidError(place, "must be percent-encoded UTF-8, without half an emoji") from None


def plain_json(value: object) -> Json:
    if isinstance(value, BaseModel):
        return value.__dict__
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat().replace("+00:00", "Z")
    if isinstance(value, UUID):
        return str(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")
