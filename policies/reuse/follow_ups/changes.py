"""Finds the values that a question gives to one tool's slots. Each finder handles one type of slot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

from policies.exact_json import Json, JsonObject, Number
from policies.reuse.follow_ups.lexicon import cues_in, is_unspaced, senses_of
from policies.reuse.follow_ups.slots import ArgumentSlot, ToolSlots
from policies.reuse.follow_ups.terms import QuestionTerm, code_shape
from policies.text.language import fold

Terms: TypeAlias = Sequence[QuestionTerm]
_T = TypeVar("_T")

_REACH = 3
"""How many terms away a word can still say something about a value."""
_LEAD_WEIGHT = 0.4
"""What "from" says of a slot, beside 1 for a synonym of its name. Chosen on the corpus."""
_PLACES = {"#city", "#location", "#origin", "#destination", "#country", "#market"}


@dataclass(frozen=True)
class ArgumentChange:
    terms: Terms
    """The words that give the value."""
    arguments: JsonObject
    """None removes an argument. Empty where the words are surely a condition, but one that cannot be written."""
    labels: Terms = ()
    """The words that say which argument is meant, as "guests" does in "3 guests"."""
    guessed: bool = False
    """Whether nothing but its place in the sentence makes this a value."""


def find_changes(terms: Terms, tool: ToolSlots) -> list[ArgumentChange]:
    """Runs the finders from the surest to the least sure. Each gets the terms that those before it left free."""
    found: list[ArgumentChange] = []
    used: set[QuestionTerm] = set()
    for finder in _known_values, _periods, _clock_times, _codes, _numbers, _flags, _names, _removals:
        for change in finder([term for term in terms if term not in used], terms, tool):
            if used.isdisjoint(change.terms):
                found.append(change)
                used.update(change.terms, change.labels if change.terms[0].number is not None else ())
    return found


def cue_before(term: QuestionTerm, terms: Terms, *cues: str) -> QuestionTerm | None:
    """Returns the cue before a term, if only plain words and verbs of wanting stand between them."""
    before = [other for other in terms[max(0, term.index - _REACH - 1) : term.index] if other.clause == term.clause]
    nearest = next((t for t in reversed(before) if t.cues.intersection(cues) or not t.cues & {"plain", "seek"}), None)
    return nearest if nearest and nearest.cues.intersection(cues) else None


def cue_beside(term: QuestionTerm, terms: Terms, *cues: str) -> QuestionTerm | None:
    after = [t for t in terms[term.index + 1 :][:_REACH] if t.clause == term.clause and "plain" not in t.cues]
    return cue_before(term, terms, *cues) or next((other for other in after[:1] if other.cues.intersection(cues)), None)


def counts_nothing(number: QuestionTerm, terms: Terms) -> bool:
    """Returns whether a number is no condition, as in "three bullets" and "the cheap one"."""
    after = [term.cues for term in terms[number.index + 1 :][:1] if term.clause == number.clause]
    if number.key == "one" and (not after or after[0] & {"plain", "instead"}):
        return True
    return any("format" in cues for cues in after)


def _known_values(free: Terms, terms: Terms, tool: ToolSlots) -> Iterator[ArgumentChange]:
    for term in free:
        if slots := [slot for slot in term.values if slot in tool.slots]:
            in_force = [slot for slot in slots if slot.current == slot.write(term.values[slot])]
            slot = _only(slots) or _slot_named([term], terms, slots) or _only(in_force)
            yield _set(slot, term.values[slot], [term], terms) if slot else ArgumentChange([term], {})


def _periods(free: Terms, terms: Terms, tool: ToolSlots) -> Iterator[ArgumentChange]:
    for term in free:
        if term.period and tool.periods and not (term.fields and term.checks):  # as in "does it arrive the next day?"
            near, slots = _neighbours([term], terms), {slot: senses_of(" ".join(slot.names)) for slot in tool.periods}
            named = _best({slot: sum(w * _fit(t, senses) for t, w in near) for slot, senses in slots.items()})
            slot = named or tool.periods[0]
            labels = [other for other, _ in near if other.senses & slots[slot]]
            names_one_end = any(label.senses & {"#start", "#end"} or "elsewhen" in label.cues for label in labels)
            written = None if names_one_end and len(slot.names) > 1 else slot.write(term.period)
            yield ArgumentChange([term], written or {}, labels)


def _clock_times(free: Terms, terms: Terms, tool: ToolSlots) -> Iterator[ArgumentChange]:
    slots = [slot for slot in tool.slots if slot.type == "time"]
    for term in free:
        if term.clock and (slot := _only(slots) or _slot_named([term], terms, slots)):
            yield _set(slot, term.clock + slot.sample[len(term.clock) :], [term], terms)


def _codes(free: Terms, terms: Terms, tool: ToolSlots) -> Iterator[ArgumentChange]:
    for term in free:
        if term.is_code or term.written.isdecimal():
            fitting = [slot for slot in tool.slots if slot.type == "code" and _looks_like(term, str(slot.sample))]
            alike = [slot for slot in fitting if fold(term.written[0]) == fold(str(slot.sample)[0])]
            if slot := _only(fitting) or _slot_named([term], terms, fitting) or _only(alike):
                code = fold(term.written)
                yield _set(slot, code.upper() if str(slot.sample).isupper() else code, [term], terms)


def _numbers(free: Terms, terms: Terms, tool: ToolSlots) -> Iterator[ArgumentChange]:
    """Gives a number to the slot that the words around it name, or else to the one whose value has as many digits."""
    slots = [slot for slot in tool.slots if slot.type == "number"]
    in_force = [slot for slot in slots if slot.current is not None]
    for term in free:
        if term.number is None or counts_nothing(term, terms):
            continue
        in_digits = term.written.isdecimal()
        alike = [slot for slot in in_force if in_digits and 2 < len(term.written) == len(str(slot.current))]
        if slot := _slot_named([term], terms, slots) or _slot_named([term], terms, in_force) or _only(alike):
            text = fold(term.written) if in_digits else format(term.number.normalize(), "f")
            value = text if isinstance(slot.sample, str) else Number(text) if "." in text else int(text)
            is_allowed = not slot.choices or value in slot.choices
            change = _set(slot, value, [term], terms) if is_allowed else ArgumentChange([term], {})
            yield replace(change, guessed=term.key == "一")  # which is also an article, and part of "同一班"


def _flags(free: Terms, terms: Terms, tool: ToolSlots) -> Iterator[ArgumentChange]:
    slots = {slot: slot.senses - senses_of(tool.call.tool) for slot in tool.slots if slot.type == "flag"}
    for term in free:
        # "Cost" or "where" asks for many things, and so sets none of them.
        own = {term.key, *term.entry.names, *(term.entry.asks if len(term.entry.asks) == 1 else ())}
        slot = _only(slot for slot, senses in slots.items() if own & senses)
        if slot and not term.cues - {"common"} and not _lifting_cue(term, terms):
            negation = cue_before(term, terms, "no")
            value = _in_case_of(slot, str(not negation)) if isinstance(slot.sample, str) else not negation
            yield ArgumentChange([term], {slot.name: slot.write(value)}, [negation] if negation else ())


def _names(free: Terms, terms: Terms, tool: ToolSlots) -> Iterator[ArgumentChange]:
    """Guesses that a run of unknown words is the value of a slot that takes any text."""
    slots = [slot for slot in tool.slots if slot.type == "text"]
    for run in _unknown_runs(free) if slots else ():
        fitting = [slot for slot in slots if not slot.sample or is_unspaced(slot.sample) == is_unspaced(run[0].key)]
        is_abbreviation = len(run) == 1 and run[0].written.isupper()  # which the tool may not know
        if not is_abbreviation and not all(t.in_values for t in run) and (slot := _slot_for_name(run, terms, fitting)):
            name = ("" if is_unspaced(run[0].key) else " ").join(term.written for term in run).removesuffix("'s")
            region = [t for t in free if t.start == run[-1].end + 2 and t.capital]  # as in "Fresno, CA"
            yield replace(_set(slot, _in_case_of(slot, name), run, terms), terms=[*run, *region], guessed=True)


def _removals(free: Terms, terms: Terms, tool: ToolSlots) -> Iterator[ArgumentChange]:
    """Finds a condition that is lifted by its name: "all markets", "drop the price limit"."""
    slots = {slot: slot.senses - senses_of(tool.call.tool) for slot in tool.slots if slot.current is not None}
    for term in free:
        slot = _only(slot for slot, senses in slots.items() if term.senses & senses)
        if slot and (cue := _lifting_cue(term, terms)):
            yield ArgumentChange([term], {} if slot.required else {slot.name: None}, [cue])


def _set(slot: ArgumentSlot, value: Json, run: Terms, terms: Terms) -> ArgumentChange:
    labels = [other for other, _ in _neighbours(run, terms) if other.senses & (slot.senses | slot.described)]
    return ArgumentChange(run, {slot.name: slot.write(value)}, labels)


def _in_case_of(slot: ArgumentSlot, text: str) -> str:
    sample = slot.sample or ""
    if sample.islower() or sample.isupper():
        return text.lower() if sample.islower() else text.upper()
    return text.title() if text.islower() and sample.istitle() else text


def _looks_like(term: QuestionTerm, sample: str) -> bool:
    code = fold(term.written)
    is_other_field = term.in_values and code[0] != sample[0].lower()
    return code_shape(code) == code_shape(sample) and abs(len(code) - len(sample)) <= 2 and not is_other_field


def _lifting_cue(term: QuestionTerm, terms: Terms) -> QuestionTerm | None:
    return cue_beside(term, terms, "drop") or cue_before(term, terms, "any")


def _unknown_runs(free: Terms) -> Iterator[Terms]:
    runs: list[list[QuestionTerm]] = []
    for term in free:
        is_known = term.cues - {"measure"} or term.entry.names or term.entry.asks or term.fields or term.in_topic
        if term.capital or "place" in term.cues or not (is_known or term.period or term.number is not None):
            last = runs[-1][-1] if runs else None
            if last and (last.index + 1, last.clause, last.capital) == (term.index, term.clause, term.capital):
                runs[-1].append(term)
            else:
                runs.append([term])
    named = (run for run in runs if any("place" in t.cues or not (t.cues or t.period or t.in_topic) for t in run))
    return (run for run in named if 1 < run[-1].end - run[0].start <= (8 if is_unspaced(run[0].key) else 40))


def _slot_for_name(run: Terms, terms: Terms, slots: Sequence[ArgumentSlot]) -> ArgumentSlot | None:
    is_place = any("place" in term.cues for term in run)
    stands_alone = all(t.cues or t.period or t.values or t.in_topic or t.fields for t in terms if t not in run)
    if not (is_place or run[0].capital or stands_alone):
        return None
    if is_place:
        slots = [slot for slot in slots if slot.senses & _PLACES or "place" in cues_in(slot.sample or "")]
    in_force = [slot for slot in slots if slot.current is not None]
    return _slot_named(run, terms, slots) or _only(slots if is_place else ()) or _only(in_force)


def _slot_named(run: Terms, terms: Terms, slots: Iterable[ArgumentSlot]) -> ArgumentSlot | None:
    """Returns the slot that the words around a value speak of most. Its name counts twice its description."""

    def score(slot: ArgumentSlot, other: QuestionTerm) -> float:
        leads = other.start < run[0].start and other.entry.leads & slot.senses  # "from" leads to an origin
        return 2 * (_fit(other, slot.senses) or _LEAD_WEIGHT * bool(leads)) + _fit(other, slot.described)

    near = _neighbours(run, terms)
    return _best({slot: sum(weight * score(slot, other) for other, weight in near) for slot in slots})


def _fit(term: QuestionTerm, senses: frozenset[str]) -> float:
    """Scores the very word above a synonym. "Under" speaks of an upper bound, and "over" of a lower one."""
    bounds = {"#high"} if "below" in term.cues else {"#low"} if "above" in term.cues else set()
    return 1.5 if term.key in senses and term.senses else 1 if senses & (term.senses | bounds) else 0


def _neighbours(run: Terms, terms: Terms) -> list[tuple[QuestionTerm, float]]:
    """Returns the terms around a value, within its clause and short of the next number, weighted by nearness."""
    found = []
    for side, weight in (terms[: run[0].index][::-1], 0.8), (terms[run[-1].index + 1 :], 1.0):
        for distance, other in enumerate(side[:_REACH]):
            if other.clause != run[0].clause or other.number is not None or other.period or "joins" in other.cues:
                break
            if "plain" not in other.cues or distance == 0:
                found.append((other, weight / (1 + distance)))
    return found


def _only(items: Iterable[_T]) -> _T | None:
    found = list(items)
    return found[0] if len(found) == 1 else None


def _best(scores: dict[_T, float]) -> _T | None:
    top = max(scores.values(), default=0)
    return _only(item for item, score in scores.items() if score == top > 0)
