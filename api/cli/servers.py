"""Finds the stores, for the commands that work on them directly."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from service.errors import StartupError
from service.runtime.local import attached_or_started, default_data_dir
from service.runtime.settings import Settings, load_settings
from service.runtime.startup import prepare_stores
from storage.postgres.database import UnavailableError


@contextmanager
def migrated_stores(data_dir: Path | None) -> Iterator[Settings]:
    """Settings with both URLs: those that were set, or a data folder's, whether or not a service runs on it."""
    settings = load_settings()
    with ExitStack() as stack:
        if settings.database_url is None:
            servers = stack.enter_context(attached_or_started(data_dir or default_data_dir()))
            settings = settings.with_urls(servers.database_url, servers.redis_url)
        asyncio.run(prepare_stores(*settings.urls()))
        try:
            yield settings
        except UnavailableError as error:
            raise StartupError("PostgreSQL went away. Run this again.") from error
