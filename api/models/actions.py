"""The record of actions."""

from datetime import datetime
from typing import Any, Self
from uuid import UUID

from api.models.base import AsOf, Id, Model, OfUser, Paged
from policies.reuse.actions import Action, ActionOutcome
from storage.reuse.actions import ActionFilter


class ActionsQuery(Paged, AsOf, OfUser):
    conversation_id: Id | None = None
    """Only this conversation's."""
    tool: Id | None = None
    """Only this tool's."""
    outcome: ActionOutcome | None = None
    """Only those that ended so. The `unknown` ones are those that a person should look into."""

    def filter(self) -> ActionFilter:
        return ActionFilter(self.conversation_id, self.tool, self.outcome)


class ActionView(Model):
    """A call that writes, and how it ended."""

    tool: str
    """The tool's name."""
    arguments: Any
    """Its arguments. Of more than 2,000 characters, their start as a string."""
    outcome: ActionOutcome
    """`unknown` if no result was posted, or the call timed out: it may have taken effect."""
    occurred_at: datetime
    """When it was answered, or without an answer when it was called."""
    record_id: UUID
    """Its result, or without one the turn that made the call."""
    seq: int
    """That record's place in its conversation."""
    conversation_id: str
    """Where it was called."""
    tool_call_id: str | None
    """The call's id, if it had one."""
    receipt: Any
    """What the tool returned, or null. Of more than 2,000 characters, its start as a string."""
    receipt_whole: bool
    """False if the record holds more than `receipt` shows."""

    @classmethod
    def of(cls, action: Action) -> Self:
        return cls(tool=action.call.tool, arguments=action.call.arguments, **vars(action))
