"""Decides what a follow-up asks for, from the parsed question and the models' probabilities."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from math import prod

from policies.reuse.completeness import is_partial
from policies.reuse.dialogue import (
    Ambiguous,
    AnsweredByResults,
    AskedCalls,
    Dialogue,
    DialogueResult,
    FollowUp,
    NewQuestion,
    Presentation,
    Refresh,
    SmallTalk,
)
from policies.reuse.follow_ups.lexicon import WORD, cues_in, pattern
from policies.reuse.follow_ups.message import question_in
from policies.reuse.follow_ups.models import FollowUpModels, Intent, shipped_models
from policies.reuse.follow_ups.parsing import UNEXPLAINED, ParsedQuestion, messages_since_last_result, parse
from policies.reuse.follow_ups.referents import options, referent
from policies.reuse.follow_ups.refresh import refresh_wanted
from policies.reuse.follow_ups.results import index_results
from policies.reuse.follow_ups.terms import QuestionTerm
from policies.text.language import fold

# Longer messages are not read, which bounds the time that a reading takes.
_LONGEST_QUESTION = 400
_MOST_WORDS = 64

# Probabilities, chosen on the sets that "Follow-ups" in docs/evaluation.md marks as tuned on.
LEAST_FOR_REUSE: Mapping[Intent, float] = {"presentation": 0.55, "answered": 0.85, "small_talk": 0.35}
_LEAST_FOR_CALL = 0.5
_LEAST_FOR_COMPLETE_CALL = 0.82
_MOST_DOUBT = 0.25
_LEAST_FOR_REFRESH = 0.4
_LEAST_FOR_CLARIFYING = 0.3

_HARMLESS = {"instead", "back", "seek", "social", "ok", "format", "compare", "still"}
_REWORDING = {"plain", "format", "social", "ok", "instead", "possessive", "measure", "common"}


def read(message: str, dialogue: Dialogue, models: FollowUpModels | None = None) -> FollowUp:
    """Returns what the message asks for. `models` stands in for the shipped weights while new ones are tried."""
    text, models = question_in(message), models or shipped_models()
    refresh = refresh_wanted(message, models)
    if len(text) > _LONGEST_QUESTION or not 0 < len(WORD.findall(text)) <= _MOST_WORDS:
        return AskedCalls((), refresh=refresh) if refresh else NewQuestion()
    question = _with_open_request(parse(text, dialogue))
    odds = models.classify(question)
    intent = max(odds, key=odds.__getitem__)
    if not refresh and (reuse := _reuse(question, odds, models)):
        return reuse
    if not refresh and _only_points(question, odds):
        return Ambiguous(options(question))
    if intent == "action":
        return NewQuestion()
    if refresh and not question.tagged("new", "fetched", "refused") and odds["refresh"] >= _LEAST_FOR_REFRESH:
        reads = tuple(result.call for result in question.current if not result.writes)
        return AskedCalls(reads or tuple(tool.call for tool in question.tools[:1]), refresh=refresh, certain=True)
    if question.draft.changes or question.draft.refused or (intent == "changed" and question.tools):
        return _changed_call(question, odds, refresh, models)
    if refresh:
        is_covered = max(models.doubts(question, for_call=False).values(), default=0) <= _MOST_DOUBT
        return AskedCalls(question.draft.calls if is_covered else (), refresh=refresh)
    return (referent(question) if intent == "other_tool" else None) or NewQuestion()


def forbids_reuse(intent: Intent, question: ParsedQuestion) -> bool:
    """Returns whether a rule rules out this kind of reuse, whatever the models say."""
    unknown = [term for term in question.tagged("period", "name", "guess") if not (term.in_values or term.in_topic)]
    if question.tagged("new", "refused") or any(t.period or t.is_code or "place" in t.cues for t in unknown):
        return True
    # After the user asked for an action that no tool has carried out, any reply may be the go-ahead.
    is_pending = any(cues_in(each) & {"act", "yes"} for each in messages_since_last_result(question.dialogue))
    is_whole = not any(is_partial(result.call, result.result) for result in _results_needed(question))
    if intent == "small_talk":  # after one page, a bare "more" asks for the next
        return is_pending or bool(question.assistant_awaits) or not (is_whole or question.tagged("cue"))
    if "more" in question.cues and not (question.index.has_rows and is_whole):
        return True
    if intent == "presentation":
        only_rewords = question.cues <= _REWORDING and not question.tagged("field", *UNEXPLAINED)
        return bool(question.fetched) or not (is_whole or only_rewords)
    has_several = question.index.has_rows or len(_results_needed(question)) > 1
    is_held = has_several or (question.tagged("field", "checked", "value", "fetched") and "rank" not in question.cues)
    lacks_a_field = any(not term.cues for term in question.tagged("missing"))
    terms = [term for term in question.terms if term.fields or not term.cues & {"possessive", "measure"}]
    is_narrowed = any(_narrows_a_field(first, second, question) for first, second in pairwise(terms))
    return is_pending or not is_whole or not is_held or lacks_a_field or is_narrowed


def _narrows_a_field(first: QuestionTerm, second: QuestionTerm, question: ParsedQuestion) -> bool:
    """Returns whether a word asks for a kind of a field that the result need not hold, as in "weekend price"."""
    if question.tags[second] != "field" or first.clause != second.clause:
        return False
    if question.tags[first] == "field":
        return bool(first.entry.names) and not (first.fields & second.fields or first.in_topic or second.cues)
    is_unknown = question.tags[first] in ("word", "name", "period", "number")
    return "elsewhen" in first.cues or bool(is_unknown and second.entry.names)


def _reuse(question: ParsedQuestion, odds: Mapping[Intent, float], models: FollowUpModels) -> FollowUp | None:
    intent = max(LEAST_FOR_REUSE, key=odds.__getitem__)
    # Either reading of "the figure again?" leads to the same results, so their probabilities add up.
    likely = odds[intent] if intent == "small_talk" else odds["presentation"] + odds["answered"]
    if likely < LEAST_FOR_REUSE[intent] or forbids_reuse(intent, question):
        return None
    if likely * prod(1 - doubt for doubt in models.doubts(question, for_call=False).values()) < LEAST_FOR_REUSE[intent]:
        return None
    if intent == "small_talk":
        return SmallTalk()
    results = _results_needed(question)
    if intent == "answered":
        return None if _names_an_earlier_field(question) else AnsweredByResults(results)
    return Presentation(results) if results or question.last_answer else None


def _results_needed(question: ParsedQuestion) -> tuple[DialogueResult, ...]:
    """Returns the results of the last answer. A comparison of single figures also needs the tool's earlier ones."""
    compares = question.cues & {"compare", "rank"} and not question.index.has_rows
    # Two calls whose arguments cannot be read, such as SQL, need not be about the same thing at all.
    readable = [tool for tool in question.tools[:1] if tool.periods or any(s.type != "opaque" for s in tool.slots)]
    earlier = [call for tool in readable if compares for call in tool.earlier]
    others = (each for each in question.dialogue.results if each.call in earlier and each not in question.current)
    return question.fetched or (*others, *question.current)


