"""What still matters from the rounds that have left the window. Every item is a raw record's own words or call."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Literal, TypeAlias, get_args
from uuid import UUID

from policies.exact_json import as_text
from policies.records.calls import Call
from policies.records.record import Body, Record, Turn
from policies.reuse.freshness import CandidateResult
from policies.reuse.window import newest_of_each_call
from policies.text.language import fold, one_of, without_quotes, words
from policies.text.sentences import LIST_ITEM, sentences_in

RemarkKind: TypeAlias = Literal["withdrawal", "instruction", "decision", "open_question", "goal", "plan"]
ItemKind: TypeAlias = Literal["goal", "conditions", "instruction", "decision", "action", "open_question", "sources"]

REMARK_KINDS: tuple[RemarkKind, ...] = get_args(RemarkKind)
MOST_OF_A_KIND = 12
FIRST_OF_A_KIND = 4
LONGEST_ITEM = 300

_CHARACTERS_READ = 8000
_MOST_REMARKS_A_TURN = 12
_OPENING_RECORDS = 3
_FEWEST_TERMS = 4
_FEWEST_LISTED = 2
_MOST_OF_ITS_WORDS = 0.5
"""A withdrawal is surely about a remark that has more than this share of its words. Not fitted."""
_LISTED = re.compile(rf"^[ \t#*]{{0,8}}(?:{LIST_ITEM.pattern})", re.MULTILINE)
_TERM = re.compile(r"[a-z0-9]{2,}|(?=([^\W\da-z_]{2}))")


@dataclass(frozen=True)
class Remark:
    record_id: UUID
    seq: int
    kind: RemarkKind
    text: str


@dataclass(frozen=True)
class SummaryEntry:
    kind: ItemKind
    text: str
    record_ids: tuple[UUID, ...]


def remarks_in(record: Record[Body]) -> list[Remark]:
    """Returns the user's sentences that still matter later, or marks an assistant's turn as a plan.

    An outsider gives no orders. A plan counts only once the user approves it, and is never part of a summary.
    """
    if not (isinstance(record.body, Turn) and record.body.role != "system" and record.body.trusted):
        return []
    text = without_quotes(record.body.words[:_CHARACTERS_READ])
    is_list = len(_LISTED.findall(text)) >= _FEWEST_LISTED
    if record.body.role == "assistant":
        return [Remark(record.id, record.seq, "plan", "")] if is_list and _is_plan(fold(text)) else []
    clauses = sentences_in(text.replace("；", "；\n"))
    sentences = (each[item.end() :] if (item := LIST_ITEM.match(each)) else each for each in clauses)
    kinds = ((_kind_of(fold(sentence)), sentence) for sentence in sentences)
    found = (Remark(record.id, record.seq, kind, _short(sentence)) for kind, sentence in kinds if kind)
    remarks = list(islice(found, _MOST_REMARKS_A_TURN))
    is_opening = not remarks and record.seq <= _OPENING_RECORDS and is_substantial(text)
    if is_opening or (is_list and all(each.kind != "goal" for each in remarks)):
        return [Remark(record.id, record.seq, "goal", _short(text.strip())), *remarks]
    return remarks


def _is_plan(folded: str) -> bool:
    """Tells whether a list proposes work.

    A list of questions for the user is no plan.
    """
    return folded.count("?") <= 1 and bool(_cues("plan").search(folded)) and not _cues("asks_for").search(folded)


def is_substantial(text: str) -> bool:
    """Tells whether a turn says more than "go on" or "thanks"."""
    return len(terms_in(text[:LONGEST_ITEM])) >= _FEWEST_TERMS


def approves(text: str) -> bool:
    """Tells whether a reply to a plan accepts it."""
    return bool(_cues("approval").search(fold(text[:LONGEST_ITEM])))


def summarise(
    remarks: Sequence[Remark],
    actions: Sequence[CandidateResult],
    recent: Sequence[CandidateResult],
    window_start: int,
    is_abandoned: Callable[[str], bool],
) -> list[SummaryEntry]:
    """Returns the items of the summary.

    Most needed first. All sequences are oldest first, and reach into the window, where things may be withdrawn.
    """
    standing = [remark for remark in _not_withdrawn(_first_and_last(remarks)) if remark.seq < window_start]
    reads = [each for each in newest_of_each_call(recent) if not each.writes and each.call.arguments is not None]
    in_force = [each for each in {each.call.tool: each for each in reads}.values() if each.seq < window_start]
    goals = [remark for remark in standing if remark.kind == "goal"]
    first_and_last = (next((each for each in way if not is_abandoned(each.text)), None) for way in (goals, goals[::-1]))
    sources = {each.source.name: each.id for each in reads if each.seq < window_start and not each.failed}

    def said(*kinds: RemarkKind, as_kind: ItemKind) -> list[SummaryEntry]:
        return [SummaryEntry(as_kind, remark.text, (remark.record_id,)) for remark in standing if remark.kind in kinds]

    def called(kind: ItemKind, candidates: Sequence[CandidateResult]) -> list[SummaryEntry]:
        return [SummaryEntry(kind, _call_text(each.call), (each.id,)) for each in candidates[-MOST_OF_A_KIND:]]

    return [
        *said("instruction", "withdrawal", as_kind="instruction"),
        *(SummaryEntry("goal", goal.text, (goal.record_id,)) for goal in dict.fromkeys(first_and_last) if goal),
        *called("conditions", [each for each in in_force if not each.failed]),
        *said("decision", as_kind="decision"),
        *called("action", actions),
        *said("open_question", as_kind="open_question"),
        *called("open_question", [each for each in in_force if each.failed]),
        *([SummaryEntry("sources", _short(", ".join(sources)), tuple(sources.values()))] if sources else []),
    ]


def _first_and_last(remarks: Sequence[Remark]) -> list[Remark]:
    """Returns the first few and the last of each kind: a task's ground rules are set at its start."""
    kinds = ([each for each in remarks if each.kind == kind] for kind in REMARK_KINDS if kind != "plan")
    kept = {
        each for listed in kinds for each in (*listed[:FIRST_OF_A_KIND], *listed[FIRST_OF_A_KIND - MOST_OF_A_KIND :])
    }
    return [each for each in remarks if each in kept]


