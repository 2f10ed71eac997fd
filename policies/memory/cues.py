"""The patterns of `words/*/memory.toml`. They match folded text."""

import re
from functools import cache
from unicodedata import normalize

from policies.text.language import fold, words

HAN = "\u3400-\u9fff\uf900-\ufaff"
# Python's \b sees no boundary between a Chinese character and a Latin letter.
_FLAGS = re.ASCII


@cache
def cue(*names: str) -> re.Pattern[str]:
    """Matches any entry of these lists, in any language."""
    entries = (entry for name in names for language in words("memory").values() for entry in language.get(name, ()))
    return re.compile("|".join(map(_group, entries)), _FLAGS)


def reworded(text: str) -> str:
    """Returns folded text with one way of saying each thing: "I moved to Oslo" reads "i now live in oslo"."""
    folded = fold(normalize("NFKC", text))
    for pattern, replacement in _rewordings():
        folded = pattern.sub(replacement, folded)
    return folded


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    pairs = (pair for language in words("memory").values() for pair in language["rewordings"])
    return [(re.compile(_folded(pattern), _FLAGS), fold(replacement)) for pattern, replacement in pairs]


def _group(entry: str) -> str:
    """Returns an entry as a regex group. A long entry may start with `(?x)`, to be laid out over several lines."""
    return f"(?x:{_folded(entry.removeprefix('(?x)'))})" if entry.startswith("(?x)") else f"(?:{_folded(entry)})"


def _folded(pattern: str) -> str:
    """Folds only a pattern's non-ASCII text, since folding would turn `\\S` into `\\s`."""
    return re.sub(r"[^\x00-\x7f]+", lambda match: fold(match[0]), pattern)
