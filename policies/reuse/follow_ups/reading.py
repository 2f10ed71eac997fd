"""Puts the steps together: from a message to what it asks for."""

from collections.abc import Mapping

from policies.reuse.dialogue import (
    Ambiguous,
    Answered,
    Asked,
    Dialogue,
    Fetched,
    NewQuestion,
    Presentation,
    Reading,
    Refresh,
    SmallTalk,
)
from policies.reuse.follow_ups.focus import asked_since_last_result
from policies.reuse.follow_ups.lexicon import pattern, spellings, split
from policies.reuse.follow_ups.message import question_in
from policies.reuse.follow_ups.models import Kind, Models, any_of, shipped
from policies.reuse.follow_ups.referents import answering_results, options, referent
from policies.reuse.follow_ups.refresh import refresh_wanted
from policies.reuse.follow_ups.sketch import UNEXPLAINED, Sketch, sketch_of
from policies.reuse.follow_ups.unresolved import MOST_DOUBT, unresolved_words
from policies.reuse.follow_ups.vetoes import VETOES, veto
from policies.text.language import fold

_LONGEST_QUESTION = 400
_MOST_WORDS = 64
# A question whose every word the results explain is seldom a new one, whatever its form.
_SHARE_OF_NEW = 0.6
_LEAST_FOR_REUSE: Mapping[Kind, float] = {"presentation": 0.64, "answered": 0.72, "small_talk": 0.46}
_LEAST_FOR_REFRESH = 0.4
_LEAST_FOR_CALL = 0.1
_LEAST_FOR_CLARIFYING = 0.3
_HARMLESS_CUES = {"instead", "back", "seek", "social", "ok", "format", "compare", "still"}


def read(question: str, dialogue: Dialogue, models: Models | None = None) -> Reading:
    """What the question asks for. `models` stands in for the shipped weights while new ones are being tried."""
    own_words = question_in(question)
    refresh = refresh_wanted(own_words)
    if _readable(own_words) != own_words or not any(map(str.isalnum, own_words)):
        return Asked((), refresh=refresh) if refresh else NewQuestion()
    sketch, models = _with_open_request(sketch_of(own_words, dialogue), dialogue), models or shipped()
    odds = models.classify(sketch)
    kind = max(odds, key=odds.__getitem__)
    if not dialogue.results and not sketch.last_answer:
        return _opening(sketch, kind, refresh, models)
    if repeated := _asked_before(sketch):
        return Asked(tuple(result.call for result in repeated), refresh=refresh, certain=True)
    if not refresh and (reuse := _reuse(sketch, odds, models)):
        return reuse
    if kind == "action":
        return NewQuestion()
    if refresh or odds["refresh"] >= _LEAST_FOR_REFRESH:
        return _refreshed(sketch, odds, refresh or "maybe", models)
    if odds["ambiguous"] >= _LEAST_FOR_CLARIFYING and _only_points(sketch):
        return Ambiguous(options(sketch))
    if sketch.draft.changes or sketch.draft.refused or (kind == "changed" and sketch.draft.previous):
        return _changed(sketch, odds, None, models)
    return (referent(sketch) if kind == "other_tool" else None) or NewQuestion()


def bearing_on(question: str, dialogue: Dialogue) -> tuple[Fetched, ...]:
    """The results whose argument values the question names. One for abandoned conditions needs one of those named."""
    sketch = sketch_of(_readable(question_in(question)), dialogue)
    named = [(slot.name, slot.write(value)) for term in sketch.terms for slot, value in term.values]
    named += [item for change in sketch.draft.changes for item in change.arguments.items()]
    in_force = {tool.call.tool: tool.call for tool in sketch.conditions}

    def bears(result: Fetched) -> bool:
        last = in_force.get(result.call.tool)
        if last is None or not isinstance(result.call.arguments, dict) or not isinstance(last.arguments, dict):
            return False
        matched = {name for name, value in named if value is not None and result.call.arguments.get(name) == value}
        if any(name in result.call.arguments and name not in matched for name, _ in named):
            return False
        return any(result.call == last or result.call.arguments[name] != last.arguments.get(name) for name in matched)

    return tuple(result for result in dialogue.results if result in sketch.fetched or bears(result))


def _readable(text: str) -> str:
    """As much of a text as is read, which bounds the time that a reading takes."""
    text = text[:_LONGEST_QUESTION]
    return text[: split(fold(text))[_MOST_WORDS].start] if len(spellings(fold(text))) > _MOST_WORDS else text


def _with_open_request(sketch: Sketch, dialogue: Dialogue) -> Sketch:
    """After "And Japan?" and "For which month?", the reply "June" asks for Japan in June."""
    asked = asked_since_last_result(dialogue)
    if not (asked and sketch.assistant_asks and sketch.conditions):
        return sketch
    request = _readable(asked[-1])
    earlier = sketch.with_question(request)
    named, named_now = ({name for change in s.draft.changes for name in change.arguments} for s in (earlier, sketch))
    if earlier.tagged("new", "guess") and named.isdisjoint(named_now):
        return sketch.with_question(f"{request}, {sketch.question}")
    return sketch


