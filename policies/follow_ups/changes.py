"""Finds the changes that a question makes to one tool's conditions. Each finder handles one kind of argument."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from policies.exact_json import Json, JsonObject
from policies.follow_ups.conditions import Conditions, Slot, shape
from policies.follow_ups.lexicon import has_cue, is_unspaced, senses_of
from policies.follow_ups.surroundings import (
    best,
    counts_nothing,
    cue_before,
    cue_beside,
    neighbours,
    only,
    says,
    slot_beside,
)
from policies.follow_ups.terms import Term
from policies.language import fold

_MOST_NAMES = 6
_PLACES = {"#city", "#location", "#origin", "#destination", "#country", "#market"}


@dataclass(frozen=True)
class Change:
    terms: Sequence[Term]
    """The words that give the value."""
    arguments: JsonObject
    """None removes an argument. Empty where the words are surely a condition, but one that cannot be written."""
    helpers: Sequence[Term] = ()
    """The words that said which argument is meant."""
    guessed: bool = False
    """Whether nothing but its place in the sentence makes this a value."""


Finder: TypeAlias = Callable[[Sequence[Term], Sequence[Term], Conditions], Iterator[Change]]
"""Takes the terms that are still free, all terms, and the conditions."""


def known_values(free: Sequence[Term], terms: Sequence[Term], conditions: Conditions) -> Iterator[Change]:
    """Choices, aliases and earlier arguments."""
    for term in free:
        values = {slot: value for slot, value in term.values if slot in conditions.slots}
        if values:
            in_force = [slot for slot, value in values.items() if slot.current == slot.write(value)]
            slot = only(values) or slot_beside(term, terms, values) or only(in_force)
            yield _set(slot, values[slot], [term], terms) if slot else Change([term], {})


def periods(free: Sequence[Term], terms: Sequence[Term], conditions: Conditions) -> Iterator[Change]:
    slots = {slot: senses_of(" ".join(slot.names)) for slot in conditions.periods}
    for term in free:
        if term.period and slots and not (term.fields and term.checks):  # as in "does it arrive the next day?"
            near = neighbours(term, terms)
            scores = {slot: sum(w * says(other, senses) for other, w in near) for slot, senses in slots.items()}
            slot = best(scores) or next((slot for slot in slots if slot.period), conditions.periods[0])
            helpers = [other for other, _ in near if other.senses & slots[slot]]
            yield Change([term], slot.write(term.period) or {}, helpers)


def clock_times(free: Sequence[Term], terms: Sequence[Term], conditions: Conditions) -> Iterator[Change]:
    slots = [slot for slot in conditions.slots if slot.kind == "time"]
    for term in free:
        if term.clock and (slot := only(slots) or slot_beside(term, terms, slots)):
            yield _set(slot, term.clock + slot.sample[len(term.clock) :], [term], terms)


def codes(free: Sequence[Term], terms: Sequence[Term], conditions: Conditions) -> Iterator[Change]:
    """Another id of the same shape, whole or as its last digits."""
    for term in free:
        if term.is_code or term.written.isdecimal():
            fitting = {slot: code for slot in conditions.slots if (code := _as_code(term, slot))}
            alike = [slot for slot, code in fitting.items() if code[0] == str(slot.sample)[0]]
            if slot := only(fitting) or slot_beside(term, terms, fitting) or only(alike):
                yield _set(slot, fitting[slot], [term], terms)


def numbers(free: Sequence[Term], terms: Sequence[Term], conditions: Conditions) -> Iterator[Change]:
    slots = [slot for slot in conditions.slots if slot.kind == "number"]
    for term in free if slots else ():
        if term.number is None or counts_nothing(term, terms):
            continue
        digits = len(term.written) if term.written.isdecimal() else 0
        alike = [slot for slot in slots if digits > 2 and slot.current is not None and len(str(slot.current)) == digits]
        if slot := slot_beside(term, terms, slots) or only(alike):
            value = slot.number(term.number)
            yield Change([term], {}) if value is None else _set(slot, value, [term], terms)


def flags(free: Sequence[Term], terms: Sequence[Term], conditions: Conditions) -> Iterator[Change]:
    slots = [slot for slot in conditions.slots if slot.kind == "flag"]
    for term in free if slots else ():
        # "Cost" or "where" asks for many things, and so sets none of them.
        own = {term.key, *term.entry.names, *(term.entry.asks if len(term.entry.asks) == 1 else ())}
        named = only(slot for slot in slots if own & slot.senses - senses_of(conditions.call.tool))
        if named and not term.cues - {"common"} and not _lifting(term, terms):
            yield _set(named, named.flag(not cue_before(term, terms, "no")), [term], terms)


def names(free: Sequence[Term], terms: Sequence[Term], conditions: Conditions) -> Iterator[Change]:
    """A value that no list has, for an argument that takes any text."""
    slots = [slot for slot in conditions.slots if slot.kind == "text"]
    for run in islice(_names_in(free), _MOST_NAMES) if slots else ():
        unspaced = is_unspaced(run[0].written)
        fitting = [slot for slot in slots if not slot.sample or is_unspaced(slot.sample) == unspaced]
        if all(term.held_in for term in run) or (run[0].written.isupper() and len(run) == 1):
            continue  # the name of a row, or an abbreviation that the tool may not know
        places = [slot for slot in fitting if slot.senses & _PLACES or has_cue(slot.sample or "", "place")]
        is_place = any("place" in term.cues for term in run)
        slot = slot_beside(run[0], terms, fitting, run[-1]) or only(places if is_place else ())
        if not (is_place or run[0].capital or unspaced or _stands_alone(run, terms)):
            slot = slot if slot not in places and slot in _named_next_to(run, terms, fitting) else None
        elif not slot and (not unspaced or is_place or _stands_alone(run, terms)):
            alike = places if is_place else [slot for slot in fitting if unspaced or _same_case(run[0], slot)]
            slot = only(slot for slot in alike if slot.current is not None)
        if slot:
            change = _set(slot, _in_style(run, terms, slot), run, terms)
            yield Change([*run, *_qualifier(run[-1], free)], change.arguments, change.helpers, guessed=True)


def removals(free: Sequence[Term], terms: Sequence[Term], conditions: Conditions) -> Iterator[Change]:
    """A condition that is lifted by its name: "all markets", "drop the price limit"."""
    in_force = [slot for slot in conditions.slots if slot.current is not None]
    for term in free:
        slot = only(slot for slot in in_force if term.senses & slot.senses - senses_of(conditions.call.tool))
        if slot and (cue := _lifting(term, terms)):
            yield Change([term], {} if slot.required else {slot.name: None}, [cue])


FINDERS: Sequence[Finder] = (known_values, periods, clock_times, codes, numbers, flags, names, removals)


def _lifting(term: Term, terms: Sequence[Term]) -> Term | None:
    return cue_beside(term, terms, "drop") or cue_before(term, terms, "any")


def _set(slot: Slot, value: Json, said: Sequence[Term], terms: Sequence[Term]) -> Change:
    helpers = [
        other for other, _ in neighbours(said[0], terms, said[-1]) if other.senses & (slot.senses | slot.described)
    ]
    return Change(said, {slot.name: slot.write(value)}, helpers)


def _as_code(term: Term, slot: Slot) -> str | None:
    if slot.kind != "code":
        return None
    sample, code = str(slot.sample), fold(term.written)
    if shape(code) == shape(sample) and abs(len(code) - len(sample)) <= (2 if len(sample) > 3 else 1):
        is_other_field = term.held_in and code[0] != sample[0].lower()
        return None if is_other_field else code.upper() if sample.isupper() else code
    tail = re.search(r"(?<!\d)\d{3,}$", sample)
    if tail and code.isdecimal() and len(code) == len(tail[0]) and not term.held_in:
        return sample[: tail.start()] + code
    return None


def _names_in(free: Sequence[Term]) -> Iterator[list[Term]]:
    """Runs of words that have capitals or that no list knows."""
    runs: list[list[Term]] = []
    for term in free:
        is_unknown = not (term.cues or term.entry.names or term.entry.asks or term.fields or term.topic_of)
        if (is_unknown and term.number is None and not term.period) or "place" in term.cues or term.capital:
            last = runs[-1][-1] if runs else None
            follows = last and last.index + 1 == term.index and last.clause == term.clause
            if last and follows and last.capital == term.capital:
                runs[-1].append(term)
            else:
                runs.append([term])
    for run in runs:
        is_name = any("place" in term.cues or not (term.cues or term.period or term.topic_of) for term in run)
        if is_name and 1 < run[-1].end - run[0].start <= (8 if is_unspaced(run[0].written) else 40):
            yield run


def _stands_alone(run: Sequence[Term], terms: Sequence[Term]) -> bool:
    """As in "what about fresno?"."""
    rest = [term for term in terms if term not in run]
    is_said = all(term.cues or term.period or term.values or term.topic_of or term.fields for term in rest)
    before = [term for term in rest if term.clause == run[0].clause and term.start < run[0].start]
    return is_said and (not before or "instead" in before[-1].cues or bool(before[-1].entry.leads) or run[0].gap == "")


def _same_case(term: Term, slot: Slot) -> bool:
    return not (term.capital and str(slot.sample).islower())


def _named_next_to(run: Sequence[Term], terms: Sequence[Term], slots: Sequence[Slot]) -> list[Slot]:
    touching = [term for term in terms[max(0, run[0].index - 1) : run[-1].index + 2] if term.clause == run[0].clause]
    return [slot for slot in slots if any(slot.senses & {term.key, *term.entry.names} for term in touching)]


def _in_style(run: Sequence[Term], terms: Sequence[Term], slot: Slot) -> str:
    """The name as the argument's earlier value was written: with its capitals, or with its ending."""
    text = run[0].written + "".join(term.gap + term.written for term in run[1:])
    sample = slot.sample or ""
    suffix = next((term.written for term in terms if term.start == run[-1].end and sample.endswith(term.written)), "")
    if sample.islower():
        return text.lower()
    return (text.title() if text.islower() and sample.istitle() else text) + suffix


def _qualifier(name: Term, free: Sequence[Term]) -> list[Term]:
    """The state or country after a city: ", CA"."""
    return [term for term in free if term.start == name.end + 2 and term.gap == ", " and term.capital]
