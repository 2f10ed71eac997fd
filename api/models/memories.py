"""Long-term memories, and consolidation."""

from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import AfterValidator, Field, field_validator

from api.models.base import WHOLE, AsOf, Flag, Id, InConversation, InWorkspace, Model, OfUser, Paged, Request, Time
from policies.memory import Kind, MemoryDraft, Origin, Status
from policies.memory.gate import LONGEST_MEMORY, Refusal
from policies.memory.memory import MOST_IMPORTANT, one_line
from policies.memory.reconciling import Ground, Operation
from policies.memory.relevance import CHARACTERS_READ
from service.llm import ModelFailure
from service.memory.consolidation import ConsolidationResult
from service.memory.memories import LinkedMemory, MemoryEdit, MemoryWrite
from service.memory.remembering import MOST_EVIDENCE
from storage.memory.memories.reading import MemoryFilter, Relation

_EXPLANATIONS: dict[Ground | Refusal, str] = {
    "new": "Nothing like it was known.",
    "may_conflict": "Kept beside a memory that it may contradict. Both are listed with `due=true`.",
    "same_subject": "It is the next version of the memory with this subject.",
    "value_changed": "It changes the value of a memory that has a subject.",
    "corrected": "It says that it corrects an earlier memory.",
    "edited": "The memory is now as you asked.",
    "withdrawn": "It says that an earlier memory no longer holds.",
    "already_known": "A memory says this already.",
    "outdated": "Something newer has been said, or the memory was retired.",
    "changes_nothing": "It withdraws or corrects nothing that is remembered.",
    "too_long": f"A memory is one line of up to {LONGEST_MEMORY} characters. Split it, or file a document.",
    "secret": "It holds a password, key or card number. Remember where the secret is kept instead.",
    "fed_back": "It comes from memory or from a prompt's context, and is nothing new.",
    "guess": "It has a word such as “maybe” or “I think”. Once confirmed, leave that out. Quote a name.",
    "question": "It is a question. Remember the answer, or if it is none, give it a `subject`.",
    "process": "It announces a step or retells the conversation. Send what was found, or give it a `subject`.",
    "chit_chat": "It is thanks, a greeting or a remark that names nothing. Name the thing, or give it a `subject`.",
    "no_cause": "A lesson says what was tried, and why it failed or what to do instead.",
    "assistant_only": "It rests only on what the assistant said. Cite a user's turn, a tool result or a document.",
    "unsupported": "Its evidence does not say this, or was retracted. Numbers and dates must match the records.",
    "invented_source": "The model cited an id that it was not shown, or words that are not there.",
}


def _line(text: str) -> str:
    if line := one_line(text):
        return line
    raise ValueError("must not be blank")


_Text = Annotated[str, AfterValidator(_line), Field(json_schema_extra={"minLength": 1})]
_Subject = Annotated[Id, AfterValidator(_line)]
_Importance = Annotated[int, Field(strict=True, ge=1, le=MOST_IMPORTANT), WHOLE]


class _Details(Request):
    subject: _Subject | None = None
    """What it is about, such as `database`. Two memories with one subject are versions of each other."""
    importance: _Importance | None = None
    """From 1 to 10; the more important go into a prompt first. The default depends on the kind."""
    evidence: list[UUID] | None = Field(None, max_length=MOST_EVIDENCE)
    """The records that say it. Without any, it is marked as stated by the caller."""
    review_at: Time | None = None
    """When someone should check that it still holds. The default depends on the kind."""
    expires_at: Time | None = None
    """When it stops holding. From then on it is `expired`, and reaches no prompt."""

    def _evidence(self) -> tuple[UUID, ...]:
        return tuple(sorted(set(self.evidence or ())))


class MemoryRequest(_Details, OfUser):
    kind: Kind
    """A `lesson` says what was tried and why it failed. A `rule` changes how the agent works, and needs confirming."""
    text: _Text
    """One line that can be understood by itself."""
    shared: Flag = False
    """Make it the workspace's, for every user. Otherwise it is this user's alone."""
    speaker: _Subject | None = None
    """Who said it, where several people share the `user_id`. Defaults to the `name` of the turns that it cites."""

    def draft(self) -> MemoryDraft:
        origin: Origin = "records" if self.evidence else "caller"
        details = self.subject, self.importance, self.review_at, self._evidence()
        return MemoryDraft(self.kind, self.text, origin, *details, speaker=self.speaker, expires_at=self.expires_at)


