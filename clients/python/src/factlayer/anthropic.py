"""The Anthropic SDK: a backend for Claude's memory tool, and a tool loop for one user turn."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any, TypeAlias, cast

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
from factlayer._errors import InvalidError
from factlayer._json import dumps, loosely, well_formed
from factlayer._sync import Conversation, User, for_async, for_sync
from factlayer._tools import (
    LONGEST_ERROR,
    NOT_STORED,
    READ_RECORD,
    READ_RECORD_DESCRIPTION,
    READ_RECORD_PARAMETERS,
    ToolRules,
    keep,
    names,
    now,
    prompt_for,
    prompt_if_available,
    record_page,
    resolved,
)
from factlayer._wire import finish
from factlayer.types import AllowRepeat, Budget, MemoryToolReply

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
    allow_repeat: AllowRepeat | None = None,
    on_event: Callable[[Any], object] | None = None,
    **params: Any,
) -> BetaMessage:
    """Stores the question, and runs tools until Claude has answered. Returns its last message.

    The tools named in `reuse` are skipped while a result lives. `allow_repeat` is asked before a write that may have
    been done already. With `on_event`, replies are streamed to it. `budget` is for the context, and `params`, such as
    `model` and `max_tokens`, go to `beta.messages.create`. After `max_steps` replies, the last one's calls do not run.
    """
    tools = list(tools)
    if isinstance(claude, AsyncAnthropic) or any(isinstance(tool, _ASYNC_TOOLS) for tool in tools):
        raise TypeError("An asynchronous client or tool needs `arun_turn`")
    loop = _Loop(claude, for_sync(conversation), tools, reuse, allow_repeat, on_event, params)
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
    allow_repeat: AllowRepeat | None = None,
    on_event: Callable[[Any], object] | None = None,
    **params: Any,
) -> BetaMessage:
    """`run_turn` for `AsyncAnthropic`."""
    loop = _Loop(claude, for_async(conversation), list(tools), reuse, allow_repeat, on_event, params)
    return await loop.run(question, system, budget or {}, max_steps)


class _Loop:
    def __init__(
        self,
        claude: Any,
        chat: AsyncConversation,
        tools: Sequence[Any],
        reuse: Iterable[str],
        allow_repeat: AllowRepeat | None,
        on_event: Callable[[Any], object] | None,
        params: dict[str, Any],
    ) -> None:
        if params.pop("stream", False):
            raise TypeError("To stream, pass `on_event`: it is called with each event")
        self.claude, self.chat, self.on_event = claude, chat, on_event
        self.runnable = {tool.name: tool for tool in tools if not isinstance(tool, dict)}
        self.rules = ToolRules(names(reuse, self.runnable), allow_repeat)
        definitions = [tool if isinstance(tool, dict) else tool.to_dict() for tool in tools]
        if all(each.get("name") != READ_RECORD for each in definitions):
            reader = {"description": READ_RECORD_DESCRIPTION, "input_schema": READ_RECORD_PARAMETERS}
            definitions.append({"name": READ_RECORD, **reader})
        self.params = {**params, "tools": definitions}
        self.errors: dict[str, str] = {}
        """Exceptions' messages by call id. Claude sees them in this turn; they may hold secrets, so none is stored."""

    async def run(
        self, question: str | Sequence[_Block], system: str | Sequence[_Block], budget: Budget, max_steps: int
    ) -> BetaMessage:
        await self.chat.add_turn("user", question)
        prompt = await prompt_for(self.chat, "anthropic", budget)
        by_itself = False
        while True:
            max_steps -= 1
            messages = list(map(self._with_errors, prompt["messages"]))
            reply = await self._ask(system=[*_blocks(system), *_blocks(prompt["system"])], messages=messages)
            content = [block.to_dict(mode="json") for block in reply.content]
            calls = [block for block in content if block["type"] == "tool_use"]
            running = calls if reply.stop_reason == "tool_use" and max_steps > 0 else []
            # A call that will not run is left out, or it would count as a write that may have happened.
            await self._store("assistant", [block for block in content if running or block not in calls], now())
            if max_steps <= 0 or not (running or reply.stop_reason in _UNFINISHED):
                return reply
            prompt["messages"].append({"role": "assistant", "content": content})
            if not running:  # a paused reply goes back as it is, with nothing after it
                continue
            prompt["messages"].append({"role": "user", "content": [await self._answer(call) for call in running]})
            # Calls made by Claude's code take results and no notes. And once the prompt has grown here, it goes on so:
            # later thinking is bound to it, and the service's would differ.
            by_itself = by_itself or any(call.get("caller", {}).get("type", "direct") != "direct" for call in running)
            following = None if by_itself else await prompt_if_available(self.chat, "anthropic", budget)
            prompt, by_itself = following or prompt, following is None

    async def _ask(self, **prompt: Any) -> BetaMessage:
        api = self.claude.beta.messages
        if self.on_event is None:
            reply = await resolved(api.create(**prompt, **self.params))
        elif hasattr(manager := api.stream(**prompt, **self.params), "__aenter__"):
            async with manager as stream:
                async for event in stream:
                    await resolved(self.on_event(event))
                reply = await stream.get_final_message()
        else:
            with manager as stream:
                for event in stream:
                    await resolved(self.on_event(event))
                reply = stream.get_final_message()
        if reply.container:  # the next step goes on with its files, and with the code that waits for our results
            given = self.params.get("container")
            id = reply.container.id
            self.params["container"] = {**given, "id": id} if isinstance(given, dict) else id
        return cast(BetaMessage, reply)

    def _with_errors(self, message: _Block) -> _Block:
        if not self.errors or isinstance(message["content"], str):
            return message
        content = [
            {**block, "content": self.errors[block["tool_use_id"]]}
            if block.get("is_error") and block.get("tool_use_id") in self.errors
            else block
            for block in message["content"]
        ]
        return {**message, "content": content}

    async def _answer(self, call: _Block) -> _Block:
        began, block = now(), {"type": "tool_result", "tool_use_id": call["id"]}
        if substitute := await self.rules.substitute(self.chat, call["name"], call["input"], call["id"]):
            block |= {"content": substitute.text, **({"is_error": True} if substitute.stopped else {})}
        else:
            block |= await self._run(call)
        if not await self._store("user", [block], began):
            block |= {"content": NOT_STORED, "is_error": True}
            await self._store("user", [block], began)
        return {**block, "content": well_formed(said)} if isinstance(said := block["content"], str) else block

    async def _run(self, call: _Block) -> _Block:
        """Runs a tool. As in the SDK's own runner, the model is told of a failure and may try something else."""
        name, input = call["name"], call["input"]
        if name == READ_RECORD and name not in self.runnable:
            return {"content": await record_page(self.chat, str(input.get("record_id")), input.get("offset"))}
        if name not in self.runnable:
            return {"content": f"Error: no tool named {name} can be run", "is_error": True}
        try:
            with activate(self.chat, name):
                return {"content": _as_content(await resolved(self.runnable[name].call(input)))}
        except ToolError as error:
            return {"content": _as_content(error.content), "is_error": True}
        except Exception as error:
            self.errors[call["id"]] = well_formed(f"{type(error).__name__}: {error}"[:LONGEST_ERROR])
            return {"content": type(error).__name__, "is_error": True}

    async def _store(self, role: str, content: list[_Block], at: datetime) -> bool:
        """Returns False if the service will never take it."""
        body = {"messages": [loosely({"role": role, "content": content})], "occurred_at": at}
        return not (content and isinstance(await keep(self.chat, "A step of the turn", "/turns", body), InvalidError))


def _blocks(content: str | Sequence[_Block]) -> list[_Block]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    return list(content)


def _as_content(output: Any) -> str | list[_Block]:
    """Text and content blocks as they are, and any other value as JSON."""
    kinds = ("text", "image", "document", "search_result", "tool_reference", "browser_state")
    is_list = isinstance(output, list | tuple) and len(output) > 0
    if is_list and all(isinstance(block, dict) and block.get("type") in kinds for block in output):
        return list(output)
    return output if isinstance(output, str) else dumps(loosely(output))
