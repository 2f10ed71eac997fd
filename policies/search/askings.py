"""Earlier askings of a question. They match it better than any answer does, and tell nothing."""

from collections.abc import Sequence
from uuid import UUID

from policies.search.passages import ASKS
from policies.search.query import ParsedQuery
from policies.search.ranking import Match
from policies.search.terms import terms_in

# Closeness, chosen by hand from the default model's figures for rewordings.
_SAME_WORDING = 0.97
_SAME_QUESTION = 0.85


def earlier_askings(matches: Sequence[Match], parsed: ParsedQuery) -> set[UUID]:
    """Returns the turns that only ask the query again, and all replies to them but the first and the latest."""
    length = len(terms_in(parsed.subject))
    askings = [each for each in matches if _asks_the_same(each, parsed, length)]
    next_places = {(each.conversation_key, each.seq + 1) for each in askings}
    replies = [each for each in matches if each.kind == "turn" and (each.conversation_key, each.seq) in next_places]
    replies.sort(key=lambda each: (each.occurred_at, each.seq))
    return {each.record_id for each in (*askings, *replies[1:-1])}


def _asks_the_same(match: Match, parsed: ParsedQuery, length: int) -> bool:
    """Tells whether a turn only asks the query. One that is longer may say something too."""
    if match.kind != "turn" or match.start > 0 or match.length > length + max(1, length // 4):
        return False
    closeness = match.closeness or 0
    if ASKS not in match.counts:
        return closeness >= _SAME_WORDING
    same_words = match.length <= length and all(
        term in match.counts for term, each in parsed.terms.items() if each.substance
    )
    return same_words or closeness >= _SAME_QUESTION
