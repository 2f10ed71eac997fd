"""What the two linear models see of a sketch. Run `python -m training.train` after any change here."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise

from policies.reuse.follow_ups.lexicon import has_cue, is_unspaced, senses_of
from policies.reuse.follow_ups.sketch import UNEXPLAINED, Sketch
from policies.reuse.follow_ups.terms import Term
from policies.text.language import fold

# A word with one of these tags says nothing beyond its tag that would hold for another tool.
_MASKED = frozenset(
    {"new", "checked", "fetched", "guess", "refused", "same", "held", "period", "number", "filler", "name"}
)
_CUES_IN_DOUBT = frozenset(
    {
        "act",
        "explain",
        "meaning",
        "except",
        "elsewhen",
        "below",
        "above",
        "common",
        "drop",
        "rank",
        "measure",
        "that",
        "math",
        "quantity",
    }
)


def question_features(sketch: Sketch) -> set[str]:
    """Runs of characters, of words and of word classes, pairs of classes, and what the assistant is waiting for."""
    words = _runs_joined([_word(term, sketch) for term in sketch.terms], sketch)
    classes = _runs_joined([_class(term, sketch) for term in sketch.terms], sketch)
    present = {f"<{tag}>" for tag in sketch.tags.values()} | {f"[{cue}]" for cue in sketch.cues}
    present = (present - {"<cue>", "<plain>", "[plain]"}) | set(_traits(sketch))
    return {
        "bias",
        *words,
        *_character_runs(fold(sketch.question)),
        *(" ".join(pair) for sequence in (words, classes) for pair in pairwise(sequence)),
        *(" ".join(run) for run in zip(classes, classes[1:], classes[2:], strict=False)),
        *present,
        *(f"{one}&{other}" for one, other in combinations(sorted(present), 2)),
        *(f"{state}&{word}" for state in _waiting(sketch) for word in classes[:3]),
        f"length={min(len(sketch.terms) // 3, 6)}",
    }


def term_features(sketch: Sketch, for_call: bool) -> dict[Term, set[str]]:
    """For each word that might be a condition, or name something that was not fetched: the word and its surroundings.

    `for_call` tells whether the drafted call is in question, or the reuse of what was fetched.
    """
    classes = ["^", "^", *(_class(term, sketch) for term in sketch.terms), "$", "$"]
    mood = [f"[{cue}]" for cue in ("format", "social", "more", "compare", "rank", "instead") if cue in sketch.cues]
    found = {}
    for n, term in enumerate(sketch.terms):
        if not _is_in_doubt(term, sketch, for_call):
            continue
        far_before, before, own, after, far_after = classes[n : n + 5]
        if own == "<guess>":  # a name of several words stands as one
            after, far_after = [symbol for symbol in classes[n + 3 :] if symbol != own][:2]
        before = "," if n and sketch.terms[n - 1].clause != term.clause else before
        after = "," if after != "$" and sketch.terms[n + 1].clause != term.clause else after
        clause = {classes[m + 2] for m, other in enumerate(sketch.terms) if other.clause == term.clause and m != n}
        own += "zh" if is_unspaced(term.key) else ""
        features = {
            own,
            f"{own}={_word(term, sketch)}",
            f"{before} {own}",
            f"{own} {after}",
            f"{before} {own} {after}",
            f"{far_before} {before} {own}",
            f"{own} {after} {far_after}",
            *(f"{own}&{cue}" for cue in mood),
            *(f"{own}|{other}" for other in clause),
            *(f"{own}+{trait}" for trait in _term_traits(term, sketch)),
        }
        found[term] = {"bias", *features, *(("call:" if for_call else "reuse:") + feature for feature in features)}
    return found


def _character_runs(text: str) -> Iterator[str]:
    """They carry what is learnt over to typos, slang and words that no list has."""
    spaced = f" {' '.join(text.split())} "
    for start, char in enumerate(spaced):
        for length in (4,) if char.isascii() else (1, 2):
            if (run := spaced[start : start + length]).isprintable():
                yield f"'{run}'"


def _is_in_doubt(term: Term, sketch: Sketch, for_call: bool) -> bool:
    match sketch.tags[term]:
        case "cue":
            return bool(term.cues & _CUES_IN_DOUBT) or (for_call and "no" in term.cues)
        case "guess":
            return any(change.terms[0] is term for change in sketch.draft.changes)
        case "field" | "held":
            return for_call
        case tag:
            return tag in UNEXPLAINED or tag in ("topic", "quoted")


def _word(term: Term, sketch: Sketch) -> str:
    tag = sketch.tags[term]
    return f"<{tag}>" if tag in _MASKED else f"<field>{term.key}" if tag == "field" else term.key


def _class(term: Term, sketch: Sketch) -> str:
    tag = sketch.tags[term]
    return term.key if tag == "plain" else f"[{min(term.cues)}]" if tag == "cue" else f"<{tag}>"


def _runs_joined(symbols: Sequence[str], sketch: Sketch) -> list[str]:
    """With marks where clauses begin and end, and a name of several words as one symbol."""
    marked = ["^"]
    for n, (symbol, term) in enumerate(zip(symbols, sketch.terms, strict=True)):
        marked += [",", symbol] if n and sketch.terms[n - 1].clause != term.clause else [symbol]
    return [symbol for symbol, _ in groupby((*marked, "$"))]


def _traits(sketch: Sketch) -> Iterator[str]:
    yield from _waiting(sketch)
    if "?" in sketch.question or "？" in sketch.question:
        yield "question_mark"
    if any(term.checks for term in sketch.tagged("checked", "field")):
        yield "checks_field"
    if sketch.has_rows:
        yield "rows"
    yield f"unknown={min(len(sketch.tagged(*UNEXPLAINED)), 3)}"
    yield "asks" if any(term.asks for term in sketch.terms) else "tells"
    yield from _field_traits(sketch)


def _field_traits(sketch: Sketch) -> Iterator[str]:
    """How well the words fit the fields: by name or by implication, a whole name or a part, one field or several."""
    terms = sketch.tagged("field")
    said = {sense for term in sketch.terms for sense in term.senses}
    for term in terms:
        is_named = any(not field.senses.isdisjoint((term.key, *term.entry.names)) for _, field in term.fields)
        yield "field_named" if is_named else "field_implied"
        is_whole = any(senses_of(field.name.rpartition("_")[2]) & said for _, field in term.fields)
        yield "field_head" if is_whole else "field_modifier"
    for one, other in pairwise(terms):
        is_list = any("joins" in term.cues for term in sketch.terms[one.index : other.index])
        is_apart = is_list or one.clause != other.clause
        yield (
            "fields_listed"
            if is_apart
            else "fields_differ"
            if set(one.fields).isdisjoint(other.fields)
            else "fields_agree"
        )


def _waiting(sketch: Sketch) -> list[str]:
    return ["offering"] if sketch.assistant_offers else ["asking"] if sketch.assistant_asks else []


def _term_traits(term: Term, sketch: Sketch) -> Iterator[str]:
    yield "checks" if term.checks else "asks" if term.asks else "tells"
    if sketch.draft.changes:
        is_beside = any(change.terms[0].clause == term.clause for change in sketch.draft.changes)
        yield "beside_change" if is_beside else "apart_from_change"
    if term.capital or "place" in term.cues:
        yield "proper"
    if (change := sketch.draft.change_of(term)) and change.helpers:
        yield "argument_named"
    yield from _call_traits(term, sketch)
    if term.held_in:
        yield "held"
    if term.topic_of:
        yield "topic"
    if term.entry.names:
        yield "names"
    if len(term.key) == 1 and any(term.key in h.values.folded or term.key in h.asked.folded for h in sketch.holdings):
        yield "character_held"


def _call_traits(term: Term, sketch: Sketch) -> Iterator[str]:
    """What the word has to do with the arguments, and for a guess, how much it resembles the value in force."""
    draft = sketch.draft
    slots = [slot for tool in sketch.conditions if tool.call == draft.previous for slot in tool.slots]
    changed = {name for change in draft.changes for name in change.arguments}
    for slot in slots:
        if slot.name in changed:
            yield f"with_{slot.kind}"
        if not term.senses.isdisjoint(slot.senses):
            yield "names_changed" if slot.name in changed else "names_unset" if slot.current is None else "names_kept"
    if change := draft.change_of(term):
        yield f"text_arguments={min(sum(slot.kind == 'text' for slot in slots), 3)}"
        yield f"other_unknowns={min(sum(other not in change.terms for other in sketch.tagged(*UNEXPLAINED)), 2)}"
        yield f"known_words={any(other.entry.names for other in change.terms)}"
        for slot in slots:
            if slot.name in change.arguments:
                old, new = str(slot.current), str(change.arguments[slot.name])
                yield "was_unset" if slot.current is None else f"length_gap={min(abs(len(old) - len(new)), 3)}"
                yield f"same_end={old[-1:] == new[-1:]}"
                yield f"places={has_cue(old, 'place')},{'place' in term.cues}"
