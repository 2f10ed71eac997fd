"""How fast `POST /search` answers for a user with a long history and other users beside them, and the index's size.

    python -m bench.search_speed FOLDER [--turns 100000] [--others 20] [--data-dir DIR]

FOLDER holds `locomo.json` (see `bench.recall`). Its sessions are stored over and over, each as a conversation of its
own, so every word grows as common as it can. The other users have 2,000 turns each. A text is embedded once and its
vector reused; queries go over HTTP, one at a time, to a real `factlayer serve`, which embeds each.
"""

import argparse
import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import cycle
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from api.cli.servers import migrated_stores
from bench.recall import is_empty, say
from policies.scope import Scope, UserScope
from service.runtime.settings import Settings
from service.runtime.stores import Stores, open_stores
from service.search import indexer
from service.search.embedding import Embedder
from storage.search.passages import Vector

TURNS_OF_OTHERS = 2000
QUERIES = 200

_SIZES = """
SELECT name, pg_total_relation_size(name) / (SELECT count(*) FROM records)
FROM unnest(ARRAY['records', 'passages', 'embeddings']) AS name
"""


class Remembering(Embedder):
    def __init__(self, setting: str) -> None:
        super().__init__(setting, None)
        self._known: dict[str, Vector | None] = {}

    async def embed(self, texts: Sequence[str]) -> list[Vector | None]:
        new = [text for text in texts if text not in self._known]
        if new:
            self._known |= zip(new, await super().embed(new), strict=True)
        return [self._known[text] for text in texts]


async def store(stores: Stores, user_id: str, sessions: list[dict[str, Any]], turns: int) -> None:
    if not await is_empty(stores, UserScope("default", "default", user_id)):
        return
    for number, session in enumerate(cycle(sessions)):
        if turns <= 0:
            return
        at = datetime.fromisoformat(session["at"]) - timedelta(days=30 * (number // len(sessions)))
        await say(stores, Scope("default", "default", user_id, str(number)), session["turns"][:turns], at)
        turns -= len(session["turns"])


async def fill(settings: Settings, sessions: list[dict[str, Any]], turns: int, others: int) -> None:
    async with open_stores(settings) as opened:
        stores = replace(opened, embedder=Remembering(settings.embedder))
        await stores.embedder.load()
        await store(stores, "long", sessions, turns)
        for number in range(others):
            await store(stores, str(number), sessions, TURNS_OF_OTHERS)
        while await indexer.step(stores):
            pass
        async with stores.database.connection() as connection:
            await connection.execute("VACUUM ANALYZE", timeout=600)  # as autovacuum would have by now
            print("Bytes on disk for each turn:", dict(map(tuple, await connection.fetch(_SIZES))))


@contextmanager
def serving(settings: Settings) -> Iterator[httpx.Client]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    urls = dict(zip(("FACTLAYER_DATABASE_URL", "FACTLAYER_REDIS_URL"), settings.urls(), strict=True))
    command = [sys.executable, "-m", "api.cli", "serve", "--port", str(port)]
    with (
        subprocess.Popen(
            command, env={**os.environ, **urls}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as service,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        try:
            while True:
                assert service.poll() is None, "the service did not start"
                with suppress(httpx.TransportError):
                    client.get("/readyz").raise_for_status()
                    break
                time.sleep(0.1)
            time.sleep(5)  # for the model to load
            yield client
        finally:
            service.terminate()


def time_searches(client: httpx.Client, label: str, queries: Sequence[str], **fields: object) -> None:
    times = []
    for query in [*queries[:10], *queries]:
        start = time.perf_counter()
        client.post("/search", json={"query": query, **fields}).raise_for_status()
        times.append(1000 * (time.perf_counter() - start))
    cuts = quantiles(times[10:], n=100, method="inclusive")
    print(f"{label:32} p50 {cuts[49]:6.1f} ms   p95 {cuts[94]:6.1f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--turns", type=int, default=100_000)
    parser.add_argument("--others", type=int, default=20)
    parser.add_argument("--data-dir", type=Path)
    options = parser.parse_args()
    people = json.loads((options.folder / "locomo.json").read_bytes())
    questions = [each["question"] for person in people for each in person["questions"]]
    questions = questions[:: max(1, len(questions) // QUERIES)][:QUERIES]
    with TemporaryDirectory() as scratch, migrated_stores(options.data_dir or Path(scratch)) as settings:
        asyncio.run(fill(settings, [s for person in people for s in person["sessions"]], options.turns, options.others))
        with serving(settings) as client:
            time_searches(client, f"{options.turns} turns", questions, user_id="long")
            time_searches(client, "nothing relevant", ["Which isotope does the tokamak burn?"] * 10, user_id="long")
            time_searches(client, "one conversation of them", questions, user_id="long", conversation_id="0")
            time_searches(client, "a literal", [each[-12:] for each in questions[:30]], user_id="long", exact=True)
            time_searches(client, f"{TURNS_OF_OTHERS} turns", questions, user_id="0")


if __name__ == "__main__":
    main()
