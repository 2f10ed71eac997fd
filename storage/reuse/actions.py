"""The record of actions: a row for each write's call, and one for its result, which then stands in the call's place.

Each row goes with its own record. So `as_of`, a retraction or an erasure that hides a result brings
its call back, with the outcome unknown.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias
from uuid import UUID

import asyncpg

from policies.exact_json import dumps, loads
from policies.records.calls import Call
from policies.records.record import Body, Record, ToolResult
from policies.reuse.actions import Action, ActionEvent, ActionOutcome, action_events, action_key
from policies.reuse.freshness import Moment
from policies.reuse.identifiers import id_keys, ids_in_question
from policies.reuse.tools import Tool
from policies.scope import Scope, UserScope
from storage.postgres.database import Connection
from storage.records.records import LAST_ID, horizon
from storage.reuse.invalidations import name_for_index

MOST_REPEATS = 20
MOST_NAMED = 10
_MOST_CALLS_CHECKED = 500
"""How far back a prompt looks for a write with no result. `done_before` has no such limit."""

ActionRow: TypeAlias = tuple[object, ...]


@dataclass(frozen=True)
class ActionFilter:
    conversation_id: str | None = None
    tool: str | None = None
    outcome: ActionOutcome | None = None


_OPEN = """$15::bytea IS NOT NULL AND c.tenant = $1 AND c.conversation_key = $2 AND c.tool = $8 AND c.receipt IS NULL
    AND NOT EXISTS (SELECT FROM actions r WHERE r.tenant = $1 AND r.conversation_key = $2 AND r.settles_seq = c.seq
                      AND r.settles_position = c.position OFFSET 0)"""

# A result settles the newest open call with its id. Without an id, it settles the same call of the same round.
# It takes that call's key, since a runtime may report a result with defaults filled in that the model never sent.
ADD = f"""
INSERT INTO actions (tenant, conversation_key, user_key, record_id, position, seq, occurred_at, tool, tool_call_id,
                     action_key, arguments, id_keys, writes, outcome, receipt, receipt_whole, share_key,
                     settles_seq, settles_position, replaced)
SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, coalesce(open.action_key, $10), $11, $12, $13, $14, $15, $16, $17,
       open.seq, open.position, false
FROM (SELECT) one LEFT JOIN (
    (SELECT c.seq, c.position, c.action_key FROM actions c WHERE $9 <> '' AND c.tool_call_id = $9 AND {_OPEN}
     ORDER BY c.action_key = $10 DESC, c.seq DESC, c.position DESC LIMIT 1)
    UNION ALL
    (SELECT c.seq, c.position, c.action_key FROM actions c
     WHERE $9 = '' AND c.user_key = $3 AND c.action_key = $10 AND {_OPEN} AND NOT EXISTS (
         SELECT FROM records WHERE tenant = $1 AND conversation_key = $2 AND role = 'user' AND seq BETWEEN c.seq AND $6)
     ORDER BY c.occurred_at DESC, c.seq DESC, c.position DESC LIMIT 1)
) open ON true
"""


def _visible(row: str) -> str:
    return f"""{row}.tenant = $1 AND {row}.occurred_at <= $3 AND ({row}.replaced OR NOT EXISTS (
        SELECT FROM retractions x
        WHERE x.tenant = $1 AND x.record_id = {row}.record_id AND x.retracted_at <= $3 OFFSET 0))"""


# In these statements $1 is the tenant, $2 the user and $3 the horizon.
_SETTLED = f"""EXISTS (
    SELECT FROM actions r
    WHERE {_visible("r")} AND r.conversation_key = a.conversation_key AND r.settles_seq = a.seq
      AND r.settles_position = a.position OFFSET 0)"""

# After an edit, a runtime may post the later messages again: a replaced result then yields to its copy.
_ACTIONS = f"""
SELECT a.*, (SELECT conversation_id FROM conversations WHERE tenant = $1 AND conversation_key = a.conversation_key)
FROM actions a
WHERE {_visible("a")} AND a.user_key = $2 AND (a.receipt IS NOT NULL OR NOT {_SETTLED})
  AND NOT (a.replaced AND EXISTS (
    SELECT FROM actions copy
    WHERE {_visible("copy")} AND copy.user_key = $2 AND copy.action_key = a.action_key AND copy.seq > a.seq
      AND (copy.conversation_key, copy.tool_call_id, copy.receipt) = (a.conversation_key, a.tool_call_id, a.receipt)
    OFFSET 0))
