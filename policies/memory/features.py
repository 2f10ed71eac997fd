"""What the gate's model sees of a line. Run `python -m training.memory` after any change here or to its cues."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from unicodedata import normalize

from policies.memory.cues import HAN, cue
from policies.memory.relevance import substance
from policies.text.language import fold

_CUES = (
    "social", "talk", "first_person", "vague", "guess", "hedge", "condition", "question", "process", "narration",
    "commentary", "request", "habit", "fleeting", "cause", "no_cause", "order", "standing", "for_now", "stating",
    "negation", "date", "number", "lately",
)  # fmt: skip
_CLASSES = ("recurring", "momentary", "pointing", "feeling", "doubting", "person", "arranging", "working")
_QUOTED = re.compile(r'"[^"]+"|`[^`]+`|「[^」]+」')
_TOKEN = re.compile(rf"\d[\d.,:]*\d|[^\W{HAN}]+(?:[-./@'][^\W{HAN}]+)*|\S")
_HAN = re.compile(f"[{HAN}]")
_CODE = re.compile(r"\w[_/.@]\w|_$|[a-z]-?\d")


def own_words(text: str) -> str:
    """Without "Correction:", and with each quotation as one word: quoted words are mentioned, not meant."""
    text = normalize("NFKC", text)
    marked = cue("correction").match(fold(text))
    rest = text[marked.end() if marked else 0 :]
    return _QUOTED.sub(lambda match: "_".join(re.findall(r"\w+", match[0])[:3]) + "_", rest).strip()


def features(text: str) -> set[str]:
    """Runs of characters, of words and of word shapes, and the cues alone and in pairs."""
    own = own_words(text).rstrip(".。 ")
    folded = fold(own)
    tokens = _TOKEN.findall(own)
    words = ["^", *map(_word, tokens), "$"]
    shapes = [shape for shape, _ in groupby(["^", *(_shape(each, n == 0) for n, each in enumerate(tokens)), "$"])]
    script = "zh" if _HAN.search(own) else "en"
    cues = sorted(f"[{name}]" for name in (*_CUES, *_CLASSES) if cue(name).search(folded))
    size = f"{script}:substance={min(int(substance(cue('talk').sub(' ', folded))), 9)}"
    return {
        "bias",
        size,
        f"{script}:length={min(len(tokens) // 2, 12)}",
        *_runs(words, (1, 2, 3)),
        *(f"~{run}" for run in _runs(shapes, (1, 2, 3, 4))),
        *spellings(text),
        *cues,
        *(f"{script}:{name}" for name in cues),
        *(f"{one}&{other}" for one, other in combinations(cues, 2)),
    }


def spellings(text: str) -> list[str]:
    """The features that tell a language: runs of letters, and Chinese characters."""
    words = (_word(token) for token in _TOKEN.findall(own_words(text)))
    return [run for word in words if word.isalpha() for run in _character_runs(word)]


def is_unreadable(text: str) -> bool:
    """Whether it is half identifiers, or a quarter of its words have letters that are neither English nor Chinese."""
    words = [_word(token) for token in _TOKEN.findall(own_words(text)) if token[0].isalnum()]
    foreign = sum(not (word.isascii() or _HAN.match(word)) for word in words)
    return 2 * (words.count("<code>") + words.count("0")) >= len(words) or 4 * foreign > len(words)


def _word(token: str) -> str:
    word = fold(token)
    if word[0].isdigit():
        return "0"
    return "<code>" if _CODE.search(word) else word if word.isprintable() else "<sign>"


def _shape(token: str, is_first: bool) -> str:
    """Grammar without the topic: "Sorting the rows" and "Parsing the files" are both "-ing the -s"."""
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


def _character_runs(word: str) -> list[str]:
    spaced = f" {word} "
    return [word] if _HAN.match(word) else [f"'{spaced[at : at + 4]}'" for at in range(len(word) - 1)]
