"""Where a tool result came from and when, and what it ends if its tool writes."""

from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from policies.exact_json import Json
from policies.records.record import ToolResult
from policies.records.transcript import CallTurn
from policies.reuse.tools import Tool
from policies.reuse.writes import writes
from policies.scope import Scope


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


def provenance_of(
    scope: Scope, body: ToolResult, seq: int, tool: Tool, called_in: CallTurn | None, reused: Reused | None
) -> Provenance:
    if reused:
        body = replace(body, source=reused.source, share_key=reused.share_key, queried_at=reused.queried_at)
        return Provenance(body, tool, (reused.began_at, reused.began_seq), writes=False, ran=False, ends=())
    ends = ended_by(scope, tool, body.arguments, body.source)
    body = replace(body, source=body.source or tool.source or tool.name or None)
    if ends:
        return Provenance(body, tool, (body.queried_at, seq), writes=True, ran=True, ends=ends)
    # A read may have run at any time since it was called: before a write that was called beside it, say.
    began = (min(body.queried_at, called_in.occurred_at), called_in.seq) if called_in else (body.queried_at, seq)
    return Provenance(body, tool, began, writes=False, ran=True, ends=())


def ended_by(scope: Scope, tool: Tool, arguments: Json, source: str | None = None) -> tuple[UUID, ...]:
    """The keys of the sources, and perhaps of the conversation, whose earlier results a call ends. None for a read."""
    declared = source or tool.source
    if not ((declared or tool.name) and writes(tool, arguments)):
        return ()
    keys = [scope.source_key(name) for name in dict.fromkeys([declared or tool.name, *tool.invalidates])]
    return (*keys, *([] if declared else [scope.conversation_key]))
