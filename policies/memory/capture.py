"""Decides which of a user's sentences become memories, in the user's own words.

`candidates_in` finds the sentences, the service has the classifier appraise them, and `drafts_of` decides.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from policies.memory.appraisal import Appraisal
from policies.memory.classifier import Scores, Topic
from policies.memory.cues import cue
from policies.memory.features import clauses_in, has_quotation, unquoted
from policies.memory.gate import LONGEST_MEMORY
from policies.memory.memory import (
    LIKELY_IMPORTANCE,
    UNLIKELY_IMPORTANCE,
    VITAL_IMPORTANCE,
    Kind,
    Memory,
    MemoryDraft,
    speaker_of,
)
from policies.memory.own_words import own_sentences
from policies.memory.requests import Cue, CuedSentence, cued_sentences
from policies.records.record import Record, Turn
from policies.text.language import fold
from policies.text.periods import find_periods

TURNS_LOOKED_BACK = 6
"""How many of the user's turns tell whether a game is on, and who "he" is."""
MOST_A_TURN = 40

# In log odds of `Scores.lasting`. docs/evaluation.md gives what each keeps of facts and of filler.
LASTING_ABOVE = 1.6
TENTATIVE_ABOVE = -1.5
_PLAIN_CHANGE, _FOR_A_CHANGE = 2.0, 1.0  # missing a change does more harm than missing a fact
_EVENT_ABOVE = -2.0  # low, as the sentence must also name a day to come
# A cue has spoken for the sentence already, so the classifier has only to find it plausible. Set on bench/memory.py.
_JUNK_DESPITE: dict[Cue, float] = {"asked": 3, "hinted": 1, "corrected": 1, "ordered": 2, "habitual": 1}
_ORDER_GIVEN: dict[Cue, float] = {"ordered": -2, "habitual": -1}

# What would do harm if it were forgotten comes first, and what matters only when its subject comes up, last.
_IMPORTANCE: dict[Topic, int] = {"health": VITAL_IMPORTANCE, "diet": VITAL_IMPORTANCE, "taste": 4, "none": 4}
_USUAL_IMPORTANCE = 5
_ORDER_IMPORTANCE = 6
_TURNS_WITH_A_NAME = 2
_LAPSES_AFTER = timedelta(days=2)  # from the start of its last day, in whichever time zone that was meant
_CYCLES = {"week": timedelta(weeks=1), "month": timedelta(days=31), "year": timedelta(days=366)}
_NAME = re.compile(r"(?<=[^.!?] )[A-Z][a-z]+\b")
_LONG_NUMBER = re.compile(r"\d(?:[ -]?\d){11}")  # an account or a card


@dataclass(frozen=True)
class CandidateSentence:
    turn: Record[Turn]
    cued: CuedSentence
    context: str = ""
    """Earlier words of the speaker's, which say whom or what the sentence is about."""
    context_turn: Record[Turn] | None = None


def candidates_in(turns: Sequence[Record[Turn]], after_seq: int, unasked: bool) -> list[CandidateSentence]:
    """Returns the sentences to appraise in those of a conversation's user turns that come after a `seq`.

    Without `unasked`, only sentences with a cue. An outsider's turn gives only those in any case.
    """
    found = []
    history: list[tuple[Record[Turn], list[str]]] = []
    for turn in turns:
        earlier = [each for each in history[-TURNS_LOOKED_BACK:] if _same_voice(each[0].body, turn.body)]
        sentences = own_sentences(turn.body.words, [each.body.words for each, _ in earlier])
        history.append((turn, sentences))
        if turn.seq <= after_seq:
            continue
        freely = unasked and turn.body.trusted and not any(cue("declining").search(fold(each)) for each in sentences)
        cued = {each.position: each for each in cued_sentences(sentences) if freely or each.cue != "none"}
        for each in sorted(cued.values(), key=lambda each: each.cue == "none")[:MOST_A_TURN]:
            before = [*earlier[-_TURNS_WITH_A_NAME:], (turn, sentences[: each.position])]
            found.append(CandidateSentence(turn, each, *_context_of(each.text, before)))
    return sorted(found, key=lambda each: (each.turn.seq, each.cued.position))


def drafts_of(
    candidates: Sequence[CandidateSentence], appraisals: Sequence[Appraisal], unasked: bool
) -> list[tuple[int, MemoryDraft]]:
    """Returns the drafts, each with the `seq` of its turn."""
    drafts: list[tuple[int, MemoryDraft]] = []
    for candidate, appraisal in zip(candidates, appraisals, strict=True):
        if draft := _draft(candidate, appraisal, unasked and candidate.turn.body.trusted):
            if drafts and _repeats(draft, drafts[-1][1]):
                last = drafts.pop()[1]
                importance = max(draft.importance or 0, last.importance or 0)
                draft = replace(draft, importance=importance, tentative=draft.tentative and last.tentative)
            drafts.append((candidate.turn.seq, draft))
    return drafts


