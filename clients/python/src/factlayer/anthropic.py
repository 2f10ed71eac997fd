"""The Anthropic SDK: a backend for Claude's memory tool, and a tool loop for one user turn."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeAlias

from anthropic import Anthropic, AsyncAnthropic
from anthropic.lib.tools import (
    BetaAsyncBuiltinFunctionTool,
    BetaAsyncFunctionTool,
    BetaBuiltinFunctionTool,
    BetaFunctionTool,
    ToolError,
)
from anthropic.types.beta import BetaMemoryTool20250818Param, BetaMessage, BetaToolUnionParam

from factlayer._active import activate
from factlayer._async import AsyncConversation, AsyncUser
from factlayer._json import dumps, is_attachment, loosely, well_formed
from factlayer._sync import Conversation, User, for_async, for_sync
from factlayer._tools import ask, keep, names, now, prompt_for, reused_text
from factlayer._wire import finish
from factlayer.types import Budget, MemoryToolReply

__all__ = ["AsyncMemoryTool", "MemoryTool", "arun_turn", "run_turn"]

_Block: TypeAlias = dict[str, Any]
_Tool: TypeAlias = BetaFunctionTool[Any] | BetaBuiltinFunctionTool
_AsyncTool: TypeAlias = BetaAsyncFunctionTool[Any] | BetaAsyncBuiltinFunctionTool

_ASYNC_TOOLS = (BetaAsyncFunctionTool, BetaAsyncBuiltinFunctionTool)
_UNFINISHED = ("pause_turn", "compaction")


class MemoryTool(BetaBuiltinFunctionTool):
    """Claude's memory tool on one user's files, for `run_turn` or the SDK's own `tool_runner`."""

    def __init__(self, user: User) -> None:
        self._user = user

    def to_dict(self) -> BetaMemoryTool20250818Param:
        return {"type": "memory_20250818", "name": "memory"}

    def call(self, input: object) -> str:
        return _content(self._user.memory_tool(input))


class AsyncMemoryTool(BetaAsyncBuiltinFunctionTool):
    """`MemoryTool` for the asynchronous clients."""

    def __init__(self, user: AsyncUser) -> None:
        self._user = user

    def to_dict(self) -> BetaMemoryTool20250818Param:
        return {"type": "memory_20250818", "name": "memory"}

    async def call(self, input: object) -> str:
        return _content(await self._user.memory_tool(input))


def _content(reply: MemoryToolReply) -> str:
    if reply["is_error"]:
        raise ToolError(reply["content"])
    return reply["content"]


def run_turn(
    claude: Anthropic,
    conversation: Conversation,
    question: str | Sequence[_Block],
    *,
    tools: Iterable[_Tool | BetaToolUnionParam] = (),
    reuse: Iterable[str] = (),
    system: str | Sequence[_Block] = (),
    budget: Budget | None = None,
    max_steps: int = 20,
    **params: Any,
) -> BetaMessage:
    """Stores the question, asks for context once, and runs tools until Claude has answered. Returns its last message.

    The tools named in `reuse` are skipped while a result lives. `budget` is for the context, and `params`, such as
    `model` and `max_tokens`, go to `beta.messages.create`. After `max_steps` replies, the last one's calls do not run.
    """
    tools = list(tools)
    if isinstance(claude, AsyncAnthropic) or any(isinstance(tool, _ASYNC_TOOLS) for tool in tools):
        raise TypeError("An asynchronous client or tool needs `arun_turn`")
    loop = _Loop(claude, for_sync(conversation), tools, reuse, params)
    return finish(loop.run(question, system, budget or {}, max_steps))


async def arun_turn(
    claude: AsyncAnthropic,
    conversation: Conversation | AsyncConversation,
    question: str | Sequence[_Block],
    *,
    tools: Iterable[_AsyncTool | BetaToolUnionParam] = (),
    reuse: Iterable[str] = (),
    system: str | Sequence[_Block] = (),
    budget: Budget | None = None,
    max_steps: int = 20,
    **params: Any,
) -> BetaMessage:
    """`run_turn` for `AsyncAnthropic`."""
    loop = _Loop(claude, for_async(conversation), list(tools), reuse, params)
    return await loop.run(question, system, budget or {}, max_steps)


