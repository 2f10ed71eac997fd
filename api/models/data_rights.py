"""Erasure, export, retention and verification."""

from datetime import datetime
from typing import Annotated, Self
from uuid import UUID

from pydantic import Field, model_validator

from api.models.base import WHOLE, Id, InWorkspace, Model, OfUser, Paged, Request, refuse
from policies.data_rights import erasure
from policies.data_rights.erasure import DataSubject, Extent
from policies.data_rights.verification import Chain, Damage
from policies.identity import Identity

MAX_DAYS = 36500

_ANY_WORKSPACE = "Without it, every workspace that the credential reaches."
_DAYS = "Records are erased this many days after they occurred. Null keeps them for ever."


class SubjectRequest(Request):
    user_id: Id
    """The person whose data it is."""
    workspace_id: Id | None = Field(None, description=_ANY_WORKSPACE)

    def subject(self, identity: Identity) -> DataSubject:
        return DataSubject(identity.tenant, identity.check(self.workspace_id, self.user_id), self.user_id)


class ErasureRequest(SubjectRequest):
    """All of a user, unless a conversation or a record is named."""

    # Elsewhere these mean absent. Here a variable that was left empty would then erase the whole user.
    verbatim = ("workspace_id", "conversation_id", "record_id", "dry_run")

    conversation_id: Id | None = None
    """Erase only this conversation. If sent, it must not be empty or null."""
    record_id: Id | None = None
    """Erase only this record, and any others that the same message became. If sent, it must not be empty or null."""
    dry_run: bool = False
    """Only count what would go. Nothing is erased or logged."""

    @model_validator(mode="after")
    def _no_null_limit(self) -> Self:
        for name in self.verbatim:
            if name in self.model_fields_set and getattr(self, name) is None:
                raise refuse(name, "is null; leave it out to erase without this limit")
        return self


class ErasuresQuery(Paged):
    user_id: Id | None = None
    """Only the erasures of this user."""
    workspace_id: Id | None = None
    """Only those that were limited to this workspace."""


class Counts(Model):
    conversations: int
    """Conversations that went whole."""
    records: int
    """Turns, tool results and documents."""
    decisions: int
    """Entries of the decision log."""
    memories: int
    """Versions of memories."""
    shared_memories: int
    """How many of those are the workspace's, such as confirmed rules, which its other users lose too."""
    profiles: int
    """Versions of the profile."""
    memory_files: int
    """Versions of the memory tool's files."""


class Erasure(Model):
    """An entry of the audit log. It holds no content, and names neither the user nor the conversation."""

    id: UUID | None
    """The entry's id. Null in a dry run."""
    dry_run: bool
    """Whether it only counted."""
    matched: bool
    """False if nothing was stored under these ids, as when one is mistyped."""
    workspace_id: str | None
    """The workspace that it was limited to, if any."""
    extent: Extent
    """What was asked for, `retention` if it had grown too old, or `restored` if an import brought erased data back."""
    record_id: UUID | None
    """The record that was named, if any."""
    erased_at: datetime | None
    """When it was done. Null in a dry run."""
    counts: Counts
    """How much went."""

    @classmethod
    def of(cls, entry: erasure.AuditEntry, dry_run: bool = False) -> Self:
        return cls(
            id=None if dry_run else entry.id,
            dry_run=dry_run,
            matched=entry.matched,
            workspace_id=entry.workspace_id,
            extent=entry.extent,
            record_id=entry.record_id,
            erased_at=None if dry_run else entry.erased_at,
            counts=Counts(**vars(entry.counts)),
        )


class RetentionRequest(InWorkspace):
    days: Annotated[int, Field(strict=True, ge=1, le=MAX_DAYS), WHOLE] | None = Field(description=_DAYS)


class Retention(Model):
    workspace_id: str
    """The workspace."""
    days: int | None = Field(description=_DAYS)


class VerifyQuery(OfUser):
    conversation_id: Id | None = None
    """The conversation. Without it, the chain of the user's own documents is checked."""


class Verification(Model):
    intact: bool
    """Whether every record is there, in its place and unchanged."""
    records: int
    """How many were checked, tombstones included."""
    erased: int
    """How many of those are tombstones."""
    sha256: str | None
    """The last hash. Compare it with a receipt that you kept, to detect a chain that was rewritten whole."""
    broken_at: int | None
    """The `seq` at which the chain first breaks."""
    damage: Damage | None
    """What is wrong there. A record that was moved counts as changed."""

    @classmethod
    def of(cls, chain: Chain) -> Self:
        broken = chain.broken
        return cls(
            intact=broken is None,
            records=chain.records,
            erased=chain.erased,
            sha256=chain.sha256.hex() if chain.records else None,
            broken_at=broken.seq if broken else None,
            damage=broken.damage if broken else None,
        )