def _opening(sketch: Sketch, kind: Kind, refresh: Refresh | None, models: Models) -> Reading:
    """The first message of a conversation: nothing can be reused, and a follow-up has nothing to follow."""
    if refresh:
        return Asked((), refresh=refresh)
    is_covered = any_of(models.doubt(sketch, for_call=False)) <= MOST_DOUBT
    if kind == "small_talk" and is_covered:
        return SmallTalk()
    follows = "pointer" in sketch.cues or pattern("continues").search(fold(sketch.question))
    says_no_more = all(term.period or term.cues & {"plain", "instead", "pointer", "place"} for term in sketch.terms)
    return Ambiguous() if follows and says_no_more else NewQuestion()


def _asked_before(sketch: Sketch) -> tuple[Fetched, ...]:
    """What the last round fetched, if it did so for these very words. "And the month before?" means a new month."""
    if sketch.draft.changes or sketch.cues & {"more", "elsewhen", "act", "yes", "ok"} or not sketch.current:
        return ()
    turns = [turn for turn in sketch.dialogue.turns if turn.role == "user" and turn.seq < sketch.current[0].seq]
    before = turns[-1].text[: 2 * _LONGEST_QUESTION] if turns else ""
    is_same = fold(before).strip(" \n?.!。") == fold(sketch.question).strip(" \n?.!。")
    return sketch.current if is_same and not any(result.writes for result in sketch.current) else ()


def _reuse(sketch: Sketch, odds: Mapping[Kind, float], models: Models) -> Reading | None:
    """The classifier proposes reuse; a doubtful word or any veto prevents it."""
    kind = max(VETOES, key=odds.__getitem__)
    # Either reading of "the figure again?" leads to the same results. Small talk leads to none, so it stands alone.
    likely = odds[kind] if kind == "small_talk" else odds["presentation"] + odds["answered"]
    if kind == "answered" and not sketch.tagged(*UNEXPLAINED):
        likely += _SHARE_OF_NEW * odds["new_question"]
        if sketch.cues & {"more", "compare"} and "pointer" not in sketch.cues:  # these speak of what is at hand
            likely += odds["ambiguous"] + odds["other_tool"]
    if likely * (1 - any_of(models.doubt(sketch, for_call=False))) < _LEAST_FOR_REUSE[kind] or veto(kind, sketch):
        return None
    if kind == "small_talk":
        return SmallTalk()
    results = answering_results(sketch)
    if kind == "answered":
        return Answered(results)
    return Presentation(results) if results or sketch.last_answer else None


def _only_points(sketch: Sketch) -> bool:
    """Whoever names something, even something unknown, need not be asked what they mean."""
    unknown = sketch.tagged(*UNEXPLAINED)
    if sketch.tagged("new", "fetched") or sketch.cues & {"act", "format"}:
        return False
    return bool(sketch.cues & {"pointer", "that", "more"}) and len(unknown) < 3


def _refreshed(sketch: Sketch, odds: Mapping[Kind, float], refresh: Refresh, models: Models) -> Reading:
    """Unless they change a condition or the subject, the other words of a refresh only give its reason."""
    is_unsure = odds["refresh"] < _LEAST_FOR_REFRESH
    if sketch.tagged("new", "fetched", "refused") or (is_unsure and sketch.draft.changes):
        return _changed(sketch, odds, refresh, models)
    if is_unsure and any_of(models.doubt(sketch, for_call=False)) > MOST_DOUBT:
        return Asked((), refresh=refresh)
    reads = tuple(result.call for result in sketch.current if not result.writes)
    calls = reads or tuple(tool.call for tool in sketch.conditions[:1])
    return Asked(calls, refresh=refresh, certain=not is_unsure)


def _changed(sketch: Sketch, odds: Mapping[Kind, float], refresh: Refresh | None, models: Models) -> Reading:
    draft, words = sketch.draft, unresolved_words(sketch, models)
    is_about_the_call = draft.changes or words or sketch.tagged("same")
    if not is_about_the_call or not (refresh or odds["changed"] + odds["reply"] + odds["answered"] > _LEAST_FOR_CALL):
        return NewQuestion(words)
    fetched = {result.call for result in sketch.dialogue.results}
    calls = tuple(sorted(draft.calls, key=lambda call: call in fetched))
    asks_nothing_else = all(term.cues & _HARMLESS_CUES for term in sketch.tagged("cue", *UNEXPLAINED))
    return Asked(calls, draft.previous, words, refresh, certain=asks_nothing_else and not words)
