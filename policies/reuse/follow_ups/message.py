"""Finds the question in a message: in an e-mail, the greeting, the signature and quoted history are not part of it."""

import re
from functools import cache

from policies.reuse.follow_ups.lexicon import pattern
from policies.text.language import fold

_HEAD = 2000
"""Quoted history and a signature are looked for in this many characters."""


def question_in(message: str) -> str:
    """Returns the sender's own words."""
    if "\n" not in message:
        return message.strip()
    # An empty quoted line stays behind, to tell history that is marked line by line from history that is not.
    text = re.sub(r"\n>.*(?:\n>.*)*", "\n>", "\n" + message).replace("\r", "")
    if history := _line("history").search(fold(text[:_HEAD])):
        rest = text[history.end() :]
        text = text[: history.start()] + (rest if rest.lstrip().startswith(">") else "")
    return _without_greeting(_without_signature(text.replace("\n>", "").strip()))


def _without_signature(text: str) -> str:
    """Cuts a signature off. It may run on into a long disclaimer, but holds no question."""
    head = fold(text[:_HEAD])
    postscripts = (match.start() for match in _line("postscript").finditer(head))
    last_asked = max(text.rfind("?"), text.rfind("？"), 0, *postscripts)
    closing = _line("signature").search(head, last_asked + 1)
    return text[: closing.start()].strip() if closing else text


def _without_greeting(text: str) -> str:
    first, _, rest = text.partition("\n")
    return rest.strip() if rest and _line("greeting").fullmatch(fold(first[:_HEAD])) else text


@cache
def _line(kind: str) -> re.Pattern[str]:
    return re.compile(rf"^ ?(?:{pattern(kind).pattern}) ?$", re.MULTILINE)