def _names_an_earlier_field(question: ParsedQuestion) -> bool:
    """Returns whether an earlier result has a field by its very name, where the last ones have only a synonym of it."""
    lacking = {term.key for term in question.tagged("field")}.difference(*question.index.senses.values())
    earlier = [each for each in question.dialogue.results if each not in question.current] if lacking else []
    return any(lacking & senses for senses in index_results(earlier, question.dialogue).senses.values())


def _with_open_request(question: ParsedQuestion) -> ParsedQuestion:
    """Joins a reply to the request that it completes: "And Japan?", "For which month?", "June"."""
    asked = messages_since_last_result(question.dialogue)
    if not (asked and question.assistant_awaits and question.tagged("new")):
        return question
    request = replace(question, text=asked[-1])
    before, now = ({name for change in each.draft.changes for name in change.arguments} for each in (request, question))
    is_open = request.tagged("new", "guess") and before.isdisjoint(now)
    return replace(question, text=f"{request.text}, {question.text}") if is_open else question


def _only_points(question: ParsedQuestion, odds: Mapping[Intent, float]) -> bool:
    """Returns whether only the user can say what is meant. A request that stands alone never needs asking about."""
    if not question.dialogue.results and not question.last_answer:
        follows = "pointer" in question.cues or pattern("continues").search(fold(question.text))
        return bool(follows) and all(
            t.period or t.cues & {"plain", "instead", "pointer", "place"} for t in question.terms
        )
    if question.tagged("new", "fetched") or question.cues & {"act", "format"} or len(question.tagged(*UNEXPLAINED)) > 2:
        return False
    has_one_thing = len(question.dialogue.results) == 1 and not question.index.has_rows and question.tagged("topic")
    pointers = {"pointer", "more"} if has_one_thing else {"pointer", "more", "that"}
    return odds["ambiguous"] >= _LEAST_FOR_CLARIFYING and bool(question.cues & pointers)


