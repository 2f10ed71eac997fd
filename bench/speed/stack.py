"""Starts the processes that are measured, each on a database of its own in the one Postgres."""

import asyncio
import os
import secrets
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

import asyncpg
import httpx

from bench.speed.load import BenchmarkError, Server
from bench.speed.usage import cpu_seconds
from policies.identity import Identity
from service.access.keys import create_key
from service.runtime.local import LocalServers
from service.runtime.startup import prepare_stores
from storage.postgres.database import Database

TENANT = "bench"
START_TIMEOUT_SECONDS = 300

_DEFAULTS = {"FACTLAYER_RATE_LIMIT": "1000000"}  # counted as usual, and out of reach


@dataclass(frozen=True)
class Store:
    """A migrated database of Factlayer's, a connection to it, and an API key that it holds."""

    url: str
    connection: asyncpg.Connection
    key: str


@dataclass(frozen=True)
class Stack:
    """What one section has started. Closing `exits` stops all of it."""

    servers: LocalServers
    folder: Path
    short: bool
    exits: AsyncExitStack = field(default_factory=AsyncExitStack)

    def cpu_seconds(self, server: Server) -> float:
        """Of a server, Postgres and Redis together."""
        return cpu_seconds([server.pid, *self._store_pids])

    @property
    def _store_pids(self) -> list[int]:
        return [pid for each in (self.servers.postgres, self.servers.redis) if (pid := each.pid())]

    async def database(self) -> tuple[str, asyncpg.Connection]:
        name = f"bench_{secrets.token_hex(4)}"
        admin = await self._connect(self.servers.database_url)
        await admin.execute(f"CREATE DATABASE {name}")
        self.exits.push_async_callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
        url = self.servers.database_url.replace("/postgres?", f"/{name}?")
        return url, await self._connect(url)

    async def store(self) -> Store:
        url, connection = await self.database()
        await prepare_stores(url, self.servers.redis_url)
        async with Database.open(url) as database:
            _, key = await create_key(database, Identity(TENANT, "admin"), None)
        return Store(url, connection, key)

    async def factlayer(self, store: Store, **settings: str) -> Server:
        """`factlayer serve`, from the code in the current directory."""
        given = {"database_url": store.url, "redis_url": self.servers.redis_url, **settings}
        variables = _DEFAULTS | {f"FACTLAYER_{name.upper()}": value for name, value in given.items()}
        return await self.serve([sys.executable, "-m", "api.cli", "serve"], variables, store.key)

    async def app(
        self, python: str | Path, name: str, variables: Mapping[str, str]
    ) -> tuple[Server, asyncpg.Connection]:
        """One of `bench.speed.apps`."""
        url, connection = await self.database()
        command = [python, "-m", "uvicorn", f"bench.speed.apps.{name}:app", "--no-access-log", "--no-proxy-headers"]
        return await self.serve(command, {**variables, "DATABASE_URL": url}, "none"), connection

    async def serve(self, command: Sequence[str | Path], variables: Mapping[str, str], key: str) -> Server:
        """Returns as soon as it is ready."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("FACTLAYER_", "OTEL_"))}
        log = self.folder / f"{port}.log"
        with log.open("wb") as output:
            process = await asyncio.create_subprocess_exec(
                *command, "--port", str(port), env=inherited | dict(variables), stdout=output, stderr=subprocess.STDOUT
            )
        self.exits.push_async_callback(_stop, process)
        async with httpx.AsyncClient(trust_env=False) as client, asyncio.timeout(START_TIMEOUT_SECONDS):
            while process.returncode is None:
                with suppress(httpx.TransportError):
                    if (await client.get(f"http://127.0.0.1:{port}/readyz")).is_success:
                        return Server(port, process.pid, key)
                await asyncio.sleep(0.05)
        raise BenchmarkError(f"{' '.join(map(str, command))} ended as it started:\n{log.read_text()[-3000:]}")

    async def _connect(self, url: str) -> asyncpg.Connection:
        connection = await asyncpg.connect(url)
        self.exits.push_async_callback(connection.close)
        return connection


async def tidy(connection: asyncpg.Connection) -> None:
    """What Postgres would do by itself after the filling, and otherwise in the middle of somebody's window."""
    await connection.execute("VACUUM ANALYZE")
    await connection.execute("CHECKPOINT")


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
    await process.wait()
