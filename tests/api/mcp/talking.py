"""Two ways to call a tool: the SDK's own client, and one bare POST for what that client cannot send."""

import json
from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from policies import exact_json
from tests.support import ok


@asynccontextmanager
async def connected(client, query=None, headers=None, mode="auto"):
    url = client.build_request("POST", "/mcp", params=query).url
    # It speaks plain HTTP, and loading certificates would take longer than the test.
    async with (
        httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False, verify=False) as http,
        Client(streamable_http_client(str(url), http_client=http), mode=mode) as session,
    ):
        yield session


async def text_from(session, name, /, **arguments):
    result = await session.call_tool(name, arguments)
    [content] = result.content
    assert not result.is_error, content.text
    return content.text


def post(client, query, message, headers=None):
    content = message if isinstance(message, bytes) else json.dumps({"jsonrpc": "2.0", "id": 1, **message})
    pairs = list(headers.items() if isinstance(headers, dict) else headers or ())
    return client.post("/mcp", params=query, content=content, headers=[("Content-Type", "application/json"), *pairs])


def calling(name, /, **arguments):
    return {"method": "tools/call", "params": {"name": name, "arguments": arguments}}


class Tools:
    """One connection, as a client of the handshake's protocol versions uses it."""

    def __init__(self, client, query, headers=None):
        self.connection = client, query
        self.headers = headers

    def result(self, name, /, **arguments):
        result = ok(post(*self.connection, calling(name, **arguments), self.headers))["result"]
        [content] = result["content"]
        return content["text"], result["isError"]

    def text(self, name, /, **arguments):
        text, failed = self.result(name, **arguments)
        assert not failed, text
        return text

    def json(self, name, /, **arguments):
        return exact_json.loads(self.text(name, **arguments))

    def refusal(self, name, /, **arguments):
        text, failed = self.result(name, **arguments)
        assert failed, text
        return text