@dataclass
class _Loop:
    claude: Any
    chat: AsyncConversation
    tools: Sequence[Any]
    reuse: Iterable[str]
    params: dict[str, Any]

    def __post_init__(self) -> None:
        self.runnable = {tool.name: tool for tool in self.tools if not isinstance(tool, dict)}
        self.reuse = names(self.reuse, self.runnable)
        # A note to itself is no fact, and as a write with no source it would end all the conversation's results.
        self.unstored = {name for name, tool in self.runnable.items() if isinstance(tool, MemoryTool | AsyncMemoryTool)}
        if self.tools:
            self.params["tools"] = [tool if isinstance(tool, dict) else tool.to_dict() for tool in self.tools]

    async def run(
        self, question: str | Sequence[_Block], system: str | Sequence[_Block], budget: Budget, max_steps: int
    ) -> BetaMessage:
        await self.chat.add_turn("user", question)
        prompt = await prompt_for(self.chat, "anthropic", budget)
        system = [*_blocks(system), *_blocks(prompt["system"])]
        # Only appended to from here on: thinking blocks and the provider's cache are bound to all before them.
        messages = prompt["messages"]
        for attachment in filter(is_attachment, _blocks(question)):
            messages[-1]["content"].append(attachment)
        while True:
            max_steps -= 1
            reply: BetaMessage = await _done(
                self.claude.beta.messages.create(system=system, messages=messages, **self.params)
            )
            content = [block.to_dict(mode="json") for block in reply.content]
            calls = [block for block in content if block["type"] == "tool_use"]
            running = calls if reply.stop_reason == "tool_use" and max_steps > 0 else []
            # A call that will not run is left out, or it would count as a write that may have happened.
            left_out = [call for call in calls if not running or call["name"] in self.unstored]
            await self._store("assistant", [block for block in content if block not in left_out], now())
            if max_steps <= 0 or not (running or reply.stop_reason in _UNFINISHED):
                return reply
            messages.append({"role": "assistant", "content": content})
            if running:
                messages.append({"role": "user", "content": [await self._answer(call) for call in running]})

    async def _answer(self, call: _Block) -> _Block:
        name, began = call["name"], now()
        text = reused_text(await ask(self.chat, name, call["input"], call["id"])) if name in self.reuse else None
        outcome = await self._run(name, call["input"]) if text is None else {"content": text}
        block = {"type": "tool_result", "tool_use_id": call["id"], **outcome}
        if name not in self.unstored:
            await self._store("user", [block], began)
        return {**block, "content": well_formed(said)} if isinstance(said := block["content"], str) else block

    async def _run(self, name: str, input: object) -> _Block:
        """As in the SDK's own runner, the model is told of a failure and may try something else."""
        if name not in self.runnable:
            return {"content": f"Error: no tool named {name} can be run", "is_error": True}
        try:
            with activate(self.chat, name):
                return {"content": _as_content(await _done(self.runnable[name].call(input)))}
        except ToolError as error:
            return {"content": _as_content(error.content), "is_error": True}
        except Exception as error:
            return {"content": f"{type(error).__name__}: {error}", "is_error": True}

    async def _store(self, role: str, content: list[_Block], at: datetime) -> None:
        if content:
            message = loosely({"role": role, "content": content})
            await keep(self.chat, "A step of the turn", "/turns", {"messages": [message], "occurred_at": at})


async def _done(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value


def _blocks(content: str | Sequence[_Block]) -> list[_Block]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    return list(content)


def _as_content(output: Any) -> str | list[_Block]:
    """Text and content blocks as they are, and any other value as JSON."""
    kinds = ("text", "image", "document", "search_result", "tool_reference")
    is_list = isinstance(output, list | tuple) and len(output) > 0
    if is_list and all(isinstance(block, dict) and block.get("type") in kinds for block in output):
        return list(output)
    return output if isinstance(output, str) else dumps(loosely(output))