def as_change_of(draft: MemoryDraft, changed: Sequence[Memory]) -> MemoryDraft:
    """Returns a likely sentence as a sure one if it plainly changes a listed memory, which must not be listed alone."""
    listed = [each.importance for each in changed if each.status == "active" and not each.binds]
    is_plain = draft.appraisal is not None and draft.appraisal.scores.change > _PLAIN_CHANGE
    if listed and is_plain and draft.tentative and draft.importance == LIKELY_IMPORTANCE:
        return replace(draft, tentative=False, importance=max(listed))
    return draft


def _draft(candidate: CandidateSentence, appraisal: Appraisal, unasked: bool) -> MemoryDraft | None:
    turn, cued, scores = candidate.turn, candidate.cued, appraisal.scores
    draft = MemoryDraft(
        cued.kind,
        cued.text,
        "consolidation",
        evidence=(turn.id,),
        stated_at=turn.occurred_at,
        speaker=speaker_of(turn.body.name),
        trusted=turn.body.trusted,
        expires_at=_lapse(cued.text, turn.occurred_at.date())
        if scores.event > max(scores.change, _EVENT_ABOVE)
        else None,
        appraisal=appraisal,
    )
    if _is_request(cued.cue, cued.kind, scores):
        return _with_context(draft, candidate)
    # An unsure sentence that quotes someone is more likely about the quotation.
    least = (
        LASTING_ABOVE if has_quotation(cued.text) else TENTATIVE_ABOVE - _FOR_A_CHANGE * (scores.change > _PLAIN_CHANGE)
    )
    corrects = cued.cue in ("changed", "corrected")
    if cued.cue == "asked" or (unasked and scores.lasting > least and _may_be_kept_unasked(cued.text)):
        tentative = scores.lasting <= LASTING_ABOVE
        text = cued.text if len(cued.text) <= LONGEST_MEMORY else appraisal.core
        importance = _importance(scores)
        draft = replace(draft, kind="fact", text=text, origin="capture", importance=importance, tentative=tentative)
        return _with_context(draft, candidate)
    return replace(draft, kind="fact", in_passing=True) if corrects else None


def _is_request(how: Cue, kind: Kind, scores: Scores) -> bool:
    if how not in _JUNK_DESPITE or scores.junk >= _JUNK_DESPITE[how]:
        return False
    return scores.order > _ORDER_GIVEN[how] if how in _ORDER_GIVEN else True


def _may_be_kept_unasked(text: str) -> bool:
    return not (cue("credential").search(fold(text)) or _LONG_NUMBER.search(text))


def _importance(scores: Scores) -> int:
    if scores.lasting <= LASTING_ABOVE:
        return LIKELY_IMPORTANCE if scores.lasting > 0 else UNLIKELY_IMPORTANCE
    usual = _IMPORTANCE.get(scores.topic, _USUAL_IMPORTANCE)
    return max(usual, _ORDER_IMPORTANCE) if scores.order > 0 else usual


def _lapse(text: str, said_on: date) -> datetime | None:
    """Returns when a plan is over, if it names a day that was still to come. "On Friday" is the next Friday."""
    if cue("recurring").search(fold(text)):
        return None
    ends = [
        each.period.end + (_CYCLES.get(each.repeats or "", timedelta()) if each.period.end < said_on else timedelta())
        for each in find_periods(fold(text), said_on)
        if each.period.end.year < date.max.year - 1
    ]
    return datetime.combine(max(ends), time(), UTC) + _LAPSES_AFTER if ends and max(ends) >= said_on else None


def _same_voice(one: Turn, other: Turn) -> bool:
    return (one.name, one.trusted) == (other.name, other.trusted)


def _context_of(text: str, before: Sequence[tuple[Record[Turn], Sequence[str]]]) -> tuple[str, Record[Turn] | None]:
    """Returns the nearest earlier words that name whom a sentence calls "he", or the sentence that "it" leans on."""
    folded, (own_turn, own_sentences) = fold(unquoted(text)), before[-1]
    pronoun = cue("pronoun").search(folded)
    if pronoun and not _names_someone(unquoted(text)[: pronoun.start()]):
        for turn, sentences in reversed(before):
            for sentence in filter(_names_someone, reversed(sentences)):
                clause = next(filter(_names_someone, reversed(clauses_in(sentence))), sentence)
                return sentence if turn is own_turn else f"{clause} …", turn
    leans = own_sentences and (pronoun or cue("leaning").match(folded))
    return (own_sentences[-1], own_turn) if leans else ("", None)


def _names_someone(text: str) -> bool:
    return bool(cue("person").search(fold(text)) or _NAME.search(text))


def _with_context(draft: MemoryDraft, candidate: CandidateSentence) -> MemoryDraft:
    text, turn = f"{candidate.context} {draft.text}", candidate.context_turn
    withheld = cue("declining").search(fold(candidate.context)) or not _may_be_kept_unasked(candidate.context)
    if turn is None or withheld or len(text) > LONGEST_MEMORY:
        return draft
    return replace(draft, text=text, evidence=tuple(dict.fromkeys([turn.id, *draft.evidence])))


def _repeats(draft: MemoryDraft, last: MemoryDraft) -> bool:
    """Tells whether a draft holds the whole of the one before it, as its context."""
    alike = draft.origin == last.origin == "capture" and draft.evidence == last.evidence
    return alike and draft.text.startswith(last.text)
