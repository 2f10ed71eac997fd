"""Reads whether a message asks for a new query. The answer is the same whether or not the agent names the call."""

from policies.reuse.dialogue import Refresh
from policies.reuse.follow_ups.lexicon import pattern
from policies.reuse.follow_ups.message import question_in
from policies.reuse.follow_ups.models import FollowUpModels, shipped_models
from policies.text.language import fold

# A long message is mostly pasted material, and the request stands before or after it.
_CHARACTERS_MATCHED = 4000
_CHARACTERS_CLASSIFIED = 200
# Probabilities, chosen on the corpus, with each writer's part read by weights fitted to the others'.
_LEAST_FOR_PLAIN = 0.9
_LEAST_TO_CONFIRM_A_PATTERN = 0.3
_LEAST_FOR_MAYBE = 0.15


def refresh_wanted(message: str, models: FollowUpModels | None = None) -> Refresh | None:
    """Returns `again` for "check again" or "don't use the cache", `now` for "right now", and `maybe` when unsure."""
    text = without_false_cues("\n".join(_ends(question_in(message), _CHARACTERS_MATCHED)))
    likely = max(map((models or shipped_models()).wants_refresh, _ends(text, _CHARACTERS_CLASSIFIED)))
    if pattern("again").search(text):
        return "again" if likely >= _LEAST_TO_CONFIRM_A_PATTERN else "maybe"
    if pattern("now").search(text):
        return "now"
    return "again" if likely >= _LEAST_FOR_PLAIN else "maybe" if likely >= _LEAST_FOR_MAYBE else None


def without_false_cues(text: str) -> str:
    """Returns the folded text without wording such as "no need to check again" or "now put that in a table"."""
    return pattern("not_refresh").sub(" ", fold(text))


def _ends(text: str, length: int) -> list[str]:
    return [text] if len(text) <= 2 * length else [text[:length], text[-length:]]
