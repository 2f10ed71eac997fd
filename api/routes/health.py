"""Probes for an orchestrator, which need no key, and metrics, which do."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from api.http.problems import problems
from api.models.base import Model
from policies.identity import DEFAULT_TENANT, ForbiddenError, Identity
from service.runtime.metrics import exposition
from service.runtime.stores import Stores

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


@probing.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    """The counts cover every tenant, so they are for the operator alone."""
    identity: Identity = request.scope["identity"]
    if (identity.tenant, identity.workspace_id, identity.user_id) != (DEFAULT_TENANT, None, None):
        raise ForbiddenError(f"Metrics need a credential of tenant `{DEFAULT_TENANT}`, bound to no workspace or user.")
    stores: Stores = request.state.stores
    return Response(await exposition(stores.database, stores.embedder.model_key), media_type=CONTENT_TYPE_PLAIN_0_0_4)
