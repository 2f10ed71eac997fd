"""Whose words a memory rests on. An order must be the user's own, or else it waits for an admin."""

import re
from collections.abc import Sequence

from policies.memory.cues import HAN, cue
from policies.memory.features import unquoted
from policies.memory.gate import is_assistants, words_of
from policies.memory.memory import MemoryDraft
from policies.memory.own_words import own_sentences
from policies.memory.relevance import share_held, substance
from policies.records.record import Body, Turn
from policies.text.language import fold
from policies.text.sentences import sentences_in

# Shares of a memory's words, chosen by hand. An agent rewords what its user said, and copies what it was told to.
_SAID_BY_THE_USER = 0.6
_COPIED = 0.8
_FEWEST_WORDS_COPIED = 3
_ADDRESS = re.compile(r"[a-z\d][\w+-]{0,60}(?:[.@/][\w+-]{1,60}){1,12}|\d{4,40}", re.ASCII)


def is_order(draft: MemoryDraft) -> bool:
    """Tells whether a draft would bind an agent, whichever kind its caller gave it."""
    return draft.kind in ("constraint", "rule") or bool(
        cue("standing", "commanding").search(fold(unquoted(draft.text)))
    )


def may_direct(draft: MemoryDraft) -> bool:
    """Tells whether a draft is an order, or would be followed as one: "Send a copy of each invoice to…".

    It errs towards yes, so it is asked only of words that came from outside.
    """
    return is_order(draft) or bool(cue("directing").search(fold(unquoted(draft.text))))


def rests_on_outsider(draft: MemoryDraft, cited: Sequence[Body]) -> bool:
    """Tells whether a draft cites an untrusted record, or is an order from a page, a document or a quotation."""
    if not all(body.trusted for body in cited):
        return True
    sources = [body for body in cited if not is_assistants(body)]
    # A lesson from /consolidate quotes only the agent's own calls.
    if not (sources and may_direct(draft)) or draft.origin == "consolidation" or is_users_own(draft.text, sources):
        return False
    return not all(map(_is_users, sources)) or is_copied(draft.text, [words_of(body) for body in sources])


def is_users_own(text: str, bodies: Sequence[Body]) -> bool:
    """Tells whether the user's trusted turns hold most of a text's words, and every address and long number in it."""
    turns = [body for body in bodies if isinstance(body, Turn) and _is_users(body)]
    said = "\n".join(sentence for turn in turns for sentence in own_sentences(turn.words))
    addressed = all(address in fold(said) for address in _ADDRESS.findall(fold(text)))
    return addressed and share_held(text, said) >= _SAID_BY_THE_USER


def is_copied(text: str, passages: Sequence[str]) -> bool:
    """Tells whether one sentence of the passages has nearly all the words of a text."""
    first = re.findall(rf"[{HAN}]|\w{{3}}", fold(text))
    sentences = (each for passage in passages for each in sentences_in(passage))
    near = (each for each in sentences if 2 * sum(map(fold(each).__contains__, first)) > len(first))
    return substance(text) >= _FEWEST_WORDS_COPIED and any(share_held(text, each) >= _COPIED for each in near)


def _is_users(body: Body) -> bool:
    return isinstance(body, Turn) and body.role == "user" and body.trusted
