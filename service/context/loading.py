"""Loads the one snapshot of a conversation that a context is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import asyncpg

from policies.context.entries import Entry, entry_of
from policies.context.history import window_start
from policies.context.summary import Remark
from policies.reuse.freshness import CandidateResult, Moment
from policies.reuse.tools import Tool
from policies.scope import Scope
from service.runtime.stores import Stores
from service.runtime.threads import off_the_loop
from storage.context import history, preloads, summary
from storage.context.preloads import PreloadState
from storage.postgres.database import MOST_BYTES_READ, Connection
from storage.reuse import catalog, results
from storage.reuse.actions import unanswered_before

_RECORDS_A_PAGE = 400
_LARGEST_EARLIER_RECORD = MOST_BYTES_READ // 64


@dataclass(frozen=True)
class ConversationSnapshot:
    start: int
    """The `seq` from which `entries` has every record. It is 0 where that is the whole conversation."""
    entries: Sequence[Entry[Any]]
    """Oldest first. Before `start`, only the records that may outlive a compaction."""
    results: Sequence[CandidateResult]
    """Of the entries, and some before them. Oldest first."""
    earlier_remarks: Sequence[Remark]
    skipped: Sequence[UUID]
    """The records of the last round that lie before `start`."""
    tools: Mapping[str, Tool]
    preload_times: PreloadState


async def load(
    stores: Stores, scope: Scope, moment: Moment, share_key: str | None, max_tokens: int, rounds: int
) -> ConversationSnapshot:
    """Postgres says which records are visible. Only those that this worker has not prepared before are read."""
    as_of, end = moment.as_of, moment.end_seq
    async with stores.database.snapshot() as connection:
        start, listed = await _window(connection, scope, moment, end, max_tokens, rounds)
        remarks: Sequence[Remark] = []
        actions: Sequence[CandidateResult] = []
        skipped: Sequence[UUID] = []
        if start:
            remarks = await summary.remarks(connection, scope, as_of, start)
            actions = await results.actions_before(connection, scope, as_of, share_key, start)
            lasting = [*(each.record_id for each in remarks), *(each.id for each in actions)]
            lasting += await unanswered_before(connection, scope, as_of, start)
            plans = [each.seq for each in remarks if each.kind == "plan"]
            earlier = await history.earlier(connection, scope, as_of, start, lasting, plans)
            questions = [row for row in (*earlier, *listed) if row["role"] == "user"]
            if not questions or questions[-1]["seq"] < start:
                skipped = await history.ids_between(
                    connection, scope, as_of, questions[-1]["seq"] if questions else 0, start
                )
            listed = [
                row for row in earlier if row["size"] <= _LARGEST_EARLIER_RECORD or row in questions[-1:]
            ] + listed
        count = sum(row["role"] is None for row in listed) + (results.RECENT_RESULTS if start else 0)
        recent = await results.recent(connection, scope, as_of, share_key, end, count)
        prepared = {row["id"]: stores.entries.get((scope.tenant, scope.conversation_key, row["id"])) for row in listed}
        unread = await history.read(connection, scope, [id for id, entry in prepared.items() if entry is None])
        tools, times = await catalog.all_tools(connection, scope), await preloads.times(connection, scope)
    size = sum(len(row["payload"]) for row in unread)
    for entry in await off_the_loop(size, lambda: [entry_of(**row) for row in unread]):
        prepared[entry.record.id] = stores.entries[scope.tenant, scope.conversation_key, entry.record.id] = entry
    older = [each for each in actions if not recent or each.seq < recent[0].seq]
    entries = [entry for entry in prepared.values() if entry]
    return ConversationSnapshot(start, entries, [*older, *recent], remarks, skipped, tools, times)


async def _window(
    connection: Connection, scope: Scope, moment: Moment, end: int, max_tokens: int, rounds: int
) -> tuple[int, list[asyncpg.Record]]:
    """Returns the `seq` to build from, and the records from there on, oldest first."""
    listed: list[asyncpg.Record] = []
    while True:
        limit = max(_RECORDS_A_PAGE, len(listed))
        listed += (
            page := await history.newest(connection, scope, moment.as_of, listed[-1]["seq"] if listed else end, limit)
        )
        start = window_start([(row["seq"], row["size"]) for row in listed], max_tokens, rounds)
        if start or len(page) < limit:
            return start or 0, [row for row in reversed(listed) if row["seq"] >= (start or 0)]
