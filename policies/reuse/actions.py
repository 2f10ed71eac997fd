"""An action is a call that writes. This module says how one ended, and when two are the same."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Literal, TypeAlias
from uuid import UUID

from policies.exact_json import Json, Number, as_text
from policies.records.calls import Call
from policies.records.parts import looks_failed
from policies.records.record import Body, Record, ToolResult, Turn
from policies.reuse.completeness import statuses_in
from policies.reuse.identifiers import ids_in_arguments
from policies.reuse.tools import Tool
from policies.reuse.window import value_of
from policies.reuse.writes import effect_of
from policies.scope import key_of
from policies.text.language import fold, one_of, words

ActionOutcome: TypeAlias = Literal["succeeded", "failed", "denied", "unknown"]

LONGEST_RECEIPT = 2000
_LONGEST_NOTICE = 200
"""A text this short is a notice about the call. A longer one is output, in which any word may occur."""


@dataclass(frozen=True)
class Action:
    call: Call
    """With long arguments shortened."""
    outcome: ActionOutcome
    occurred_at: datetime
    record_id: UUID
    """Its result, or without one the turn that made the call."""
    seq: int
    conversation_id: str
    tool_call_id: str | None
    receipt: Json
    """What the tool returned. None without a result."""
    receipt_whole: bool


@dataclass(frozen=True)
class ActionEvent:
    """A call or a result as it is indexed."""

    action: Action
    record: Record[Body]
    position: int
    """Among the calls of its turn."""
    key: UUID
    ids: Sequence[UUID]
    writes: bool
    """False if the tool gave no sign either way. It may be declared a writer later."""


def outcome_of(result: ToolResult | None) -> ActionOutcome:
    """Returns how a write ended. After a timeout or a lost connection it may have taken effect, so that is unknown."""
    if result is None or result.partial:
        return "unknown"
    value = value_of(result)
    text = fold(as_text(value)[:LONGEST_RECEIPT])
    # `set_status(status="failed")` that answers with its own argument has succeeded.
    statuses = statuses_in(value) - statuses_in(result.arguments)
    reports_failure = any(map(_pattern("failed").fullmatch, statuses)) or _says_no_success(value)
    failed = result.is_error or reports_failure or looks_failed(result.result)
    is_notice = isinstance(value, str) and len(text) <= _LONGEST_NOTICE
    if result.denied or ((failed or is_notice) and _pattern("denied").search(text)):
        return "denied"
    if any(map(_pattern("interrupted").fullmatch, statuses)) or (is_notice and _pattern("timed_out").search(text)):
        return "unknown"
    if failed:
        return "unknown" if _pattern("interrupted").search(text) else "failed"
    return "failed" if is_notice and _pattern("failure_notice").match(text) else "succeeded"


def action_events(
    conversation_id: str, records: Sequence[Record[Body]], tools: Mapping[str, Tool], judged: Mapping[UUID, bool]
) -> list[ActionEvent]:
    """Returns an event for each call and each result among the records that may write, in order.

    A call that is posted together with its result needs no event of its own. That also keeps it one action where an
    adapter posts a call before running it, and the runtime then posts it again with its result.
    For records that were stored before, `judged` says which results were then found to be writes.
    """
    events: list[ActionEvent] = []
    answered: Counter[tuple[datetime, str, str]] = Counter()
    for record in reversed(records):
        body, calls = record.body, []
        if isinstance(body, ToolResult) and body.tool and not (body.partial or body.reused_from):
            calls = [(0, body.tool_call_id or "", Call(body.tool, body.arguments))]
        elif isinstance(body, Turn):
            calls = [(position, each.id, each.call) for position, each in enumerate(body.calls)][::-1]
        for position, call_id, call in calls:
            name = record.occurred_at, call_id, call.tool
            if isinstance(body, Turn) and answered[name]:
                answered[name] -= 1
                continue
            effect = effect_of(tools.get(call.tool) or Tool(call.tool), call.arguments)
            if (writes := judged.get(record.id, effect == "writes")) or effect != "reads":
                answered[name] += isinstance(body, ToolResult) and body.arguments is not None
                events.append(_event(conversation_id, record, position, call_id, call, writes=writes))
    return events[::-1]


def action_key(call: Call) -> UUID:
    """Returns a key that repeats of an action share. A model that retries may write 59 as 59.0 or "59"."""
    return key_of(call.tool, _normalised(call.arguments))


def _event(
    conversation_id: str, record: Record[Body], position: int, call_id: str, call: Call, *, writes: bool
) -> ActionEvent:
    result = record.body if isinstance(record.body, ToolResult) else None
    receipt, whole = _shortened(value_of(result) if result else None)
    shown = Call(call.tool, _shortened(call.arguments)[0])
    action = Action(
        shown, outcome_of(result), record.occurred_at, record.id, record.seq, conversation_id, call_id, receipt, whole
    )
    return ActionEvent(action, record, position, action_key(call), ids_in_arguments(call.arguments), writes)


def _shortened(value: Json) -> tuple[Json, bool]:
    """The value and True, or the start of its text and False."""
    text = as_text(value)
    return (value, True) if len(text) <= LONGEST_RECEIPT else (text[:LONGEST_RECEIPT] + "…", False)


def _normalised(value: Json) -> Json:
    if isinstance(value, dict):
        return {name: _normalised(each) for name, each in value.items() if each is not None}
    if isinstance(value, list):
        return list(map(_normalised, value))
    if type(value) is int or isinstance(value, str | Number):
        text = str(value).strip()
        return text.rstrip("0").rstrip(".") if re.fullmatch(r"-?\d++\.\d++", text) else text
    return value


def _says_no_success(value: Json) -> bool:
    return isinstance(value, dict) and any(value.get(key) is False for key in ("ok", "success", "succeeded"))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    listed = (each for language in words("results").values() for each in language["outcomes"].get(name, ()))
    return re.compile(one_of(map(fold, listed)))
