"""The words of a question that could be a condition, and that the drafted call does not cover."""

from collections.abc import Collection

from policies.reuse.follow_ups.models import Models, any_of
from policies.reuse.follow_ups.sketch import UNEXPLAINED, Sketch
from policies.reuse.follow_ups.terms import Term

MOST_DOUBT = 0.45


def unresolved_words(sketch: Sketch, models: Models) -> tuple[str, ...]:
    """As the user wrote them. Where nothing was mapped, any unexplained word may be the change that was meant."""
    if not sketch.draft.changes:
        return _as_written({*sketch.draft.refused, *sketch.tagged(*UNEXPLAINED)}, sketch)
    return _as_written({*sketch.draft.refused, *_beside_a_change(sketch), *_doubted(sketch, models)}, sketch)


def _beside_a_change(sketch: Sketch) -> list[Term]:
    """A field or a time of day in the clause of a change is one more condition: "Kyoto, with a pool"."""
    clauses = {change.terms[0].clause for change in sketch.draft.changes}
    times = [term for term in sketch.tagged("cue") if "elsewhen" in term.cues]
    return [
        term for term in (*sketch.tagged("lack"), *times) if term.clause in clauses and term not in sketch.draft.kept
    ]


def _doubted(sketch: Sketch, models: Models) -> list[Term]:
    doubts = models.doubt(sketch, for_call=True)
    if any_of(doubts) <= MOST_DOUBT:
        return []
    worst = max(doubts.values())
    return [term for term, doubt in doubts.items() if doubt >= worst / 3]


def _as_written(terms: Collection[Term], sketch: Sketch) -> tuple[str, ...]:
    """Each run of the terms, with the unknown words that touch it."""
    runs: list[list[Term]] = [[]]
    for term in sketch.terms:
        belongs = term in terms or sketch.tags[term] in ("word", "name")
        if not belongs or (runs[-1] and runs[-1][-1].clause != term.clause):
            runs.append([])
        if belongs:
            runs[-1].append(term)
    return tuple(sketch.question[run[0].start : run[-1].end] for run in runs if any(term in terms for term in run))
