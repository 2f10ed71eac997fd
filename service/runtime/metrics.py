"""What the service counts, in Prometheus's format. No label holds anything that a caller chose."""

import os
from collections.abc import Iterable
from contextlib import suppress

from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

from storage.postgres.database import Database, UnavailableError
from storage.search import progress

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
"""Workers that start with it set keep their counts in files there, and each of them answers with the sum."""

_registry = CollectorRegistry()

request_seconds = Histogram(
    "factlayer_request_duration_seconds",
    "Time to answer a request.",
    ["method", "route", "status"],
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=_registry,
)
decisions = Counter("factlayer_decisions", "Reuse decisions.", ["decision", "reason"], registry=_registry)
_cache_reads = Counter("factlayer_cache_reads", "Results asked of Redis.", ["outcome"], registry=_registry)


def count_cache_reads(asked: int, found: int) -> None:
    if asked:
        _cache_reads.labels("hit").inc(found)
        _cache_reads.labels("miss").inc(asked - found)


async def exposition(database: Database, model: int | None) -> bytes:
    counts = _registry
    if SHARED_FOLDER_VARIABLE in os.environ:
        MultiProcessCollector(counts := CollectorRegistry())  # type: ignore[no-untyped-call]
    with suppress(UnavailableError):  # the counts matter most during an outage
        async with database.connection() as connection:
            left = await progress.remaining(connection, model)
        return generate_latest(counts) + generate_latest(_IndexLag(left, model))
    return generate_latest(counts)


class _IndexLag:
    """Read from Postgres at each scrape, so every replica reports the same."""

    def __init__(self, left: progress.IndexBacklog, model: int | None) -> None:
        self._left = {"words": left.words} | ({} if model is None else {"embeddings": left.embeddings})

    def collect(self) -> Iterable[Metric]:
        lag = GaugeMetricFamily("factlayer_index_lag_records", "Records that wait to be indexed.", labels=["index"])
        for index, records in self._left.items():
            lag.add_metric([index], records)
        return [lag]
