"""Whether the words of a question ask for a new query."""

from policies.dialogue import Refresh
from policies.follow_ups.lexicon import pattern
from policies.follow_ups.message import question_in
from policies.language import fold


def refresh_wanted(question: str) -> Refresh | None:
    """`again` for "check again" or "I just updated it", `now` for "right now". A cue may hide in a question that is
    too long to read, so that one gets `again`.
    """
    own_words = question_in(question)
    if own_words is None:
        return "again"
    text = pattern("refresh", "no_cues").sub(" ", fold(own_words))
    if pattern("refresh", "again").search(text):
        return "again"
    return "now" if pattern("refresh", "now").search(text) else None
