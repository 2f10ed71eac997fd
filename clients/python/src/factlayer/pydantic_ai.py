"""Pydantic AI: a capability that stores the conversation, builds each prompt and reuses results."""

import copy
import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Self, TypeAlias, Unpack

from pydantic_ai.capabilities.abstract import AbstractCapability, WrapRunHandler, WrapToolExecuteHandler
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.messages import (
    InstructionPart,
    ModelMessage,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    ToolCallPart,
    ToolReturn,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import Model, ModelRequestContext
from pydantic_ai.tools import RunContext, Tool, ToolDefinition
from pydantic_ai.toolsets.function import FunctionToolset

from factlayer._active import activate
from factlayer._async import AsyncConversation
from factlayer._errors import InvalidError
from factlayer._json import dumps, loads
from factlayer._sync import Conversation, for_async
from factlayer._tools import (
    NOT_STORED,
    READ_RECORD,
    READ_RECORD_DESCRIPTION,
    TEXT_ONLY,
    ToolRules,
    adopt,
    keep,
    keep_or_raise,
    names,
    now,
    prompt_if_available,
    record_page,
)
from factlayer.types import AllowRepeat, Budget

__all__ = ["FactlayerCapability"]

_Chat: TypeAlias = Conversation | AsyncConversation

_RETRIES = ("retry-prompt", "retry-feedback")


class FactlayerCapability(AbstractCapability[Any]):
    """Put it last among the agent's capabilities.

    `conversation` is a handle, or a function from the run's `deps` to one. The tools named in `reuse` are skipped while
    a result lives. `allow_repeat` is asked before a write that may have been done already.
    """

    def __init__(
        self,
        conversation: _Chat | Callable[[Any], _Chat],
        *,
        reuse: Iterable[str] = (),
        allow_repeat: AllowRepeat | None = None,
        **budget: Unpack[Budget],
    ) -> None:
        self._conversation = conversation
        self._rules = ToolRules(names(reuse), allow_repeat, may_return_more=True)
        self._budget = budget
        self._stored: set[str] = set()
        self._began: dict[str, datetime] = {}
        self._returned_more: set[str] = set()

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        run = copy.copy(self)
        run._stored, run._began, run._returned_more = set(), {}, set()
        return run

    def get_toolset(self) -> FunctionToolset[Any]:
        async def read(ctx: RunContext[Any], record_id: str, offset: int = 0) -> str:
            return await record_page(self._chat(ctx), record_id, offset)

        return FunctionToolset([Tool(read, name=READ_RECORD, description=READ_RECORD_DESCRIPTION)])

    async def prepare_tools(self, ctx: RunContext[Any], tool_defs: list[ToolDefinition]) -> list[ToolDefinition]:
        """Leaves an agent with no tools of its own without any, since its model may take none."""
        return [] if [each.name for each in tool_defs] == [READ_RECORD] else tool_defs

    async def wrap_run(self, ctx: RunContext[Any], *, handler: WrapRunHandler) -> Any:
        messages = ctx.messages
        try:
            result = await handler()
            messages = result.all_messages()
            return result
        finally:
            if self._stored:  # else the run ended at its question, which may be what was refused
                await self._store(ctx, messages)

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        if not self._stored:
            await adopt(self._chat(ctx), list(_words([each for each in ctx.messages if each.run_id != ctx.run_id])))
        await self._store(ctx, ctx.messages)
        return request_context

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        model = _name_if_it_caches(request_context.model)
        if not (prompt := await prompt_if_available(self._chat(ctx), "pydantic_ai", self._budget, model)):
            return request_context
        requests = [message for message in request_context.messages if isinstance(message, ModelRequest)]
        others = [[part for part in request.parts if not _is_conversation(part)] for request in requests]
        settings = [part for parts in others for part in parts if part.part_kind not in _RETRIES]
        retries = [part for part in others[-1] if part.part_kind in _RETRIES]
        messages = ModelMessagesTypeAdapter.validate_json(dumps(prompt["messages"]))
        parameters = request_context.model_request_parameters
        instructions = [*(parameters.instruction_parts or ()), InstructionPart(prompt["system"])]
        return replace(
            request_context,
            messages=[each for each in (ModelRequest(settings), *messages, ModelRequest(retries)) if each.parts],
            model_request_parameters=replace(parameters, instruction_parts=instructions),
        )

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
        handler: WrapToolExecuteHandler,
    ) -> Any:
        chat = self._chat(ctx)
        # A write ends earlier results as soon as its call is stored, so also if the tool then raises.
        await self._store(ctx, ctx.messages)
        self._began[call.tool_call_id] = now()
        if substitute := await self._rules.substitute(chat, call.tool_name, call.args_as_dict(), call.tool_call_id):
            if substitute.stopped:
                raise ToolFailed(substitute.text)
            return substitute.text
        with activate(chat, call.tool_name):
            returned = await handler(args)
        if isinstance(returned, ToolReturn):
            self._returned_more.add(call.tool_call_id)
        return returned

    def _chat(self, ctx: RunContext[Any]) -> AsyncConversation:
        return for_async(self._conversation(ctx.deps) if callable(self._conversation) else self._conversation)

    async def _store(self, ctx: RunContext[Any], messages: Sequence[ModelMessage]) -> None:
        """Stores what this run has added. Parallel tools may each do so; the service skips an id that it knows."""
        chat = self._chat(ctx)
        for id, message in _pieces([each for each in messages if each.run_id == ctx.run_id]):
            if id in self._stored:
                continue
            part = message.parts[0]
            if isinstance(part, ToolReturnPart):
                began = self._began.get(part.tool_call_id)
                body = _body(id, message, began)
                if part.tool_call_id in self._returned_more:
                    body["messages"][0][TEXT_ONLY] = True
                if isinstance(await keep(chat, "A result", "/turns", body), InvalidError):
                    failure = ModelRequest([replace(part, content=NOT_STORED, outcome="failed")])
                    await keep(chat, "A result", "/turns", _body(id, failure, began))
            elif isinstance(part, UserPromptPart) and not self._stored:
                await keep_or_raise(chat, "The question", _body(id, message))
            else:  # a prompt in the middle of a run may be a tool's `content`, and so an outsider's words
                trusted = not isinstance(part, UserPromptPart)
                await keep(chat, "A message", "/turns", {**_body(id, message), "trusted": trusted})
            self._stored.add(id)


