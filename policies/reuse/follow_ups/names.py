"""Guesses which words are a new value for an argument that takes any text. The doubt model then weighs each guess."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from policies.reuse.follow_ups.conditions import Slot
from policies.reuse.follow_ups.lexicon import has_cue, is_unspaced
from policies.reuse.follow_ups.surroundings import only, slot_beside
from policies.reuse.follow_ups.terms import Term

_MOST_NAMES = 6
_PLACES = {"#city", "#location", "#origin", "#destination", "#country", "#market"}
_NO_SUBJECT = {"format", "sort", "act", "compare", "rank", "quantity", "meaning", "explain", "pointer", "more"}


def guess_names(
    free: Sequence[Term], terms: Sequence[Term], slots: Sequence[Slot]
) -> Iterator[tuple[Sequence[Term], Slot, str]]:
    """Each run of words, with its argument and its value."""
    if not slots:
        return
    subject = _subject(free, terms, slots)
    for run in [subject] if subject else islice(_runs(free, _is_unknown), _MOST_NAMES):
        is_abbreviation = run[0].written.isupper() and len(run) == 1
        fitting = [slot for slot in slots if not slot.sample or is_unspaced(slot.sample) == is_unspaced(run[0].key)]
        if is_abbreviation:  # which the tool may not know, unless it was given one before
            fitting = [slot for slot in fitting if str(slot.sample).isupper()]
        if not all(term.held_in for term in run) and (slot := _slot_for(run, terms, fitting)):
            yield run, slot, _in_style(run, terms, slot)


def _slot_for(run: Sequence[Term], terms: Sequence[Term], slots: Sequence[Slot]) -> Slot | None:
    first, places = run[0], list(filter(_takes_places, slots))
    joiners = set(re.findall("[-_./]", first.written))
    if shaped := only(slot for slot in slots if joiners.intersection(slot.sample or "")):
        return shaped
    is_place, unspaced = any("place" in term.cues for term in run), is_unspaced(first.key)
    alone = _stands_alone(run, terms)
    slot = slot_beside(first, terms, slots, run[-1]) or only(places if is_place else ())
    if not (is_place or first.capital or unspaced or alone):
        return slot if slot not in places and slot in _named_next_to(run, terms, slots) else None
    if slot or (unspaced and not is_place and not alone):
        return slot
    alike = places if is_place else [slot for slot in slots if not (first.capital and str(slot.sample).islower())]
    in_force = [slot for slot in alike if slot.current is not None]
    same_ending = (slot for slot in in_force if unspaced and str(slot.current)[-1:] == run[-1].written[-1])
    return only(in_force) or only(same_ending) or only(s for s in in_force if s not in places and not first.capital)


def _subject(free: Sequence[Term], terms: Sequence[Term], slots: Sequence[Slot]) -> Sequence[Term] | None:
    """In "what about office chairs?" the name is made of everyday words, since nothing else is said."""
    if all(map(_takes_places, slots)) or any(term.cues & _NO_SUBJECT or term.checks for term in terms):
        return None
    named = {sense for slot in slots for sense in slot.senses}
    run = only(_runs(free, lambda term: _is_content(term) and not _names_the_call(term, named)))
    if not run or any(term.capital for term in run) or not _stands_alone(run, terms):
        return None
    return run if any(_is_unknown(term) or term.entry.names for term in run) else None


def _names_the_call(term: Term, arguments: set[str]) -> bool:
    return bool(term.topic_of and not term.held_in) or not arguments.isdisjoint((term.key, *term.entry.names))


def _runs(free: Sequence[Term], belongs: Callable[[Term], bool]) -> Iterator[list[Term]]:
    runs: list[list[Term]] = []
    for term in free:
        last = runs[-1][-1] if runs else None
        follows = last and last.index + 1 == term.index and last.clause == term.clause and last.capital == term.capital
        if follows and (belongs(term) or _is_character(term)):
            runs[-1].append(term)
        elif belongs(term):
            runs.append([*(other for other in free if other.end == term.start and _is_character(other)), term])
    for run in runs:
        is_name = any("place" in term.cues or not (term.cues or term.period or term.topic_of) for term in run)
        if is_name and 1 < run[-1].end - run[0].start <= (8 if is_unspaced(run[0].key) else 40):
            yield run


def _is_content(term: Term) -> bool:
    return not (term.cues - {"measure"} or term.fields or term.period or term.number is not None)


def _is_unknown(term: Term) -> bool:
    is_known = term.cues or term.entry.names or term.entry.asks or term.topic_of
    return (_is_content(term) and not is_known) or "place" in term.cues or term.capital


def _is_character(term: Term) -> bool:
    """One Chinese character that is a word only by itself. Beside unknown ones it is rather part of a name."""
    return len(term.key) == 1 and is_unspaced(term.key) and bool(term.entry.asks) and not (term.cues or term.fields)


def _takes_places(slot: Slot) -> bool:
    return bool(slot.senses & _PLACES) or has_cue(slot.sample or "", "place")


def _stands_alone(run: Sequence[Term], terms: Sequence[Term]) -> bool:
    """As in "what about fresno?"."""
    rest = [term for term in terms if term not in run]
    if not all(term.cues or term.period or term.values or term.topic_of or term.fields for term in rest):
        return False
    before = [term for term in rest if term.clause == run[0].clause and term.start < run[0].start]
    if not before or is_unspaced(before[-1].key):
        return True
    return bool(before[-1].cues & {"instead", "seek", "joins"} or before[-1].entry.leads)


def _named_next_to(run: Sequence[Term], terms: Sequence[Term], slots: Sequence[Slot]) -> list[Slot]:
    touching = [term for term in terms[max(0, run[0].index - 1) : run[-1].index + 2] if term.clause == run[0].clause]
    return [slot for slot in slots if any(slot.senses & {term.key, *term.entry.names} for term in touching)]


def _in_style(run: Sequence[Term], terms: Sequence[Term], slot: Slot) -> str:
    """The name as the argument's earlier value was written: with its capitals, or with its ending."""
    text = (run[0].written + "".join(term.gap + term.written for term in run[1:])).removesuffix("'s")
    sample = slot.sample or ""
    suffix = next((term.written for term in terms if term.start == run[-1].end and sample.endswith(term.written)), "")
    if sample.islower():
        return text.lower()
    if sample.isupper() and sample.isascii():
        return text.upper()
    return (text.title() if text.islower() and sample.istitle() else text) + suffix