class EditRequest(_Details):
    """What is left out stays as it is, except that new words do not keep the old evidence.

    Null clears `subject` or `expires_at`.
    """

    verbatim = ("subject", "expires_at")

    kind: Kind | None = None
    """Its new kind."""
    text: _Text | None = None
    """Its new words."""

    @field_validator("subject", "expires_at", mode="before")
    @classmethod
    def _empty_is_null(cls, value: object) -> object:
        return None if value == "" else value

    def edit(self) -> MemoryEdit:
        evidence = None if self.evidence is None else self._evidence()
        cleared = tuple(name for name in self.verbatim if name in self.model_fields_set and not getattr(self, name))
        return MemoryEdit(
            self.kind, self.text, self.subject, self.importance, self.review_at, evidence, self.expires_at, cleared
        )


class MemoryQuery(AsOf, OfUser):
    pass


class HistoryQuery(Paged, MemoryQuery):
    pass


class MemoriesQuery(HistoryQuery):
    query: str | None = Field(None, max_length=CHARACTERS_READ)
    """List only those that bear on this text, best first, in one page."""
    kind: Kind | None = None
    """Only this kind."""
    status: Status | None = None
    """Only this status. By default, the active and the proposed."""
    due: bool = False
    """Only those to review: their date has come, or they may conflict with another."""

    def selection(self, now: datetime) -> MemoryFilter:
        return MemoryFilter(
            [self.status] if self.status else MemoryFilter.statuses, self.kind, now if self.due else None
        )


class ConsolidationRequest(InConversation):
    outcome: str | None = Field(None, max_length=2000)
    """How the task ended, such as `failed: the tests need Docker`. It helps a language model to draw lessons."""


class CaptureRequest(InWorkspace):
    enabled: Flag
    """Whether what users say of lasting worth becomes a memory by itself."""


class Capture(Model):
    workspace_id: str
    """The workspace."""
    enabled: bool
    """Whether what users say of lasting worth becomes a memory by itself."""


class LinkView(Model):
    id: UUID
    """The other memory."""
    relation: Relation
    """`conflict`: they may contradict each other. `rests_on`: this insight cites it."""


class MemoryView(Model):
    id: UUID
    """This version's id."""
    version: int
    """Its place in its history, from 1."""
    status: Status
    """An `active` one reaches prompts. A `tentative` one, which capture was unsure of, only those it bears on."""
    kind: Kind
    """Its kind."""
    text: str
    """Its words."""
    subject: str | None
    """What it is about."""
    importance: int
    """From 1 to 10."""
    shared: bool
    """Whether it is the workspace's, not this user's."""
    origin: Origin
    """`caller`: stated by the caller, with no evidence. `records`: posted with evidence. `capture`: said in passing
    and kept unasked. `consolidation`: the user asked for it, or it is a lesson. Else a language model drew it."""
    speaker: str | None
    """The `name` of whoever said it. Only the same speaker's words change it."""
    untrusted: bool
    """Whether it rests on an outsider's words, or is an order that the user did not give. Read it before confirming."""
    evidence: list[UUID]
    """The records that say it."""
    stated_at: datetime
    """When it was said."""
    since: datetime
    """When it came into force, or was proposed."""
    until: datetime | None
    """When it was superseded or retired."""
    expires_at: datetime | None
    """When it stops holding."""
    review_at: datetime
    """When to check that it still holds."""
    links: list[LinkView]
    """Memories that have to do with it."""

    @classmethod
    def of(cls, linked: LinkedMemory) -> Self:
        return cls(**vars(linked.memory), links=[LinkView(**vars(link)) for link in linked.links])


class ChangeView(Model):
    operation: Operation | Literal["REJECT"]
    """What was done. See the memory's `status` for whether it is in force or only proposed."""
    reason: Ground | Refusal
    """Why, as a code."""
    explanation: str
    """Why, and for a refusal what to send instead."""
    memory: MemoryView | None
    """The new version; for DELETE the retired one; for NOOP the one that was there."""
    record_ids: list[UUID]
    """The records that were cited for it."""

    @classmethod
    def of(cls, done: MemoryWrite) -> Self:
        return cls(
            operation=done.outcome.operation,
            reason=done.outcome.reason,
            explanation=_EXPLANATIONS[done.outcome.reason],
            memory=MemoryView.of(done.memory) if done.memory else None,
            record_ids=list(done.outcome.record_ids),
        )


class ConsolidationView(Model):
    records_read: int
    """How many records were new since the last run."""
    changes: list[ChangeView]
    """What became of each candidate, refused ones too."""
    more: bool
    """True if a very long conversation was not read to its end. Call again."""
    model_error: ModelFailure | None
    """Why the language model added nothing, if one is configured and failed. The next run asks it again."""

    @classmethod
    def of(cls, done: ConsolidationResult) -> Self:
        return cls(**{**vars(done), "changes": [ChangeView.of(each) for each in done.changes]})
