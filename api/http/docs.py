"""The OpenAPI spec, and a Swagger UI that needs no internet."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.openapi.utils import get_openapi
from fastapi.responses import RedirectResponse
from starlette.staticfiles import StaticFiles

from api.http.examples import add_examples
from api.http.problems import Problem

_INTRODUCTION = """\
Memory for AI agents that knows what is still true. Post what was said and what your tools returned. Before each step,
ask what belongs in the prompt, and whether a result may be reused.

**Try it:** open each route from top to bottom and press **Execute**. The examples tell one story: a user asks about
July's requests in Taiwan, and then follows up. `/reuse-decision` has an example for each follow-up.

To see what was stored, and why an agent said what it did, open the [console](console/).
"""

_TAGS = {
    "Describe": "Optional, and done once: how long each source's data stays true, and what your tools take.",
    "Record": "After each step: what was said, and what tools returned. Records never change.",
    "Ask": "Before each step: reuse, query or ask the user, and what to put in the prompt.",
    "Remember": "Across tasks: long-term memories, profiles, and the files of a model's own memory tool.",
    "Inspect": "What was stored, and why each decision was made.",
    "Maintain": "Tune TTLs, and say when data has changed.",
    "Data rights": "Verify, export and erase a user's data, and set how long a workspace keeps it.",
    "Health": "Probes for an orchestrator.",
}

_UI = {
    "tryItOutEnabled": True,
    "displayRequestDuration": True,
    "defaultModelsExpandDepth": 0,
    "validatorUrl": None,
}

# An id is only known once its record or memory is posted, so the examples that need one are given the last.
# Calls go to the page's own folder, which under a gateway's prefix is not the root.
# Deletes come last in their group, so that the story ends with them.
# The resolver for OpenAPI 3.1 parses the whole spec for each route that is opened. The one for 3.0 only follows that
# route's references, and differs here only in dropping a description that stands beside a `$ref`.
_UI_SCRIPT = """\
const last = {};
const fillIn = (text) => text.replace(/LAST_(RECORD|MEMORY)_ID/g, (name, kind) => last[kind] ?? name);
const quickResolver = ({ fn: { resolveSubtree } }) => ({
    fn: { resolveSubtree: (spec, ...rest) => resolveSubtree({ ...spec, openapi: "3.0.3" }, ...rest) },
});
const ui = SwaggerUIBundle({
    plugins: [quickResolver],
    operationsSorter: (a, b) => (a.get("method") === "delete") - (b.get("method") === "delete"),
    requestInterceptor: (request) => {
        if (!request.loadSpec) request.url = request.url.replace(`${location.origin}/`, new URL(".", location).href);
        request.url = fillIn(request.url);
        if (typeof request.body === "string") request.body = fillIn(request.body);
        return request;
    },
    responseInterceptor: (response) => {
        if (response.status === 201) last.RECORD = (response.obj.records?.at(-1) ?? response.obj).id ?? last.RECORD;
        last.MEMORY = response.obj?.memory?.id ?? last.MEMORY;
        return response;
    },"""

# Every error has the same shape, and its samples would fill most of an opened route.
_HIDE_ERROR_SAMPLES = """<style>
.responses-table:not(.live-responses-table) .response:not([data-code^="2"]) :is(.response-controls, .model-example) {
    display: none;
}
</style>"""


def serve(app: FastAPI) -> None:
    """Addresses are relative, so that they also hold under a gateway's path prefix."""
    app.openapi = cache(lambda: _spec(app))  # type: ignore[method-assign]
    app.mount("/docs/assets", StaticFiles(directory=Path(str(files("fastapi_swagger.resources")))))

    @app.get("/", include_in_schema=False)
    async def home() -> Response:
        return RedirectResponse("docs")

    @app.get("/docs", include_in_schema=False)
    async def swagger_ui() -> Response:
        page = get_swagger_ui_html(
            openapi_url="openapi.json",
            title="Factlayer",
            swagger_js_url="docs/assets/swagger-ui-bundle.js",
            swagger_css_url="docs/assets/swagger-ui.css",
            swagger_favicon_url="docs/assets/favicon-32x32.png",
            swagger_ui_parameters=_UI,
        )
        html = bytes(page.body).decode().replace("const ui = SwaggerUIBundle({", _UI_SCRIPT)
        html = html.replace("</head>", _HIDE_ERROR_SAMPLES + "</head>")
        return Response(html, media_type="text/html")


def _spec(app: FastAPI) -> dict[str, Any]:
    tags = [{"name": name, "description": description} for name, description in _TAGS.items()]
    spec = get_openapi(
        title=app.title,
        version=app.version,
        description=_INTRODUCTION,
        routes=app.routes,
        tags=tags,
        separate_input_output_schemas=False,
    )
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    spec["components"]["schemas"] |= {**problem.pop("$defs"), "Problem": problem}
    key = {
        "type": "http",
        "scheme": "bearer",
        "description": "An API key or a JWT. Until one exists, local calls need none.",
    }
    spec["components"]["securitySchemes"] = {"apiKey": key}
    spec["security"] = [{"apiKey": []}, {}]
    for operation in (operation for path in spec["paths"].values() for operation in path.values()):
        if "x-role" in operation:
            operation["description"] += f"\n\nLeast role: `{operation['x-role']}`."
    add_examples(spec)
    return spec
