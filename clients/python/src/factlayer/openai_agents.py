"""The OpenAI Agents SDK: a Session, the prompt for each step, and tools whose results are reused."""

import copy
import inspect
import uuid
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeAlias, Unpack, cast
from weakref import WeakValueDictionary

from agents import (
    FunctionSpanData,
    FunctionTool,
    ItemHelpers,
    RunContextWrapper,
    SessionSettings,
    Tool,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
    TResponseInputItem,
    Usage,
    default_tool_error_function,
    function_tool,
    get_current_span,
)
from agents.models import get_default_model
from agents.run_config import CallModelData, ModelInputData, RunConfig, ToolErrorFormatterArgs
from agents.tool import resolve_function_tool_failure_error_function, set_function_tool_failure_error_function
from agents.tool_context import ToolContext
from openai.types.responses import ResponseFunctionToolCall

from factlayer._active import activate, active
from factlayer._async import AsyncConversation
from factlayer._errors import UnavailableError, warn
from factlayer._items import OWN, Group, Item, changed, history_of, live, summary_turn
from factlayer._json import dumps, loads
from factlayer._sync import Conversation, for_async
from factlayer._tools import (
    READ_RECORD,
    READ_RECORD_DESCRIPTION,
    Substitute,
    ToolRules,
    briefly,
    keep,
    keep_or_raise,
    names,
    now,
    prompt_if_available,
    record_page,
    resolved,
)
from factlayer.types import AllowRepeat, Budget

__all__ = ["FactlayerSession"]

_Invoke: TypeAlias = Callable[[ToolContext[Any], str], Awaitable[Any]]
_Run: TypeAlias = RunContextWrapper[Any] | None

_SPARE_RECORDS = 20
_STEP_RECORDS = 100
"""How far back to look for the calls of a step that waited for approval."""


@dataclass(frozen=True)
class _Returned:
    began: datetime
    text: str | None
    """What the output item will hold, where that is known."""


