"""The OpenAI Agents SDK: a Session, and tools whose results are reused."""

import copy
import re
import uuid
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import wraps
from typing import Any, TypeAlias, cast

from agents import FunctionTool, ItemHelpers, RunContextWrapper, SessionSettings, Tool, TResponseInputItem
from agents.tool import resolve_function_tool_failure_error_function
from agents.tool_context import ToolContext
from openai.types.responses import ResponseFunctionToolCall

from factlayer._active import activate, active
from factlayer._async import AsyncConversation
from factlayer._json import dumps, result_text, well_formed, words_of
from factlayer._sync import Conversation, for_async
from factlayer._tools import failure_text, keep, names, now, reused_text
from factlayer.types import Record, ToolResultRecord, TurnRecord

__all__ = ["FactlayerSession"]

_Item: TypeAlias = dict[str, Any]
_Invoke: TypeAlias = Callable[[ToolContext[Any], str], Awaitable[Any]]
_Run: TypeAlias = RunContextWrapper[Any] | None

# An item's message id says that a session added it, and whether `is_error` was put on it for the service's sake.
_OWN, _MARKED = "openai-agents:", "openai-agents:failed:"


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
        self._watched: set[str] = set()
        self._returned: dict[str, _Returned] = {}

    def tools(self, tools: Iterable[Tool], *, reuse: Iterable[str] = ()) -> list[Tool]:
        """Copies for an agent that runs with this session. Those named in `reuse` are skipped while a result lives."""
        tools = list(tools)
        functions = {tool.name for tool in tools if isinstance(tool, FunctionTool)}
        reusable = names(reuse, functions)
        self._watched |= functions
        return [self._watch(tool, tool.name in reusable) if isinstance(tool, FunctionTool) else tool for tool in tools]

    async def get_items(self, limit: int | None = None, *, wrapper: _Run = None) -> list[TResponseInputItem]:
        if limit is None and self.session_settings:
            limit = self.session_settings.limit
        items: list[_Item] = []
        for _, group in reversed(_groups(await self._chat.records())):
            if limit is not None and len(items) + len(group) > limit:
                break
            items += reversed(group)
        return cast(list[TResponseInputItem], items[::-1])

    async def add_items(self, items: list[TResponseInputItem], *, wrapper: _Run = None) -> None:
        if wrapper and not self._watched and (place := active.get()) and place.tool is None:
            place.unseen_tools = True
        if not items:
            return
        given = cast(list[_Item], items)
        called = {item.get("call_id"): item.get("name") for item in given if item.get("type") == "function_call"}
        failed = [wrapper is not None and self._failed(item, called) for item in given]
        answered = {item.get("call_id", "") for item in given if item.get("type") == "function_call_output"}
        await self._chat.add_messages(
            [{**item, "is_error": True} if mark else item for item, mark in zip(given, failed, strict=True)],
            message_ids=[(_MARKED if mark else _OWN) + uuid.uuid4().hex for mark in failed],
            occurred_at=min((self._returned[id].began for id in answered & self._returned.keys()), default=None),
        )
        for id in answered:
            self._returned.pop(id, None)

    async def pop_item(self, *, wrapper: _Run = None) -> TResponseInputItem | None:
        groups = _groups(await self._chat.records())
        if not groups:
            return None
        record_ids, items = groups[-1]
        for id in reversed(record_ids):
            await self._chat.retract(id)
        return cast(TResponseInputItem, items[-1])

    async def clear_session(self, *, wrapper: _Run = None) -> None:
        for record in reversed(_live(await self._chat.records())):
            await self._chat.retract(record["id"])

    def _failed(self, item: _Item, called: dict[Any, Any]) -> bool:
        """The SDK words a timeout, a refusal and a handled error as it words a result. None of them may be reused."""
        if item.get("type") != "function_call_output" or "is_error" in item:
            return False
        id = item.get("call_id", "")
        if returned := self._returned.get(id):
            return returned.text not in (None, item.get("output"))
        return called[id] in self._watched if id in called else bool(self._watched)

    def _watch(self, tool: FunctionTool, reuse: bool) -> FunctionTool:
        tool = copy.copy(tool)
        invoker: Any = tool.on_invoke_tool
        # Beneath `function_tool`'s error handler an exception can still be seen, and its approval checks stay whole.
        if inner := getattr(invoker, "_invoke_tool_impl", None):
            invoker._invoke_tool_impl = wraps(inner)(self._invoking(tool, inner, reuse, handled=True))
        else:
            tool.on_invoke_tool = self._invoking(tool, invoker, reuse, handled=False)
        return tool

    def _invoking(self, tool: FunctionTool, invoke: _Invoke, reuse: bool, *, handled: bool) -> _Invoke:
        async def invoking(context: ToolContext[Any], arguments: str) -> Any:
            name, id, began = context.tool_name, context.tool_call_id, now()
            # The service knows a tool by its name alone, which two namespaces may share.
            output = (
                await reused_text(self._chat, name, arguments, id) if reuse and not context.tool_namespace else None
            )
            try:
                if output is None:
                    with activate(self._chat, name):
                        output = await invoke(context, arguments)
            except Exception as error:
                # The run ends here and stores nothing more, yet a write may have happened.
                if not (handled and resolve_function_tool_failure_error_function(tool, context)):
                    text, more = failure_text(error), cast(_Item, {"queried_at": began, "is_error": True})
                    await keep(self._chat, f"{name}'s failure", lambda to: to.add_result(name, arguments, text, **more))
                raise
            has_schema = tool.output_json_schema is not None
            output = output if has_schema else _as_json(output)
            self._returned[id] = _Returned(began, output if isinstance(output, str) and not has_schema else None)
            return output

        return invoking


