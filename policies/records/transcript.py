"""Turns a runtime's messages into the bodies of records, pairing each tool message with its call."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from policies.exact_json import JsonObject
from policies.records.messages import CallRequest, Outcome, Speech
from policies.records.record import Body, ToolResult, Turn
from policies.scope import key_of


@dataclass(frozen=True)
class Posted:
    """A message as sent, and what `parts_of` found in it."""

    message: JsonObject | None
    parts: Sequence[Speech | Outcome]
    message_id: str | None = None
    share_key: str | None = None
    trusted: bool = True


@dataclass(frozen=True)
class CallTurn:
    """The calls that one assistant turn made."""

    calls: Sequence[CallRequest]
    occurred_at: datetime
    seq: int


@dataclass(frozen=True)
class Entry:
    """A record that is about to be appended."""

    body: Body
    message_id: str | None = None
    called_in: CallTurn | None = None


def piece_by_piece(posted: Posted) -> list[Posted]:
    """An assistant's message that holds its own results grows under one id, as Vercel's do. So what follows its
    opening gets ids of its own, and is stored when it first appears. Its steps may repeat a call id."""
    first, *rest = posted.parts
    if posted.message_id is None or not (isinstance(first, Speech) and first.role == "assistant"):
        return [posted]
    pieces, after = [replace(posted, parts=[first])], ""
    uses: Counter[str] = Counter()
    for part in rest:
        if isinstance(part, Outcome):
            after = f"{key_of(part.call_id).hex[:12]}{uses[part.call_id] or ''}"
            uses[part.call_id] += 1
        else:
            after += "+"
        pieces.append(replace(posted, message=None, parts=[part], message_id=f"{posted.message_id}#{after}"))
    return pieces


def unknown(posted: Iterable[Posted], known_ids: Iterable[str]) -> list[Posted]:
    """The messages that are not stored yet. An id that comes twice in one request counts once too."""
    seen, new = set(known_ids), []
    for each in posted:
        if each.message_id not in seen:
            new.append(each)
        if each.message_id is not None:
            seen.add(each.message_id)
    return new


def entries_of(posted: Iterable[Posted], earlier: Iterable[CallTurn], at: datetime, first_seq: int) -> list[Entry]:
    """Call ids repeat in real transcripts, so a tool message belongs to the latest turn that used its id."""
    by_id: dict[str, tuple[CallTurn, list[CallRequest]]] = {}
    for turn in sorted(earlier, key=lambda turn: turn.seq):
        by_id.update(_by_id(turn))
    entries: list[Entry] = []
    for each in posted:
        for index, part in enumerate(each.parts):
            message = each.message if index == 0 else None
            if isinstance(part, Speech):
                spoken = Turn(part.role, part.content, part.name, message, each.trusted)
                by_id.update(_by_id(CallTurn(spoken.calls, at, first_seq + len(entries))))
                entries.append(Entry(spoken, each.message_id))
            else:
                called_in, requests = by_id.get(part.call_id, (None, []))
                entries.append(Entry(_paired(part, requests, at, each, message), each.message_id, called_in))
    return entries


def _by_id(turn: CallTurn) -> dict[str, tuple[CallTurn, list[CallRequest]]]:
    found: dict[str, tuple[CallTurn, list[CallRequest]]] = {}
    for request in turn.calls:
        found.setdefault(request.id, (turn, []))[1].append(request)
    return found


def _paired(
    outcome: Outcome, requests: Sequence[CallRequest], at: datetime, posted: Posted, message: JsonObject | None
) -> ToolResult:
    """Where one turn gave an id to several calls, only a tool's name can tell them apart. Order is not trusted."""
    calls = [outcome.call] if outcome.call else [request.call for request in requests]
    if len(calls) > 1 and outcome.tool:
        calls = [call for call in calls if call.tool == outcome.tool]
    tools = {call.tool for call in calls}
    return ToolResult(
        tool=tools.pop() if len(tools) == 1 else outcome.tool,
        arguments=calls[0].arguments if len(calls) == 1 else None,
        result=outcome.result,
        source=None,
        queried_at=at,
        is_error=outcome.failed,
        tool_call_id=outcome.call_id or None,
        share_key=posted.share_key,
        message=message,
        trusted=posted.trusted,
    )
