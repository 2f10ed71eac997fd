"""What an erasure is aimed at, and what it reports."""

from dataclasses import astuple, dataclass
from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

from policies.scope import key_of

Extent: TypeAlias = Literal["user", "conversation", "record", "retention", "restored"]


@dataclass(frozen=True)
class DataSubject:
    """A user in one workspace, or in all of a tenant's."""

    tenant: str
    workspace_id: str | None
    user_id: str


@dataclass(frozen=True)
class ErasedCounts:
    conversations: int = 0
    records: int = 0
    decisions: int = 0
    memories: int = 0
    profiles: int = 0
    memory_files: int = 0
    shared_memories: int = 0
    """Those of `memories` that are the workspace's, so that other users lose them too."""

    def __add__(self, other: "ErasedCounts") -> "ErasedCounts":
        return ErasedCounts(*map(sum, zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True)
class AuditEntry:
    """An entry of the audit log. It holds no content, and names neither the user nor the conversation."""

    id: UUID
    workspace_id: str | None
    extent: Extent
    record_id: UUID | None
    erased_at: datetime
    counts: ErasedCounts

    @property
    def matched(self) -> bool:
        return self.counts != ErasedCounts()


def subject_key(tenant: str, user_id: str) -> UUID:
    return key_of("subject", tenant, user_id)