"""
_NEWEST_FIRST = "ORDER BY a.occurred_at DESC, a.record_id DESC, a.position DESC"

_IN_TASK = "{task}::uuid IS NULL OR {task} = (SELECT task_key FROM records WHERE tenant = $1 AND id = a.record_id)"

_SAME = f"{_ACTIONS} AND a.action_key = $4 {_NEWEST_FIRST} LIMIT {MOST_REPEATS + 1}"

_NAMED = f"""
SELECT * FROM ({_ACTIONS} AND a.id_keys && $4::uuid[] OFFSET 0) a
WHERE a.writes AND a.record_id <> ALL($7::uuid[]) AND (a.conversation_key <> $5 OR a.seq < $6 AND NOT a.replaced)
{_NEWEST_FIRST} LIMIT {MOST_NAMED}
"""

_REPLACED = f"""
SELECT * FROM ({_ACTIONS} AND a.conversation_key = $4 AND a.replaced AND a.writes OFFSET 0) a
WHERE {_IN_TASK.format(task="$5")} {_NEWEST_FIRST} LIMIT {MOST_NAMED}
"""

_SET_REPLACED = "UPDATE actions SET replaced = $4 WHERE tenant = $1 AND user_key = $2 AND record_id = ANY($3::uuid[])"

_UNANSWERED = f"""
SELECT a.record_id FROM (
    SELECT * FROM actions WHERE tenant = $1 AND conversation_key = $4 AND receipt IS NULL AND seq < $5
    ORDER BY seq DESC LIMIT {_MOST_CALLS_CHECKED}
) a
WHERE {_visible("a")} AND a.user_key = $2 AND a.writes AND NOT {_SETTLED} AND ({_IN_TASK.format(task="$6")})
ORDER BY a.seq DESC LIMIT {MOST_NAMED}
"""

_PAGE = f"""
{_ACTIONS} AND (a.writes OR a.tool = ANY($4::text[])) AND (a.occurred_at, a.record_id, a.position) < ($5, $6, $7)
  AND a.conversation_key = coalesce($8, a.conversation_key) AND a.tool = coalesce($9, a.tool)
  AND a.outcome = coalesce($10, a.outcome)
{_NEWEST_FIRST} LIMIT $11
"""


def rows_of(
    scope: Scope, records: Sequence[Record[Body]], tools: Mapping[str, Tool], judged: Mapping[UUID, bool]
) -> list[ActionRow]:
    """Returns the rows that `add` inserts for new records. It is apart from `add` so that a thread can do the work."""
    return [_row(scope, event) for event in action_events(scope.conversation_id, records, tools, judged)]


async def add(connection: Connection, rows: Sequence[ActionRow]) -> None:
    """Inserts rows in the order of their records, so that each result finds its call."""
    if rows:
        await connection.executemany(ADD, rows)


async def keep_though_retracted(connection: Connection, scope: UserScope, record_ids: Sequence[UUID]) -> None:
    """Keeps the actions of records that an edit retracts. Pressing "regenerate" does not take a refund back."""
    if record_ids:
        await connection.execute(_SET_REPLACED, scope.tenant, scope.user_key, record_ids, True)


async def retract(connection: Connection, scope: UserScope, record_id: UUID) -> None:
    """Lets a retraction that someone asked for hide an action that an edit had kept."""
    await connection.execute(_SET_REPLACED, scope.tenant, scope.user_key, [record_id], False)


async def done_before(
    connection: Connection, scope: Scope, as_of: datetime | None, share_key: str | None, call: Call, call_id: str | None
) -> list[Action]:
    """Returns the user's identical calls in any conversation, newest first, but for the one that is being asked about.

    That one is the newest with `call_id` and no result. Some runtimes repeat ids, so an answered call always counts.
    """
    rows = await connection.fetch(_SAME, scope.tenant, scope.user_key, horizon(as_of), action_key(call))
    asking = scope.conversation_key, name_for_index(call_id), None
    own = [row for row in rows if call_id and (row["conversation_key"], row["tool_call_id"], row["receipt"]) == asking]
    others = [row for row in rows if not own or row is not own[0]]
    return [_action(row, share_key) for row in others[:MOST_REPEATS]]


async def outside_transcript(
    connection: Connection, scope: Scope, moment: Moment, share_key: str | None, question: str, shown: Sequence[UUID]
) -> list[Action]:
    """Returns the actions that a prompt needs and its messages lack.

    Those are this conversation's whose messages were replaced, and any that hold an id of the question, unless their
    record is `shown`.
    """
    asking = scope.tenant, scope.user_key, horizon(moment.as_of)
    rows = await connection.fetch(_REPLACED, *asking, scope.conversation_key, scope.task_key)
    if keys := id_keys(scope, ids_in_question(question)):
        rows += await connection.fetch(_NAMED, *asking, keys, scope.conversation_key, moment.end_seq, shown)
    return [_action(row, share_key) for row in rows]


async def unanswered_before(connection: Connection, scope: Scope, as_of: datetime | None, seq: int) -> list[UUID]:
    """Returns the last turns of the conversation or task, before a `seq`, that called a write with no result."""
    keys = scope.tenant, scope.user_key, horizon(as_of), scope.conversation_key
    rows = await connection.fetch(_UNANSWERED, *keys, seq, scope.task_key)
    return list(dict.fromkeys(row["record_id"] for row in rows))


async def page(
    connection: Connection,
    scope: UserScope,
    as_of: datetime | None,
    wanted: ActionFilter,
    declared_writers: Collection[str],
    before: tuple[datetime, UUID, int] | None,
    limit: int,
) -> list[tuple[Action, int]]:
    """Returns actions newest first, each with its position in its record. `before` is a time, a record and a position.

    A tool among `declared_writers` counts even if nothing showed that it writes when it was called.
    """
    conversation = scope.conversation(wanted.conversation_id).conversation_key if wanted.conversation_id else None
    rows = await connection.fetch(
        _PAGE,
        *(scope.tenant, scope.user_key, horizon(as_of), list(declared_writers)),
        *(before or (horizon(None), LAST_ID, 0)),
        *(conversation, wanted.tool, wanted.outcome, limit),
    )
    return [(_action(row, row["share_key"]), row["position"]) for row in rows]


def _row(scope: Scope, event: ActionEvent) -> ActionRow:
    record, action = event.record, event.action
    result = record.body if isinstance(record.body, ToolResult) else None
    return (
        *(*scope.log_keys, record.id, event.position, record.seq, record.occurred_at),
        *(name_for_index(action.call.tool), name_for_index(action.tool_call_id), event.key),
        *(dumps(action.call.arguments), id_keys(scope, event.ids), event.writes, action.outcome),
        *(dumps(action.receipt) if result else None, action.receipt_whole, (result and result.share_key) or ""),
    )


def _action(row: asyncpg.Record, share_key: str | None) -> Action:
    """Returns a row's action. A receipt that was posted with a share key is shown only under that key."""
    hidden = row["share_key"] not in ("", share_key)
    return Action(
        call=Call(row["tool"], loads(row["arguments"])),
        outcome=row["outcome"],
        occurred_at=row["occurred_at"],
        record_id=row["record_id"],
        seq=row["seq"],
        conversation_id=row["conversation_id"],
        tool_call_id=row["tool_call_id"] or None,
        receipt=None if hidden or row["receipt"] is None else loads(row["receipt"]),
        receipt_whole=row["receipt_whole"] and not hidden,
    )
