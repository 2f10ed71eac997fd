"""The memories that wait for a person."""

from typing import Self

from api.models.base import Id, InWorkspace, Model, Paged
from api.models.memories import MemoryView
from policies.identity import Identity
from policies.scope import UserScope, WorkspaceScope
from service.memory.reviews import PendingReview
from storage.memory.reviews import Queue


class ReviewsQuery(Paged, InWorkspace):
    queue: Queue
    """`proposed`: to confirm. `conflict`: the newer of two that may contradict each other. `due`: its date has come."""
    user_id: Id | None = None
    """Only this user's, and the workspace's. Without it, every user's."""

    def scope(self, identity: Identity) -> WorkspaceScope:
        workspace = super().scope(identity)
        return UserScope(workspace.tenant, workspace.workspace_id, self.user_id) if self.user_id else workspace

    def _acts_for(self, identity: Identity) -> str | None:
        return self.user_id


class Review(Model):
    user_id: str | None
    """Whose memory it is. Null for the workspace's, which any `user_id` reaches."""
    memory: MemoryView
    """The memory."""

    @classmethod
    def of(cls, waiting: PendingReview) -> Self:
        return cls(user_id=waiting.user_id, memory=MemoryView.of(waiting.linked))
