"""Every error as an RFC 9457 problem document that names the field and the remedy, and never echoes a value."""

import logging
import re
import traceback
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from policies.exact_json import dumps
from policies.identity import ForbiddenError
from service.errors import ConflictError, InvalidError, NoSigningKeysError, NotFoundError
from storage.postgres.database import UnavailableError

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER_SECONDS = 2
MOST_ERRORS_LISTED = 20

log = logging.getLogger(__name__)


class FieldError(BaseModel):
    field: str = Field(description="The field, such as `messages.1`.")
    message: str = Field(description="What is wrong with it, and what to send instead.")


class Problem(BaseModel):
    """Why a request was refused (RFC 9457). A refused request stores nothing."""

    type: str = Field(description="Always `about:blank`: the status says what kind of problem it is.")
    title: str = Field(description="The name of the status.")
    status: int = Field(description="The HTTP status.")
    detail: str = Field(description="The cause and the remedy.")
    errors: list[FieldError] = Field(description="The fields at fault, if any.")


_MEANINGS = {
    400: "The body is not JSON that can be kept whole.",
    401: "The credential is missing, wrong, expired or revoked.",
    403: "The credential's role, workspace or user does not allow this; or, with no key, the call is not local.",
    404: "Nothing of that name or id is in this scope.",
    409: "It has changed since it was read. Read it again.",
    413: "The body is larger than 8 MB.",
    415: "The body is not of the media type that this route takes.",
    422: "A field is missing, unknown or not valid.",
    429: "The tenant has passed its rate limit. Try again after Retry-After seconds.",
    503: "Postgres is unavailable. Try again after Retry-After seconds.",
}

_STATUSES = {ForbiddenError: 403, NotFoundError: 404, ConflictError: 409}

_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}}
_HEADERS = {
    401: {"WWW-Authenticate": {"description": "Always `Bearer`.", "required": True, "schema": {"type": "string"}}},
    429: _RETRY_AFTER,
    503: _RETRY_AFTER,
}


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Declares problem responses in the spec."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {
        status: {"description": _MEANINGS[status], "content": content}
        | ({"headers": _HEADERS[status]} if status in _HEADERS else {})
        for status in statuses
    }


def problem(
    status: int, detail: str, errors: Sequence[tuple[str, str]] = (), headers: Mapping[str, str] | None = None
) -> Response:
    fields = [{"field": field, "message": message} for field, message in errors]
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    return Response(dumps({**body, "errors": fields}), status, headers, MEDIA_TYPE)


def allowed_methods(request: Request) -> list[str]:
    """Returns the methods of the most specific route that fits the path.

    `/sources/a/invalidate` names no source, but `/sources/a%2Finvalidate` does.
    """
    path = request.scope["raw_path"].decode("latin-1")
    by_fixed_length: dict[int, set[str]] = {}
    for route in iter_route_contexts(request.app.routes):
        if route.methods and route.path and route.path_regex.match(path):
            by_fixed_length.setdefault(len(re.sub("{.*?}", "", route.path)), set()).update(route.methods)
    return sorted(by_fixed_length[max(by_fixed_length)]) if by_fixed_length else []


def answer_errors_with_problems(app: FastAPI) -> None:
    for kind in (
        RequestValidationError,
        InvalidError,
        NotFoundError,
        ConflictError,
        ForbiddenError,
        UnavailableError,
        HTTPException,
        ClientDisconnect,
    ):
        app.add_exception_handler(kind, problem_for)
    app.add_middleware(_LastResort)


async def problem_for(request: Request, error: Exception) -> Response:
    match error:
        case RequestValidationError():
            return _invalid([_describe(each) for each in error.errors()[:MOST_ERRORS_LISTED]])
        case InvalidError():
            return _invalid([(error.field, str(error))])
        case ForbiddenError() | NotFoundError() | ConflictError():
            return problem(_STATUSES[type(error)], str(error))
        case NoSigningKeysError():
            detail = "The token issuer's keys cannot be read, so no token can be checked. See FACTLAYER_JWT_JWKS."
            return problem(503, detail, headers={"Retry-After": str(RETRY_AFTER_SECONDS)})
        case HTTPException(status_code=404):
            return problem(404, "No route has this path. /docs lists them; none ends in a slash.")
        case HTTPException(status_code=405):
            allowed = ", ".join(allowed_methods(request)) or "GET"  # Starlette names the first route's alone
            return problem(405, f"This path takes {allowed}.", headers={"Allow": allowed})
        case HTTPException():
            return problem(error.status_code, error.detail, headers=error.headers)
        case ClientDisconnect():
            return problem(400, "The body was cut short.")
        case _:
            log.warning("Postgres is unavailable (%s)", error)
            return problem(503, _MEANINGS[503], headers={"Retry-After": str(RETRY_AFTER_SECONDS)})


def _invalid(errors: Sequence[tuple[str, str]]) -> Response:
    return problem(422, "; ".join(f"{field}: {message}" for field, message in errors), errors)


def _describe(error: Mapping[str, Any]) -> tuple[str, str]:
    place, *path = error["loc"]
    if "field" in error.get("ctx", ()):  # from a validator of a whole model
        path.append(error["ctx"]["field"])
    message = "is required" if error["type"] == "missing" else error["msg"].removeprefix("Value error, ")
    return ".".join(str(step)[:64] for step in path) or place, message


class _LastResort:
    """Answers a bug with a 500, and logs where it happened but not its message, which may quote content."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self.app(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            await problem(500, "This is a bug in Factlayer. Its log says where.")(scope, receive, send)