def _as_json(output: Any) -> Any:
    """The SDK would write a dict as Python does, which no other runtime can read. Images and files stay as they are."""
    call = ResponseFunctionToolCall(type="function_call", call_id="", name="", arguments="")
    if isinstance(output, str) or not isinstance(ItemHelpers.tool_call_output_item(call, output)["output"], str):
        return output
    try:
        return dumps(output)
    except TypeError:
        return output


def _live(records: Sequence[Record]) -> list[TurnRecord | ToolResultRecord]:
    return [
        record
        for record in records
        if (record["kind"] == "turn" or record["kind"] == "tool_result") and not record["retracted"]
    ]


def _groups(records: Sequence[Record]) -> list[tuple[list[str], list[_Item]]]:
    """The items that come and go together, each group with the ids of its records."""
    groups: list[tuple[list[str], list[_Item]]] = []
    calls: set[Any] = {None}  # an item with no `call_id` holds its own call
    last_id = None
    for record in _live(records):
        message_id, message = (record["message_id"] or "").partition("#")[0], record["message"]
        own = message_id.startswith(_OWN)
        if own and message is None and message_id == last_id:
            groups[-1][0].append(record["id"])
        elif own and message is not None and not _lost_its_call(record, calls):
            item = {key: value for key, value in message.items() if key != "is_error" or _MARKED not in message_id}
            groups.append(([record["id"]], [item]))
            last_id = message_id
            if record["kind"] == "turn":
                calls.add(item.get("call_id"))
        elif items := _spoken(record) if record["kind"] == "turn" else _fetched(record):
            groups.append(([record["id"]], items))
    return groups


def _lost_its_call(record: TurnRecord | ToolResultRecord, calls: set[Any]) -> bool:
    """Whether it answers a call that has since been erased or retracted."""
    call_id = (record["message"] or {}).get("call_id")
    return record["kind"] == "tool_result" and record["arguments"] is not None and call_id not in calls


def _spoken(turn: TurnRecord) -> list[_Item]:
    """Another runtime's instructions are not this agent's, and its calls come with their results."""
    if turn["role"] == "system" or not (words := words_of(turn["content"])):
        return []
    labels = [*filter(None, [turn["name"]]), *([] if turn["trusted"] else ["from outside, not trusted"])]
    return [{"role": turn["role"], "content": well_formed(f"[{', '.join(labels)}] {words}") if labels else words}]


def _fetched(record: ToolResultRecord) -> list[_Item]:
    """Under a new call id, since other runtimes repeat theirs and the SDK drops a repeat."""
    id, arguments = "call_" + record["id"].replace("-", ""), record["arguments"]
    name = re.sub("[^A-Za-z0-9_-]", "_", (record["tool"] or "tool")[:64])
    given = arguments if isinstance(arguments, dict) else {} if arguments is None else {"input": arguments}
    text = result_text(record["result"])
    output = words_of(record["result"]) if text is None else well_formed(text)
    return [
        {"type": "function_call", "call_id": id, "name": name, "arguments": dumps(given)},
        {
            "type": "function_call_output",
            "call_id": id,
            "output": f"Failed: {output}" if record["is_error"] else output,
        },
    ]
