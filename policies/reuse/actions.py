"""An action is a call that writes. This module says how one ended, and when two are the same."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import starmap
from typing import Literal, TypeAlias
from uuid import UUID

from policies.exact_json import Json, Number, as_text
from policies.records.calls import Call
from policies.records.parts import looks_failed
from policies.records.record import Body, Record, ToolResult, Turn
from policies.reuse.fields import (
    LONGEST_NOTICE,
    fields_of,
    is_named,
    results_pattern,
    snake_case,
    statuses_in,
    without_wrappers,
)
from policies.reuse.identifiers import ids_in_arguments
from policies.reuse.tools import Tool
from policies.reuse.window import value_of
from policies.reuse.writes import effect_of, is_housekeeping
from policies.scope import key_of
from policies.text.language import fold

ActionOutcome: TypeAlias = Literal["succeeded", "failed", "denied", "unknown"]

LONGEST_RECEIPT = 2000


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
    if never_ran(result):
        return "denied"
    value = without_wrappers(value_of(result))
    # `set_status(status="failed")` and `decline_invite` have succeeded when they answer with the status asked for.
    asked = set(map(_stem, re.findall(r"[^\W_]+", f"{snake_case(result.tool or '')} {_start_of(result.arguments)}")))
    statuses = {each for each in statuses_in(value, 1) if _stem(each) not in asked}
    notice = "" if _stem(notice := _notice_in(result)) in asked else notice
    fields = dict(fields_of(value, 0)) if isinstance(value, dict) else {}
    signs = statuses | {name for name, each in fields.items() if each is True}
    if any(is_named("lost", each) for each in signs) or results_pattern("timeout_notices").search(notice):
        return "unknown"
    if any(is_named("denied", each) for each in signs):
        return "denied"
    says_failed = any(is_named("failed", each) for each in statuses) or any(starmap(_reports_failure, fields.items()))
    if says_failed or _is_error(result) or results_pattern("failure_notices").search(notice):
        return "unknown" if results_pattern("interruptions").search(_start_of(value)) else "failed"
    if fields.pop("errors", None):  # beside other data, a part of the work may have been done
        return "unknown" if any(fields.values()) else "failed"
    return "unknown" if value is False else "succeeded"


def never_ran(result: ToolResult) -> bool:
    """Returns whether the runtime says that a person or a policy stopped the call, so that it changed nothing."""
    text = _start_of(value_of(result)) if _is_error(result) else _notice_in(result)
    return result.denied or bool(results_pattern("denial_notices").search(text))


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
            effect = effect_of(tool := tools.get(call.tool) or Tool(call.tool), call.arguments)
            may_write = effect != "reads" and not is_housekeeping(tool, call.arguments)
            if (writes := judged.get(record.id, effect == "writes")) or may_write:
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
    """Returns the value and True, or the start of its text and False."""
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


def _is_error(result: ToolResult) -> bool:
    return result.is_error or looks_failed(result.result)


def _reports_failure(name: str, value: Json) -> bool:
    if is_named("success_keys", name):
        return value is False
    return is_named("failure_keys", name) and bool(value) and str(value).lower() not in ("0", "ok", "success")


def _notice_in(result: ToolResult) -> str:
    """Returns a short text that is all of a result, or its only field, unless it just repeats an argument."""
    value = without_wrappers(value_of(result))
    text = next(iter(value.values())) if isinstance(value, dict) and len(value) == 1 else value
    is_notice = isinstance(text, str) and len(text) <= LONGEST_NOTICE and fold(text) not in _start_of(result.arguments)
    return fold(text).strip() if is_notice else ""


def _start_of(value: Json) -> str:
    return fold(as_text(value)[:LONGEST_RECEIPT])


def _stem(word: str) -> str:
    return re.sub("(?:ied|ed|e|y)$", "", word)
