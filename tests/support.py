"""A real service for tests, and a short way to talk to it."""

import asyncio
import json
import secrets
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import asyncpg
import httpx
import uvicorn

from api.app import create_app
from api.cli.serve import KEEP_ALIVE_SECONDS
from policies.identity import Identity
from policies.scope import Scope
from service.access.keys import create_key
from service.runtime.settings import Settings
from service.runtime.warming import warm_up
from storage.postgres.database import Database
from storage.postgres.migrations import migrate

PATIENCE_SECONDS = 120

_templates = {}


def fresh_id():
    return secrets.token_hex(6)


def seconds_ago(seconds):
    return (datetime.now(UTC) - timedelta(seconds=seconds)).isoformat()


def in_seconds(seconds):
    return seconds_ago(-seconds)


def finish(coroutine):
    """In another thread, since this one may have an event loop already."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def empty_database(servers, template="template1"):
    """The URL of a new database in the tests' PostgreSQL: without tables, unless the template has some."""
    name = f"test_{fresh_id()}"

    async def create():
        connection = await asyncpg.connect(servers.database_url)
        await connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        await connection.close()

    finish(create())
    return servers.database_url.replace("/postgres?", f"/{name}?")


def new_database(servers):
    """A migrated one. Copying is quicker than migrating."""
    if servers.database_url not in _templates:
        finish(migrate(url := empty_database(servers)))
        _templates[servers.database_url] = urlsplit(url).path[1:]
    return empty_database(servers, _templates[servers.database_url])


def make_key(database_url, tenant, role, life=None, **bounds):
    async def create():
        async with Database.open(database_url) as database:
            return await create_key(database, Identity(tenant, role, **bounds), life)

    return finish(create())[1]


def bearer(credential):
    return {"Authorization": f"Bearer {credential}"}


def settings_for(servers, **more):
    return Settings(**{"database_url": servers.database_url, "redis_url": servers.redis_url, "api_key": None, **more})


@contextmanager
def serving(settings):
    """The application under uvicorn in a thread of this process. Yields an HTTP client for it."""
    warm_up()
    # By default uvicorn ends an idle connection just as httpx gives it up, and a request sent at that moment is lost.
    options = {"lifespan": "on", "proxy_headers": False, "timeout_keep_alive": KEEP_ALIVE_SECONDS}
    server = uvicorn.Server(uvicorn.Config(create_app(settings), log_level="warning", **options))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            while not server.started:
                assert thread.is_alive(), "the service did not start"
                time.sleep(0.01)
            with httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


class Chat:
    """One conversation of a new user in a new workspace. `fields` of any call override the scope's."""

    def __init__(self, client, **ids):
        self.client = client
        self.ids = {"workspace_id": fresh_id(), "user_id": fresh_id(), "conversation_id": fresh_id(), **ids}
        self.workspace = {"workspace_id": self.ids["workspace_id"]}
        self.user = {**self.workspace, "user_id": self.ids["user_id"]}

    @property
    def scope(self):
        return Scope("default", **self.ids)

    def other(self, **ids):
        return Chat(self.client, **{**self.ids, **ids})

    def send(self, method, path, body, headers=None):
        """The raw reply. The standard encoder escapes half an emoji, which httpx's cannot send."""
        headers = {"Content-Type": "application/json", **(headers or {})}
        return self.client.request(method, path, content=json.dumps(body), headers=headers)

    def try_post(self, path, headers=None, **fields):
        return self.send("POST", path, {**self.ids, **fields}, headers)

    def post(self, path, **fields):
        return ok(self.try_post(path, **fields))

    def post_for_user(self, path, **fields):
        return ok(self.send("POST", path, {**self.user, **fields}))

    def get(self, path, scope=None, **query):
        return ok(self.client.get(path, params={**(self.ids if scope is None else scope), **query}))

    def user_says(self, content, **fields):
        return self.post("/turns", role="user", content=content, **fields)["records"][0]

    def assistant_says(self, content, **fields):
        return self.post("/turns", role="assistant", content=content, **fields)["records"][0]

    def transcript(self, *messages, **fields):
        return self.post("/turns", messages=list(messages), **fields)["records"]

    def tool_returns(self, tool, arguments, result, **fields):
        return self.post("/tool-results", tool=tool, arguments=arguments, result=result, **fields)

    def exchange(self, question, tool, arguments, result, answer="Done."):
        """One round. Returns the tool result's receipt."""
        self.user_says(question)
        receipt = self.tool_returns(tool, arguments, result)
        self.assistant_says(answer)
        return receipt

    def about(self, tool, arguments, **fields):
        return self.post("/reuse-decision", tool=tool, arguments=arguments, **fields)

    def ask(self, question=None, **fields):
        return self.post("/reuse-decision", question=question, **fields)

    def context(self, question=None, **fields):
        return self.post("/context", question=question, **fields)

    def search(self, query, **fields):
        return self.post_for_user("/search", query=query, **fields)["hits"]

    def records(self):
        return self.get("/records", limit=1000)["items"]

    def retract(self, record):
        return self.post_for_user("/retractions", record_id=record["id"])

    def put_source(self, name, **policy):
        return ok(self.send("PUT", f"/sources/{name}", {**self.workspace, **policy}))

    def invalidate(self, name, **fields):
        return ok(self.send("POST", f"/sources/{name}/invalidate", {**self.workspace, **fields}))

    def register(self, *tools):
        return ok(self.send("POST", "/tools", {**self.workspace, "tools": list(tools)}))["tools"]


def ok(reply):
    assert reply.is_success, f"{reply.status_code} {reply.text[:500]}"
    return reply.json() if reply.content else None


def verdict(decision):
    return decision["decision"], decision["reason"]


def values(results):
    return [each["result"] for each in results]


def prompt_text(context):
    return json.dumps(context["prompt"], ensure_ascii=False)


def calling(*calls, content=None):
    """An OpenAI assistant message that makes these (id, tool, arguments) calls."""
    shaped = [
        {"id": id, "type": "function", "function": {"name": tool, "arguments": json.dumps(arguments)}}
        for id, tool, arguments in calls
    ]
    return {"role": "assistant", "content": content, "tool_calls": shaped}


def answering(id, content):
    return {"role": "tool", "tool_call_id": id, "content": content}
