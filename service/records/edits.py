"""Works out which posted messages are new, and retracts what the edited and regenerated ones replace."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from uuid import UUID

import asyncpg

from policies.records.edits import MessageChanges, StoredPart, answered_anew, changes_of, is_ui_answer, record_ids_of
from policies.records.parts import ToolOutput
from policies.records.record import Turn, decode_result, decode_turn
from policies.records.transcript import PostedMessage
from policies.scope import Scope
from service.errors import InvalidError
from service.runtime.threads import off_the_loop
from storage.memory import memories
from storage.postgres.database import Connection
from storage.records import messages, records
from storage.reuse import actions

MOST_BYTES_COMPARED = 64 * 1024 * 1024


async def reconcile(
    connection: Connection, scope: Scope, posted: Sequence[PostedMessage], at: datetime
) -> list[PostedMessage]:
    """Returns what is left to store, once the replaced records are retracted. The caller holds the lock."""
    if not (ids := record_ids_of(posted)):
        return list(posted)
    if (size := await messages.size_under(connection, scope, ids)) > MOST_BYTES_COMPARED:
        raise InvalidError("message_ids", "name over 64 MB of stored messages; post only the newest")
    rows = await messages.stored_under(connection, scope, ids) if size else []
    erased = {ids[each] for each in await messages.erased_among(connection, scope, ids)}
    stored = await off_the_loop(size, _by_message, rows, ids)
    changes = await off_the_loop(size, changes_of, posted, stored, erased)
    if question := answered_anew(posted, stored, erased):
        row = await messages.turn_after(connection, scope, question.seq, question.task_id)
        if row and row["message_id"] not in (None, *ids) and is_ui_answer((answer := _part(row)).body):
            changes.abandoned.append(answer)
    replaced, rewritten = await _replaced(connection, scope, changes, ids), {part.id for part in changes.outdated}
    await actions.keep_though_retracted(connection, scope, [each for each in replaced if each not in rewritten])
    for record_id in replaced:
        await records.retract(connection, scope, record_id, at)
        await memories.note_retraction(connection, scope, record_id, at)
    return changes.new


async def retract_restated_denials(
    connection: Connection, scope: Scope, posted: Sequence[PostedMessage], at: datetime
) -> None:
    """Retracts all but the last denial of a call.

    Vercel's SDK follows a refused approval with a result that repeats it.
    """
    denied = {part.call_id for each in posted for part in each.parts if isinstance(part, ToolOutput) and part.denied}
    for turn in await records.call_turns(connection, scope, denied - {""}):
        calls = {request.id for request in turn.calls if request.approval_id and denied.intersection(request.ids)}
        rows = await messages.denials_after(connection, scope, turn.seq) if calls else []
        denials = {row["id"]: decode_result(row["payload"]) for row in rows}
        for call_id in calls:
            for record_id in [id for id, each in denials.items() if each.denied and each.tool_call_id == call_id][:-1]:
                await records.retract(connection, scope, record_id, at)


async def _replaced(
    connection: Connection, scope: Scope, changes: MessageChanges, ids: Mapping[str, str]
) -> list[UUID]:
    """Returns the ids of the records to retract. A task's message takes only that task's records with it."""
    outdated = [part.id for part in changes.outdated if not part.retracted_at]
    if not changes.abandoned:
        return outdated
    first, kept = min(changes.abandoned, key=lambda part: part.seq), set(changes.kept)
    rows = [
        row
        for row in await messages.standing_from(connection, scope, first.seq)
        if first.task_id in (None, row["task_id"]) and ids.get(row["message_id"]) not in kept
    ]
    if not (isinstance(first.body, Turn) and first.body.role == "user"):
        while rows and not (rows[-1]["role"] or rows[-1]["message_id"]):
            rows.pop()  # results that were posted on their own after the old answer were fetched for the new one
    return list(dict.fromkeys([*outdated, *(part.id for part in changes.abandoned), *(row["id"] for row in rows)]))


def _by_message(rows: Sequence[asyncpg.Record], ids: Mapping[str, str]) -> dict[str, list[StoredPart]]:
    stored: dict[str, list[StoredPart]] = {}
    for row in rows:
        stored.setdefault(ids[row["message_id"]], []).append(_part(row))
    return stored


def _part(row: asyncpg.Record) -> StoredPart:
    body = decode_turn(row["payload"]) if row["kind"] == "turn" else decode_result(row["payload"])
    return StoredPart(row["id"], row["seq"], row["task_id"], body, row["retracted_at"])
