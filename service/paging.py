"""One page of a list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class CursorPage(Generic[T]):
    items: Sequence[T]
    next_cursor: str | None


def page_of(found: Sequence[T], limit: int, cursor_of: Callable[[T], str]) -> CursorPage[T]:
    """Cuts `found` down to a page. Read one item more than `limit`, which shows whether there is a next page."""
    return CursorPage(found[:limit], cursor_of(found[limit - 1]) if len(found) > limit else None)
