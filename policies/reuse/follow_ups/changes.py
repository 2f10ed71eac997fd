"""Finds the changes that a question makes to one tool's conditions. Each finder handles one kind of argument."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from policies.exact_json import Json, JsonObject
from policies.reuse.follow_ups.conditions import Conditions, Slot, shape
from policies.reuse.follow_ups.lexicon import senses_of
from policies.reuse.follow_ups.names import guess_names
from policies.reuse.follow_ups.surroundings import (
    best,
    counts_nothing,
    cue_before,
    cue_beside,
    neighbours,
    only,
    says,
    slot_beside,
)
from policies.reuse.follow_ups.terms import Term
from policies.text.language import fold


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
    """For the argument that the words around it name, or else the one whose value it resembles."""
    slots = [slot for slot in conditions.slots if slot.kind == "number"]
    for term in free if slots else ():
        if term.number is None or counts_nothing(term, terms):
            continue
        in_force = [slot for slot in slots if slot.current is not None]
        digits = len(term.written) if term.written.isdecimal() else 0
        alike = [slot for slot in in_force if digits > 2 and len(str(slot.current)) == digits]
        if slot := slot_beside(term, terms, slots) or slot_beside(term, terms, in_force) or only(alike):
            value = (
                fold(term.written)
                if digits and slot.sample and isinstance(slot.sample, str)
                else slot.number(term.number)
            )
            is_allowed = value is not None and (not slot.choices or value in slot.choices)
            yield _set(slot, value, [term], terms) if is_allowed else Change([term], {})
        elif (slot := _lone_number_for(term, terms, in_force)) and (value := slot.number(term.number)) is not None:
            yield replace(_set(slot, value, [term], terms), guessed=True)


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
    for run, slot, value in guess_names(free, terms, [slot for slot in conditions.slots if slot.kind == "text"]):
        change = _set(slot, value, run, terms)
        qualifier = [term for term in free if term.start == run[-1].end + 2 and term.gap == ", " and term.capital]
        yield replace(change, terms=[*run, *qualifier], guessed=True)  # the state after a city: ", CA"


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


def _lone_number_for(term: Term, terms: Sequence[Term], in_force: Sequence[Slot]) -> Slot | None:
    """In "and 26.5?" or "那 49 路呢" nothing but a unit is named, so it replaces the number of about its size."""
    others = [other for other in terms if other.index not in (term.index, term.index + 1)]
    is_article = term.number == 1 and not term.written.isdecimal()
    if is_article or term.held_in or not all(t.cues or t.values or t.period or t.topic_of for t in others):
        return None
    digits = {slot: len(str(slot.current).partition(".")[0]) for slot in in_force}
    return only(in_force) or only(slot for slot in in_force if digits[slot] == len(f"{term.number:.0f}"))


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
