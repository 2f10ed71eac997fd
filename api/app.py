"""Builds the application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any
from zoneinfo import ZoneInfo

from fastapi import FastAPI

from api import console, mcp
from api.http import docs
from api.http.admission import AdmissionMiddleware
from api.http.observability import observe
from api.http.problems import answer_errors_with_problems
from api.routes import (
    catalog,
    context,
    data_rights,
    decision,
    documents,
    grounding,
    health,
    memories,
    memory_files,
    profiles,
    records,
    search,
)
from service.data_rights.retention import expiring_in_background
from service.llm import load_model_settings, open_language_model
from service.memory.capture import capturing_in_background
from service.runtime.settings import Settings
from service.runtime.stores import open_stores
from service.search.indexer import indexing_in_background

# In the order of the story that Swagger UI tells.
_ROUTERS = (
    catalog.describing,
    records.recording,
    documents.recording,
    decision.asking,
    context.asking,
    search.asking,
    grounding.asking,
    memories.remembering,
    profiles.remembering,
    memory_files.remembering,
    records.inspecting,
    decision.inspecting,
    documents.inspecting,
    catalog.maintaining,
    data_rights.governing,
    health.probing,
    mcp.serving,
)


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        async with (
            open_stores(settings) as stores,
            indexing_in_background(stores),
            capturing_in_background(stores),
            expiring_in_background(stores),
            open_language_model(load_model_settings()) as model,
        ):
            zone = ZoneInfo(settings.timezone) if settings.timezone else None
            yield {"stores": stores, "zone": zone, "language_model": model}

    app = FastAPI(
        title="Factlayer",
        version=version("factlayer-server"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for router in _ROUTERS:
        app.include_router(router)
    docs.serve(app)
    console.serve(app)
    answer_errors_with_problems(app)
    app.add_middleware(AdmissionMiddleware, settings=settings)
    observe(app)
    return app
