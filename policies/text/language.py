"""Text made comparable, and each language's words. A language is a folder under `words/`."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any

from opencc import OpenCC

DEFAULT_LANGUAGE = "en"
_LAST_BMP_CODE = 0xFFFF
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff]")
# Forms that neither NFKC nor OpenCC's character table brings together.
_VARIANTS = {"著": "着", "妳": "你", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-", "〜": "~"}


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")


def simplified(text: str) -> str:
    return str(_to_simplified().convert(text))


def is_simplified(text: str) -> bool:
    """Returns whether more of the text's characters are only Simplified Chinese than only Traditional."""
    han = "".join(_HAN.findall(text))
    return len(han.encode("gb2312", "ignore")) > len(han.encode("big5", "ignore"))


class _Folds(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first met."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        folded = _VARIANTS.get(char) or unicodedata.normalize("NFKC", char).lower()
        if _HAN.match(folded):
            folded = simplified(folded)
        if len(folded) != 1:
            folded = char
        if code <= _LAST_BMP_CODE:  # keeps the table bounded
            self[code] = folded
        return folded


_FOLDS = _Folds()


def fold(text: str) -> str:
    """Returns the text in lower case, half width and Simplified. Each character keeps its position."""
    return text.lower() if text.isascii() else text.translate(_FOLDS)


def one_of(patterns: Iterable[str]) -> str:
    """Joins patterns into one alternation. A run that starts at a word boundary tests it once, which is quicker."""
    runs = groupby(patterns, lambda each: each.startswith(r"\b") and not _has_choice(each))
    return "|".join(
        rf"\b(?:{'|'.join(each[2:] for each in run)})" if at_boundary else "|".join(f"(?:{each})" for each in run)
        for at_boundary, run in runs
    )


def _has_choice(pattern: str) -> bool:
    """Returns whether a pattern has a `|` outside all brackets."""
    bare = re.sub(r"\\.|\[(?:\\.|[^]])*]", "", pattern)
    return any(char == "|" and bare.count("(", 0, at) == bare.count(")", 0, at) for at, char in enumerate(bare))


def without_quotes(text: str) -> str:
    """Returns the text without code blocks and quoted mail."""
    return re.sub(r"```.*?(?:```|\Z)|^>[^\n]*", "\n", text, flags=re.DOTALL | re.MULTILINE)


def storable(text: str) -> str:
    """Replaces each NUL and lone surrogate, which neither a `text` column nor a CSV file can hold."""
    return re.sub("[\0\ud800-\udfff]", "\ufffd", text)


def well_formed(text: str) -> str:
    """Replaces each lone surrogate, which tokenizers and models refuse."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)


@cache
def words(topic: str) -> dict[str, dict[str, Any]]:
    """Returns `words/<language>/<topic>.toml`, by language. Chinese is written in Traditional there: fold it."""
    folders = sorted(files("policies.text").joinpath("words").iterdir(), key=lambda folder: folder.name)
    found = {folder.name: folder.joinpath(f"{topic}.toml") for folder in folders}
    return {name: tomllib.loads(file.read_text("utf-8")) for name, file in found.items() if file.is_file()}