def _changed_call(
    question: ParsedQuestion, odds: Mapping[Intent, float], refresh: Refresh | None, models: FollowUpModels
) -> FollowUp:
    draft, doubts = question.draft, models.doubts(question, for_call=True)
    asks_nothing_else = all(term.cues & _HARMLESS for term in question.tagged("cue", *UNEXPLAINED))
    likely = odds["changed"] + odds["reply"] + odds["answered"] + odds["refresh"]
    likely_complete = likely * prod(1 - doubt for doubt in doubts.values())
    doubtful = [term for term, doubt in doubts.items() if doubt > _MOST_DOUBT]
    if likely_complete < _LEAST_FOR_COMPLETE_CALL <= likely:  # small doubts add up, and the largest is reported
        doubtful.append(max(doubts, key=doubts.__getitem__))
    words = _unresolved_words(question, doubtful)
    only_restates = asks_nothing_else and (question.fetched or (question.tagged("same") and not draft.changes))
    is_complete = only_restates or (draft.changes and likely_complete >= _LEAST_FOR_COMPLETE_CALL)
    if likely < _LEAST_FOR_CALL or not (words or is_complete):
        return AskedCalls((), refresh=refresh) if refresh else NewQuestion(words)
    fetched = {result.call for result in question.dialogue.results}
    calls = tuple(sorted(draft.calls, key=lambda call: call in fetched))
    return AskedCalls(calls, draft.previous, words, refresh, certain=asks_nothing_else and not words)


def _unresolved_words(question: ParsedQuestion, doubtful: Sequence[QuestionTerm]) -> tuple[str, ...]:
    """Returns the words that could be a condition which the drafted call lacks, as the user wrote them."""
    doubted = {*question.draft.refused, *_left_out(question)}
    if question.draft.changes:
        doubted.update(doubtful)
    else:  # any unexplained word may be the change that was meant
        doubted.update(question.tagged(*UNEXPLAINED))
    reported = doubted.union(question.tagged("word", "name"))
    runs = [list(run) for _, run in groupby(question.terms, lambda term: (term in reported, term.clause))]
    return tuple(question.text[run[0].start : run[-1].end] for run in runs if doubted.intersection(run))


def _left_out(question: ParsedQuestion) -> Iterator[QuestionTerm]:
    """Yields the further condition in "Friday evening", and a bare name that stands beside another change."""
    draft = question.draft
    unused = [t for t in question.tagged("cue") if t.cues & {"elsewhen", "no", "drop"} and t not in draft.kept]
    for change in draft.changes:
        yield from (term for term in unused if term.clause == change.terms[0].clause)
        if change.guessed and len(draft.changes) > 1 and not (change.labels or "place" in change.terms[0].cues):
            yield from change.terms
