"""What the words around a term say about it: which argument it is for, or that it is negated."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from policies.reuse.follow_ups.conditions import Slot
from policies.reuse.follow_ups.lexicon import is_unspaced
from policies.reuse.follow_ups.terms import Term

_REACH = 3
_T = TypeVar("_T")


def cue_before(term: Term, terms: Sequence[Term], cue: str) -> Term | None:
    """The cue, if no more than plain words and verbs of wanting stand between it and the term."""
    for other in reversed(terms[max(0, term.index - _REACH - 1) : term.index]):
        if other.clause != term.clause:
            break
        if cue in other.cues:
            return other
        if not other.cues & {"plain", "seek"}:
            break
    return None


def cue_beside(term: Term, terms: Sequence[Term], cue: str) -> Term | None:
    following = terms[term.index + 1 : term.index + _REACH + 1]
    after = [other for other in following if other.clause == term.clause and not other.is_plain]
    return cue_before(term, terms, cue) or next((other for other in after[:1] if cue in other.cues), None)


def slot_beside(first: Term, terms: Sequence[Term], slots: Iterable[Slot], last: Term | None = None) -> Slot | None:
    """The argument that the words around a value speak of, as "guests" does in "for 3 guests"."""
    near = neighbours(first, terms, last)
    return best(
        {
            slot: sum(
                weight * (2 * says(other, slot.senses, other.start < first.start) + says(other, slot.described))
                for other, weight in near
            )
            for slot in slots
        }
    )


def says(term: Term, senses: frozenset[str], leads: bool = False) -> float:
    bounds = {"#high"} if "below" in term.cues else {"#low"} if "above" in term.cues else set()
    if not senses.isdisjoint((*term.senses, *bounds)):
        return 1 + (term.key in senses) / 2
    return 0.4 if leads and term.entry.leads & senses else 0


def neighbours(first: Term, terms: Sequence[Term], last: Term | None = None) -> list[tuple[Term, float]]:
    """The terms around a value, in its clause and short of the next number, each with a weight for nearness."""
    found = []
    before, after = terms[: first.index][::-1], terms[(last or first).index + 1 :]
    for side, weight in (before, 0.8), (after, 1.0):
        for distance, other in enumerate(side[:_REACH]):
            if other.clause != first.clause or other.number is not None or other.period or "joins" in other.cues:
                break
            if not other.is_plain or distance == 0:
                found.append((other, weight / (1 + distance)))
    return found


def counts_nothing(number: Term, terms: Sequence[Term]) -> bool:
    """The number in "three bullets" is about the wording, and "the cheap one" counts nothing."""
    after = [term for term in terms[number.index + 1 :][:2] if term.clause == number.clause]
    if number.number == 1 and not number.written.isdecimal() and (not after or after[0].cues & {"plain", "instead"}):
        return not is_unspaced(number.written)
    return any("format" in term.cues for term in after[:1])


def only(items: Iterable[_T]) -> _T | None:
    found = list(items)
    return found[0] if len(found) == 1 else None


def best(scores: dict[_T, float]) -> _T | None:
    top = max(scores.values(), default=0)
    return only(item for item, score in scores.items() if score == top > 0)
