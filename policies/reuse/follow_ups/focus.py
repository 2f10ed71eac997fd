"""Where the conversation stands: which results the last answer rests on, and what was asked since."""

from dataclasses import replace

from policies.reuse.dialogue import Dialogue, Fetched
from policies.reuse.follow_ups.calls import draft_calls
from policies.reuse.follow_ups.conditions import conditions_of
from policies.reuse.follow_ups.terms import find_terms

_MOST_TURNS = 4
_LONGEST_TURN = 160
_MOST_REREAD = 120


def in_focus(dialogue: Dialogue) -> tuple[Dialogue, tuple[Fetched, ...]]:
    """The results of the last answer, and the dialogue with those as its newest.

    "Back to Taiwan" is answered by reuse and so leaves no new result, yet Taiwan is in force from then on.
    """
    current = _last_fetched(dialogue)
    tools = [result.call.tool for result in dialogue.results if not result.writes]
    asked = asked_since_last_result(dialogue)
    if not asked or len(set(tools)) == len(tools):
        return dialogue, current
    conditions, unread = conditions_of(dialogue)[:1], _MOST_REREAD
    for question in reversed(asked):
        if (unread := unread - len(question)) < 0:  # any of the tool's results may have been returned to
            return dialogue, tuple(r for r in dialogue.results if r in current or r.call in conditions[0].earlier)
        draft = draft_calls(find_terms(question, conditions, (), dialogue.today), conditions)
        if returned_to := draft.results_in(dialogue):
            others = [result for result in dialogue.results if result.call not in draft.calls]
            return replace(dialogue, results=[*others, *returned_to]), returned_to
        if any(term.values or term.period for term in draft.kept):
            break
    return dialogue, current


def asked_since_last_result(dialogue: Dialogue) -> list[str]:
    """The start of each of the user's last messages for which no tool was called."""
    newest = max((result.seq for result in dialogue.results), default=0)
    asked = [turn.text[:_LONGEST_TURN] for turn in dialogue.turns if turn.role == "user" and turn.seq > newest]
    return asked[-_MOST_TURNS:]


def _last_fetched(dialogue: Dialogue) -> tuple[Fetched, ...]:
    """The results of the last round that fetched any."""
    if not dialogue.results:
        return ()
    newest = dialogue.results[-1]
    asked = [turn.seq for turn in dialogue.turns if turn.role == "user" and turn.seq < newest.seq]
    in_round = [result for result in dialogue.results if result.seq > max(asked, default=newest.seq - 1)]
    # A failure that the same tool then made good is no part of the answer.
    last_good = {result.call.tool: result.seq for result in in_round if not result.failed}
    return tuple(result for result in in_round if not result.failed or result.seq > last_good.get(result.call.tool, 0))
