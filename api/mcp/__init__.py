"""MCP at /mcp. It is a route like the others, so the gate, the body's limits and the log apply to it."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from fastapi import Body, Request, Response

from api.http.caller import Reader
from api.http.exact import exact_router
from policies.exact_json import Json

serving = exact_router("MCP")


@serving.post("/mcp", include_in_schema=False)
async def mcp(message: Annotated[Any, Body()], request: Request, caller: Reader) -> Response:
    return (await asyncio.to_thread(_exchange))(message, request, caller)


@cache
def _exchange() -> Callable[[Json, Request, Reader], Response]:
    """The SDK takes a second and over 20 MB to import, so only a worker that is asked for it does, off its loop."""
    from api.mcp.protocol import Exchange

    return Exchange
