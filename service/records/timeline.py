"""Reads a page of a conversation, with each result's freshness and the decisions made between the records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from policies.records.calls import Call
from policies.records.record import ToolResult, Turn
from policies.reuse.freshness import CandidateResult
from policies.reuse.ttl_changes import TtlChange
from policies.scope import Scope
from service.runtime.stores import Stores
from storage import timeline
from storage.records import conversations
from storage.reuse import results, ttl_changes
from storage.reuse.decisions import DecisionRow
from storage.timeline import TimelineRow


@dataclass(frozen=True)
class TimelinePage:
    rows: Sequence[TimelineRow]
    """Oldest first."""
    results: Mapping[UUID, CandidateResult]
    decisions: Sequence[tuple[int, DecisionRow]]
    """Each with the `seq` that it came after."""
    ttl_changes: Sequence[TtlChange]
    """The workspace's, since the first of the rows was stored. Newest first."""
    records: int
    """In the whole conversation."""

    def repeated_calls(self) -> set[UUID]:
        """Returns the turns that only store a call again, as adapters do that post it both before and after it runs."""
        unanswered: set[tuple[str, Call]] = set()
        repeated = set()
        for row in self.rows:
            if isinstance(row.body, ToolResult):
                unanswered = {each for each in unanswered if each[0] != row.body.tool_call_id}
            elif isinstance(row.body, Turn):
                calls = {(each.id, each.call) for each in row.body.calls if each.id}
                if calls and calls <= unanswered and not row.body.text:
                    repeated.add(row.id)
                unanswered = set() if row.role == "user" else unanswered | calls
        return repeated


async def read_page(stores: Stores, scope: Scope, through: int | None, limit: int) -> TimelinePage:
    """Returns the `limit` records that end at a `seq`, or at the newest."""
    async with stores.database.snapshot() as connection:
        records = (await conversations.head(connection, scope)).seq
        last = min(through or records, records)
        rows = await timeline.rows(connection, scope, last - limit + 1, last + 1)
        following = rows.pop().id if rows and rows[-1].seq > last else None
        decisions = await timeline.decisions(connection, scope, rows, following)
        changes = await ttl_changes.since(connection, scope, rows[0].seq) if rows else []
        candidates = []
        for share_key in {row.share_key for row in rows}:
            ids = [row.id for row in rows if row.kind == "tool_result" and row.share_key == share_key]
            candidates += await results.by_ids(connection, scope, None, share_key, ids)
    # One that was asked as of another moment is somebody's experiment, and no step of this conversation.
    steps = [(seq, each) for seq, each in decisions if each.details["as_of"] is None]
    return TimelinePage(rows, {each.id: each for each in candidates}, steps, changes, records)
