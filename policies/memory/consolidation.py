"""What a user asked to have kept, or corrected, in their own words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from policies.memory.cues import cue
from policies.memory.gate import LONGEST_MEMORY, words_of
from policies.memory.memory import Draft, Kind, one_line
from policies.memory.model import shipped
from policies.memory.relevance import substance
from policies.memory.statement import read
from policies.records.record import Body, Record, Turn
from policies.text.language import fold, without_quotes
from policies.text.sentences import LIST_ITEM, sentences_in

MOST_A_TURN = 20

_CHARACTERS_READ = 20_000
# In log odds. A cue has spoken for the sentence already, so the model has only to find it plausible.
_JUNK_DESPITE_A_CUE = 2
_ORDER_GIVEN_A_CUE = -2
_AROUND = " ,:;-，：；—?？"


def drafts_in(record: Record[Body]) -> list[Draft]:
    if not (isinstance(record.body, Turn) and record.body.role == "user"):
        return []
    blank = Draft("fact", "", "consolidation", evidence=(record.id,), stated_at=record.occurred_at)
    text = without_quotes(words_of(record.body)[:_CHARACTERS_READ])
    found = islice(_asked_for(filter(None, map(one_line, sentences_in(text)))), MOST_A_TURN)
    return [replace(blank, kind=kind, text=text, in_passing=in_passing) for kind, text, in_passing in found]


def _asked_for(sentences: Iterable[str]) -> Iterator[tuple[Kind, str, bool]]:
    """Each kind and text, and whether it was said only in passing."""
    before, announced = "", None
    for sentence in sentences:
        folded = fold(sentence)
        if len(sentence) > 2 * LONGEST_MEMORY or cue("for_now", "declining").search(folded):
            announced = "list" if announced and LIST_ITEM.match(sentence) else None
            continue
        if announced:  # "Remember this:" is followed by a sentence or a list
            item = LIST_ITEM.match(sentence)
            listing, announced = announced == "list", "list" if item else None
            if item or not listing:
                yield _kept(sentence[item.end() if item else 0 :])
                continue
        if (rest := _without_asking(sentence)) is not None:
            if substance(rest):
                yield from _after_asking(rest, folded)
            elif folded.endswith(":") or not (before or folded.endswith("?")):
                announced = "anything"
            elif before and not folded.endswith("?"):
                yield _kept(before)
        elif cue("standing").search(folded) or (cue("lasting").search(folded) and _is_an_order(sentence)):
            yield _kind(folded), sentence, False
        else:
            yield from _correcting(sentence)
        before = sentence


def _without_asking(sentence: str) -> str | None:
    """None if it does not ask to have anything kept."""
    for name in ("keep", "keeping"):
        if asking := cue(name).search(fold(sentence)):
            rest = (sentence[: asking.start()] + sentence[asking.end() :]).strip(_AROUND)
            if name == "keep" or not (opinion := shipped().opinion(rest)) or opinion.junk < _JUNK_DESPITE_A_CUE:
                return rest
    return None


def _is_an_order(sentence: str) -> bool:
    opinion = shipped().opinion(sentence)
    return opinion is not None and opinion.junk < _JUNK_DESPITE_A_CUE and opinion.order > _ORDER_GIVEN_A_CUE


def _after_asking(rest: str, folded: str) -> Iterator[tuple[Kind, str, bool]]:
    """The question in "Can you remember that…?" is the asking, and no part of what is kept."""
    if not (cue("reminiscence").search(fold(rest)) and folded.endswith("?")):
        kind, text, _ = _kept(rest)
        for particle in reversed(list(cue("particle").finditer(fold(text)))):
            text = text[: particle.start()] + text[particle.end() :]
        yield kind, text, False


def _kept(text: str) -> tuple[Kind, str, bool]:
    return "constraint" if cue("order", "standing").search(fold(text)) else "fact", text, False


def _kind(folded: str) -> Kind:
    """Not all that is lasting is an order: "from now on the standup is at ten"."""
    return "fact" if cue("stating").search(folded) and not cue("order").search(folded) else "constraint"


def _correcting(sentence: str) -> Iterator[tuple[Kind, str, bool]]:
    """Only a correction that is a whole statement is worth keeping by itself: "no, I meant July" mends a request."""
    statement, folded = read(sentence), fold(sentence)
    if cue("redirection").search(folded):
        yield _kind(folded), sentence, False
    elif statement.updates or statement.withdraws or statement.former:
        if marked := cue("correction").match(folded):
            whole = cue("stating", "verb").search(folded, marked.end())
        else:
            whole = cue("stating").search(folded) if statement.topic and cue("contradiction").match(folded) else None
        yield "fact", sentence, not (whole and statement.value)
