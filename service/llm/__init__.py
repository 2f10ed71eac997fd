"""The optional language model: one client, and the three things that it is asked."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from service.llm.model import LanguageModel, ModelError, ModelFailure
from service.llm.settings import ModelSettings, load_model_settings

__all__ = ["LanguageModel", "ModelError", "ModelFailure", "ModelSettings", "load_model_settings", "open_language_model"]


@asynccontextmanager
async def open_language_model(settings: ModelSettings) -> AsyncIterator[LanguageModel | None]:
    """Yields the configured model, or None. Nothing is sent until it is asked."""
    if settings.url is None:
        yield None
        return
    from service.llm.client import ChatEndpoint  # httpx takes 8 MB

    async with aclosing(ChatEndpoint(settings)) as model:
        yield model
