"""LangChain's `create_agent`: middleware that stores the conversation, builds the prompt and reuses results."""

import hashlib
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Annotated, Any, NotRequired, TypeAlias, TypedDict, TypeVar, Unpack

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain.agents.middleware.types import ExtendedModelResponse, PrivateStateAttr, ToolCallRequest
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage, ToolMessage, convert_to_messages
from langgraph.runtime import Runtime
from langgraph.types import Command

from factlayer._active import activate
from factlayer._async import AsyncConversation
from factlayer._errors import InvalidError, UnavailableError, warn
from factlayer._json import dumps, is_attachment, loosely, words_of
from factlayer._sync import Conversation, for_async, for_sync
from factlayer._tools import ask, briefly, keep, names, now, prompt_for, reused_text
from factlayer._wire import finish
from factlayer.types import Budget, Prompt

__all__ = ["FactlayerMiddleware"]

A = TypeVar("A")
B = TypeVar("B")
_Chat: TypeAlias = Conversation | AsyncConversation
_Answer: TypeAlias = ToolMessage | Command[Any]

_BEGAN = "factlayer_queried_at"


class _Turn(TypedDict, total=False):
    question_id: str | None
    prompt: Prompt | None
    """What stands before this turn's own steps. None if the service was unavailable when the turn began."""
    stored_id: str | None
    """The last message that need not be stored, since it is already or came before. None: not even the first."""


class _State(AgentState[Any]):
    factlayer: NotRequired[Annotated[_Turn, PrivateStateAttr]]


