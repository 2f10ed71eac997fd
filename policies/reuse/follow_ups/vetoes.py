"""Reasons not to reuse, whatever the classifier says. Each is true when it forbids reuse."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from policies.reuse.follow_ups.focus import asked_since_last_result
from policies.reuse.follow_ups.lexicon import has_cue
from policies.reuse.follow_ups.models import Kind
from policies.reuse.follow_ups.sketch import Sketch
from policies.reuse.follow_ups.terms import Term


def changes_a_condition(sketch: Sketch) -> bool:
    """A request like "Japan, in a table" needs Japan's figures first."""
    return bool(sketch.tagged("new", "refused"))


def names_a_value(sketch: Sketch) -> bool:
    """A rewording or a thank-you has no use for a value that is not in force."""
    return bool(sketch.tagged("checked", "fetched", "guess"))


def names_what_was_not_fetched(sketch: Sketch) -> bool:
    """A period, an id or a place that no call and no result has, even if the tool has no argument for it."""
    outside = [term for term in sketch.tagged("period", "name", "guess") if not (term.held_in or term.topic_of)]
    computes = sketch.cues & {"math", "compare", "above", "below", "format"}
    ids = [term for term in sketch.tagged("number") if term.written.isdecimal() and len(term.written) > 2]
    has_unknown_id = not computes and any(not (term.held_in or term.topic_of) for term in ids)
    return has_unknown_id or any(term.period or term.is_code or "place" in term.cues for term in outside)


def accepts_an_offer(sketch: Sketch) -> bool:
    """A reply like "yes, and what is the address?" sets off whatever the assistant offered."""
    says_yes = "yes" in sketch.cues and not sketch.just_fetched
    return says_yes or bool(sketch.cues & {"yes", "ok"} and sketch.assistant_offers)


def completes_a_request(sketch: Sketch) -> bool:
    """The user asked for or agreed to an action that no tool has carried out, so this may be the go-ahead."""
    return any(has_cue(question, "act", "yes") for question in asked_since_last_result(sketch.dialogue))


def may_answer_the_assistant(sketch: Sketch) -> bool:
    """After an offer or a question, even "thanks" may be a yes."""
    only_agrees = sketch.cues & {"yes", "ok"} and "social" not in sketch.cues
    return sketch.assistant_asks or bool(only_agrees and not sketch.just_fetched)


def asks_for_nothing_held(sketch: Sketch) -> bool:
    """An answer needs a field, a row or a comparison to come from."""
    picks_a_row = sketch.has_rows and sketch.cues & {"more", "rank", "compare", "sort"}
    compares = _has_comparable_results(sketch) and sketch.cues & {"compare", "rank"}
    return not (sketch.tagged("field", "checked", "held", "quoted", "fetched") or picks_a_row or compares)


def asks_for_a_missing_field(sketch: Sketch) -> bool:
    """A deadline that no result has cannot be reused, whatever the assistant said."""
    return any(not term.cues and term.entry.names for term in sketch.tagged("lack", "guess"))


def asks_for_more_than_a_field(sketch: Sketch) -> bool:
    """A field may be named in order to change it ("add two seats") or to ask what it means."""
    return any(term.cues & {"act", "by", "meaning"} for term in sketch.tagged("cue") if not term.held_in)


def narrows_a_field(sketch: Sketch) -> bool:
    """A result with `price` does not hold the "weekend price"."""
    terms = [term for term in sketch.terms if "possessive" not in term.cues]
    return any(
        "elsewhen" in first.cues or (second.entry.names and _qualifies(first, sketch))
        for first, second in pairwise(terms)
        if sketch.tags[second] == "field" and first.clause == second.clause
    )


def joins_two_fields(sketch: Sketch) -> bool:
    """A result with `parking` and `price` does not hold the "parking price"."""
    return any(
        first.entry.names and first.clause == second.clause and set(first.fields).isdisjoint(second.fields)
        for first, second in pairwise(sketch.terms)
        if sketch.tags[first] == sketch.tags[second] == "field" and not first.topic_of and not second.cues
    )


def asks_of_an_older_result(sketch: Sketch) -> bool:
    """A flight's price does not answer "how much is it?" about the hotel that came after."""
    older = [term for term in sketch.tagged("field") if not any(holding.current for holding, _ in term.fields)]
    named = any(
        (about := (*term.held_in, *term.topic_of)) and not any(holding.current for holding in about)
        for term in sketch.terms
    )
    has_own_fields = any(holding.current and len(holding.fields) > 2 for holding in sketch.holdings)
    return bool(older) and has_own_fields and not named and not sketch.fetched


def needs_more_rows(sketch: Sketch) -> bool:
    """A single row cannot answer "any others?", "sort them" or "who has the highest score?"."""
    if not sketch.current or sketch.has_rows:
        return False
    if "more" in sketch.cues:
        return True
    has_fields = any(holding.current and len(holding.fields) > 1 for holding in sketch.holdings)
    ranks_a_field = bool(sketch.tagged("field")) and any("rank" in term.cues for term in sketch.tagged("cue"))
    return (ranks_a_field or ("sort" in sketch.cues and not has_fields)) and not _has_comparable_results(sketch)


def _qualifies(term: Term, sketch: Sketch) -> bool:
    """An unknown word, a period, or a numbered thing such as "三線"."""
    if "measure" in term.cues and sketch.tags[term] == "cue":
        return (sketch.terms[term.index - 1].number or 0) > 1
    return sketch.tags[term] in ("word", "name", "period")


def _has_comparable_results(sketch: Sketch) -> bool:
    """Two calls whose arguments cannot be read, such as SQL, need not be about the same thing at all."""
    return any(
        tool.earlier and (tool.periods or any(slot.kind != "opaque" for slot in tool.slots))
        for tool in sketch.conditions[:1]
    )


VETOES: Mapping[Kind, Sequence[Callable[[Sketch], bool]]] = {
    "presentation": (changes_a_condition, names_a_value, names_what_was_not_fetched, accepts_an_offer, needs_more_rows),
    "answered": (
        changes_a_condition,
        names_what_was_not_fetched,
        accepts_an_offer,
        completes_a_request,
        asks_for_nothing_held,
        asks_for_a_missing_field,
        asks_for_more_than_a_field,
        narrows_a_field,
        joins_two_fields,
        asks_of_an_older_result,
        needs_more_rows,
    ),
    "small_talk": (changes_a_condition, names_a_value, may_answer_the_assistant, completes_a_request),
}


def veto(kind: Kind, sketch: Sketch) -> str | None:
    """The name of the first veto against reuse for this kind of follow-up."""
    return next((check.__name__ for check in VETOES[kind] if check(sketch)), None)
