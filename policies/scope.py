"""Whose data a request may touch. Every query and cache key takes one of these."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from uuid import UUID

from policies.exact_json import Json, canonical
from policies.identity import ForbiddenError


def key_of(*parts: Json) -> UUID:
    """Hashes values into a fixed-size key. They are hashed as JSON, so ("a:b", "c") is never ("a", "b:c")."""
    return UUID(bytes=hashlib.sha256(canonical(parts)).digest()[:16])


@lru_cache(maxsize=4096)
def _key_of_ids(*ids: str) -> UUID:
    return key_of(*ids)


@dataclass(frozen=True)
class WorkspaceScope:
    tenant: str
    workspace_id: str

    @cached_property
    def workspace_key(self) -> UUID:
        return _key_of_ids("workspace", self.tenant, self.workspace_id)

    def source_key(self, source: str) -> UUID:
        return _key_of_ids("source", self.tenant, self.workspace_id, source)


@dataclass(frozen=True)
class UserScope(WorkspaceScope):
    user_id: str
    personal: bool = field(default=False, kw_only=True, compare=False)
    """The credential is this user's own: it may read what the workspace shares, but not change it."""

    @cached_property
    def user_key(self) -> UUID:
        return _key_of_ids("user", self.tenant, self.workspace_id, self.user_id)

    @cached_property
    def user_log(self) -> "Scope":
        """Returns the log of this user's documents, memories and profile.

        Its conversation id is empty, which no caller can send.
        """
        return self.conversation("")

    def conversation(self, conversation_id: str, task_id: str | None = None) -> "Scope":
        return Scope(self.tenant, self.workspace_id, self.user_id, conversation_id, task_id, personal=self.personal)

    def check_writable(self) -> None:
        if self.personal and not self.user_id:
            raise ForbiddenError("The credential is bound to one user, and cannot change what the workspace shares.")

    @cached_property
    def workspace_log(self) -> "Scope":
        """Returns the log that holds the documents and memories which the workspace shares."""
        return Scope(self.tenant, self.workspace_id, "", "", personal=self.personal)


@dataclass(frozen=True)
class Scope(UserScope):
    """One conversation, or with `task_id` one task in it."""

    conversation_id: str
    task_id: str | None = None

    @cached_property
    def conversation_key(self) -> UUID:
        return _key_of_ids("conversation", self.tenant, self.workspace_id, self.user_id, self.conversation_id)

    @property
    def keys(self) -> tuple[str, UUID]:
        """Returns the tenant and the conversation's key, with which the key of each of its rows begins."""
        return self.tenant, self.conversation_key

    @property
    def log_keys(self) -> tuple[str, UUID, UUID]:
        return self.tenant, self.conversation_key, self.user_key

    @cached_property
    def task_key(self) -> UUID | None:
        return self.key_of_task(self.task_id)

    def key_of_task(self, task_id: str | None) -> UUID | None:
        return None if task_id is None else _key_of_ids("task", self.conversation_key.hex, task_id)
