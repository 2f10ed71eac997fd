"""Probes for an orchestrator. They need no key."""

from typing import Literal

from fastapi import APIRouter, Request

from api.http.problems import problems
from api.models.base import Model
from service.stores import Stores

probing = APIRouter(tags=["Health"])


class Health(Model):
    status: Literal["ok"]
    """Always `ok`."""


class Readiness(Health):
    redis: Literal["up", "down"]
    """With Redis down, the answers are the same and results are read from Postgres."""


@probing.get("/healthz", summary="Is the process alive?", openapi_extra={"security": []})
async def healthz() -> Health:
    """Use this as a liveness probe. It touches no store."""
    return Health(status="ok")


@probing.get("/readyz", summary="Can it serve?", responses=problems(503), openapi_extra={"security": []})
async def readyz(request: Request) -> Readiness:
    """Use this as a readiness probe. It fails only while Postgres is unavailable."""
    stores: Stores = request.state.stores
    await stores.database.check()
    return Readiness(status="ok", redis="up" if await stores.cache.is_up() else "down")
