"""Lists what an agent has done for a user."""

from datetime import datetime
from typing import TypeAlias
from uuid import UUID

from policies.reuse.actions import Action
from policies.scope import UserScope
from service.paging import CursorPage, page_of
from service.runtime.stores import Stores
from storage.reuse import actions, catalog
from storage.reuse.actions import ActionFilter

Cursor: TypeAlias = tuple[datetime, UUID, int]


async def list_actions(
    stores: Stores, scope: UserScope, as_of: datetime | None, wanted: ActionFilter, after: Cursor | None, limit: int
) -> CursorPage[Action]:
    async with stores.database.connection() as connection:
        tools = await catalog.all_tools(connection, scope)
        writers = [name for name, tool in tools.items() if tool.read_only is False]
        found = await actions.page(connection, scope, as_of, wanted, writers, after, limit + 1)
    page = page_of(found, limit, lambda each: _cursor_of(*each))
    return CursorPage([action for action, _ in page.items], page.next_cursor)


def read_cursor(text: str) -> Cursor:
    """Raises ValueError for a text that no page gave."""
    time, record_id, position = text.split("_")
    if not 0 <= int(position) < 2**31:
        raise ValueError(text)
    return datetime.strptime(time, "%Y%m%dT%H%M%S.%f%z"), UUID(record_id), int(position)


def _cursor_of(action: Action, position: int) -> str:
    return f"{action.occurred_at:%Y%m%dT%H%M%S.%f}Z_{action.record_id.hex}_{position}"
