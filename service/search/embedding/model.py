"""What the embedder needs of a model."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from storage.search.passages import Vector


class EmbedderError(Exception):
    """The model cannot be used just now. The message says why, and holds no text and no secret."""

    def __init__(self, reason: str, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after
        """The seconds that the endpoint asked us to wait."""


class RefusedError(EmbedderError):
    """The model failed on these texts, and may well work on others."""


class EmbeddingModel(Protocol):
    identity: str
    """Differs whenever vectors would."""
    latin_only: bool

    async def embed(self, texts: Sequence[str]) -> list[Vector]: ...

    async def close(self) -> None: ...


class BlockingModel(ABC):
    """A model that works on this machine, and is therefore called in a thread."""

    identity: str
    latin_only: bool

    @abstractmethod
    def encode(self, texts: Sequence[str]) -> list[Vector]: ...

    async def embed(self, texts: Sequence[str]) -> list[Vector]:
        return await asyncio.to_thread(self.encode, texts)

    async def close(self) -> None:  # noqa: B027
        """Does nothing, since the end of the process frees all that it holds."""
