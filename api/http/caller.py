"""What a handler needs besides its own fields: the stores, the tenant, the time and the Idempotency-Key."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from fastapi import Depends, Header, Request

from policies.freshness import Moment
from service import clock
from service.idempotency import Attempt
from service.stores import Stores


@dataclass(frozen=True)
class _Caller:
    stores: Stores
    tenant: str
    zone: ZoneInfo
    attempt: Attempt | None = None

    def moment(self, as_of: datetime | None = None, timezone: str | None = None) -> Moment:
        return Moment(as_of or clock.now(), ZoneInfo(timezone) if timezone else self.zone, as_of)


async def _reader(request: Request) -> _Caller:
    return _Caller(request.state.stores, request.scope["tenant"], request.state.zone)


_KEY = Header(
    alias="Idempotency-Key",
    max_length=256,
    description="Makes a retry safe: a repeat of the request returns the first answer and stores nothing.",
)


async def _writer(request: Request, key: Annotated[str, _KEY] = "") -> _Caller:
    attempt = None
    if key:
        target = repr((request.method, request.scope["path"], request.scope["query_string"])).encode()
        # Clients pick a new multipart boundary for each try.
        boundary = request.headers.get("content-type", "").partition("boundary=")[2].strip('"').encode("latin-1")
        attempt = Attempt(key, hashlib.sha256(target + (await request.body()).replace(boundary, b"")).digest())
    return _Caller(request.state.stores, request.scope["tenant"], request.state.zone, attempt)


Reader = Annotated[_Caller, Depends(_reader)]
Writer = Annotated[_Caller, Depends(_writer)]
