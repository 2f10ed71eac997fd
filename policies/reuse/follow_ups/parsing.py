"""Parses a question against the dialogue: its terms, the call that they would make, and a tag for each term."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from policies.reuse.dialogue import Dialogue, DialogueResult
from policies.reuse.follow_ups.calls import CallDraft, draft_calls
from policies.reuse.follow_ups.changes import ArgumentChange, Terms, counts_nothing
from policies.reuse.follow_ups.lexicon import pattern, senses_of
from policies.reuse.follow_ups.results import ResultIndex, index_results, last_fetched
from policies.reuse.follow_ups.slots import ToolSlots, recent_tools
from policies.reuse.follow_ups.terms import QuestionTerm, find_terms
from policies.text.language import fold

Tag: TypeAlias = Literal[
    "new",  # changes a condition
    "checked",  # a value for an unset argument that is also a field: "is it business class?"
    "fetched",  # changes the conditions to those of an earlier result
    "guess",  # may be a value of an argument that takes any text
    "refused",  # a condition that the tool cannot take
    "same",  # restates or labels a condition
    "field",  # a field that a result has
    "value",  # part of a value in a result
    "topic",  # what a result is about
    "missing",  # a field that no result has
    "asks_missing",  # a way to ask for a field that no result has
    "filler",  # a number that is no condition: "three bullets", "the cheap one"
    "cue", "plain", "period", "number", "name", "word",
]  # fmt: skip
UNEXPLAINED: tuple[Tag, ...] = ("guess", "missing", "asks_missing", "period", "number", "name", "word")

_LONGEST_TURN = 300
_MOST_MESSAGES_REREAD = 4


@dataclass(frozen=True)
class ParsedQuestion:
    text: str
    dialogue: Dialogue
    current: tuple[DialogueResult, ...]
    """The results that the last answer rests on."""
    index: ResultIndex
    tools: Sequence[ToolSlots]

    @cached_property
    def terms(self) -> Terms:
        return find_terms(self.text, self.tools, self.index, self.dialogue.today)

    @cached_property
    def draft(self) -> CallDraft:
        return draft_calls(self.terms, self.tools)

    @cached_property
    def fetched(self) -> tuple[DialogueResult, ...]:
        """The results of the drafted calls, if the question changes the conditions and all of them were made before."""
        found = tuple(result for result in self.dialogue.results if result.call in self.draft.calls)
        return found if self.draft.changes and not self.draft.refused and len(found) == len(self.draft.calls) else ()

    @cached_property
    def tags(self) -> dict[QuestionTerm, Tag]:
        tags = {term: self._word_tag(term) for term in self.terms}
        tags |= {term: self._change_tag(change) for change in self.draft.changes for term in change.terms}
        return tags | dict.fromkeys(self.draft.refused, "refused")

    @cached_property
    def cues(self) -> set[str]:
        return {cue for term, tag in self.tags.items() if tag not in ("new", "same") for cue in term.cues}

    @cached_property
    def last_answer(self) -> str:
        """The end of what the assistant said last, folded."""
        said = next((turn.text for turn in reversed(self.dialogue.turns) if turn.role == "assistant"), "")
        return fold(said[-_LONGEST_TURN:])

    @cached_property
    def assistant_awaits(self) -> str | None:
        """What the assistant's last turn ended with: an `offer`, a `question` or neither."""
        return next((name for name in ("offer", "question") if pattern(name).search(self.last_answer)), None)

    def tagged(self, *tags: Tag) -> list[QuestionTerm]:
        return [term for term, tag in self.tags.items() if tag in tags]

    def _change_tag(self, change: ArgumentChange) -> Tag:
        if self.fetched or change.guessed:
            return "fetched" if self.fetched else "guess"
        return "checked" if self._only_checks(change) else "new"

    def _only_checks(self, change: ArgumentChange) -> bool:
        """Returns whether the value is asked about the rows at hand, which show it because the call left it open."""
        term, cues = change.terms[0], {cue for term in self.terms for cue in term.cues}
        if term.period or not self.draft.previous or cues & {"more", "instead"}:
            return False
        unset = [senses_of(name) for name in change.arguments if name not in self.draft.previous.arguments]
        is_shown = any(senses <= field for senses in unset for field in self.index.senses.values())
        is_flag = not term.values and term.number is None
        asks_a_field = any(other.fields and other is not term and other not in self.draft.kept for other in self.terms)
        return is_shown and (term.checks or ("seek" not in cues and (is_flag or (term.in_values and asks_a_field))))

    def _word_tag(self, term: QuestionTerm) -> Tag:
        kept, before = term in self.draft.kept, self.terms[term.index - 1]
        readings: list[tuple[object, Tag]] = [
            (kept and (term.values or term.period or term.number is not None or term.is_code), "same"),
            ("plain" in term.cues, "plain"),
            (term.fields, "field"),
            (kept and not term.cues, "same"),
            (term.cues - {"place", "measure"}, "cue"),
            # Anywhere but after a number or a word like "哪", a measure word is part of some other word.
            ("measure" in term.cues and term.index and (before.number is not None or "plain" in before.cues), "cue"),
            (term.period or term.clock, "period"),
            (term.number is not None and counts_nothing(term, self.terms), "filler"),
            (term.number is not None and not (term.in_values and len(term.written) > 2), "number"),
            (term.in_values and term.key not in self.index.subject, "value"),
            (term.in_topic, "topic"),
            (term.entry.names, "missing"),
            (term.entry.asks, "asks_missing"),
            (term.capital or term.is_code or "place" in term.cues or term.values, "name"),
        ]
        return next((tag for applies, tag in readings if applies), "word")


def parse(question: str, dialogue: Dialogue) -> ParsedQuestion:
    """Parses a question under the conditions that are in force.

    "Back to Taiwan" is answered by reuse and so leaves no new result, yet Taiwan is in force from then on.
    """
    parsed = _parse(question, dialogue, last_fetched(dialogue))
    for message in reversed(messages_since_last_result(dialogue) if any(t.earlier for t in parsed.tools) else ()):
        earlier = replace(parsed, text=message)
        if earlier.fetched:
            results = [*(each for each in dialogue.results if each not in earlier.fetched), *earlier.fetched]
            return _parse(question, replace(dialogue, results=results), earlier.fetched)
        if any(term.values or term.period for term in earlier.draft.kept):
            break
    return parsed


def messages_since_last_result(dialogue: Dialogue) -> list[str]:
    """Returns the start of each of the user's last messages for which no tool was called."""
    newest = max((result.seq for result in dialogue.results), default=0)
    asked = [turn.text[:_LONGEST_TURN] for turn in dialogue.turns if turn.role == "user" and turn.seq > newest]
    return asked[-_MOST_MESSAGES_REREAD:]


def _parse(question: str, dialogue: Dialogue, current: tuple[DialogueResult, ...]) -> ParsedQuestion:
    index = index_results(current, dialogue)
    return ParsedQuestion(question, dialogue, current, index, recent_tools(dialogue, index))
