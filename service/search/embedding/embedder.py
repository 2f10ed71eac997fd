"""The state of the model: loading it, noticing that it has failed, and trying again."""

import asyncio
import hashlib
import logging
import math
import os
import threading
import time
from array import array
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from itertools import combinations
from operator import mul
from statistics import fmean
from typing import TypeVar

from policies.scope import UserScope
from policies.search.passages import is_mostly_latin
from policies.search.query import bounded
from policies.search.terms import listed, term_of
from policies.text.language import well_formed
from service.runtime.settings import DEFAULT_EMBEDDER
from service.search.embedding.model import BlockingModel, EmbedderError, EmbeddingModel, RefusedError
from service.search.embedding.sharing import ADDRESS_VARIABLE, SharedModel
from storage.search.lookup import QueryVector
from storage.search.passages import Vector

QUERY_TIMEOUT_SECONDS = 2
FIRST_RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 300

_DEFAULT_WEIGHTS_SHA256 = "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"
_STEADY_SECONDS = 60
_LONGEST_RETRY_AFTER_SECONDS = 3600
_QUERIES_KEPT = 1000  # about 2 KB each with the default model
_MOST_DIMENSIONS = 16_000  # pgvector's limit
_HIGHEST_ZERO = 0.95

_log = logging.getLogger(__name__)

T = TypeVar("T")


