"""Turns a runtime's messages into the bodies of records, pairing each tool message with its call."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from policies.exact_json import JsonObject
from policies.records.parts import CallRequest, ToolOutput, TurnPart
from policies.records.record import Body, ToolResult, Turn


@dataclass(frozen=True)
class PostedMessage:
    """A message as sent, and what `parts_of` found in it."""

    message: JsonObject | None
    parts: Sequence[TurnPart | ToolOutput]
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
class NewRecord:
    """A record that is about to be appended."""

    body: Body
    message_id: str | None = None
    called_in: CallTurn | None = None


def entries_of(
    posted: Iterable[PostedMessage], earlier: Iterable[CallTurn], at: datetime, first_seq: int
) -> list[NewRecord]:
    """Returns the records that the messages become.

    Call ids repeat in real transcripts, so a tool message belongs to the latest turn that used its id.
    """
    by_id: dict[str, tuple[CallTurn, list[CallRequest]]] = {}
    for turn in sorted(earlier, key=lambda turn: turn.seq):
        by_id.update(_by_id(turn))
    entries: list[NewRecord] = []
    for each in posted:
        unnamed = Counter(part.tool for part in each.parts if isinstance(part, ToolOutput) and not part.call_id)
        seen: Counter[str | None] = Counter()
        for index, part in enumerate(each.parts):
            message = each.message if index == 0 else None
            if isinstance(part, TurnPart):
                spoken = Turn(part.role, part.content, part.name, message, each.trusted)
                by_id.update(_by_id(CallTurn(spoken.calls, at, first_seq + len(entries))))
                entries.append(NewRecord(spoken, each.message_id))
                continue
            called_in, requests = by_id.get(part.call_id, (None, []))
            if part.tool and (len(requests) > 1 or not part.call_id):
                requests = [request for request in requests if request.call.tool == part.tool]
            if not part.call_id and len(requests) == unnamed[part.tool]:
                requests = [requests[seen[part.tool]]]  # Gemini may give no ids, and takes results in the calls' order
                seen[part.tool] += 1
            entries.append(NewRecord(_paired(part, requests, at, each, message), each.message_id, called_in))
    return entries


def _by_id(turn: CallTurn) -> dict[str, tuple[CallTurn, list[CallRequest]]]:
    found: dict[str, tuple[CallTurn, list[CallRequest]]] = {}
    for request in turn.calls:
        for id in request.ids:
            found.setdefault(id, (turn, []))[1].append(request)
    return found


def _paired(
    output: ToolOutput, requests: Sequence[CallRequest], at: datetime, posted: PostedMessage, message: JsonObject | None
) -> ToolResult:
    """Returns an output as the result of its call. One that could belong to several calls is paired with none."""
    calls = [output.call] if output.call else [request.call for request in requests]
    tools = {call.tool for call in calls}
    return ToolResult(
        tool=tools.pop() if len(tools) == 1 else output.tool,
        arguments=calls[0].arguments if len(calls) == 1 else None,
        result=output.result,
        source=None,
        queried_at=output.queried_at or at,
        is_error=output.failed,
        tool_call_id=(requests[0].id if requests else output.call_id) or None,
        share_key=posted.share_key,
        message=message,
        trusted=posted.trusted,
        denied=output.denied,
        partial=output.partial,
    )
