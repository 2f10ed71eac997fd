"""The OpenAI Agents SDK: a Session, and tools whose results are reused."""

import copy
import inspect
import uuid
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import wraps
from typing import Any, TypeAlias, cast
from weakref import WeakValueDictionary

from agents import (
    FunctionSpanData,
    FunctionTool,
    ItemHelpers,
    RunContextWrapper,
    SessionSettings,
    Tool,
    TResponseInputItem,
    Usage,
    get_current_span,
)
from agents.tool_context import ToolContext
from openai.types.responses import ResponseFunctionToolCall

from factlayer._active import activate, active
from factlayer._async import AsyncConversation
from factlayer._errors import warn
from factlayer._items import OWN, Group, Item, changed, groups_of, live
from factlayer._json import dumps, loads
from factlayer._sync import Conversation, for_async
from factlayer._tools import ask, keep, names, now, reused_text

__all__ = ["FactlayerSession"]

_Invoke: TypeAlias = Callable[[ToolContext[Any], str], Awaitable[Any]]
_Run: TypeAlias = RunContextWrapper[Any] | None

_SPARE_RECORDS = 20


@dataclass(frozen=True)
class _Returned:
    began: datetime
    text: str | None
    """What the output item will hold, where that is known."""


class FactlayerSession:
    """A conversation as the SDK's `Session`. Its own items come back exactly, and other runtimes' as items."""

    def __init__(
        self, conversation: Conversation | AsyncConversation, session_settings: SessionSettings | None = None
    ) -> None:
        self._chat = for_async(conversation)
        self.session_id = conversation.conversation_id
        self.session_settings = session_settings
        self._watched: dict[str, set[str]] = {}
        """Each tool's parameters that default to None."""
        self._runs: WeakValueDictionary[int, Usage] = WeakValueDictionary()
        """A run is known by its `usage`, the one object that it shows both its session and its tools."""
        self._returned: dict[str, _Returned] = {}

    def tools(self, tools: Iterable[Tool], *, reuse: Iterable[str] = ()) -> list[Tool]:
        """Copies for an agent that runs with this session. Those named in `reuse` are skipped while a result lives."""
        tools = list(tools)
        functions = {tool.name: _optional(tool) for tool in tools if isinstance(tool, FunctionTool)}
        reusable = names(reuse, functions)
        self._watched |= functions
        return [self._watch(tool, tool.name in reusable) if isinstance(tool, FunctionTool) else tool for tool in tools]

    async def get_items(self, limit: int | None = None, *, wrapper: _Run = None) -> list[TResponseInputItem]:
        self._note(wrapper)
        if limit is None and self.session_settings:
            limit = self.session_settings.limit
        items: list[Item] = []
        for group in reversed(await self._last_groups(limit)):
            if limit is not None and len(items) + len(group.items) > limit:
                break
            items += reversed(group.items)
        return cast(list[TResponseInputItem], items[::-1])

    async def add_items(self, items: list[TResponseInputItem], *, wrapper: _Run = None) -> None:
        self._note(wrapper)
        if not items:
            return
        given = cast(list[Item], items)
        called = {item.get("call_id"): item.get("name") for item in given if item.get("type") == "function_call"}
        answered = {item.get("call_id", "") for item in given if item.get("type") == "function_call_output"}
        await self._chat.add_messages(
            [self._to_store(item, called, wrapper) for item in given],
            message_ids=[OWN + uuid.uuid4().hex for _ in given],
            occurred_at=min((self._returned[id].began for id in answered & self._returned.keys()), default=None),
        )
        for id in answered:
            self._returned.pop(id, None)

    async def pop_item(self, *, wrapper: _Run = None) -> TResponseInputItem | None:
        if not (groups := await self._last_groups(1)):
            return None
        for id in reversed(groups[-1].record_ids):
            await self._chat.retract(id)
        return cast(TResponseInputItem, groups[-1].items[-1])

    async def clear_session(self, *, wrapper: _Run = None) -> None:
        for record in reversed(live(await self._chat.records())):
            await self._chat.retract(record["id"])

    def _note(self, run: _Run) -> None:
        if run:
            self._runs[id(run.usage)] = run.usage
            if place := active.get():
                place.unwatched = _running_tool

    async def _last_groups(self, least: int | None) -> list[Group]:
        """At least that many items, if there are. A part of the log starts at a user's turn, so with its calls."""
        last, wanted = (0, 0) if least is None else (await self._chat._last_seq(), least)
        count = wanted + _SPARE_RECORDS
        while count < last:
            records = live(await self._chat.records(last - count))
            starts = (at for at, each in enumerate(records) if each["kind"] == "turn" and each["role"] == "user")
            groups = groups_of(records[next(starts, len(records)) :])
            if sum(len(group.items) for group in groups[1:]) >= wanted:
                return groups[1:]  # the first may be the end of an item
            count *= 4
        return groups_of(live(await self._chat.records()))

    def _to_store(self, item: Item, called: dict[Any, Any], run: _Run) -> Item:
        if item.get("type") == "function_call" and isinstance(given := item.get("arguments"), str):
            return changed(item, "arguments", self._without_nulls(item.get("name", ""), given))
        if item.get("type") == "function_call_output" and run and self._failed(item, called, run):
            return changed(item, "is_error", True)
        return item

    def _failed(self, output: Item, called: dict[Any, Any], run: RunContextWrapper[Any]) -> bool:
        """The SDK words a timeout, a refusal and a handled error as it words a result. None of them may be reused."""
        id = output.get("call_id", "")
        if returned := self._returned.get(id):
            return returned.text not in (None, output.get("output"))
        if id in called:
            return called[id] in self._watched
        return any(run.is_tool_approved(name, id) is not None for name in self._watched)

    def _without_nulls(self, tool: str, arguments: str) -> str:
        """A strict schema makes the model send null for what other runtimes leave out."""
        try:
            given = loads(arguments)
            nulls = {name for name in self._watched.get(tool, ()) if name in given and given[name] is None}
            return dumps({name: given[name] for name in given if name not in nulls}) if nulls else arguments
        except (ValueError, TypeError):
            return arguments

    def _watch(self, tool: FunctionTool, reuse: bool) -> FunctionTool:
        tool = copy.copy(tool)
        invoker: Any = tool.on_invoke_tool
        # Beneath `function_tool`'s error handler an exception can still be seen, and its approval checks stay whole.
        if inner := getattr(invoker, "_invoke_tool_impl", None):
            invoker._invoke_tool_impl = wraps(inner)(self._invoking(tool, inner, reuse))
        else:
            tool.on_invoke_tool = self._invoking(tool, invoker, reuse)
        return tool

    def _invoking(self, tool: FunctionTool, invoke: _Invoke, reuse: bool) -> _Invoke:
        async def invoking(context: ToolContext[Any], arguments: str) -> Any:
            name, began = context.tool_name, now()
            output: Any = None
            if id(context.usage) in self._runs:
                output = await self._reuse_or_announce(context, self._without_nulls(name, arguments), reuse)
            elif not context.is_tool_approved(name, context.tool_call_id):  # which runs before the session is called
                warn(f"{name} is not reused: it came from the `tools` of a session that is not this run's")
                return await invoke(context, arguments)
            if output is None:
                with activate(self._chat, name):
                    output = await invoke(context, arguments)
            has_schema = tool.output_json_schema is not None
            output = output if has_schema else _as_json(output)
            text = output if isinstance(output, str) and not has_schema else None
            self._returned[context.tool_call_id] = _Returned(began, text)
            return output

        return invoking

    async def _reuse_or_announce(self, context: ToolContext[Any], arguments: str, reuse: bool) -> str | None:
        name, id = context.tool_name, context.tool_call_id
        # The service knows a tool by its name alone, which two namespaces may share.
        decision = await ask(self._chat, name, arguments, id) if reuse and not context.tool_namespace else None
        if decision is None or decision["reason"] == "writes":
            # The SDK stores a step when it is over, so never if the run is cancelled or fails; yet it may have written.
            call = {"type": "function_call", "call_id": id, "name": name, "arguments": arguments}
            await keep(self._chat, f"The call of {name}", "/turns", {"messages": [call], "occurred_at": now()})
        return reused_text(decision)


def _optional(tool: FunctionTool) -> set[str]:
    function = getattr(tool, "__wrapped__", None)
    parameters = inspect.signature(function).parameters.values() if function else ()
    return {parameter.name for parameter in parameters if parameter.default is None}


def _running_tool() -> str | None:
    span = get_current_span()
    return span.span_data.name if span and isinstance(span.span_data, FunctionSpanData) else None


def _as_json(output: Any) -> Any:
    """The SDK would write a dict as Python does, which no other runtime can read. Images and files stay as they are."""
    call = ResponseFunctionToolCall(type="function_call", call_id="", name="", arguments="")
    if isinstance(output, str) or not isinstance(ItemHelpers.tool_call_output_item(call, output)["output"], str):
        return output
    try:
        return dumps(output)
    except TypeError:
        return output
