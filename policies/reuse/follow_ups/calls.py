"""Builds the calls that a question would stand for if it changed the conditions."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from policies.exact_json import JsonObject
from policies.records.calls import Call
from policies.reuse.follow_ups.changes import ArgumentChange, Terms, cue_before, cue_beside, find_changes
from policies.reuse.follow_ups.slots import ToolSlots
from policies.reuse.follow_ups.terms import QuestionTerm

_MOST_CALLS = 6


@dataclass
class CallDraft:
    previous: Call | None = None
    calls: tuple[Call, ...] = ()
    changes: list[ArgumentChange] = field(default_factory=list)
    kept: set[QuestionTerm] = field(default_factory=set)
    """Words that restate, reject or label a condition, and change nothing themselves."""
    refused: list[QuestionTerm] = field(default_factory=list)
    """Words that are surely a condition, but one that the tool cannot take."""


def draft_calls(terms: Terms, tools: Sequence[ToolSlots]) -> CallDraft:
    """Changes the newest tool's call, unless an earlier tool takes more of the question's values."""
    drafts = [_draft(terms, tool) for tool in tools]
    return max(drafts, key=lambda draft: sum(not change.guessed for change in draft.changes), default=CallDraft())


def _draft(terms: Terms, tool: ToolSlots) -> CallDraft:
    draft = CallDraft(tool.call, (tool.call,))
    by_argument: dict[tuple[str, ...], list[ArgumentChange]] = {}
    for change in find_changes(terms, tool):
        draft.kept.update(change.labels)
        if not change.arguments or cue_beside(change.terms[0], terms, "except", "by"):
            draft.refused += change.terms
        else:
            by_argument.setdefault(tuple(change.arguments), []).append(change)
    for changes in by_argument.values():
        values = _wanted_values(changes, terms, tool, draft) or [{}]
        # "Taiwan and Japan in May and June" could pair up in several ways.
        if len(values) > (_MOST_CALLS if len(draft.calls) == 1 else 1):
            draft.refused += [term for change in changes for term in change.terms]
        else:
            draft.calls = tuple(dict.fromkeys(_changed(call, value) for call in draft.calls for value in values))
    return draft


def _wanted_values(
    changes: Sequence[ArgumentChange], terms: Terms, tool: ToolSlots, draft: CallDraft
) -> list[JsonObject]:
    """Returns one argument's values after negations and corrections, and notes each word's part in the draft."""
    slot = next((slot for slot in tool.slots if slot.name in changes[0].arguments), None)
    negatable = [] if slot and slot.type == "flag" else [c for c in changes if None not in c.arguments.values()]
    negations = [cue_before(c.terms[0], terms, "no") or cue_beside(c.terms[0], terms, "drop") for c in negatable]
    rejected = [change for change, negation in zip(negatable, negations, strict=True) if negation]
    draft.kept.update(filter(None, negations))
    same = [change for change in changes if _changed(tool.call, change.arguments) == tool.call]
    new = [change for change in changes if change not in rejected and change not in same]
    # A value that was read for sure outweighs a guess, and any value outweighs lifting the condition.
    new = [c for c in new if not c.guessed and None not in c.arguments.values()] or new
    if not new and rejected and all(change in rejected for change in same):
        if not (same and cue_beside(same[0].terms[0], terms, "drop") and slot and not slot.required):
            draft.refused += [term for change in rejected for term in change.terms]
            return []
        new = [ArgumentChange(same[0].terms, {slot.name: None})]
    draft.changes += new
    draft.kept.update(term for c in changes if c in rejected or not (c in new or c.guessed) for term in c.terms)
    values = [change.arguments for change in new]
    if slot and slot.is_list and len(new) > 1:
        return [{slot.name: [item for value in values for item in value[slot.name] or ()]}]
    compares = new and any("compare" in term.cues for term in terms) and (same or len(new) == 1)
    return [*values, {}] if compares else values


def _changed(call: Call, changes: JsonObject) -> Call:
    arguments = call.arguments | changes
    return Call(
        call.tool, {name: value for name, value in arguments.items() if value is not None or name not in changes}
    )
