"""Finding workspaces and users."""

from uuid import UUID

from policies.identity import ForbiddenError, Identity
from policies.scope import WorkspaceScope
from service.paging import CursorPage, page_of
from service.runtime.stores import Stores
from storage.records import directory


async def list_workspaces(stores: Stores, identity: Identity, after: str, limit: int) -> CursorPage[str]:
    if identity.workspace_id or identity.user_id:
        raise ForbiddenError("The credential is bound to one workspace or user, and this concerns a whole tenant.")
    async with stores.database.connection() as connection:
        return page_of(await directory.workspaces(connection, identity.tenant, after, limit + 1), limit, str)


async def list_users(stores: Stores, scope: WorkspaceScope, prefix: str, after: str, limit: int) -> CursorPage[str]:
    async with stores.database.connection() as connection:
        return page_of(await directory.users(connection, scope, prefix, after, limit + 1), limit, str)


async def find_owner(stores: Stores, scope: WorkspaceScope, record_id: UUID) -> str | None:
    async with stores.database.connection() as connection:
        return await directory.owner(connection, scope, record_id)