class FactlayerMiddleware(AgentMiddleware[_State, Any, Any]):
    """Put it last, so that it sees messages and calls as the other middleware leaves them.

    `conversation` is a handle, or a function from the run's `context` to one. The tools named in `reuse` are skipped
    while a result lives.
    """

    state_schema = _State

    def __init__(
        self, conversation: _Chat | Callable[[Any], _Chat], *, reuse: Iterable[str] = (), **budget: Unpack[Budget]
    ) -> None:
        super().__init__()
        self._conversation = conversation
        self._reuse = names(reuse)
        self._budget = budget

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ExtendedModelResponse[Any]:
        return finish(self._call_model(for_sync(self._chat(request.runtime)), request, _awaitable(handler)))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ExtendedModelResponse[Any]:
        return await self._call_model(for_async(self._chat(request.runtime)), request, handler)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], _Answer]) -> _Answer:
        return finish(self._call_tool(for_sync(self._chat(request.runtime)), request, _awaitable(handler)))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[_Answer]]
    ) -> _Answer:
        return await self._call_tool(for_async(self._chat(request.runtime)), request, handler)

    def after_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        return {"factlayer": finish(_keep(for_sync(self._chat(runtime)), state))}

    async def aafter_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        return {"factlayer": await _keep(for_async(self._chat(runtime)), state)}

    def _chat(self, runtime: Any) -> _Chat:
        return self._conversation(runtime.context) if callable(self._conversation) else self._conversation

    async def _call_model(
        self,
        chat: AsyncConversation,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ExtendedModelResponse[Any]:
        state: Any = request.state
        messages = state["messages"]
        question_id = _id_of(messages[end - 1]) if (end := _question_span(messages)[1]) else None
        if "factlayer" in state and state["factlayer"].get("question_id") == question_id:
            turn = await _keep(chat, state)
        else:
            turn = {**await self._begin(chat, state), "question_id": question_id}
        prompt = turn.get("prompt")
        response = await handler(_with_prompt(request, prompt) if prompt else request)
        return ExtendedModelResponse(response, Command(update={"factlayer": turn}))

    async def _begin(self, chat: AsyncConversation, state: _State) -> _Turn:
        """Stores the question and asks for context. A refusal is raised, since nothing has run yet."""
        chat, pending = briefly(chat), _unstored(state)
        messages, before = state["messages"], len(state["messages"]) - len(pending)
        turn: _Turn = {"prompt": None, "stored_id": _id_of(messages[before - 1]) if before else None}
        asked = _question_span(pending)[1]
        if asked > 1:
            await keep(chat, "An earlier message", "/turns", *_bodies(pending[: asked - 1]))
        try:
            stored = [await chat.add_messages(**body) for body in _bodies(pending[max(asked - 1, 0) :])]
            turn["stored_id"] = _id_of(messages[-1]) if messages else None
            # A replayed checkpoint's question is not new, and may since have been answered or followed by others.
            end = _question_span(messages)[1]
            again = words_of(messages[end - 1].content) if end and not (asked and stored[0]) else None
            turn["prompt"] = await prompt_for(chat, "openai", self._budget, again)
        except UnavailableError as error:
            warn(f"The model sees only the agent's own messages in this turn. {error}")
        return turn

    async def _call_tool(
        self,
        chat: AsyncConversation,
        request: ToolCallRequest,
        handler: Callable[[ToolCallRequest], Awaitable[_Answer]],
    ) -> _Answer:
        call = request.tool_call
        name, id = call["name"], call["id"] or ""
        pending = _unstored(request.state)
        if not any(call in each.tool_calls for each in pending if isinstance(each, AIMessage)):
            pending.append(AIMessage("", tool_calls=[call]))  # it was edited; a result belongs to its id's latest call
        # A write ends earlier results as soon as its call is stored, so also if the tool then raises.
        failure = await keep(chat, f"The call of {name}", "/turns", *_bodies(pending))
        decision = await ask(chat, name, call["args"], id) if name in self._reuse and not failure else None
        if (text := reused_text(decision)) is not None:
            return ToolMessage(text, name=name, tool_call_id=id)
        began = now()
        with activate(chat, name):
            answer = await handler(request)
        for message in _tool_messages(answer):
            if message.tool_call_id == id:
                message.response_metadata[_BEGAN] = began.isoformat(timespec="microseconds")
        return answer


def _awaitable(handler: Callable[[A], B]) -> Callable[[A], Coroutine[Any, Any, B]]:
    async def call(request: A) -> B:
        return handler(request)

    return call


def _tool_messages(answer: _Answer) -> list[ToolMessage]:
    update = answer.update if isinstance(answer, Command) else {"messages": [answer]}
    messages = update.get("messages") if isinstance(update, dict) else None
    return [each for each in (messages if isinstance(messages, list) else [messages]) if isinstance(each, ToolMessage)]


def _id_of(message: AnyMessage) -> str | None:
    """LangGraph edits a question under its old id, which the service would skip as known."""
    if not isinstance(message, HumanMessage):
        return message.id
    return f"{message.id}:{hashlib.sha256(dumps(loosely(message.content)).encode()).hexdigest()[:12]}"


def _question_span(messages: Sequence[AnyMessage]) -> tuple[int, int]:
    """Where the last run of the user's messages starts and ends."""
    end = next((index for index in range(len(messages), 0, -1) if isinstance(messages[index - 1], HumanMessage)), 0)
    start = next((index for index in range(end, 0, -1) if not isinstance(messages[index - 1], HumanMessage)), 0)
    return start, end


def _unstored(state: Mapping[str, Any]) -> list[AnyMessage]:
    """History that the caller passed in is left out: it has new ids each time, and its results are of unknown age."""
    messages, stored_id = state["messages"], state.get("factlayer", {}).get("stored_id", "")
    if stored_id is None:
        return list(messages)
    after = (index for index in range(len(messages), 0, -1) if _id_of(messages[index - 1]) == stored_id)
    return list(messages[(stored_id and next(after, 0)) or _question_span(messages)[0] :])


def _bodies(messages: Sequence[AnyMessage]) -> Iterator[dict[str, Any]]:
    """A request has one time, and each result its own."""
    for began, run in groupby(messages, key=lambda message: message.response_metadata.get(_BEGAN)):
        group = list(run)
        dumped = [loosely(message.model_dump(exclude={"artifact"})) for message in group]
        yield {"messages": dumped, "message_ids": list(map(_id_of, group)), "occurred_at": began}


async def _keep(chat: AsyncConversation, state: _State) -> _Turn:
    """What cannot be stored now is tried again at the next step, unless it never can be."""
    turn, pending = state.get("factlayer", {}), _unstored(state)
    if pending and isinstance(await keep(chat, "A step", "/turns", *_bodies(pending)), InvalidError | None):
        return {**turn, "stored_id": _id_of(pending[-1])}
    return turn


def _with_prompt(request: ModelRequest[Any], prompt: Prompt) -> ModelRequest[Any]:
    """The turn's own steps follow as they are, so that thinking blocks and signatures reach the provider."""
    start, end = _question_span(request.messages)
    prefix: list[Any] = convert_to_messages(prompt["messages"])
    attached = [block for message in request.messages[start:end] for block in message.content if is_attachment(block)]
    if attached and (asked := [message for message in prefix if isinstance(message, HumanMessage)]):
        asked[-1].content = [*_blocks(asked[-1].content), *attached]
    given = [request.system_message, *request.messages[:end]]
    own = [block for message in given if isinstance(message, SystemMessage) for block in _blocks(message.content)]
    system = SystemMessage([*own, *_blocks(prompt["system"])])
    return request.override(system_message=system, messages=[*prefix, *request.messages[end:]])


def _blocks(content: str | list[Any]) -> list[Any]:
    parts = [content] if isinstance(content, str) else content
    return [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts if part]
