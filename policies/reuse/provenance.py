"""Where a tool result came from and when, and what it ends if its tool writes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from policies.exact_json import Json, as_text
from policies.records.calls import Call
from policies.records.parts import looks_failed
from policies.records.record import ToolResult
from policies.records.transcript import CallTurn
from policies.reuse.actions import LONGEST_RECEIPT, never_ran, outcome_of
from policies.reuse.completeness import is_unfinished, quotes_records
from policies.reuse.fields import fields_of, without_wrappers
from policies.reuse.identifiers import id_keys, ids_in_arguments
from policies.reuse.tools import Tool
from policies.reuse.window import value_of
from policies.reuse.writes import writes
from policies.scope import Scope, key_of

POSTED_BACK_WITHIN = timedelta(hours=1)
"""Without a call id, an equal result that comes later than this after a `reuse` is taken for a new run."""
_CHARACTERS_COMPARED = 16 * 1024
_MOST_FIELDS_OF_FAILURE = 3
"""A status, a code and a message. With more, the result describes something that failed, such as a build."""


@dataclass(frozen=True)
class ReuseNote:
    """What a tool message takes over from the result that its call was told to reuse."""

    source: str
    share_key: str | None
    queried_at: datetime
    began_at: datetime
    record_id: UUID | None
    fingerprint: UUID | None
    noted_at: datetime
    began_seq: int = 0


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


class ResultTraits(NamedTuple):
    """What is read from a result when it is stored, so that a decision needs no body."""

    ids: list[UUID]
    unfinished: bool
    quotes_records: bool


def traits_of(body: ToolResult) -> ResultTraits:
    value = value_of(body)
    text = as_text(value)
    # Nothing marks "Request timed out" or `{"status_code": 503}` as an error, and reusing it would stop the retry.
    # What `looks_failed` finds is marked already, unless the caller said that it is no error.
    is_unmarked = value is not False and len(text) <= LONGEST_RECEIPT and not looks_failed(body.result)
    is_bare = is_unmarked and len(list(fields_of(without_wrappers(value), 0))) <= _MOST_FIELDS_OF_FAILURE
    gave_no_answer = is_bare and outcome_of(body) != "succeeded"
    unfinished = body.partial or is_unfinished(value) or gave_no_answer
    return ResultTraits(ids_in_arguments(body.arguments), unfinished, quotes_records(body.tool or "", text))


def reuse_keys(call: Call, tool_call_id: str | None) -> list[UUID]:
    """Returns the keys under which a reuse is noted: that of the call alone, then that of the call with its id."""
    return [key_of(id, call.key.hex) for id in ("", *filter(None, [tool_call_id]))]


def fingerprint_of(result: ToolResult) -> UUID:
    """Returns a hash of a result's words and numbers, which stays the same as JSON, as Python's `str` or reordered."""
    found = re.findall(r"-?\d[\d.]*|[^\W\d]+", as_text(value_of(result))[:_CHARACTERS_COMPARED].lower())
    bare = (each.rstrip("0").rstrip(".") if "." in each else each for each in found if each not in ("null", "none"))
    return key_of(" ".join(sorted(bare)))


def reuse_behind(body: ToolResult, notes: Mapping[UUID, ReuseNote], now: datetime) -> ReuseNote | None:
    """Returns the reuse that a posted result repeats: the one with its call id, or a recent one with its value."""
    if not (notes and body.tool):
        return None
    of_call, *of_id = map(notes.get, reuse_keys(Call(body.tool, body.arguments), body.tool_call_id))
    if any(of_id):
        return of_id[0]
    recent = of_call and now - of_call.noted_at < POSTED_BACK_WITHIN
    return of_call if of_call and recent and of_call.fingerprint == fingerprint_of(body) else None


def provenance_of(
    scope: Scope, body: ToolResult, seq: int, tool: Tool, called_in: CallTurn | None, reused: ReuseNote | None
) -> Provenance:
    if reused:
        body = replace(
            body,
            source=reused.source,
            share_key=reused.share_key,
            queried_at=reused.queried_at,
            reused_from=str(reused.record_id) if reused.record_id else None,
        )
        return Provenance(body, tool, (reused.began_at, reused.began_seq), writes=False, ran=False, ends=())
    ends = ended_by(scope, tool, body.arguments, body.source)
    body = replace(body, source=body.source or tool.source or tool.name or None)
    if ends:
        ends = () if never_ran(body) else ends
        return Provenance(body, tool, (body.queried_at, seq), writes=True, ran=True, ends=ends)
    # A read may have run at any time since it was called: before a write that was called beside it, say.
    began = (min(body.queried_at, called_in.occurred_at), called_in.seq) if called_in else (body.queried_at, seq)
    return Provenance(body, tool, began, writes=False, ran=True, ends=())


def ended_by(scope: Scope, tool: Tool, arguments: Json, source: str | None = None) -> tuple[UUID, ...]:
    """Returns the keys of the sources, ids and perhaps the conversation whose results a call ends. None for a read."""
    declared = source or tool.source
    if not ((declared or tool.name) and writes(tool, arguments)):
        return ()
    keys = [scope.source_key(name) for name in dict.fromkeys([declared or tool.name, *tool.invalidates])]
    return (*keys, *id_keys(scope, ids_in_arguments(arguments)), *([] if declared else [scope.conversation_key]))
