"""Finds the words with which a user asks to have something kept, gives a standing order, or corrects a memory."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from policies.memory.cues import cue
from policies.memory.features import unquoted
from policies.memory.gate import LONGEST_MEMORY
from policies.memory.memory import Kind
from policies.memory.relevance import substance
from policies.memory.statement import read
from policies.text.language import fold
from policies.text.sentences import LIST_ITEM

Cue: TypeAlias = Literal["asked", "hinted", "ordered", "habitual", "corrected", "changed", "none"]
"""What marks a sentence: "remember that", "so you know", "from now on", "ever", "correction:", "now", or nothing."""

_AROUND = " ,:;-，：；—?？"


class CuedSentence(NamedTuple):
    position: int
    """Of its sentence."""
    text: str
    """The sentence, without the words that ask to have it kept."""
    kind: Kind
    cue: Cue


def cued_sentences(sentences: Sequence[str]) -> Iterator[CuedSentence]:
    """Yields each sentence that may be kept, with what marks it. "Remember that." yields the one before it again."""
    before, announced = None, None
    for position, sentence in enumerate(sentences):
        folded = fold(sentence)
        if len(sentence) > 2 * LONGEST_MEMORY or cue("for_now", "declining").search(folded):
            announced = "list" if announced and LIST_ITEM.match(sentence) else None
            continue
        if announced:  # "Remember this:" is followed by a sentence or a list
            item = LIST_ITEM.match(sentence)
            listing, announced = announced == "list", "list" if item else None
            if item or not listing:
                yield _asked(position, sentence[item.end() if item else 0 :])
                continue
        if not (asking := cue("keep").search(folded) or cue("keeping").search(folded)):
            yield _unasked(position, sentence)
        elif substance(rest := (sentence[: asking.start()] + sentence[asking.end() :]).strip(_AROUND)):
            if not (cue("reminiscence").search(fold(rest)) and folded.endswith("?")):
                yield _asked(position, rest, "asked" if asking.re is cue("keep") else "hinted")
        elif folded.endswith(":") or (before is None and not folded.endswith("?")):
            announced = "anything"
        elif before is not None and not folded.endswith("?"):
            yield _asked(before, sentences[before])
        before = position


def _asked(position: int, text: str, how: Cue = "asked") -> CuedSentence:
    kind: Kind = "constraint" if cue("order", "standing").search(fold(text)) else "fact"
    for particle in reversed(list(cue("particle").finditer(fold(text)))):
        text = text[: particle.start()] + text[particle.end() :]
    return CuedSentence(position, text, kind, how)


def _unasked(position: int, sentence: str) -> CuedSentence:
    folded = fold(unquoted(sentence))
    # Not all that is lasting is an order: "from now on the standup is at ten".
    kind: Kind = "fact" if cue("stating").search(folded) and not cue("order").search(folded) else "constraint"
    if cue("at_hand").search(folded):
        return CuedSentence(position, sentence, "fact", "none")
    if cue("standing", "redirection").search(folded):
        return CuedSentence(position, sentence, kind, "ordered" if kind == "constraint" else "hinted")
    if cue("lasting").search(folded):
        return CuedSentence(position, sentence, kind, "habitual")
    return CuedSentence(position, sentence, "fact", _correction(sentence))


def _correction(sentence: str) -> Cue:
    """Returns the cue of a sentence that may correct something.

    Only a correction that is a whole statement is worth keeping by itself: "no, I meant July" mends a request.
    """
    statement, folded = read(sentence), fold(sentence)
    if not (statement.updates or statement.withdraws or statement.former):
        return "none"
    if marked := cue("correction").match(folded):
        whole = cue("stating", "verb").search(folded, marked.end())
    else:
        whole = cue("stating").search(folded) if statement.topic and cue("contradiction").match(folded) else None
    return "corrected" if whole and statement.value else "changed"
