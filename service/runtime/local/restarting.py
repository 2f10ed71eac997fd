"""Starts a local server again if it dies while the service runs, and keeps its log short."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from service.errors import StartupError
from service.runtime.local.server import Server

_POLL_SECONDS = 0.2
_RETRY_SECONDS = 5

log = logging.getLogger(__name__)


@contextmanager
def kept_running(*servers: Server) -> Iterator[None]:
    """Restarts any of the servers that dies within the block. Each has a thread, so none waits for another."""
    ending = threading.Event()
    threads = [threading.Thread(target=_watch, args=(server, ending), daemon=True) for server in servers]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        ending.set()
        for thread in threads:
            thread.join()


def _watch(server: Server, ending: threading.Event) -> None:
    while not ending.wait(_POLL_SECONDS):
        server.rotate_log()
        if not server.is_running():
            log.warning("The local %s has ended, and is started again.", server.name)
            try:
                server.start()
            except (StartupError, OSError) as error:
                log.error("%s", error)
                ending.wait(_RETRY_SECONDS)
