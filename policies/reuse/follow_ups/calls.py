"""Builds the calls that a question would stand for if it changed the conditions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from policies.exact_json import JsonObject
from policies.records.calls import Call
from policies.reuse.dialogue import Dialogue, Fetched
from policies.reuse.follow_ups.changes import FINDERS, Change
from policies.reuse.follow_ups.conditions import Conditions
from policies.reuse.follow_ups.surroundings import cue_before, cue_beside
from policies.reuse.follow_ups.terms import Term

_MOST_CALLS = 6


@dataclass
class Draft:
    previous: Call | None = None
    calls: tuple[Call, ...] = ()
    changes: list[Change] = field(default_factory=list)
    kept: set[Term] = field(default_factory=set)
    """Words that restate, reject or name a condition, and change nothing themselves."""
    refused: list[Term] = field(default_factory=list)
    """Words that are surely a condition, but one that the tool cannot take."""

    def change_of(self, term: Term) -> Change | None:
        return next((change for change in self.changes if term in change.terms), None)

    def results_in(self, dialogue: Dialogue) -> tuple[Fetched, ...]:
        """The results of the calls, if they differ from the conditions in force and were all made before."""
        by_call = {result.call: result for result in dialogue.results} if self.changes and not self.refused else {}
        found = tuple(by_call[call] for call in self.calls if call in by_call)
        return found if len(found) == len(self.calls) else ()


def draft_calls(terms: Sequence[Term], conditions: Sequence[Conditions]) -> Draft:
    """Conditions are kept per tool: the newest tool is meant, unless an earlier one takes more of the words."""
    may_reach_back = any(t.values or t.period or t.clock or t.is_code or t.number is not None for t in terms)
    drafts = [_draft(terms, tool) for tool in (conditions if may_reach_back else conditions[:1])]
    return max(drafts, key=lambda draft: sum(not change.guessed for change in draft.changes), default=Draft())


def _draft(terms: Sequence[Term], conditions: Conditions) -> Draft:
    draft = Draft(conditions.call, (conditions.call,))
    found = _find_changes(terms, conditions)
    by_argument: dict[tuple[str, ...], list[Change]] = {}
    for change in found:
        draft.kept.update(change.helpers)
        if not change.arguments or any(cue_beside(change.terms[0], terms, cue) for cue in ("except", "by")):
            draft.refused += change.terms
        else:
            by_argument.setdefault(tuple(change.arguments), []).append(change)
    wanted = [values for changes in by_argument.values() if (values := _settle(changes, terms, conditions, draft))]
    if draft.changes:
        combinations = list(islice(product(*wanted), _MOST_CALLS + 1))
        draft.calls = tuple(dict.fromkeys(_apply(conditions.call, changes) for changes in combinations))
        if len(combinations) > _MOST_CALLS or sum(len(values) > 1 for values in wanted) > 1:
            draft.refused += [term for change in draft.changes for term in change.terms]
    elif len(conditions.earlier) == 1 and (back := [term for term in terms if "back" in term.cues]):
        draft.calls, draft.changes = (conditions.earlier[0],), [Change(back, {}, guessed=True)]
    return draft


def _find_changes(terms: Sequence[Term], conditions: Conditions) -> list[Change]:
    found: list[Change] = []
    used: set[Term] = set()
    for finder in FINDERS:
        for change in finder([term for term in terms if term not in used], terms, conditions):
            if used.isdisjoint(change.terms):
                found.append(change)
                used.update(change.terms, change.helpers if change.terms[0].number is not None else ())
    return found


def _settle(changes: Sequence[Change], terms: Sequence[Term], conditions: Conditions, draft: Draft) -> list[JsonObject]:
    """The values wanted for one argument, after negations and corrections. Notes each word's part in the draft."""
    slot = next((slot for slot in conditions.slots if slot.name in changes[0].arguments), None)
    is_flag = slot is not None and slot.kind == "flag"
    rejected = [c for c in changes if not is_flag and None not in c.arguments.values() and _is_rejected(c, terms)]
    same = [c for c in changes if _apply(conditions.call, [c.arguments]) == conditions.call]
    new = [change for change in changes if change not in rejected and change not in same]
    # A value that was read for sure outweighs a guess, and any value outweighs lifting the condition.
    new = [c for c in new if not c.guessed and None not in c.arguments.values()] or new
    if not new and rejected and all(change in rejected for change in same):
        lifted = [change for change in same if cue_beside(change.terms[0], terms, "drop")]
        if not (lifted and slot and not slot.required):
            draft.refused += [term for change in rejected for term in change.terms]
            return []
        new = [Change(lifted[0].terms, {slot.name: None})]
    draft.changes += new
    draft.kept.update(term for change in changes if change not in new and not change.guessed for term in change.terms)
    draft.kept.update(term for change in rejected for term in change.terms)
    values = [change.arguments for change in new]
    if slot and slot.is_list and len(new) > 1:
        return [{slot.name: [item for value in values for item in value[slot.name] or ()]}]
    if new and any("compare" in term.cues for term in terms) and (same or len(new) == 1):
        values.append({})
    return [value for n, value in enumerate(values) if value not in values[:n]]


def _is_rejected(change: Change, terms: Sequence[Term]) -> bool:
    return bool(cue_before(change.terms[0], terms, "no") or cue_beside(change.terms[0], terms, "drop"))


def _apply(call: Call, changes: Sequence[JsonObject]) -> Call:
    arguments = dict(call.arguments)
    for name, value in (item for change in changes for item in change.items()):
        if value is None:
            arguments.pop(name, None)
        else:
            arguments[name] = value
    return Call(call.tool, arguments)