class Embedder:
    def __init__(self, setting: str, api_key: str | None) -> None:
        self._setting, self._api_key = setting, api_key
        self._model: EmbeddingModel | None = None
        self._dimensions = 0
        self.zero = 0.0
        """The model's cosine for unrelated texts."""
        self._not_before = 0.0
        self._failed = asyncio.Event()
        self._queries: OrderedDict[bytes, asyncio.Task[Vector | None]] = OrderedDict()
        self.model_key: int | None = None
        """Names the model in the index. None unless it is ready."""

    @property
    def is_expected(self) -> bool:
        """Tells whether embeddings are worth waiting for: the model works, or is loading for the first time."""
        return self._setting != "none" and not self._failed.is_set()

    @property
    def is_default(self) -> bool:
        """Tells whether the vectors are the default model's, for which shipped weights were trained."""
        is_a_copy = self._model is not None and self._model.identity.startswith(_DEFAULT_WEIGHTS_SHA256)
        return self._setting == DEFAULT_EMBEDDER or is_a_copy

    async def keep_ready(self) -> None:
        """Loads the model, and again after each failure, until it is cancelled.

        The wait doubles unless the model has worked for a while: an endpoint that is over its quota may well answer
        the few short texts of `load` and then refuse the next batch.
        """
        wait = FIRST_RETRY_SECONDS
        while self._setting != "none":
            if await self.load():
                ready_at = time.monotonic()
                await self._failed.wait()
                if time.monotonic() - ready_at > _STEADY_SECONDS:
                    wait = FIRST_RETRY_SECONDS
            await asyncio.sleep(wait)
            await asyncio.sleep(self._not_before - time.monotonic())
            wait = min(2 * wait, LONGEST_RETRY_SECONDS)

    async def load(self) -> bool:
        """Makes the model ready and learns its zero, or logs why it cannot."""
        if self._setting == "none":
            return False
        try:
            self._model = self._model or await _in_daemon_thread(self._open)
            self._dimensions, self.zero = await _calibrate(self._model)
        except Exception as error:  # the Hub's client and the model's libraries each have errors of their own
            self._fail(
                error if isinstance(error, EmbedderError) else EmbedderError(f"loading raised {type(error).__name__}")
            )
            return False
        if self._failed.is_set():
            _log.warning("The embedder works now.")
        self._failed.clear()
        self.model_key = term_of(f"{self._model.identity} {self._dimensions}")
        return True

    async def aclose(self) -> None:
        if self._model:
            await self._model.close()

    async def probe(self, scope: UserScope, query: str) -> QueryVector | None:
        """Returns a query's embedding, or None if it must go by its words alone.

        The latest are kept, so a question is embedded once however many steps and searches its round has.
        """
        if (model_key := self.model_key) is None:
            return None
        text = " ".join(well_formed(bounded(query)).split())
        key = hashlib.sha256(f"{model_key} {scope.user_key} {text}".encode()).digest()
        task = self._queries.pop(key, None) or asyncio.create_task(self._embed_query(text))
        self._queries[key] = task
        if len(self._queries) > _QUERIES_KEPT:
            self._queries.popitem(last=False)
        if vector := await asyncio.shield(task):  # other requests may be waiting for it too
            return QueryVector(model_key, vector, self.zero)
        self._queries.pop(key, None)
        return None

    async def _embed_query(self, text: str) -> Vector | None:
        try:
            async with asyncio.timeout(QUERY_TIMEOUT_SECONDS):
                [vector] = await self.embed([text])
        except TimeoutError:
            if not isinstance(self._model, BlockingModel):  # a local model is slow only while the machine is busy
                self._fail(EmbedderError(f"it took over {QUERY_TIMEOUT_SECONDS} seconds for a query"))
            return None
        except EmbedderError:
            return None
        return array("f", vector) if vector else None

    async def embed(self, texts: Sequence[str]) -> list[Vector | None]:
        """Returns vectors of length 1, with None for a text that the model cannot read or refuses."""
        if (model := self._model) is None:
            raise EmbedderError("it is not loaded")
        readable = {
            n: well_formed(text).replace("\0", " ")
            for n, text in enumerate(texts)
            if text.strip() and (not model.latin_only or is_mostly_latin(text))
        }
        try:
            vectors = dict(zip(readable, await self._sparing(model, list(readable.values())), strict=True))
        except EmbedderError as error:
            self._fail(error)
            raise
        return [vectors.get(n) for n in range(len(texts))]

    async def _sparing(self, model: EmbeddingModel, texts: list[str]) -> list[Vector | None]:
        """Halves a refused batch until the text at fault is alone. It is left out if the model works on others."""
        try:
            vectors = await model.embed(texts) if texts else []
        except RefusedError as error:
            if half := len(texts) // 2:
                return await self._sparing(model, texts[:half]) + await self._sparing(model, texts[half:])
            await model.embed([min(listed("unrelated"))])
            _log.warning("A text of %d characters has no embedding: %s.", len(texts[0]), error)
            return [None]
        if any(len(vector) != self._dimensions for vector in vectors):
            raise EmbedderError("the size of its vectors has changed")
        return list(map(_unit, vectors))

    def _open(self) -> EmbeddingModel:
        if self._setting.startswith(("http://", "https://")):
            from service.search.embedding.endpoint import EndpointModel  # httpx takes 8 MB

            return EndpointModel(self._setting, self._api_key)
        if address := os.environ.get(ADDRESS_VARIABLE):
            return SharedModel(address)
        from service.search.embedding.local import LocalModel  # with no model its libraries take no memory

        return LocalModel(self._setting)

    def _fail(self, error: EmbedderError) -> None:
        if not self._failed.is_set():
            _log.warning("Searching by words alone until FACTLAYER_EMBEDDER works (%s).", error)
        if error.retry_after > 0:
            self._not_before = time.monotonic() + min(error.retry_after, _LONGEST_RETRY_AFTER_SECONDS)
        self.model_key = None
        self._failed.set()


async def _calibrate(model: EmbeddingModel) -> tuple[int, float]:
    """Returns the size of a model's vectors, and its cosine for unrelated texts, which may be 0 or 0.7."""
    vectors = [vector for each in await model.embed(sorted(listed("unrelated"))) if (vector := _unit(each))]
    sizes = set(map(len, vectors))
    if len(vectors) < 2 or len(sizes) > 1 or max(sizes) > _MOST_DIMENSIONS:
        raise EmbedderError("its vectors are empty, too large or of several sizes")
    return max(sizes), min(_HIGHEST_ZERO, fmean(sum(map(mul, a, b)) for a, b in combinations(vectors, 2)))


def _unit(vector: Vector) -> Vector | None:
    length = math.hypot(*vector)
    return [value / length for value in vector] if 0 < length < math.inf else None


async def _in_daemon_thread(work: Callable[[], T]) -> T:
    """Runs work in a thread that the process does not wait for, so that a download cannot delay a stop."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
