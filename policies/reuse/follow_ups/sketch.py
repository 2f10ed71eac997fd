"""A question with its mentions masked: what the models and the vetoes look at."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypeAlias

from policies.reuse.dialogue import Dialogue, Fetched
from policies.reuse.follow_ups.calls import Draft, draft_calls
from policies.reuse.follow_ups.changes import Change
from policies.reuse.follow_ups.conditions import Conditions, conditions_of
from policies.reuse.follow_ups.focus import in_focus
from policies.reuse.follow_ups.holdings import Holding, holdings_of
from policies.reuse.follow_ups.lexicon import pattern, senses_of
from policies.reuse.follow_ups.surroundings import counts_nothing
from policies.reuse.follow_ups.terms import Term, find_terms
from policies.text.language import fold

Tag: TypeAlias = Literal[
    "new",  # changes a condition
    "checked",  # a value for a free argument that is also a field: "is it business class?"
    "fetched",  # changes the conditions to those of an earlier result
    "guess",  # may be a value of an argument that takes any text
    "refused",  # a condition that the tool cannot take
    "same",  # restates or names a condition
    "field",  # a field that a result has
    "held",  # part of a value in a result
    "quoted",  # what the assistant called a figure of a result
    "topic",  # what a result is about
    "lack",  # a field that no result has
    "ask",  # a way to ask for a field that no result has
    "cue",
    "plain",
    "period",
    "number",
    "filler",  # a number that is no condition: "three bullets", "the cheap one"
    "name",
    "word",
]
UNEXPLAINED: tuple[Tag, ...] = ("guess", "lack", "ask", "period", "number", "name", "word")

_LONGEST_TURN_END = 300
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Sketch:
    question: str
    dialogue: Dialogue
    conditions: Sequence[Conditions]
    holdings: Sequence[Holding]
    terms: Sequence[Term]
    draft: Draft
    current: tuple[Fetched, ...]
    """The results that the last answer rests on."""

    @cached_property
    def tags(self) -> dict[Term, Tag]:
        return {term: self._as_condition(term) or self._as_word(term) for term in self.terms}

    @cached_property
    def cues(self) -> set[str]:
        return {cue for term in self.terms if self.tags[term] not in ("new", "same") for cue in term.cues}

    def tagged(self, *tags: Tag) -> list[Term]:
        return [term for term in self.terms if self.tags[term] in tags]

    @cached_property
    def fetched(self) -> tuple[Fetched, ...]:
        """The results of the drafted calls, if the question changes the conditions and all of them were made."""
        return self.draft.results_in(self.dialogue)

    @cached_property
    def has_rows(self) -> bool:
        return any(holding.current and holding.rows > 1 for holding in self.holdings)

    @cached_property
    def last_answer(self) -> str:
        """The end of what the assistant said last, folded."""
        said = next((turn.text for turn in reversed(self.dialogue.turns) if turn.role == "assistant"), "")
        return fold(said[-_LONGEST_TURN_END:])

    @cached_property
    def assistant_asks(self) -> bool:
        return self.assistant_offers or bool(pattern("assistant", "asks").search(self.last_answer))

    @cached_property
    def assistant_offers(self) -> bool:
        """Whether it waits for a go-ahead."""
        return bool(pattern("assistant", "offers").search(self.last_answer))

    @cached_property
    def just_fetched(self) -> bool:
        """Whether a tool was called for the user's previous message."""
        asked = max((turn.seq for turn in self.dialogue.turns if turn.role == "user"), default=0)
        return any(result.seq > asked for result in self.current)

    def with_question(self, question: str) -> "Sketch":
        """Another question at the same point of the dialogue."""
        terms = find_terms(question, self.conditions, self.holdings, self.dialogue.today)
        return replace(self, question=question, terms=terms, draft=draft_calls(terms, self.conditions))

    def _as_condition(self, term: Term) -> Tag | None:
        if term in self.draft.refused:
            return "refused"
        change = self.draft.change_of(term)
        if change is None or self.draft.previous is None:
            return None
        if self.fetched:
            return "fetched"
        if change.guessed:
            return "guess"
        return "checked" if self._only_checks(term, change) else "new"

    def _only_checks(self, term: Term, change: Change) -> bool:
        """Whether the value is asked about the rows at hand, which show it because the call left it open."""
        if term.period or not self.draft.previous or any(other.cues & {"more", "instead"} for other in self.terms):
            return False
        is_flag = not term.values and term.number is None
        fields = [
            f for holding in self.holdings if holding.current and (holding.rows or is_flag) for f in holding.fields
        ]
        left_open = [name[:_LONGEST_NAME] for name in change.arguments if name not in self.draft.previous.arguments]
        is_shown = any(senses_of(name) <= field.senses for name in left_open for field in fields)
        seeks = any("seek" in other.cues for other in self.terms)
        asks_a_field = any(other.fields and other is not term and other not in self.draft.kept for other in self.terms)
        return is_shown and (term.checks or (not seeks and (is_flag or bool(term.held_in and asks_a_field))))

    def _is_counted(self, measure: Term) -> bool:
        """Anywhere but after a number or a word like "哪", the character is part of some other word."""
        before = self.terms[measure.index - 1] if measure.index else None
        return before is not None and (before.number is not None or before.is_plain)

    def _as_word(self, term: Term) -> Tag:
        kept = term in self.draft.kept
        if kept and (term.values or term.period or term.number is not None or term.is_code):
            return "same"
        if term.is_plain:
            return "plain"
        readings: list[tuple[object, Tag]] = [
            (term.fields, "field"),
            (kept and not term.cues, "same"),
            (term.cues - {"place", "measure"}, "cue"),
            ("measure" in term.cues and self._is_counted(term), "cue"),
            (term.period or term.clock, "period"),
            (term.number is not None and counts_nothing(term, self.terms), "filler"),
            (term.number is not None, "number"),
        ]
        return next((tag for applies, tag in readings if applies), None) or self._by_results(term)

    def _by_results(self, term: Term) -> Tag:
        readings: list[tuple[object, Tag]] = [
            (term.held_in and not any(term.key in holding.subject for holding in term.topic_of), "held"),
            (term.quoted_in, "quoted"),
            (term.topic_of, "topic"),
            (term.entry.names, "lack"),
            (term.entry.asks, "ask"),
            (term.capital or term.is_code or "place" in term.cues or term.values, "name"),
        ]
        return next((tag for applies, tag in readings if applies), "word")


def sketch_of(question: str, dialogue: Dialogue) -> Sketch:
    """A context asks several things of one dialogue, which is read only once."""
    if question not in (made := dialogue.sketches):
        made[question] = next(iter(made.values())).with_question(question) if made else _first(question, dialogue)
    sketch: Sketch = made[question]
    return sketch


def _first(question: str, dialogue: Dialogue) -> Sketch:
    dialogue, current = in_focus(dialogue)
    dialogue = replace(dialogue)  # without its sketches, so that none of them leads back to itself
    holdings = holdings_of(dialogue, current)
    conditions = conditions_of(dialogue, holdings)
    terms = find_terms(question, conditions, holdings, dialogue.today)
    return Sketch(question, dialogue, conditions, holdings, terms, draft_calls(terms, conditions), current)
