"""The memory tool and its files."""

from datetime import datetime
from typing import Self, assert_never

from pydantic import Field

from api.models.base import Model, OfUser, Paged, UrlId
from policies.exact_json import JsonObject
from policies.memory.memory_files.commands import Refusal
from policies.memory.memory_files.definitions import DESCRIPTION, NAME, RULES, input_schema
from policies.memory.memory_files.running import CommandResult


class MemoryToolRequest(OfUser):
    input: JsonObject | str
    """The tool call's input as the model sent it: an object, or a JSON string."""


class MemoryToolReply(Model):
    content: str
    """The tool result, to hand to the model as it is."""
    is_error: bool
    """Whether the command failed. It then changed nothing, and `content` tells the model why."""

    @classmethod
    def of(cls, outcome: CommandResult | Refusal) -> Self:
        match outcome:
            case CommandResult():
                return cls(content=outcome.reply, is_error=False)
            case Refusal():
                return cls(content=outcome.reason, is_error=True)
            case _:
                assert_never(outcome)


class MemoryToolDefinitions(Model):
    anthropic: JsonObject
    """For Claude, which knows the tool by its type."""
    openai: JsonObject
    """For Chat Completions, and servers that are compatible with it."""
    openai_responses: JsonObject
    """For the Responses API."""
    mcp: JsonObject
    """For an MCP server's list of tools."""
    rules: str
    """A `<memory_rules>` block for the system prompt: what to keep, and how."""

    @classmethod
    def ready(cls) -> Self:
        named = {"name": NAME, "description": DESCRIPTION}
        function = {**named, "parameters": input_schema()}
        return cls(
            anthropic={"type": "memory_20250818", "name": NAME},
            openai={"type": "function", "function": function},
            openai_responses={"type": "function", **function, "strict": False},
            mcp={**named, "inputSchema": input_schema()},
            rules=RULES,
        )


class FileHistoryQuery(Paged, OfUser):
    path: UrlId
    """The file's path, such as `/memories/project.md`. It may have been deleted or renamed since."""
    limit: int = Field(20, ge=1, le=100)
    """The most versions to return."""


class ListedFile(Model):
    path: str
    """Its path."""
    size: int
    """Its size in bytes."""
    version: int
    """The version in which it last changed."""
    written_at: datetime
    """When that was."""


class FileVersion(Model):
    version: int
    """Counts the commands that changed any of this user's files, so one file's versions have gaps."""
    command: str
    """The command that made this version."""
    text: str | None
    """The file's text after it. Null if the file was deleted or moved away."""
    other_path: str | None
    """After a rename, where the file came from or went."""
    written_at: datetime
    """When the command ran."""
