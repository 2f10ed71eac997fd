"""The features that the linear models weigh. Run `python -m training.train` after any change here."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise

from policies.reuse.follow_ups.lexicon import base_forms, cues_in, is_unspaced
from policies.reuse.follow_ups.parsing import UNEXPLAINED, ParsedQuestion
from policies.reuse.follow_ups.terms import QuestionTerm
from policies.text.language import fold

# A word with one of these tags says nothing beyond its tag that would hold for another tool.
_MASKED = {"new", "checked", "fetched", "guess", "refused", "same", "value", "period", "number", "filler", "name"}


def wording_features(text: str) -> set[str]:
    """Returns features that need no dialogue: words, pairs of words, cue classes and runs of characters."""
    words = ["^", *base_forms(fold(text)), "$"]
    cues = (f"[{cue}]" for cue in cues_in(text))
    return {"bias", *words[1:-1], *map(" ".join, pairwise(words)), *cues, *_character_runs(fold(text))}


def question_features(question: ParsedQuestion) -> set[str]:
    """Returns runs of characters, of masked words and of word classes, and pairs of the classes that are present."""
    words = _with_boundaries([_masked(term, question) for term in question.terms], question)
    classes = _with_boundaries([_word_class(term, question) for term in question.terms], question)
    present = {f"<{tag}>" for tag in question.tags.values()} | {f"[{cue}]" for cue in question.cues}
    present = (present - {"<cue>", "<plain>", "[plain]"}) | set(_traits(question))
    return {
        "bias",
        *words,
        *_character_runs(fold(question.text)),
        *(" ".join(pair) for sequence in (words, classes) for pair in pairwise(sequence)),
        *map(" ".join, zip(classes, classes[1:], classes[2:], strict=False)),
        *present,
        *map("&".join, combinations(sorted(present), 2)),
        *(f"{question.assistant_awaits}&{word}" for word in classes[:3] if question.assistant_awaits),
        f"length={min(len(question.terms) // 3, 6)}",
    }


def term_features(question: ParsedQuestion, for_call: bool) -> dict[QuestionTerm, set[str]]:
    """Returns the surroundings of each term that the drafted call, or else the results, might not cover."""
    classes = ["^", "^", *(_word_class(term, question) for term in question.terms), "$", "$"]
    mood = question.cues & {"format", "social", "more", "compare", "rank", "instead"}
    found = {}
    for n, (term, tag) in enumerate(question.tags.items()):
        if tag not in (*UNEXPLAINED, "topic", "cue", *(("field", "value", "same") if for_call else ())):
            continue
        far_before, before, own, after, far_after = classes[n : n + 5]
        clause = {
            classes[other.index + 2] for other in question.terms if other.clause == term.clause and other is not term
        }
        before = "," if n and question.terms[n - 1].clause != term.clause else before
        after = "," if after != "$" and question.terms[n + 1].clause != term.clause else after
        own += "zh" if is_unspaced(term.key) else ""
        features = {
            *(own, f"{before} {own}", f"{own} {after}", f"{before} {own} {after}"),
            *(f"{far_before} {before} {own}", f"{own} {after} {far_after}", f"{own}={_masked(term, question)}"),
            *(f"{own}|{other}" for other in clause),
            *(f"{own}+{trait}" for trait in (*mood, *_term_traits(term, question))),
        }
        found[term] = {"bias", *features, *(("call:" if for_call else "reuse:") + feature for feature in features)}
    return found


def _character_runs(folded: str) -> Iterator[str]:
    """Yields runs of characters, which carry what is learnt over to typos, slang and words that no list has."""
    spaced = f" {' '.join(folded.split())} "
    runs = (
        spaced[at : at + length] for at, char in enumerate(spaced) for length in ((4,) if char.isascii() else (1, 2))
    )
    return (f"'{run}'" for run in runs if run.isprintable())


def _masked(term: QuestionTerm, question: ParsedQuestion) -> str:
    tag = question.tags[term]
    return f"<{tag}>" if tag in _MASKED else f"<field>{term.key}" if tag == "field" else term.key


def _word_class(term: QuestionTerm, question: ParsedQuestion) -> str:
    tag = question.tags[term]
    return term.key if tag == "plain" else f"[{min(term.cues)}]" if tag == "cue" else f"<{tag}>"


def _with_boundaries(symbols: Sequence[str], question: ParsedQuestion) -> list[str]:
    """Marks where the question and its clauses begin and end, and joins a name of several words into one symbol."""
    marked = ["^"]
    for n, (symbol, term) in enumerate(zip(symbols, question.terms, strict=True)):
        marked += [",", symbol] if n and question.terms[n - 1].clause != term.clause else [symbol]
    return [symbol for symbol, _ in groupby((*marked, "$"))]


def _traits(question: ParsedQuestion) -> Iterator[str]:
    yield f"unknown={min(len(question.tagged(*UNEXPLAINED)), 3)}"
    flags = {
        str(question.assistant_awaits): question.assistant_awaits,
        "question_mark": "?" in fold(question.text),
        "checks_field": any(term.checks for term in question.tagged("checked", "field")),
        "rows": question.index.has_rows,
        "earlier_calls": question.tools and question.tools[0].earlier,
    }
    yield from (name for name, applies in flags.items() if applies)
    for term in question.tagged("field"):
        senses = frozenset().union(*(question.index.senses[name] for name in term.fields))
        yield "field_exact" if term.key in senses else "field_named" if term.entry.names & senses else "field_implied"
    for one, other in pairwise(question.tagged("field")):
        is_list = one.clause != other.clause or any("joins" in t.cues for t in question.terms[one.index : other.index])
        yield "fields_listed" if is_list else "fields_agree" if one.fields & other.fields else "fields_differ"


def _term_traits(term: QuestionTerm, question: ParsedQuestion) -> Iterator[str]:
    changes = question.draft.changes
    own = next((change for change in changes if term in change.terms), None)
    flags = {
        "checks": term.checks,
        "beside_change": any(change.terms[0].clause == term.clause for change in changes),
        "proper": term.capital or "place" in term.cues,
        "labelled": own and own.labels,
        "in_topic": term.in_topic,
        "listed": term.entry.names,
        "character_held": len(term.key) == 1 and term.key in question.index.values + question.index.asked,
        "older_tool": changes and question.draft.previous != question.tools[0].call,
    }
    yield from (name for name, applies in flags.items() if applies)
    for slot in (slot for tool in question.tools if tool.call == question.draft.previous for slot in tool.slots):
        state = (
            "changed" if any(slot.name in c.arguments for c in changes) else "unset" if slot.current is None else "kept"
        )
        if term.senses & slot.senses:
            yield f"names_{state}"
        if own and slot.name in own.arguments:
            places = "place" in cues_in(str(slot.current)), "place" in term.cues
            yield f"sets_{slot.type},{slot.current is None},{places}"
