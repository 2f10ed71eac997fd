"""Where a tool result came from and when, and what it ends if its tool writes."""

from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from policies.records import ToolResult
from policies.scope import Scope
from policies.tools import Tool
from policies.transcript import CallTurn
from policies.writes import writes


@dataclass(frozen=True)
class Reused:
    """What a tool message takes over from the result that its call was told to reuse."""

    source: str
    share_key: str | None
    queried_at: datetime
    began_at: datetime
    began_seq: int


@dataclass(frozen=True)
class Provenance:
    body: ToolResult
    """With its source and its true `queried_at`."""
    tool: Tool
    began: tuple[datetime, int]
    writes: bool
    ran: bool
    """False if the agent was told to reuse, and only repeated what it was given."""
    ends: tuple[UUID, ...]
    """The keys of the sources, and perhaps of the conversation, whose earlier results it invalidates."""


def provenance_of(
    scope: Scope, body: ToolResult, seq: int, tool: Tool, called_in: CallTurn | None, reused: Reused | None
) -> Provenance:
    if reused:
        body = replace(body, source=reused.source, share_key=reused.share_key, queried_at=reused.queried_at)
        return Provenance(body, tool, (reused.began_at, reused.began_seq), writes=False, ran=False, ends=())
    declared = body.source or tool.source
    body = replace(body, source=declared or tool.name or None)
    if body.source and writes(tool, body.arguments):
        ends = [scope.source_key(name) for name in dict.fromkeys([body.source, *tool.invalidates])]
        ends += [] if declared else [scope.conversation_key]
        return Provenance(body, tool, (body.queried_at, seq), writes=True, ran=True, ends=tuple(ends))
    # A read may have run at any time since it was called: before a write that was called beside it, say.
    began = (min(body.queried_at, called_in.occurred_at), called_in.seq) if called_in else (body.queried_at, seq)
    return Provenance(body, tool, began, writes=False, ran=True, ends=())
