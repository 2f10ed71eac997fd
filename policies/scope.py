"""Whose data a request may touch. Every query and cache key takes one of these."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from policies.exact_json import Json, canonical
from policies.identity import ForbiddenError


def key_of(*parts: Json) -> UUID:
    """A fixed-size name for a list of values. They are hashed as JSON, so ("a:b", "c") is never ("a", "b:c")."""
    return UUID(bytes=hashlib.sha256(canonical(parts)).digest()[:16])


@dataclass(frozen=True)
class WorkspaceScope:
    tenant: str
    workspace_id: str

    @cached_property
    def workspace_key(self) -> UUID:
        return key_of("workspace", self.tenant, self.workspace_id)

    def source_key(self, source: str) -> UUID:
        return key_of("source", self.tenant, self.workspace_id, source)


@dataclass(frozen=True)
class UserScope(WorkspaceScope):
    user_id: str
    personal: bool = field(default=False, kw_only=True, compare=False)
    """The credential is this user's own: it may read what the workspace shares, but not change it."""

    @cached_property
    def user_key(self) -> UUID:
        return key_of("user", self.tenant, self.workspace_id, self.user_id)

    @cached_property
    def library(self) -> "Scope":
        """The log that holds this user's documents. No caller can name it, since an id is never empty."""
        return self.conversation("")

    def conversation(self, conversation_id: str, task_id: str | None = None) -> "Scope":
        return Scope(self.tenant, self.workspace_id, self.user_id, conversation_id, task_id, personal=self.personal)

    def check_writable(self) -> None:
        if self.personal and not self.user_id:
            raise ForbiddenError("The credential is bound to one user, and cannot change what the workspace shares.")

    @cached_property
    def shared_library(self) -> "Scope":
        """The log that holds the workspace's documents."""
        return Scope(self.tenant, self.workspace_id, "", "", personal=self.personal)


@dataclass(frozen=True)
class Scope(UserScope):
    """One conversation, or with `task_id` one task in it."""

    conversation_id: str
    task_id: str | None = None

    @cached_property
    def conversation_key(self) -> UUID:
        return key_of("conversation", self.tenant, self.workspace_id, self.user_id, self.conversation_id)

    @property
    def keys(self) -> tuple[str, UUID]:
        """The first two parts of the key of every row that hangs from the conversation."""
        return self.tenant, self.conversation_key

    @cached_property
    def task_key(self) -> UUID | None:
        return None if self.task_id is None else key_of("task", self.conversation_key.hex, self.task_id)
