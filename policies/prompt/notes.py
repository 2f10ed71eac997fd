"""The short sections of the context block: what to do next, and what not to rely on."""

from collections.abc import Sequence

from policies.context import Bearing, TaskStatus
from policies.decision import Decision
from policies.exact_json import JsonObject
from policies.freshness import Moment
from policies.prompt.material import Note
from policies.tools import Call


def notes_for(
    decision: Decision,
    status: TaskStatus,
    clarifying_question: str | None,
    conditions: Call | None,
    bearings: Sequence[Bearing],
    moment: Moment,
) -> list[Note]:
    """Most needed first. A write is never listed as expired, which would invite the model to repeat it."""
    expired = [each for each in bearings if not (each.shown or each.this_round or each.candidate.writes)]
    return [
        *([Note("reuse_decision", _next_step(decision, clarifying_question))] if _has_advice(decision, status) else []),
        *(
            Note("expired", {**_call(each.candidate.call), "reason": each.withheld}, each.candidate.id)
            for each in expired
        ),
        *([Note("query_conditions", _call(conditions))] if conditions else []),
        Note("today", f"{moment.today:%A} {moment.today} ({moment.zone})"),
    ]


def _has_advice(decision: Decision, status: TaskStatus) -> bool:
    """`new_question` means unsure, so the model judges. And once the agent has queried, "query" is out of date."""
    return decision.action == "reuse" or (status != "ready" and decision.reason != "new_question")


def _next_step(decision: Decision, clarifying_question: str | None) -> JsonObject:
    fields = {
        "decision": decision.action,
        "reason": decision.reason,
        "calls": [_call(call) for call in decision.calls] if decision.action == "requery" else None,
        "unresolved": list(decision.unresolved),
        "ask": clarifying_question,
    }
    return {name: value for name, value in fields.items() if value}


def _call(call: Call) -> JsonObject:
    return {"tool": call.tool, "arguments": call.arguments}
