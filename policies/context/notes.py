"""The notes at the end of a prompt. They state facts: what we only suspect stays out, and nothing gives an order."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Literal, TypeAlias
from uuid import UUID

from policies.context.cutting import cut
from policies.context.markup import one_line, plain, section
from policies.context.steps import Exchange
from policies.exact_json import as_text
from policies.grounding import Claim
from policies.records.calls import Call
from policies.records.record import Body, Document, Record, ToolResult
from policies.reuse.actions import Action
from policies.reuse.freshness import CandidateResult

Part: TypeAlias = Literal[
    "instructions", "memory", "question", "guidance", "task_summary", "recalled", "tool_results", "turns", "framing"
]

_MOST_CLAIMS = 8
_MOST_TOOLS = 8
_CALL_TOKENS = 80


@dataclass(frozen=True)
class Note:
    """It goes in whole or not at all."""

    part: Part
    text: str
    record_id: UUID | None = None
    shorter: "Note | None" = None
    """What to try in its place if it does not fit."""
    is_part: bool = False
    """Whether it holds only a part of that record."""


def time(at: datetime, zone: tzinfo) -> Note:
    return Note("guidance", f"Now: {at.astimezone(zone):%a %Y-%m-%d %H:%M %Z}")


def outdated(exchanges: Sequence[Exchange]) -> list[Note]:
    """Returns notes on results that are shown although they are no longer live."""
    predating = [each for each in exchanges if each.candidate and each.candidate.predates_own_write]
    expired = [each for each in exchanges if each not in predating]
    texts = [
        *([f"Fetched before a later action, so may have changed: {_tools(predating)}"] if predating else []),
        *([f"No longer fresh, so may have changed: {_tools(expired, with_latest=True)}"] if expired else []),
    ]
    return [Note("guidance", text) for text in texts]


def conditions(calls: Sequence[Call]) -> list[Note]:
    return [Note("guidance", f"Conditions in force: {', '.join(map(_call, calls))}")] if calls else []


def unverified(claims: Sequence[Claim]) -> list[Note]:
    """Returns a note on the claims that no record holds.

    Most claims that no record holds are right all the same, so the note says no more than that.
    """
    texts = {
        each.text: one_line(each.text + ("" if each.exact is None else f" (the record has {as_text(each.exact)})"))
        for each in claims
    }
    listed = "; ".join(list(texts.values())[-_MOST_CLAIMS:])
    return [Note("guidance", f"In the last answer, but in no record: {listed}")] if texts else []


def done_elsewhere(action: Action, zone: tzinfo) -> Note:
    outcome = "outcome unknown" if action.outcome == "unknown" else action.outcome
    receipt = "" if action.receipt is None else f": {one_line(cut(as_text(action.receipt), _CALL_TOKENS))}"
    when = f"{action.occurred_at.astimezone(zone):%Y-%m-%d %H:%M}"
    text = f"Action outside these messages, {when}: {_call(action.call)} {outcome}{receipt}"
    return Note("task_summary", text, action.record_id)


def result(candidate: CandidateResult, text: str, zone: tzinfo, shorter: Note | None, *, is_part: bool) -> Note:
    """Returns a live result that the messages lack, or the rows of it that the question names."""
    when = f"{candidate.queried_at.astimezone(zone):%Y-%m-%d %H:%M}"
    heading = f"{'Part of ' if is_part else ''}{_call(candidate.call)}, fetched {when}"
    return Note("tool_results", f"<tool_result>{heading}:\n{plain(text)}</tool_result>", candidate.id, shorter, is_part)


def earlier_step(exchange: Exchange, candidate: CandidateResult, text: str) -> Note:
    """Returns a call that has left the messages, whole and with its result."""
    call = f"{candidate.call.tool[:64]}({as_text(exchange.arguments)})"
    caveat = ", fetched before a later action" if candidate.predates_own_write and not candidate.writes else ""
    return Note("tool_results", section("tool_result", f"Earlier{caveat}: {call}\n{text}"), candidate.id)


def recalled(
    record: Record[Body], whole: str | None, passage: str, page: int | None, zone: tzinfo, *, superseded: bool
) -> Note:
    """Returns a note that quotes an older record.

    The text stands as it was written, not as JSON, so that no backslash or quote in it changes.
    """
    heading = f"{_origin(record.body)}, {record.occurred_at.astimezone(zone):%Y-%m-%d}, record {record.id}"
    heading += ", and no longer true" if superseded else ""
    excerpt = section("recalled", f"{heading}, {f'page {page}' if page else 'an excerpt'}:\n{passage}")
    part = Note("recalled", excerpt, record.id, is_part=True)
    return part if whole is None else Note("recalled", section("recalled", f"{heading}:\n{whole}"), record.id, part)


def _origin(body: Body) -> str:
    if isinstance(body, Document):
        return f"The document {body.title}"
    if isinstance(body, ToolResult):
        return f"A result of {body.tool}({cut(as_text(body.arguments), _CALL_TOKENS)})"
    if body.role == "assistant":
        return "Said by the assistant, so not a fact"
    return f"Said by {body.name or 'the user'}" + ("" if body.trusted else ", who is not trusted")


def _tools(exchanges: Sequence[Exchange], *, with_latest: bool = False) -> str:
    tools = list(dict.fromkeys(one_line(each.request.call.tool[:64]) for each in exchanges))[-_MOST_TOOLS:]
    latest = f", up to {_call(exchanges[-1].request.call)}" if with_latest else ""
    return ", ".join(tools) + latest if len(exchanges) > 1 else _call(exchanges[0].request.call)


def _call(call: Call) -> str:
    return one_line(f"{call.tool[:64]}({cut(as_text(call.arguments), _CALL_TOKENS)})")
