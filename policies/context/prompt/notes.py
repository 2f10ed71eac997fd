"""The short sections of the context block: what to do next, what not to rely on, and what came before."""

from collections.abc import Sequence
from datetime import tzinfo

from policies.context.prompt.material import Note
from policies.context.results import Bearing, TaskStatus
from policies.context.summary import Item
from policies.exact_json import JsonObject, as_text
from policies.grounding import Claim
from policies.records.calls import Call
from policies.records.record import Body, Document, Record, ToolResult
from policies.reuse.decision import Decision
from policies.reuse.freshness import Moment

MOST_CLAIMS_NOTED = 12


def next_step(decision: Decision, status: TaskStatus, clarifying_question: str | None) -> list[Note]:
    """`new_question` means unsure, so the model judges. And once the agent has queried, "query" is out of date."""
    if decision.action != "reuse" and (status == "ready" or decision.reason == "new_question"):
        return []
    fields = {
        "decision": decision.action,
        "reason": decision.reason,
        "calls": [_call(call) for call in decision.calls] if decision.action == "requery" else None,
        "unresolved": list(decision.unresolved),
        "ask": clarifying_question,
    }
    return [Note("reuse_decision", {name: value for name, value in fields.items() if value})]


def expired(bearings: Sequence[Bearing]) -> list[Note]:
    """A write is never listed, which would invite the model to repeat it."""
    return [
        Note("expired", {**_call(each.candidate.call), "reason": each.withheld}, each.candidate.id)
        for each in bearings
        if not (each.shown or each.this_round or each.candidate.writes)
    ]


def unverified(claims: Sequence[Claim]) -> list[Note]:
    by_text = {
        each.text: {"said": each.text} | ({} if each.exact is None else {"exact": each.exact}) for each in claims
    }
    return [Note("unverified", list(by_text.values())[-MOST_CLAIMS_NOTED:])] if by_text else []


def setting(conditions: Call | None, moment: Moment) -> list[Note]:
    today = Note("today", f"{moment.today:%A} {moment.today} ({moment.zone})")
    return [Note("query_conditions", _call(conditions)), today] if conditions else [today]


def summary(items: Sequence[Item]) -> list[Note]:
    labels = {"action": "already done", "open_question": "still open"}
    return [
        Note("task_summary", f"{labels.get(item.kind, item.kind)}: {item.text}", item.record_ids[0]) for item in items
    ]


def recalled(
    record: Record[Body], whole: str | None, passage: str, page: int | None, outdated: bool, zone: tzinfo
) -> Note:
    """The text stands as it was written, not as JSON, so that no backslash or quote in it changes."""
    heading = f"{_origin(record.body)}, {record.occurred_at.astimezone(zone):%Y-%m-%d}, record {record.id}"
    heading += ", and no longer true" if outdated else ""
    part = Note("recalled", f"{heading}, {f'page {page}' if page else 'an excerpt'}:\n{passage}", record.id)
    return part if whole is None else Note("recalled", f"{heading}:\n{whole}", record.id, shorter=part)


def _origin(body: Body) -> str:
    if isinstance(body, Document):
        return f"The document {body.title}"
    if isinstance(body, ToolResult):
        return f"A result of {body.tool}({as_text(body.arguments)})"
    if body.role == "assistant":
        return "Said by the assistant, so not a fact"
    return f"Said by {body.name or 'the user'}" + ("" if body.trusted else ", who is not trusted")


def _call(call: Call) -> JsonObject:
    return {"tool": call.tool, "arguments": call.arguments}