def _name_if_it_caches(model: Model) -> str | None:
    """Any other model would drop a cache point, and leave an empty message in its place."""
    try:
        return model.model_name if model.profile.get("supports_cache") else None
    except NotImplementedError:  # a `FallbackModel` has no profile of its own
        return None


def _is_conversation(part: ModelRequestPart) -> bool:
    """Whether it is the user's word or a tool's. The rest configures the model, or asks it to answer again."""
    return part.part_kind in ("user-prompt", "speech") or bool(getattr(part, "tool_name", None))


def _pieces(messages: Sequence[ModelMessage]) -> Iterator[tuple[str, ModelMessage]]:
    """Yields each response, and each part of a request alone, since each result has a time of its own.

    An id comes from the times and calls, not the position, so it holds when another capability shortens the history.
    """
    for message in messages:
        pieces: list[ModelMessage] = [message]
        if isinstance(message, ModelRequest):
            pieces = [ModelRequest([part]) for part in message.parts if _is_conversation(part)]
        for piece in pieces:
            if piece.parts:
                first = piece.parts[0]
                when = getattr(first, "timestamp", message.timestamp)
                calls = [getattr(part, "tool_call_id", None) for part in piece.parts]
                said = piece.text if isinstance(piece, ModelResponse) else first.part_kind
                yield hashlib.sha256(dumps([message.run_id, when, calls, said]).encode()).hexdigest()[:32], piece


def _body(id: str, message: ModelMessage, at: datetime | None = None) -> dict[str, Any]:
    return {"messages": loads(ModelMessagesTypeAdapter.dump_json([message])), "message_ids": [id], "occurred_at": at}


def _words(messages: Sequence[ModelMessage]) -> Iterator[tuple[str, str]]:
    for message in messages:
        if isinstance(message, ModelResponse):
            yield "assistant", message.text or ""
        for part in message.parts:
            if isinstance(part, UserPromptPart):
                content = [part.content] if isinstance(part.content, str) else part.content
                yield "user", "\n".join(each for each in content if isinstance(each, str))
