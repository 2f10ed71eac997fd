"""`factlayer migrate`: brings the schema up to date, and serves nothing."""

from pathlib import Path

from api.cli.servers import migrated_stores
from storage.postgres.schema import newest_revision


def migrate(data_dir: Path | None) -> None:
    with migrated_stores(data_dir):
        print(f"The schema is up to date, at revision {newest_revision()}.")
