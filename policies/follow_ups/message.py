"""Finds the question in a message: in an e-mail, the greeting, the signature and quoted history are not part of it."""

import re
from functools import cache

from policies.follow_ups.lexicon import pattern
from policies.language import fold

_LONGEST_MESSAGE = 2000
_LONGEST_SIGNATURE = 600


def question_in(message: str) -> str | None:
    """The sender's own words, or None when there are too many to read. What was not read is never answered by reuse."""
    if "\n" not in message:
        return message.strip() if len(message) <= _LONGEST_MESSAGE else None
    # An empty quoted line stays behind, to tell history that is marked line by line from history that is not.
    unquoted = re.sub(r"\n>.*(?:\n>.*)*", "\n>", "\n" + message)
    text = unquoted[:_LONGEST_MESSAGE].replace("\r", "")
    history = _line("history").search(fold(text))
    if history and not text[history.end() :].lstrip().startswith(">"):
        text = text[: history.start()]
    elif len(unquoted) > _LONGEST_MESSAGE:
        return None
    elif history:
        text = text[: history.start()] + text[history.end() :]
    return _without_greeting(_without_signature(text.replace("\n>", "").strip()))


def _without_signature(text: str) -> str:
    folded = fold(text)
    for closing in _line("signature").finditer(folded):
        rest = folded[closing.end() :]
        asks_more = "?" in rest or pattern("email", "postscript").search(rest)
        if closing.start() and len(rest) <= _LONGEST_SIGNATURE and not asks_more:
            return text[: closing.start()].strip()
    return text


def _without_greeting(text: str) -> str:
    first, _, rest = text.partition("\n")
    return rest.strip() if rest and _line("greeting").fullmatch(fold(first)) else text


@cache
def _line(kind: str) -> re.Pattern[str]:
    return re.compile(rf"^ ?(?:{pattern('email', kind).pattern}) ?$", re.MULTILINE)
