"""The conversation that remembered tools belong to, in this thread or task."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from factlayer._async import AsyncConversation


@dataclass
class Active:
    conversation: "AsyncConversation"
    tool: str | None = None
    """The tool that is running, whose result is going to be stored."""
    unseen_tools: bool = False
    """A runtime stores tool messages here without saying when a tool runs, so any call may be one of those."""


active: ContextVar[Active | None] = ContextVar("factlayer", default=None)


@contextmanager
def activate(conversation: "AsyncConversation", tool: str | None = None) -> Iterator[None]:
    token = active.set(Active(conversation, tool))
    try:
        yield
    finally:
        active.reset(token)
