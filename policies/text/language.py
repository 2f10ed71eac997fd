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
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff]")
# Forms that neither NFKC nor OpenCC's character table brings together.
_VARIANTS = {"著": "着", "妳": "你", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-", "〜": "~"}


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")


def simplified(text: str) -> str:
    return str(_to_simplified().convert(text))


def is_simplified(text: str) -> bool:
    """Whether more of its characters belong to Simplified Chinese alone than to Traditional alone."""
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
        if code <= 0xFFFF:  # keeps the table bounded
            self[code] = folded
        return folded


_FOLDS = _Folds()


def fold(text: str) -> str:
    """Lower case, half width and Simplified, one character for one: a span of the result is a span of the text."""
    return text.lower() if text.isascii() else text.translate(_FOLDS)


def one_of(patterns: Iterable[str]) -> str:
    """A pattern for any of these, in order. Those that start at a word boundary test it once, which is much quicker."""
    runs = groupby(patterns, lambda each: each.startswith(r"\b") and not _has_choice(each))
    return "|".join(
        rf"\b(?:{'|'.join(each[2:] for each in run)})" if at_boundary else "|".join(f"(?:{each})" for each in run)
        for at_boundary, run in runs
    )


def _has_choice(pattern: str) -> bool:
    """Whether it has a `|` outside all brackets."""
    bare = re.sub(r"\\.|\[(?:\\.|[^]])*]", "", pattern)
    return any(char == "|" and bare.count("(", 0, at) == bare.count(")", 0, at) for at, char in enumerate(bare))


def without_quotes(text: str) -> str:
    """The writer's own words: no code block, and no quoted mail."""
    return re.sub(r"```.*?(?:```|\Z)|^>[^\n]*", "\n", text, flags=re.DOTALL | re.MULTILINE)


def storable(text: str) -> str:
    """The text with each NUL and half emoji replaced, which neither a `text` column nor a CSV file can hold."""
    return re.sub("[\0\ud800-\udfff]", "\ufffd", text)


def well_formed(text: str) -> str:
    """The text with each half emoji replaced, for tokenizers and models, which refuse one."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)


@cache
def words(topic: str) -> dict[str, dict[str, Any]]:
    """The contents of `words/<language>/<topic>.toml`, by language. Chinese is written in Traditional: fold it."""
    folders = sorted(files("policies.text").joinpath("words").iterdir(), key=lambda folder: folder.name)
    found = {folder.name: folder.joinpath(f"{topic}.toml") for folder in folders}
    return {name: tomllib.loads(file.read_text("utf-8")) for name, file in found.items() if file.is_file()}
