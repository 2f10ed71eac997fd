"""`factlayer serve`: takes the port, starts or finds the stores, migrates, and serves."""

import asyncio
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import ExitStack
from functools import partial
from multiprocessing import resource_tracker
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from api.auth.keys import is_loopback
from service.access.keys import Keyring
from service.errors import StartupError
from service.llm import load_model_settings
from service.runtime.local import default_data_dir, kept_running, local_servers
from service.runtime.logs import configure_logging
from service.runtime.metrics import SHARED_FOLDER_VARIABLE
from service.runtime.settings import Settings, load_settings
from service.runtime.startup import prepare_stores
from service.runtime.threads import SWITCH_SECONDS
from service.runtime.traces import traces_wanted
from service.search.embedding.sharing import share_with_workers
from storage.postgres.database import Database

GRACEFUL_SHUTDOWN_SECONDS = 20
KEEP_ALIVE_SECONDS = 75  # longer than gateways keep an idle connection
WORKER_SILENCE_SECONDS = 60  # before a worker counts as hung; importing on a busy machine takes many
YOUNG_OBJECTS = 20_000  # allocations between two runs of the garbage collector; Python's default is 700


def serve(host: str, port: int, data_dir: Path | None, workers: int) -> None:
    settings = load_settings()
    load_model_settings()  # here a mistake in these is one line; in a worker it would be a traceback
    traces_wanted()
    configure_logging()
    os.environ["PYTHONSAFEPATH"] = "1"  # so that no helper process imports from the current folder
    with ExitStack() as stack:
        # Only the database knows whether keys were made, and an outside address stays closed until it has said so.
        needs_keys = not (settings.credentials() or is_loopback(host))
        listener = None if needs_keys else stack.enter_context(_bind(host, port))
        if settings.database_url is None:
            servers = stack.enter_context(local_servers(data_dir or default_data_dir()))
            stack.enter_context(kept_running(servers.postgres, servers.redis))
            settings = settings.with_urls(servers.database_url, servers.redis_url)
        asyncio.run(prepare_stores(*settings.urls()))
        if listener is None:
            asyncio.run(_require_keys(settings, host))
            listener = stack.enter_context(_bind(host, port))
        config = _config(settings, workers)
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        print(f"Factlayer is at {url}/docs and its console at {url}/console (Ctrl-C stops it)", file=sys.stderr)
        if workers > 1:
            os.environ[SHARED_FOLDER_VARIABLE] = stack.enter_context(TemporaryDirectory(prefix="factlayer-metrics-"))
            share_with_workers(settings.embedder, workers)
            _Workers(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


def _config(settings: Settings, workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_worker_app, settings),
        factory=True,
        workers=workers,
        lifespan="on",
        ws="none",
        log_config=None,
        log_level="warning",
        access_log=False,  # a query string names users and conversations
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACEFUL_SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=WORKER_SILENCE_SECONDS,
    )


class _Workers(Multiprocess):
    def init_processes(self) -> None:
        """Workers inherit a blocked Ctrl-C, which would break into their imports. This process stops them instead."""
        resource_tracker.ensure_running()  # its start would lift the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            super().init_processes()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


async def _require_keys(settings: Settings, host: str) -> None:
    async with Database.open(settings.urls()[0]) as database:
        if not await Keyring().any_was_made(database):
            remedy = "run `factlayer keys create`, set FACTLAYER_API_KEY, or use --host 127.0.0.1"
            raise StartupError(f"Serving on {host} needs authentication: {remedy}.")


def _bind(host: str, port: int) -> socket.socket:
    """Opens the listening socket. It is done first, so that a busy port is reported before any download."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown address"
        raise StartupError(f"Cannot listen on {host}:{port} ({cause}): choose another --port or --host.") from error
    return listener


def _worker_app(settings: Settings) -> FastAPI:
    # Imported here, so that neither a refusal to start nor the workers' parent pays for them.
    from api.app import create_app
    from service.runtime.warming import warm_up

    if parent := multiprocessing.parent_process():
        configure_logging()

        def stop_with_parent() -> None:
            """Stops this worker when its parent dies. After a `kill -9`, an orphan would keep the port."""
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=stop_with_parent, daemon=True).start()
    warm_up()
    app = create_app(settings)
    # What exists by now stays, and a request's own objects are nearly all gone before the collector looks.
    gc.collect()
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    sys.setswitchinterval(SWITCH_SECONDS)
    return app
