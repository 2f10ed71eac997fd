"""Finds the search terms of a large write in another process, while it holds no lock and no connection.

A thread would not do: this is seconds of pure Python, and every other request would wait for the interpreter's lock.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from anyio import BrokenWorkerProcess, to_process, to_thread

from policies.records.record import Body, encode
from policies.scope import Scope
from policies.search.packing import PackedPassage
from service.records.analysis_worker import pack_payloads
from service.runtime.stores import Stores
from storage.postgres.database import UnavailableError
from storage.search.passages import salt_of


@dataclass(frozen=True)
class PreparedPassages:
    """The passages of the records that a write was about to append."""

    bodies: Sequence[Body]
    passages: Sequence[Sequence[PackedPassage]]

    def still_true_of(self, bodies: Sequence[Body]) -> dict[int, Sequence[PackedPassage]]:
        """Returns the passages by position. Another writer may have stored some of the same messages meanwhile."""
        pairs = enumerate(zip(self.bodies, bodies, strict=False))
        return {position: self.passages[position] for position, (then, now) in pairs if then == now}


class NotAnalysedError(Exception):
    """Ends the transaction of a write that turns out to be large, so that it can be analysed and run again."""

    def __init__(self, bodies: Sequence[Body]) -> None:
        self.bodies = bodies


@asynccontextmanager
async def analysed(stores: Stores, scope: Scope, bodies: Sequence[Body]) -> AsyncIterator[PreparedPassages]:
    """Waits for the user's and the tenant's turn, and keeps it until the block has stored the write."""
    async with stores.database.turn_for_large_write(scope.tenant, scope.user_id):
        payloads = await to_thread.run_sync(lambda: [(body.kind, encode(body)) for body in bodies])
        try:
            passages = await to_process.run_sync(pack_payloads, payloads, salt_of(scope.user_key))
        except BrokenWorkerProcess as error:
            raise UnavailableError("the process that indexes large writes ended") from error
        yield PreparedPassages(bodies, passages)
