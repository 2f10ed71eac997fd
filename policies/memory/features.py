"""What the classifier sees of a text. Run `python -m training.memory` after any change here or to its cues."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from unicodedata import normalize

from policies.memory.cues import HAN, cue
from policies.text.language import fold

MOST_CLAUSES = 8

_QUOTED = re.compile(r'"[^"]+"|“[^”]+”|`[^`]+`|「[^」]+」|『[^』]+』')
_TOKEN = re.compile(rf"\d[\d.,:]*\d|[^\W{HAN}]+(?:[-./@'][^\W{HAN}]+)*|\S")
_HAN = re.compile(f"[{HAN}]")
_CODE = re.compile(r"\w[_/.@]\w|_$|[a-z]-?\d")
_SPELT_OUT = {"'m": " am", "'re": " are", "'ve": " have", "n't": " not", "im": "I am"}
_CONTRACTION = re.compile(r"(?:(?<=\w)(?:'m|'re|'ve|n't)|\bim)\b", re.IGNORECASE | re.ASCII)
# In a chat, Chinese is often punctuated with spaces.
_CLAUSE_END = rf"[,;:.!?](?: |$)|[，；：。！？]| - |—|(?<=[{HAN}])[ ,;:!?](?=[{HAN}])| (?=我)"
_SHORTEST_CLAUSE_BYTES = 6  # two Chinese characters


def unquoted(text: str) -> str:
    """Returns the text without "Correction:", and with each quotation as one word: it is mentioned, not meant."""
    text = normalize("NFKC", text)
    marked = cue("correction").match(fold(text))
    rest = text[marked.end() if marked else 0 :]
    return _QUOTED.sub(" quoted_words ", rest).strip()


def has_quotation(text: str) -> bool:
    return bool(_QUOTED.search(text))


def clauses_in(text: str) -> list[str]:
    """Splits a text at punctuation, and before words such as "because I"."""
    ends = re.finditer(f"{_CLAUSE_END}|{cue('clause').pattern}", text, re.IGNORECASE)
    bounds = [0, *(at for end in ends for at in end.span()), len(text)]
    return [clause for at in range(0, len(bounds), 2) if (clause := text[bounds[at] : bounds[at + 1]].strip())]


def spans_of(text: str) -> list[str]:
    """Returns the text and then its clauses, since a fact said in passing is often one clause of a request."""
    whole = unquoted(text) or text
    clauses = [each for each in clauses_in(whole) if len(each.encode(errors="replace")) >= _SHORTEST_CLAUSE_BYTES]
    return list(dict.fromkeys([whole, *(clauses[:MOST_CLAUSES] if len(clauses) > 1 else [])]))


def features(span: str) -> set[str]:
    """Returns the runs of characters, of words and of word shapes in a span."""
    plain = normalize("NFKC", span).replace("’", "'").rstrip(".。 ")
    tokens = _TOKEN.findall(_CONTRACTION.sub(lambda match: _SPELT_OUT[match[0].lower()], plain))
    words = ["^", *map(_word, tokens), "$"]
    shapes = [shape for shape, _ in groupby(["^", *(_shape(each, n == 0) for n, each in enumerate(tokens)), "$"])]
    return {
        "bias",
        f"{'zh' if _HAN.search(span) else 'en'}:length={min(len(tokens) // 2, 12)}",
        *_runs(words, (1, 2, 3)),
        *(f"~{run}" for run in _runs(shapes, (1, 2, 3, 4))),
        *(f"'{f' {word} '[at : at + 4]}'" for word in words if word.isalpha() for at in range(len(word) - 1)),
    }


def _word(token: str) -> str:
    word = fold(token)
    if word[0].isdigit():
        return "0"
    return "<code>" if _CODE.search(word) else word if word.isprintable() else "<sign>"


def _shape(token: str, is_first: bool) -> str:
    """Keeps the grammar and drops the topic: "Sorting the rows" and "Parsing the files" are both "-ing the -s"."""
    word = _word(token)
    if not word[0].isalpha() or cue("grammar").fullmatch(word):
        return word
    if _HAN.match(word):
        return "<han>"
    if token[0].isupper() and not is_first:
        return "<name>"
    ending = cue("ending").search(word)
    return f"-{ending[0]}" if ending else "<word>"


def _runs(symbols: Sequence[str], lengths: Sequence[int]) -> Iterator[str]:
    return (" ".join(symbols[at : at + length]) for length in lengths for at in range(len(symbols) - length + 1))
