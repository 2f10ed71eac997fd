"""`factlayer import`: restores a file from `GET /export`, beside a running service or alone."""

import asyncio
from collections.abc import Iterable
from pathlib import Path

from api.cli.servers import migrated_stores
from policies.data_rights.export import UnusableError, check_complete
from service.data_rights.importing import ImportResult, import_lines
from service.errors import StartupError
from service.runtime.settings import Settings
from service.runtime.stores import open_stores


def import_file(path: Path, data_dir: Path | None, restore_erased: bool) -> None:
    try:
        with path.open("rb") as file:
            check_complete(file)
            file.seek(0)
            with migrated_stores(data_dir) as settings:
                imported = asyncio.run(_import(settings, file, restore_erased))
    except OSError as error:
        raise StartupError(f"Cannot read {path} ({error.strerror or 'it is read twice, so not a pipe'}).") from error
    except UnusableError as error:
        raise StartupError(f"{error} Nothing was imported.") from error
    present = f"; {imported.logs_present} were there already" if imported.logs_present else ""
    print(f"Imported {imported.records} records in {imported.logs} logs{present}.")


async def _import(settings: Settings, lines: Iterable[bytes], restore_erased: bool) -> ImportResult:
    async with open_stores(settings) as stores:
        return await import_lines(stores, lines, restore_erased)
