"""Whether the words of a question ask for a new query."""

from functools import cache

from policies.reuse.dialogue import Refresh
from policies.reuse.follow_ups.lexicon import listed, pattern
from policies.reuse.follow_ups.message import question_in
from policies.text.language import fold

_MOST_MATCHED = 2000
_MOST_SCANNED = 200_000
_AROUND = 60


def refresh_wanted(question: str) -> Refresh | None:
    """`again` for "check again" or "I just updated it", `now` for "right now".

    Where there is too much that could hold a cue to read it all, the answer is `again`.
    """
    own_words = question_in(question)
    if len(own_words) > _MOST_SCANNED:
        return "again"
    text = fold(own_words) if len(own_words) <= _MOST_MATCHED else _around_hints(fold(own_words))
    if len(text) > _MOST_MATCHED:
        return "again"
    text = pattern("refresh", "no_cues").sub(" ", text)
    if pattern("refresh", "again").search(text):
        return "again"
    return "now" if pattern("refresh", "now").search(text) else None


def _around_hints(text: str) -> str:
    """The passages where a cue could stand. Plain search finds them far sooner than the patterns would."""
    spaced, passages, size = " " + text.replace("\n", " "), [], 0
    for hint in _hints():
        at = spaced.find(hint)
        while at >= 0 and size <= _MOST_MATCHED:
            passages.append(text[max(0, at - _AROUND) : at + _AROUND])
            size += len(passages[-1])
            at = spaced.find(hint, at + _AROUND // 2)
    return "\n".join(passages)


@cache
def _hints() -> list[str]:
    return [fold(hint) for hint in listed("refresh", "hints")]