class FactlayerSession:
    """A conversation as the SDK's `Session`. Its own items come back as added, and other runtimes' as items."""

    def __init__(
        self, conversation: Conversation | AsyncConversation, session_settings: SessionSettings | None = None
    ) -> None:
        self._chat = for_async(conversation)
        self.session_id = conversation.conversation_id
        self.session_settings = session_settings
        self._watched: dict[str, set[str]] = {}
        """Each wrapped tool's parameters that default to None."""
        self._runs: WeakValueDictionary[int, Usage] = WeakValueDictionary()
        """A run is known by its `usage`, the one object that it shows both its session and its tools."""
        self._returned: dict[str, _Returned] = {}
        self._failed_calls: set[str] = set()
        self._incoming: list[TResponseInputItem] = []
        """A run's input, until it is stored. A streamed run adds it only after it has asked for its first prompt."""
        self._stored_early: list[TResponseInputItem] = []

    def tools(
        self, tools: Iterable[Tool], *, reuse: Iterable[str] = (), allow_repeat: AllowRepeat | None = None
    ) -> list[Tool]:
        """Returns copies for an agent that runs with this session, and `read_record`.

        Those named in `reuse` are skipped while a result lives. `allow_repeat` is asked before a write that may have
        been done already.
        """
        tools = list(tools)
        functions = [tool.name for tool in tools if isinstance(tool, FunctionTool)]
        rules = ToolRules(names(reuse, functions), allow_repeat)
        copies = [self._watch(tool, rules) if isinstance(tool, FunctionTool) else tool for tool in tools]

        async def read(context: RunContextWrapper[Any], record_id: str, offset: int = 0) -> str:
            if id(context.usage) not in self._runs:
                return "Error: this tool belongs to another conversation."
            return await record_page(self._chat, record_id, offset)

        reader = function_tool(read, name_override=READ_RECORD, description_override=READ_RECORD_DESCRIPTION)
        return copies if READ_RECORD in functions else [*copies, reader]

    def run_config(self, base: RunConfig | None = None, **budget: Unpack[Budget]) -> RunConfig:
        """Returns a copy of `base` under which each step's input is the context's prompt, within this budget."""
        base = base or RunConfig()
        if base.session_input_callback:
            raise ValueError("The context's prompt replaces the history, so leave out `session_input_callback`")

        def note_input(history: list[TResponseInputItem], new: list[TResponseInputItem]) -> list[TResponseInputItem]:
            self._incoming, self._stored_early = list(new), []
            return history + new

        async def next_input(data: CallModelData[Any]) -> ModelInputData:
            if incoming := self._incoming:
                await self.add_items(incoming)
                self._stored_early = incoming
            given = data.model_data
            model = base.model or data.agent.model or get_default_model()
            if prompt := await prompt_if_available(self._chat, "responses", budget, model):
                own = [item for item in given.input if item.get("role") in ("system", "developer")]
                instructions = "\n\n".join(filter(None, [given.instructions, prompt["instructions"]]))
                given = ModelInputData([*own, *prompt["input"]], instructions)
            if base.call_model_input_filter:
                given = await resolved(base.call_model_input_filter(replace(data, model_data=given)))
            return given

        return replace(
            base,
            session_settings=SessionSettings(limit=0),
            session_input_callback=note_input,
            call_model_input_filter=next_input,
        )

    async def get_items(self, limit: int | None = None, *, wrapper: _Run = None) -> list[TResponseInputItem]:
        self._note(wrapper)
        if limit is None and self.session_settings:
            limit = self.session_settings.limit
        items: list[Item] = []
        for group in reversed(await self._last_groups(limit) if limit != 0 else []):
            if limit is not None and len(items) + len(group.items) > limit:
                break
            items += [] if group.orphan else reversed(group.items)
        return cast(list[TResponseInputItem], items[::-1])

    async def add_items(self, items: list[TResponseInputItem], *, wrapper: _Run = None) -> None:
        self._note(wrapper)
        early, self._incoming, self._stored_early = self._stored_early, [], []
        if not items or items == early:
            return
        given = cast(list[Item], items)
        called = {item.get("call_id"): item.get("name") for item in given if item.get("type") == "function_call"}
        answered = {item.get("call_id", "") for item in given if item.get("type") == "function_call_output"}
        body = {
            "messages": [self._to_store(item, called, wrapper) for item in given],
            "message_ids": [OWN + uuid.uuid4().hex for _ in given],
            "occurred_at": min((self._returned[id].began for id in answered & self._returned.keys()), default=now()),
        }
        await keep_or_raise(self._chat, "A step", body)
        for id in answered:
            self._returned.pop(id, None)
        self._failed_calls -= answered

    async def pop_item(self, *, wrapper: _Run = None) -> TResponseInputItem | None:
        if not (groups := await self._last_groups(1)):
            return None
        for id in reversed(groups[-1].record_ids):
            await self._chat.retract(id)
        return cast(TResponseInputItem, groups[-1].items[-1])

    async def clear_session(self, *, wrapper: _Run = None) -> None:
        for record in reversed(live(await self._chat.records())):
            await self._chat.retract(record["id"])

    async def _atomic_replace_items(self, items: list[TResponseInputItem]) -> bool:
        """Stores a compaction's summary and keeps the records.

        `OpenAIResponsesCompactionSession` calls this where a session has it, and otherwise `clear_session`.
        """
        summary = summary_turn(cast(list[Item], items))
        await self._chat.add_messages([summary], message_ids=[OWN + uuid.uuid4().hex])
        return True

    def _note(self, run: _Run) -> None:
        if run:
            self._runs[id(run.usage)] = run.usage
            if place := active.get():
                place.unwatched = _running_tool

    async def _last_groups(self, least: int | None) -> list[Group]:
        """Returns at least that many items, if there are. A part of the log starts at a user's turn."""
        last, wanted = (0, 0) if least is None else (await self._chat._last_seq(), least)
        count = wanted + _SPARE_RECORDS
        while count < last:
            records = await self._chat.records(last - count)
            starts = (at for at, each in enumerate(records) if each["kind"] == "turn" and each["role"] == "user")
            groups = await history_of(self._chat, records[next(starts, len(records)) :])
            if sum(len(group.items) for group in groups[1:]) >= wanted:
                return groups[1:]  # the first may be the end of an item
            count *= 4
        return await history_of(self._chat, await self._chat.records())

    def _to_store(self, item: Item, called: dict[Any, Any], run: _Run) -> Item:
        if item.get("type") == "function_call" and isinstance(given := item.get("arguments"), str):
            return changed(item, "arguments", self._without_nulls(item.get("name", ""), given))
        if item.get("type") == "function_call_output" and run and self._failed(item, called, run):
            return changed(item, "is_error", True)
        return item

    def _failed(self, output: Item, called: dict[Any, Any], run: RunContextWrapper[Any]) -> bool:
        """The SDK words a timeout, a refusal and a handled error as it words a result. None of them may be reused."""
        id = output.get("call_id", "")
        if id in self._failed_calls:
            return True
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

    def _watch(self, original: FunctionTool, rules: ToolRules) -> FunctionTool:
        tool = copy.copy(original)
        handle = resolve_function_tool_failure_error_function(tool)
        if handle and handle is not default_tool_error_function:  # the service knows the default's wording

            def noting(context: Any, error: Exception) -> Any:
                self._failed_calls.add(context.tool_call_id)
                return handle(context, error)

            set_function_tool_failure_error_function(tool, noting)
        if callable(tool.needs_approval):
            # The SDK checks the arguments that it shows such a function only while the tool's invoker is its own.
            tool.tool_input_guardrails = [*(tool.tool_input_guardrails or ()), self._guardrail(rules)]
        else:
            self._watched[tool.name] = _optional(original)
            tool.on_invoke_tool = self._invoking(tool, tool.on_invoke_tool, rules)
        return tool

    def _invoking(self, tool: FunctionTool, invoke: _Invoke, rules: ToolRules) -> _Invoke:
        async def invoking(context: ToolContext[Any], arguments: str) -> Any:
            if not self._is_ours(context):
                return await invoke(context, arguments)
            began = now()
            if substitute := await self._substitute(context, rules):
                output = substitute.text
            else:
                self._watch_formatter(context)
                with activate(self._chat, context.tool_name):
                    output = await invoke(context, arguments)
            has_schema = tool.output_json_schema is not None
            output = output if has_schema else _as_json(output)
            text = output if isinstance(output, str) and not has_schema else None
            self._returned[context.tool_call_id] = _Returned(began, text)
            return output

        return invoking

    def _watch_formatter(self, context: ToolContext[Any]) -> None:
        """Notes the call as failed if the run's `tool_error_formatter` words its exception, which reads as a result."""
        if (config := context.run_config) and (formatter := config.tool_error_formatter):

            def noting(failure: ToolErrorFormatterArgs[Any]) -> Any:
                self._failed_calls.add(failure.call_id)
                return formatter(failure)

            context.run_config = replace(config, tool_error_formatter=noting)

    def _guardrail(self, rules: ToolRules) -> ToolInputGuardrail[Any]:
        """Stores a call and stops a repeat, for a tool that cannot be wrapped. It reuses nothing."""

        async def check(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
            if self._is_ours(data.context) and (stop := await self._substitute(data.context, replace(rules, reuse=()))):
                return ToolGuardrailFunctionOutput.reject_content(stop.text)
            return ToolGuardrailFunctionOutput.allow()

        return ToolInputGuardrail(check, name="factlayer")

    def _is_ours(self, context: ToolContext[Any]) -> bool:
        """Whether this session's run made the call. An approved call runs before the session is called."""
        if id(context.usage) in self._runs or context.is_tool_approved(context.tool_name, context.tool_call_id):
            return True
        warn(f"{context.tool_name} is not reused: it came from the `tools` of a session that is not this run's")
        return False

    async def _substitute(self, context: ToolContext[Any], rules: ToolRules) -> Substitute | None:
        name, call_id = context.tool_name, context.tool_call_id
        arguments = self._without_nulls(name, context.tool_arguments)
        if context.tool_namespace:  # the service knows a tool by its name alone, which two namespaces may share
            rules = replace(rules, reuse=())

        async def announce() -> None:
            """The SDK stores a step when it is over, so never if the run is cancelled; yet it may have written."""
            if context.is_tool_approved(name, call_id) and await self._holds_call(call_id):
                return  # it was stored when the run paused, and a second copy would count as an earlier action
            call = {"type": "function_call", "call_id": call_id, "name": name, "arguments": arguments}
            await keep(self._chat, f"The call of {name}", "/turns", {"messages": [call], "occurred_at": now()})

        substitute = await rules.substitute(self._chat, name, arguments, call_id, announce)
        if substitute and substitute.stopped:
            self._failed_calls.add(call_id)
        return substitute

    async def _holds_call(self, call_id: str) -> bool:
        try:
            recent = live(await briefly(self._chat)._last_records(_STEP_RECORDS))
        except UnavailableError:
            return False
        return any((record["message"] or {}).get("call_id") == call_id for record in recent)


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
