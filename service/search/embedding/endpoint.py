"""A model behind an OpenAI-compatible `/embeddings`."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from urllib.parse import unquote, urlsplit

import httpx

from service.search.embedding.model import EmbedderError, RefusedError
from storage.search.passages import Vector

CONNECT_TIMEOUT_SECONDS = 3
TIMEOUT_SECONDS = 20

_ABOUT_THE_INPUT = (400, 413, 422, 500)


class EndpointModel:
    latin_only = False

    def __init__(self, url: str, api_key: str | None) -> None:
        """Takes as `url` the base URL, then `#` and the model's name."""
        parts = urlsplit(url)
        path = parts.path.rstrip("/").removesuffix("/embeddings") + "/embeddings"
        self._url = parts._replace(path=path, fragment="").geturl()
        self.identity = unquote(parts.fragment)
        headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
        self._client = httpx.AsyncClient(headers=headers, timeout=httpx.Timeout(None, connect=CONNECT_TIMEOUT_SECONDS))

    async def embed(self, texts: Sequence[str]) -> list[Vector]:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                reply = await self._client.post(self._url, json={"model": self.identity, "input": list(texts)})
        except TimeoutError as error:  # fewer texts may be done in time
            raise RefusedError(f"the endpoint gave no answer in {TIMEOUT_SECONDS} seconds") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise EmbedderError(f"the endpoint cannot be reached: {type(error).__name__}") from error
        if not reply.is_success:
            failure = RefusedError if reply.status_code in _ABOUT_THE_INPUT else EmbedderError
            raise failure(f"the endpoint answered {reply.status_code}", _retry_after(reply))
        try:
            by_index = {each.get("index", n): each["embedding"] for n, each in enumerate(reply.json()["data"])}
            return [[float(value) for value in by_index[n]] for n in range(len(texts))]
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise RefusedError("the endpoint's answer is not a list of embeddings") from error

    async def close(self) -> None:
        await self._client.aclose()


def _retry_after(reply: httpx.Response) -> float:
    """Returns the header in seconds, which it gives as a number or as a date. 0 if it is absent or unreadable."""
    header = reply.headers.get("retry-after", "")
    with suppress(ValueError):
        return float(header)
    with suppress(ValueError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    return 0
