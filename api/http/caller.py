"""What a handler needs besides its own fields: the stores, who calls, the time and the Idempotency-Key."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from fastapi import Depends, Header, Request

from policies.identity import Identity, Role
from policies.reuse.freshness import Moment
from policies.scope import UserScope
from service.records.idempotency import IdempotentRequest
from service.runtime import clock
from service.runtime.stores import Stores
from service.runtime.zones import zone_for


@dataclass(frozen=True)
class _Caller:
    stores: Stores
    identity: Identity
    zone: ZoneInfo | None
    """The setting."""
    attempt: IdempotentRequest | None = None

    def limited_to(self, user_id: str | None) -> Self:
        """Returns this caller with only its tenant's and this user's share of the connections."""
        database = self.stores.database.limited_to(self.identity.tenant, user_id or self.identity.user_id)
        return replace(self, stores=replace(self.stores, database=database))

    async def moment_for(self, scope: UserScope, as_of: datetime | None = None, timezone: str | None = None) -> Moment:
        """Returns the time that the request is answered at, in the zone that it names or else in the user's."""
        at = as_of.astimezone(UTC) if as_of else None
        now = at or clock.now()
        zone = ZoneInfo(timezone) if timezone else await zone_for(self.stores.database, scope, self.zone, now, as_of)
        return Moment(now, zone, at)


_KEY = Header(
    alias="Idempotency-Key",
    max_length=256,
    description="Makes a retry safe: a repeat of the request returns the first answer and stores nothing.",
)


def _caller(request: Request, role: Role, attempt: IdempotentRequest | None = None) -> _Caller:
    identity: Identity = request.scope["identity"]
    identity.require(role)
    return _Caller(request.state.stores, identity, request.state.zone, attempt)


def _reading(role: Role) -> Callable[..., Awaitable[_Caller]]:
    async def caller(request: Request) -> _Caller:
        return _caller(request, role)

    return caller


def _writing(role: Role) -> Callable[..., Awaitable[_Caller]]:
    async def caller(request: Request, key: Annotated[str, _KEY] = "") -> _Caller:
        return _caller(request, role, IdempotentRequest(key, await _hash_of(request)) if key else None)

    return caller


async def _hash_of(request: Request) -> bytes:
    target = repr((request.method, request.scope["path"], request.scope["query_string"])).encode()
    # Clients pick a new multipart boundary for each try.
    boundary = request.headers.get("content-type", "").partition("boundary=")[2].strip('"').encode("latin-1")
    return hashlib.sha256(target + (await request.body()).replace(boundary, b"")).digest()


# A handler's `caller` is one of these. The last part is the least role, which the spec shows.
Reader = Annotated[_Caller, Depends(_reading("reader")), "reader"]
Writer = Annotated[_Caller, Depends(_writing("agent")), "agent"]
Admin = Annotated[_Caller, Depends(_reading("admin")), "admin"]
AdminWriter = Annotated[_Caller, Depends(_writing("admin")), "admin"]
