"""Lets the workers of one `factlayer serve` share a local model, which their parent process holds.

A copy of the default model takes about 500 MB. Workers call the parent over a private socket, through the standard
library's managers.
"""

import os
import threading
from collections.abc import Sequence
from multiprocessing import ProcessError
from multiprocessing.managers import BaseManager
from typing import TYPE_CHECKING, Any

from service.search.embedding.model import BlockingModel, EmbedderError
from storage.search.passages import Vector

if TYPE_CHECKING:
    from service.search.embedding.local import LocalModel

ADDRESS_VARIABLE = "FACTLAYER_INTERNAL_MODEL_SOCKET"


class _Manager(BaseManager):
    host: Any


class _Host:
    """Loads the model when a worker first asks for it."""

    def __init__(self, name: str, workers: int) -> None:
        self._name, self._workers = name, workers
        self._model: LocalModel | None = None
        self._loading = threading.Lock()

    def describe(self) -> tuple[str, bool]:
        return self._loaded().identity, self._loaded().latin_only

    def encode(self, texts: Sequence[str]) -> list[Vector]:
        return self._loaded().encode(texts)

    def _loaded(self) -> "LocalModel":
        from service.search.embedding.local import LocalModel

        with self._loading:
            self._model = self._model or LocalModel(self._name, threads=self._workers + 1)
            return self._model


def share_with_workers(name: str, workers: int) -> None:
    """Serves the model until this process ends. Call it before the workers start, which inherit the address."""
    host = _Host(name, workers)
    _Manager.register("host", lambda: host)
    server = _Manager().get_server()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    os.environ[ADDRESS_VARIABLE] = str(server.address)


class SharedModel(BlockingModel):
    def __init__(self, address: str) -> None:
        """Blocks until the parent has loaded the model."""
        _Manager.register("host")
        manager = _Manager(address)
        manager.connect()
        self._host = manager.host()
        self.identity, self.latin_only = self._host.describe()

    def encode(self, texts: Sequence[str]) -> list[Vector]:
        try:
            return list(self._host.encode(list(texts)))
        except (OSError, EOFError, ProcessError) as error:
            raise EmbedderError("the process that holds the model does not answer") from error
