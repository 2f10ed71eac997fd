"""MCP at /mcp. It is a route like the others, so the gate, the body's limits and the log apply to it."""

import asyncio
from collections.abc import Callable
from functools import cache

from fastapi import HTTPException, Request, Response
from fastapi.responses import JSONResponse

from api.http.caller import Reader
from api.http.exact import exact_router
from policies.exact_json import Json

serving = exact_router("MCP")

_PARSE_ERROR = -32700


@serving.post("/mcp", include_in_schema=False)
async def mcp(request: Request, caller: Reader) -> Response:
    # The protocol requires this check whether or not there is a credential. Only browsers send the header.
    origin, host = request.headers.get("origin"), request.headers.get("host")
    if origin not in (None, f"http://{host}", f"https://{host}"):
        raise HTTPException(403, "A page of another origin may not call /mcp.")
    await request.body()  # one that is too large is refused as on any route
    try:
        message = await request.json()
    except HTTPException as error:
        failure = {"code": _PARSE_ERROR, "message": error.detail}
        return JSONResponse({"jsonrpc": "2.0", "id": None, "error": failure}, 400)
    return (await asyncio.to_thread(_response_type))(message, request, caller)


@cache
def _response_type() -> Callable[[Json, Request, Reader], Response]:
    """Imports the SDK on first use, since that takes a second and over 20 MB."""
    from api.mcp.protocol import McpResponse

    return McpResponse
