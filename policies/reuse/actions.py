"""An action is a call that writes. This module says how one ended, and when two are the same."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Literal, TypeAlias
from uuid import UUID

from policies.exact_json import Json, Number, as_text
from policies.records.calls import Call
from policies.records.messages import looks_failed
from policies.records.record import ToolResult
from policies.reuse.completeness import statuses_in
from policies.reuse.window import value_of
from policies.scope import key_of
from policies.text.language import fold, one_of, words

ActionOutcome: TypeAlias = Literal["succeeded", "failed", "denied", "unknown"]

LONGEST_RECEIPT = 2000
_LONGEST_NOTICE = 200
"""A text this short is a notice about the call. A longer one is output, in which any word may occur."""


@dataclass(frozen=True)
class Action:
    call: Call
    outcome: ActionOutcome
    occurred_at: datetime
    record_id: UUID
    """Its result, or without one the turn that made the call."""
    conversation_id: str
    tool_call_id: str | None
    receipt: Json
    """What the tool returned. None without a result."""
    receipt_whole: bool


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


def receipt_of(result: ToolResult) -> tuple[Json, bool]:
    """Returns what the tool answered and whether that is all of it. A long answer becomes the start of its text."""
    value = value_of(result)
    text = as_text(value)
    return (value, True) if len(text) <= LONGEST_RECEIPT else (text[:LONGEST_RECEIPT] + "…", False)


def action_key(call: Call) -> UUID:
    """Returns a key that repeats of an action share. A model that retries may write 59 as 59.0 or "59"."""
    return key_of(call.tool, _normalised(call.arguments))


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