def _not_withdrawn(remarks: Sequence[Remark]) -> list[Remark]:
    """Returns the remarks that still stand.

    A withdrawal removes the latest remark that it is about. If that is unsure, both stay, in the order said.
    """
    standing: dict[str, Remark] = {}
    for remark in remarks:
        standing.pop(said := fold(remark.text), None)
        if remark.kind != "withdrawal":
            standing[said] = remark
            continue
        about = terms_in(remark.text)
        overlaps = [(len(about & terms_in(text)) / len(about), at, text) for at, text in enumerate(standing) if about]
        overlap, _, text = max(overlaps, default=(0, 0, ""))
        if overlap > _MOST_OF_ITS_WORDS:
            del standing[text]
        elif overlap:
            standing[said] = remark
    return list(standing.values())


def _kind_of(folded: str) -> RemarkKind | None:
    kind = next((kind for kind in REMARK_KINDS if kind != "plan" and _cues(kind).search(folded)), None)
    if kind in ("withdrawal", "instruction", "decision") and _cues("asking").search(folded):
        return kind if _cues("request").search(folded) else None
    return kind


def terms_in(text: str) -> frozenset[str]:
    """Words, and pairs of characters where a script has no spaces."""
    return frozenset(match[1] or match[0] for match in _TERM.finditer(_empty_words().sub(" ", fold(text))))


def _call_text(call: Call) -> str:
    return _short(f"{call.tool}({as_text(call.arguments)})")


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_ITEM else text[: LONGEST_ITEM - 1] + "…"


@cache
def _cues(name: str) -> re.Pattern[str]:
    return re.compile(one_of(fold(cue) for language in words("summary").values() for cue in language[name]))


@cache
def _empty_words() -> re.Pattern[str]:
    listed = sorted(
        (fold(word) for language in words("summary").values() for word in language["empty"].split()), key=len
    )
    return re.compile("|".join(rf"\b{word}\b" if word.isascii() else word for word in reversed(listed)))
