"""`factlayer reindex`: builds the search index again from the records, beside a running service or alone."""

import asyncio
from pathlib import Path

from tqdm import tqdm

from api.cli.servers import migrated_stores
from service.errors import StartupError
from service.runtime.local import default_data_dir
from service.runtime.settings import Settings, load_settings
from service.runtime.stores import open_stores
from service.search.indexer import rebuild
from storage.postgres.database import UnavailableError


def reindex(data_dir: Path | None) -> None:
    folder = data_dir or default_data_dir()
    if load_settings().database_url is None and not folder.is_dir():
        raise StartupError(f"There is no data in {folder}: pass the service's --data-dir, or set its URLs.")
    with migrated_stores(data_dir) as settings:
        try:
            asyncio.run(_reindex(settings))
        except UnavailableError as error:
            raise StartupError("PostgreSQL went away. The service will finish the work, or run this again.") from error


async def _reindex(settings: Settings) -> None:
    async with open_stores(settings) as stores:
        with tqdm(desc="Reindexing", bar_format="{l_bar}{bar}| {elapsed}<{remaining}") as bar:
            async for steps, left in rebuild(stores):
                bar.total = max(bar.total or 1, steps)
                bar.update(bar.total - steps - bar.n)
                waiting = left.of_other_models + left.embeddings
    print("The index is rebuilt.")
    if waiting and settings.embedder != "none":
        print(f"{waiting} records are found by words, and wait for a running service to embed them.")
