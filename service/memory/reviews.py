"""The queues of memories that wait for a person."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from policies.scope import UserScope, WorkspaceScope
from service.memory.memories import LinkedMemory
from service.paging import CursorPage, page_of
from service.runtime.stores import Stores
from storage.memory import reviews
from storage.memory.memories import reading
from storage.memory.reviews import Queue


@dataclass(frozen=True)
class PendingReview:
    user_id: str | None
    linked: LinkedMemory


async def list_waiting(
    stores: Stores, scope: WorkspaceScope, queue: Queue, now: datetime, after: UUID | None, limit: int
) -> CursorPage[PendingReview]:
    found: dict[UUID, PendingReview] = {}
    async with stores.database.snapshot() as connection:
        owners = await reviews.waiting(connection, scope, queue, now, after, limit + 1)
        for user_id in set(owners.values()):
            owner = UserScope(scope.tenant, scope.workspace_id, user_id)
            ids = [memory_id for memory_id in owners if owners[memory_id] == user_id]
            links = await reading.links(connection, owner, None, ids)
            for memory in (await reading.by_id(connection, owner, None, ids)).values():
                found[memory.id] = PendingReview(user_id or None, LinkedMemory(memory, links[memory.id]))
    return page_of([found[memory_id] for memory_id in owners], limit, lambda each: str(each.linked.memory.id))
