"""A memory's words read as a topic and its value, and how one such statement stands to another."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias
from unicodedata import normalize
from uuid import UUID

from policies.memory.cues import HAN, cue, reworded
from policies.scope import key_of
from policies.search.terms import Term, term_of, word_terms
from policies.text.language import fold

Shape: TypeAlias = Literal["date", "name", "number", "word", "break"]
Contradiction: TypeAlias = Literal["changes", "may_change", "denies", "may_deny"]

_WORD = rf"[^\W{HAN}]+(?:(?:[-./@]|(?<=\d)[:,](?=\d))[^\W{HAN}]+)*[+#]*"
_SIGN = r"""[^\w\s.,;:!?'"`()。、「」-]|(?<!\S)-(?=\d)"""
_LONGEST_VALUE = 3
# How much of an old statement a new one must repeat, to change it or to deny it. Chosen by hand.
_SHARE_CHANGED, _SHARE_DENIED = 0.6, 0.5


class Token(NamedTuple):
    key: Term
    shape: Shape
    weight: float


@dataclass(frozen=True)
class Statement:
    topic: frozenset[Term]
    whose: frozenset[Term]
    """Whom or what it is about, apart from the speaker."""
    owners: frozenset[Term]
    """Whose the topic is, apart from the speaker: the wife, in "my wife's phone"."""
    personal: bool
    """It opens with "I" or "my"."""
    link: frozenset[Term] | None
    """The words between topic and value. None where they only say that the value changed."""
    value: tuple[Token, ...]
    former: frozenset[Term]
    """The value that it says no longer holds."""
    negative: bool
    withdraws: bool
    forgets: bool
    corrects: bool
    """It says outright that it is a correction or a change."""
    updates: bool
    """It corrects, or has a word such as "now"."""
    cumulative: bool
    """Several values can hold at once, so only an outright correction replaces one."""
    additive: bool
    """Not even that does."""
    compound: bool

    @property
    def keys(self) -> frozenset[Term]:
        return self.topic | {token.key for token in self.value if token.shape != "break"}


def wording_key(text: str) -> UUID:
    """Returns one key for texts that differ only in case, script, punctuation, articles or a word such as "now"."""
    plain = cue("lately", "filler").sub(" ", cue("correction").sub(" ", reworded(text)))
    return key_of(*re.findall(rf"{_WORD}|[{HAN}]|{_SIGN}", plain))


def subject_key(subject: str) -> UUID:
    return key_of(re.sub(r"[\s_-]+", " ", fold(normalize("NFKC", subject))).strip())


@lru_cache(maxsize=2048)
def read(text: str) -> Statement:
    names = _names(text)
    plain, corrections = cue("correction").subn("", reworded(text))
    former = cue("former").search(plain := plain.strip(" .。!"))
    if former:
        plain = f"{plain[: former.start()]}{plain[former.end() :]}"
    plain = cue("emphasis").sub(" ", plain)
    plain, forgets = cue("forgetting").subn(" ", plain)
    plain, withdrawals = cue("withdrawal").subn(" ", plain)
    plain, negations = cue("negation").subn(" ", plain)
    plain, latelies = cue("lately").subn(" ", plain)
    plain = " ".join(plain.split()).strip(" ,:")
    change = cue("change").search(plain)
    link = change or cue("verb").search(plain) or cue("preposition").search(plain)
    start, end = link.span() if link else _before_a_number(plain)
    return Statement(
        topic=keys_in(plain[:start]),
        whose=_whose(plain),
        owners=_keys_of("owner", plain[:start]),
        personal=bool(cue("first_person").match(plain)),
        link=None if change else keys_in(cue("copula").sub(" ", plain[start:end]), breaks=True),
        value=_tokens(plain[end:], names),
        former=keys_in(next(filter(None, former.groups()))) if former else frozenset(),
        negative=bool(negations or withdrawals),
        withdraws=bool(withdrawals or forgets),
        forgets=bool(forgets),
        corrects=bool(corrections or change),
        updates=bool(corrections or change or latelies),
        cumulative=bool(cue("cumulative").search(plain)),
        additive=bool(cue("additive").search(plain)),
        compound=bool(cue("conjunction").search(plain)),
    )


def keys_in(text: str, breaks: bool = False) -> frozenset[Term]:
    return frozenset(token.key for token in _tokens(fold(text), frozenset()) if breaks or token.shape != "break")


def contradiction(new: Statement, old: Statement, subject: str | None) -> Contradiction | None:
    """Returns what `new` says of `old`, whose subject is given. None when both can plainly hold."""
    if new.negative != old.negative or new.forgets:
        return _denial(new, old)
    if new.negative:  # one prohibition never rules out another
        return None
    if new.former & (old.keys - new.keys):
        return "changes" if len(old.keys & (new.keys | new.former)) > _SHARE_CHANGED * len(old.keys) else None
    if not (new.value and old.value and _same_topic(new, old, subject)):
        return None
    if new.personal and not old.owners <= new.topic:
        return "may_change"
    if new.additive or ((new.cumulative or old.cumulative) and not new.corrects):
        return "may_change" if new.corrects else None
    return _of_values(new, old, subject)


def _denial(new: Statement, old: Statement) -> Contradiction | None:
    mine, theirs = new.keys | (new.link or set()), old.keys | (old.link or set())
    if not new.keys or not mine <= theirs or len(mine) < (1 if new.forgets else _SHARE_DENIED * len(theirs)):
        return None
    # Withdrawing one item of a list must not lose the others, nor what holds of someone else.
    same_person = old.whose <= mine or (new.forgets and bool(new.whose))
    whole = mine == theirs or (new.withdraws and not old.compound and same_person)
    return "denies" if whole else "may_deny"


def _same_topic(new: Statement, old: Statement, subject: str | None) -> bool:
    named = bool(new.topic) and (new.topic == keys_in(subject or "") or (new.corrects and new.topic < old.topic))
    dates = _shape(new.value) == _shape(old.value) == "date"
    return (new.topic == old.topic or named) and (dates or None in (new.link, old.link) or new.link == old.link)


def _of_values(new: Statement, old: Statement, subject: str | None) -> Contradiction | None:
    start = _alike_for(new.value, old.value)
    end = _alike_for(new.value[start:][::-1], old.value[start:][::-1])
    come, gone = new.value[start : len(new.value) - end], old.value[start : len(old.value) - end]
    if not (come and gone):
        return "may_change" if new.corrects and come != gone else None
    if not (new.topic or start or end or (new.corrects and new.link)):
        return "may_change" if new.updates or subject else None
    if any(token.shape == "number" and token.key in keys_in(subject or "") for token in gone):
        return None  # "order 1002" is no new value of "order 1001"
    numbers = all(token.shape == "number" for token in (*come, *gone))
    before = [token.shape for token in old.value[:start]]
    # After a preposition, what differs is more often a circumstance than the value: "30 s in staging".
    placed = "break" not in before or (numbers and before[-1] == "break")
    short = all(_is_one_value(side) for side in (come, gone))
    shape = _shape(new.value)
    alike = numbers or shape == _shape(old.value) != "number"
    if placed and short and (alike or (new.corrects and new.link is not None) or (new.updates and shape == "number")):
        return "changes"
    return "may_change" if new.updates or (placed and shape == _shape(old.value)) else None


def _alike_for(one: tuple[Token, ...], other: tuple[Token, ...]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((at for at, (a, b) in enumerate(pairs) if a.key != b.key), len(pairs))


def _is_one_value(tokens: tuple[Token, ...]) -> bool:
    return sum(token.weight for token in tokens) <= _LONGEST_VALUE and all(token.shape != "break" for token in tokens)


def _shape(value: tuple[Token, ...]) -> Shape:
    """Returns the shape of a value up to its first preposition."""
    shapes = [*(token.shape for token in value), "break"]
    ranked: tuple[Shape, ...] = ("date", "number") if shapes[0] == "number" else ("date", "name", "number")
    return next((shape for shape in ranked if shape in shapes[: shapes.index("break")]), "word")


def _whose(plain: str) -> frozenset[Term]:
    """Returns the people that a statement names, and unless it opens with "I", its first word."""
    first = () if cue("speaker").match(plain) else _tokens(plain, frozenset())[:1]
    return _keys_of("person", plain) | {token.key for token in first}


def _keys_of(listed: str, plain: str) -> frozenset[Term]:
    return keys_in(" ".join(match[0] for match in cue(listed).finditer(plain)))


def _before_a_number(plain: str) -> tuple[int, int]:
    """Returns where the value starts when no word links it: "budget 5000"."""
    for match in _token().finditer(plain):
        at = match.start()
        if at and (match["date"] or match["number"]) and not cue("numbered").search(plain[:at]):
            return at, at
    return len(plain), len(plain)


def _tokens(plain: str, names: frozenset[str]) -> tuple[Token, ...]:
    tokens = []
    for match in _token().finditer(cue("filler").sub(" ", plain)):
        word = match[0].replace(" ", "")
        shapes: tuple[Shape, ...] = ("date", "number", "break")
        shape = next((each for each in shapes if match[each]), "name" if word in names else "word")
        stems = word_terms(word).pieces if shape == "word" and word.isascii() and word.isalpha() else ()
        tokens.append(Token(stems[0] if stems else term_of(word), shape, 0.5 if match["character"] else 1))
    return tuple(tokens)


def _names(text: str) -> frozenset[str]:
    """Words with a capital or a digit, and in Chinese text every Latin word."""
    chinese = re.search(f"[{HAN}]", text)
    found = re.findall(_WORD, normalize("NFKC", text))
    return frozenset(fold(word) for word in found if chinese or not (word.isalpha() and word.islower()))


@cache
def _token() -> re.Pattern[str]:
    listed = {name: f"(?a:{cue(name).pattern})" for name in ("date", "number", "preposition")}
    number = rf"{listed['number']}|[-$€£¥]?(?=\d){_WORD}%?"
    named = f"(?P<date>{listed['date']})|(?P<number>{number})|(?P<break>{listed['preposition']})"
    return re.compile(rf"{named}|{_WORD}|(?P<character>[{HAN}])|{_SIGN}")
