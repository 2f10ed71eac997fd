"""Where a person's sentences end."""

import re
from functools import cache
from itertools import pairwise

from policies.text.language import fold, one_of, words

LIST_ITEM = re.compile(r"(?:[-*•]|\d{1,2}[.)、])\s*(?=\D)")
# A semicolon ends nothing, nor does the full stop of 3.5, of "e.g." or of a list's "1.".
_END = re.compile(r"\n|(?<=[。！？])|(?<=[.!?])(?<!\.[a-z]\.)(?<!^\d\.)\s", re.MULTILINE)


def sentences_in(text: str) -> list[str]:
    """Returns each sentence as it was written, without the space around it."""
    titles = {match.end() for match in _titles().finditer(fold(text))}
    ends = [0, *(match.end() for match in _END.finditer(text) if match.start() not in titles), len(text)]
    return [sentence for start, end in pairwise(ends) if (sentence := text[start:end].strip())]


@cache
def _titles() -> re.Pattern[str]:
    return re.compile(
        one_of(title for language in words("sentences").values() for title in language["titles"]), re.ASCII
    )
