"""The dialogue that a follow-up is read against, and the kinds of follow-up. Freshness plays no part here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeAlias
from uuid import UUID

from policies.exact_json import Json
from policies.records.calls import Call
from policies.reuse.tools import Tool


@dataclass(frozen=True)
class DialogueTurn:
    """The text of a user's or an assistant's turn."""

    seq: int
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class DialogueResult:
    """A tool result of this conversation, fresh or not."""

    id: UUID
    seq: int
    call: Call
    result: Json
    """JSON that a string spelled is already parsed. None where the result is too large to be read for a decision."""
    writes: bool = False
    failed: bool = False


@dataclass(frozen=True)
class Dialogue:
    """The end of a conversation, up to but without the question. Turns and results interleave by `seq`."""

    turns: Sequence[DialogueTurn]
    """The last rounds, oldest first."""
    results: Sequence[DialogueResult]
    """The newest result of each recent call, oldest first. They may reach further back than `turns`."""
    tools: Mapping[str, Tool]
    """The workspace's registered tools. A result's tool need not be among them."""
    today: date


@dataclass(frozen=True)
class Presentation:
    """Only the wording of the last answer changes. `results` are those that it rests on."""

    results: tuple[DialogueResult, ...]


@dataclass(frozen=True)
class AnsweredByResults:
    """These results hold the answer."""

    results: tuple[DialogueResult, ...]


@dataclass(frozen=True)
class SmallTalk:
    """Nothing is asked, and no offer or question is being answered."""


@dataclass(frozen=True)
class AskedCalls:
    """The question stands for these calls, none of which writes.

    With `unresolved` words the calls are incomplete, and are never reused. With no calls, nothing could be built.
    """

    calls: tuple[Call, ...]
    previous: Call | None = None
    """The earlier call that these were derived from."""
    unresolved: tuple[str, ...] = ()
    """Words that may be a condition which the calls lack, as the user wrote them."""
    refresh: "Refresh | None" = None
    certain: bool = False
    """Whether the calls are so surely all that is asked that their live results may be reused."""


@dataclass(frozen=True)
class OtherTool:
    """The question is about something that a result or a call named, and needs another tool."""

    value: Json
    result: DialogueResult
    pointer: str
    """Where the value stands in the result's record, such as `/result/top_category`."""


@dataclass(frozen=True)
class NewQuestion:
    """The question is none of the other kinds, or the reading is unsure."""

    unresolved: tuple[str, ...] = ()


@dataclass(frozen=True)
class AmbiguityOption:
    """One thing that an ambiguous question could mean."""

    label: str
    call: Call | None = None


@dataclass(frozen=True)
class Ambiguous:
    """Only the user can say what is meant. There are no options when there is nothing to follow."""

    options: tuple[AmbiguityOption, ...] = ()


Refresh: TypeAlias = Literal["again", "now", "maybe"]
"""`again` plainly asks for a new query. `now` asks for the present value, which a young result can give. `maybe` reads
like a request for a new query: enough to prevent reuse, but not to tell a model so."""

FollowUp: TypeAlias = Presentation | AnsweredByResults | SmallTalk | AskedCalls | OtherTool | NewQuestion | Ambiguous
