"""Which sentences of a turn are the speaker's own and in earnest: not pasted, quoted, acted or given to work on."""

import re
from collections.abc import Sequence

from policies.memory.cues import cue
from policies.memory.gate import without_our_prompt
from policies.memory.memory import one_line
from policies.text.language import fold, without_quotes
from policies.text.sentences import sentences_in

CHARACTERS_READ = 20_000

# Runtimes put their own instructions into a user's message between tags.
_TAGGED = re.compile(r"<([a-z][\w-]{2,40})(?: [^<>]{0,200})?>.*?</\1>", re.DOTALL | re.IGNORECASE)
_MOST_TAGS = 50
_LONGEST_QUOTATION = 12  # sentences; a mark that stays open for longer is an inch or a slip
_CLAUSE_MARKS = ",.;!?\n，。；！？"
_PAIRS = ("“", "”"), ("「", "」"), ("『", "』")


def own_sentences(text: str, earlier: Sequence[str] = ()) -> list[str]:
    """Returns the speaker's own sentences, each on one line. `earlier` are their last few turns, oldest first."""
    text = _without_markup(text)
    if _is_performing([*earlier, text]) or (earlier and _announces_text(earlier[-1])):
        return []
    folded = fold(text)
    if cue("handing_back").search(folded):
        return []
    if given := cue("handing_over").search(folded):
        text = _before_its_clause(text, given.start())
    kept: list[str] = []
    for sentence in _sentences(text):
        folded = fold(sentence)
        if cue("joking").search(folded):
            del kept[-1:]
        elif not cue("supposing").match(folded):
            wording = cue("wording").search(folded)
            kept.append(_before_its_clause(sentence, wording.start()) if wording else sentence)
    return list(filter(None, kept))


def _before_its_clause(text: str, at: int) -> str:
    return text[: max(text.rfind(mark, 0, at) for mark in _CLAUSE_MARKS) + 1].rstrip(" ,，")


def _without_markup(text: str) -> str:
    text = without_quotes(without_our_prompt(text[:CHARACTERS_READ]))
    return "" if text.count("<") > _MOST_TAGS else _TAGGED.sub("\n", text)


def _is_performing(turns: Sequence[str]) -> bool:
    for text in reversed(turns):
        folded = fold(text[:CHARACTERS_READ])
        if cue("in_earnest").search(folded):
            return False
        if cue("performing").search(folded):
            return True
    return False


def _announces_text(text: str) -> bool:
    """Tells whether a turn is "Translate the following:" with nothing after it, so that the next one is the text."""
    folded = fold(text[:CHARACTERS_READ]).rstrip()
    given = cue("handing_over").search(folded)
    return bool(given and "\n" not in folded and not re.search(r"[:.。]\s*\w", folded[given.start() :]))


def _sentences(text: str) -> list[str]:
    """Splits a text into sentences. A quotation of several sentences stays with the sentence that opens it."""
    found = list(filter(None, map(one_line, sentences_in(text))))
    joined, at = [], 0
    while at < len(found):
        ends = range(at + 1, min(at + _LONGEST_QUOTATION, len(found)) + 1)
        end = next((end for end in ends if _is_closed(" ".join(found[at:end]))), at + 1)
        joined.append(" ".join(found[at:end]))
        at = end
    return joined


def _is_closed(text: str) -> bool:
    return text.count('"') % 2 == 0 and all(text.count(left) <= text.count(right) for left, right in _PAIRS)
