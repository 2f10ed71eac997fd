"""The conversation that remembered tools belong to, in this thread or task."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Chat = TypeVar("Chat")


@dataclass
class Active(Generic[Chat]):
    conversation: Chat
    tool: str | None = None
    """The tool that is running, whose result is going to be stored."""
    unwatched: Callable[[], str | None] = lambda: None
    """The same, of a runtime that stores its tools' results here without activating them."""

    def running(self) -> str | None:
        return self.tool or self.unwatched()


active: ContextVar[Active[Any] | None] = ContextVar("factlayer", default=None)


@contextmanager
def activate(conversation: object, tool: str | None = None) -> Iterator[None]:
    """A block that is opened inside a tool is still inside that tool."""
    outer = active.get() or Active(conversation)
    token = active.set(Active(conversation, tool or outer.tool, outer.unwatched))
    try:
        yield
    finally:
        active.reset(token)
