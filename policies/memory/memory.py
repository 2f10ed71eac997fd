"""A memory, and the draft that may become one."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, TypeAlias
from uuid import UUID

from policies.identity import LONGEST_ID
from policies.memory.appraisal import Appraisal
from policies.text.language import well_formed

Kind: TypeAlias = Literal["fact", "constraint", "conclusion", "lesson", "rule"]
Status: TypeAlias = Literal["proposed", "active", "tentative", "superseded", "retired", "expired"]
Origin: TypeAlias = Literal["caller", "records", "capture", "consolidation", "model", "reflection"]

MOST_IMPORTANT = 10
VITAL_IMPORTANCE = 7
"""Of what capture finds that would do harm if it were forgotten, such as an allergy."""
DOUBTFUL_IMPORTANCE = 2
"""Of what a caller chose to keep and the classifier takes for junk."""
LIKELY_IMPORTANCE, UNLIKELY_IMPORTANCE = 3, 1
"""Of a tentative memory, by whether the classifier gives it better than even odds of lasting."""
IMPORTANCE: dict[Kind, int] = {"fact": 5, "conclusion": 6, "lesson": 7, "constraint": 8, "rule": 8}
REVIEW_AFTER: dict[Kind, timedelta] = {
    "fact": timedelta(days=90),
    "conclusion": timedelta(days=90),
    "lesson": timedelta(days=180),
    "constraint": timedelta(days=365),
    "rule": timedelta(days=365),
}


@dataclass(frozen=True)
class Memory:
    """One version. Its words never change: an edit is the next version of its chain, with a new id."""

    id: UUID
    chain_id: UUID
    version: int
    kind: Kind
    text: str
    subject: str | None
    importance: int
    shared: bool
    status: Status
    origin: Origin
    evidence: tuple[UUID, ...]
    stated_at: datetime
    """When it was said, which for a consolidated turn is before it was stored."""
    since: datetime
    """When it came into force, or if it never has, when it was proposed."""
    until: datetime | None
    review_at: datetime
    speaker: str | None = None
    expires_at: datetime | None = None
    untrusted: bool = False
    """It rests on an outsider's words, or is an order that the user did not give."""

    @property
    def binds(self) -> bool:
        return self.kind in ("constraint", "rule")

    @property
    def always_matters(self) -> bool:
        return self.binds or self.importance >= IMPORTANCE["fact"]

    @property
    def precedence(self) -> int:
        """Returns its rank for a prompt, higher first: constraints and rules, then the rest, each by importance."""
        return self.importance + (MOST_IMPORTANT if self.binds else 0)

    @property
    def standing(self) -> bool:
        return self.status in ("active", "proposed", "tentative")


@dataclass(frozen=True)
class MemoryDraft:
    kind: Kind
    text: str
    origin: Origin
    subject: str | None = None
    importance: int | None = None
    review_at: datetime | None = None
    evidence: tuple[UUID, ...] = ()
    trusted: bool = True
    held: bool = False
    """It waits for an admin although its words are trusted."""
    stated_at: datetime | None = None
    """None for now."""
    in_passing: bool = False
    """Nobody asked to keep it, so it counts only if it changes a memory."""
    rests_on: tuple[UUID, ...] = ()
    """The memories that an insight cites."""
    speaker: str | None = None
    expires_at: datetime | None = None
    tentative: bool = False
    appraisal: Appraisal | None = field(default=None, compare=False)

    @property
    def waits(self) -> bool:
        """Tells whether it needs an admin whatever its kind."""
        return self.held or not self.trusted


def speaker_of(name: str | None) -> str | None:
    """Returns a turn's `name` as a memory holds it."""
    return one_line(name or "")[:LONGEST_ID] or None


def same_speaker(one: str | None, other: str | None) -> bool:
    return (one or "").casefold() == (other or "").casefold()


def one_line(text: str) -> str:
    """Returns text without line breaks, control characters, or invisible ones that could hide a word from the gate."""
    visible = re.sub("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]", "", well_formed(text))
    return " ".join(re.sub("[\x00-\x1f\x7f-\x9f]", " ", visible).split())
