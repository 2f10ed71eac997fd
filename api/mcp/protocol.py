"""One message, answered by the official SDK. Nothing outlives it, so any replica can take the next."""

from functools import cache

from fastapi import Request, Response
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Message, Receive, Scope, Send

from api.http.caller import Reader
from api.http.exact import MAX_BODY_BYTES
from api.mcp.tools import INSTRUCTIONS, TOOLS, call
from policies.exact_json import Json, JsonObject, dumps


class McpResponse(Response):
    def __init__(self, message: Json, request: Request, caller: Reader) -> None:
        super().__init__()
        self._request, self._caller = request, caller
        self._arguments = _take_arguments(message)
        self._envelope = dumps(message)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        unread: list[Message] = [{"type": "http.request", "body": self._envelope}]

        async def receive_envelope() -> Message:
            return unread.pop() if unread else await receive()

        server = Server(
            "factlayer",
            title="Factlayer",
            version=self._request.app.version,
            instructions=INSTRUCTIONS,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )
        server.middleware.clear()  # its spans quote exceptions, which may quote content
        # The SDK's check of Host and Origin stays off: a gateway passes on any host, and the route checks Origin.
        manager = StreamableHTTPSessionManager(
            server, json_response=True, stateless=True, max_request_body_size=MAX_BODY_BYTES
        )
        async with manager.run():
            await manager.handle_request(scope, receive_envelope, send)

    async def _list_tools(self, _: ServerRequestContext, __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=_definitions(self._caller.identity.role != "reader"))

    async def _call_tool(self, _: ServerRequestContext, params: types.CallToolRequestParams) -> types.CallToolResult:
        if params.name not in TOOLS:
            raise MCPError(types.INVALID_PARAMS, f"No tool has this name. They are {', '.join(TOOLS)}.")
        text, failed = await call(TOOLS[params.name], self._arguments, self._request, self._caller)
        # No `structuredContent`: the SDK would round its numbers.
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=failed)


def _take_arguments(message: Json) -> JsonObject:
    """Takes a call's arguments out of the message, since the SDK rounds numbers and refuses half an emoji."""
    match message:
        case {"method": "tools/call", "params": {"arguments": dict(arguments)}}:
            del message["params"]["arguments"]
            return arguments
    return {}


@cache
def _definitions(may_write: bool) -> list[types.Tool]:
    return [
        types.Tool(
            name=name,
            title=tool.title,
            description=tool.description,
            input_schema={"type": "object", "properties": tool.properties, "required": list(tool.required)},
            annotations=types.ToolAnnotations(
                read_only_hint=not tool.writes,
                destructive_hint=tool.writes,  # `remember` can replace or withdraw a memory
                idempotent_hint=True,
                open_world_hint=False,
            ),
        )
        for name, tool in TOOLS.items()
        if may_write or not tool.writes
    ]
