"""LangChain's `create_agent`: middleware that stores the conversation, builds each prompt and reuses results."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping, Sequence
from typing import Annotated, Any, NotRequired, TypeAlias, TypeVar, Unpack

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain.agents.middleware.types import ExtendedModelResponse, PrivateStateAttr, ToolCallRequest
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage, ToolMessage, convert_to_messages
from langchain_core.tools import StructuredTool
from langgraph.runtime import Runtime
from langgraph.types import Command

from factlayer._active import activate, active
from factlayer._async import AsyncConversation
from factlayer._errors import InvalidError, UnavailableError, warn
from factlayer._json import loosely
from factlayer._sync import Conversation, for_async, for_sync
from factlayer._tools import (
    LONGEST_ERROR,
    NOT_STORED,
    READ_RECORD,
    READ_RECORD_DESCRIPTION,
    TEXT_ONLY,
    ToolRules,
    adopt,
    briefly,
    keep,
    keep_or_raise,
    names,
    now,
    prompt_if_available,
    record_page,
)
from factlayer._wire import finish
from factlayer.types import AllowRepeat, Budget, Prompt, Record

__all__ = ["FactlayerMiddleware"]

A = TypeVar("A")
B = TypeVar("B")
_Chat: TypeAlias = Conversation | AsyncConversation
_Answer: TypeAlias = ToolMessage | Command[Any]

# Keys of a tool message's `response_metadata`.
_BEGAN = "factlayer_queried_at"
_RAN_AS = "factlayer_call_id"
_RAISED = "factlayer_raised"

_RECENT_RECORDS = 200
"""How far back to look for a round that another agent hands over."""
_MOST_RAISED = 1000
"""How many exceptions wait for a tool message. One that ends its run never gets any."""


class _State(AgentState[Any]):
    factlayer_stored: NotRequired[Annotated[str | None, PrivateStateAttr]]
    """The id of the last message that is stored, or held to be."""


class FactlayerMiddleware(AgentMiddleware[_State, Any, Any]):
    """Put it last, so that it sees messages and calls as the other middleware leaves them.

    `conversation` is a handle, or a function from the run's `context` to one. The tools named in `reuse` are skipped
    while a result lives. `allow_repeat` is asked before a write that may have been done already.
    """

    state_schema = _State

    def __init__(
        self,
        conversation: _Chat | Callable[[Any], _Chat],
        *,
        reuse: Iterable[str] = (),
        allow_repeat: AllowRepeat | None = None,
        **budget: Unpack[Budget],
    ) -> None:
        super().__init__()
        self._conversation = conversation
        self._rules = ToolRules(names(reuse), allow_repeat, may_return_more=True)
        self._budget = budget
        self._raised: dict[tuple[str, str], str] = {}
        """Exceptions' classes, by conversation and call id."""
        self.tools = [StructuredTool.from_function(_read, _aread, READ_RECORD, READ_RECORD_DESCRIPTION)]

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
        return finish(self._store_rest(for_sync(self._chat(runtime)), state))

    async def aafter_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        return await self._store_rest(for_async(self._chat(runtime)), state)

    def _chat(self, runtime: Any) -> _Chat:
        return self._conversation(runtime.context) if callable(self._conversation) else self._conversation

    async def _store_rest(self, chat: AsyncConversation, state: _State) -> dict[str, Any]:
        await _store(chat, self._noting_exceptions(chat, _unstored(state)))
        return _all_stored(state)

    def _noting_exceptions(self, chat: AsyncConversation, messages: list[AnyMessage]) -> list[AnyMessage]:
        """Marks the tool messages that other middleware made of an exception, whose words may hold a secret."""
        for message in messages:
            if isinstance(message, ToolMessage):
                raised = self._raised.pop((repr(chat), message.tool_call_id), None)
                if raised and message.status == "error":
                    message.response_metadata[_RAISED] = raised
        return messages

    async def _call_model(
        self,
        chat: AsyncConversation,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ExtendedModelResponse[Any]:
        state: Any = request.state
        as_left = {message.id: message for message in request.messages}  # other middleware may have redacted them
        messages = [as_left.get(message.id, message) for message in state["messages"]]
        pending = self._noting_exceptions(chat, _unstored({**state, "messages": messages}))
        if any(isinstance(message, HumanMessage) for message in pending):
            await _begin_round(chat, messages, pending, _owns_thread(request.runtime))
        else:
            await _store(chat, pending)
        if prompt := await prompt_if_available(chat, "langchain", self._budget, request.model):
            request = _with_prompt(request, prompt)
        if request.tools == self.tools:  # an agent with no tools of its own may have a model that takes none
            request = request.override(tools=[])
        return ExtendedModelResponse(await handler(request), Command(update=_all_stored(state)))

    async def _call_tool(
        self,
        chat: AsyncConversation,
        request: ToolCallRequest,
        handler: Callable[[ToolCallRequest], Awaitable[_Answer]],
    ) -> _Answer:
        call = request.tool_call
        name, id = call["name"], call["id"] or ""
        pending, ran_as = _unstored(request.state), id
        made = (each for message in pending if isinstance(message, AIMessage) for each in message.tool_calls)
        if any(each["id"] == id and (each["name"], each["args"]) != (name, call["args"]) for each in made):
            ran_as, key = f"{id[:32]}_edited", f"{pending[-1].id}:{id}"
            refusal = ToolMessage("Not run: this call was changed.", tool_call_id=id, status="error", id=f"{key}:no")
            pending += [refusal, AIMessage("", tool_calls=[{**call, "id": ran_as}], id=f"{key}:edited")]
        # A write ends earlier results as soon as its call is stored, so also if the tool then raises.
        await _store(chat, pending)
        began = now()
        answer: _Answer
        if substitute := await self._rules.substitute(chat, name, call["args"], ran_as):
            status = "error" if substitute.stopped else "success"
            answer = ToolMessage(substitute.text, name=name, tool_call_id=id, status=status)
        else:
            try:
                with activate(chat, name):
                    answer = await handler(request)
            except Exception as error:
                self._raised[repr(chat), id] = type(error).__name__
                for oldest in list(self._raised)[:-_MOST_RAISED]:
                    self._raised.pop(oldest, None)
                raise
        for message in _tool_messages(answer):
            if message.tool_call_id == id:
                message.response_metadata |= {_BEGAN: began.isoformat(timespec="microseconds"), _RAN_AS: ran_as}
                if isinstance(answer, Command) or message.artifact is not None:
                    message.response_metadata[TEXT_ONLY] = True
        return answer


async def _aread(record_id: str, offset: int = 0) -> str:
    place = active.get()
    assert place, "the middleware activates the conversation around each tool"
    return await record_page(place.conversation, record_id, offset)


def _read(record_id: str, offset: int = 0) -> str:
    return finish(_aread(record_id, offset))


def _awaitable(handler: Callable[[A], B]) -> Callable[[A], Coroutine[Any, Any, B]]:
    async def call(request: A) -> B:
        return handler(request)

    return call


def _tool_messages(answer: _Answer) -> list[ToolMessage]:
    update = answer.update if isinstance(answer, Command) else {"messages": [answer]}
    messages = update.get("messages") if isinstance(update, dict) else None
    return [each for each in (messages if isinstance(messages, list) else [messages]) if isinstance(each, ToolMessage)]


def _owns_thread(runtime: Any) -> bool:
    """Whether the agent has checkpoints of its own, rather than none or those of a graph with other agents in it."""
    info = runtime.execution_info
    return bool(info and info.thread_id and "|" not in info.checkpoint_ns)


def _question_span(messages: Sequence[AnyMessage]) -> tuple[int, int]:
    """Returns where the last run of the user's messages starts and ends."""
    end = next((index for index in range(len(messages), 0, -1) if isinstance(messages[index - 1], HumanMessage)), 0)
    start = next((index for index in range(end, 0, -1) if not isinstance(messages[index - 1], HumanMessage)), 0)
    return start, end


def _unstored(state: Mapping[str, Any]) -> list[AnyMessage]:
    """Returns what follows the last stored message, or else the last round. Passed-in history has new ids each time."""
    messages, stored_id = state["messages"], state.get("factlayer_stored")
    after = next((index for index in range(len(messages), 0, -1) if messages[index - 1].id == stored_id), None)
    return [each for each in messages[after or _question_span(messages)[0] :] if not isinstance(each, SystemMessage)]


def _all_stored(state: Mapping[str, Any]) -> dict[str, Any]:
    return {"factlayer_stored": state["messages"][-1].id if state["messages"] else None}


def _body(message: AnyMessage) -> dict[str, Any]:
    dumped = loosely(message.model_dump(mode="json", exclude={"artifact"}, fallback=lambda part: None))
    if ran_as := message.response_metadata.get(_RAN_AS):
        dumped["tool_call_id"] = ran_as
    dumped["content"] = message.response_metadata.get(_RAISED, dumped["content"])
    if TEXT_ONLY in message.response_metadata:
        dumped[TEXT_ONLY] = True
    return {"messages": [dumped], "message_ids": [message.id], "occurred_at": message.response_metadata.get(_BEGAN)}


async def _store(chat: AsyncConversation, messages: Sequence[AnyMessage]) -> None:
    """Posts each message alone, since a request has one time and each result its own."""
    for message in messages:
        refused = isinstance(await keep(chat, "A message", "/turns", _body(message)), InvalidError)
        if refused and isinstance(message, ToolMessage):
            failure = message.model_copy(update={"content": NOT_STORED, "status": "error"})
            await keep(chat, "A message", "/turns", _body(failure))


async def _begin_round(
    chat: AsyncConversation, messages: Sequence[AnyMessage], pending: Sequence[AnyMessage], owns_thread: bool
) -> None:
    """Stores a question and what came with it. The round may be new, handed over by another agent, or replayed."""
    end = _question_span(pending)[1]
    question, steps = pending[end - 1], pending[end:]
    earlier = messages[: next(index for index, message in enumerate(messages) if message is pending[0])]
    roles = {"human": "user", "ai": "assistant"}
    await adopt(chat, [(roles[each.type], each.text) for each in earlier if each.type in roles])
    try:
        recent = await briefly(chat)._last_records(_RECENT_RECORDS) if steps or owns_thread else []
        if (known := _steps_already_stored(question, steps, recent)) is not None:
            await _store(chat, steps[known:])
            return
        if owns_thread and not steps:
            await _retract_after(briefly(chat), question, recent)
    except UnavailableError as error:
        warn(f"The round cannot be compared with what is stored. {error}")
    await _store(chat, pending[: end - 1])
    await keep_or_raise(chat, "The question", _body(question))
    await _store(chat, steps)


def _steps_already_stored(question: AnyMessage, steps: Sequence[AnyMessage], recent: Sequence[Record]) -> int | None:
    """Counts the steps that the last stored round has, or returns None if it is another round.

    A handoff may rebuild its messages under new ids, so they are known by their calls.
    """
    said = [
        each for each in recent if (each["kind"] == "turn" or each["kind"] == "tool_result") and not each["retracted"]
    ]
    start = max((index for index, each in enumerate(said) if each.get("role") == "user"), default=len(said))
    stored = [_identity(each["message"] or each) for each in said[start:]]
    given = [_identity(_body(each)["messages"][0]) for each in (question, *steps)]
    if not steps or given[0] not in stored[:1] or given[1] not in stored:
        return None
    return max(index for index, each in enumerate(given) if each in stored)


def _identity(message: Mapping[str, Any]) -> Any:
    calls = [(call.get("id"), call.get("name"), call.get("args")) for call in message.get("tool_calls") or ()]
    return calls or (message.get("tool_call_id"), message.get("content"))


async def _retract_after(chat: AsyncConversation, question: AnyMessage, recent: Sequence[Record]) -> None:
    """Takes back what followed a question whose checkpoint is replayed, as the thread itself has left it behind."""
    asked = [each["seq"] for each in recent if each.get("message_id") == question.id and not each.get("retracted")]
    for record in reversed(recent):
        if asked and record["seq"] > asked[-1] and record.get("retracted") is False:
            await chat.retract(record["id"])


def _with_prompt(request: ModelRequest[Any], prompt: Prompt) -> ModelRequest[Any]:
    """Puts the prompt in place of the history. Messages that other middleware added for this step alone follow it."""
    history = {message.id for message in request.state["messages"]}
    given = [request.system_message, *request.messages]
    own = [block for message in given if isinstance(message, SystemMessage) for block in _blocks(message.content)]
    added = [each for each in request.messages if each.id not in history and isinstance(each, HumanMessage)]
    messages: list[Any] = [*convert_to_messages(prompt["messages"]), *added]
    answers = (each for each in request.messages if isinstance(each, ToolMessage))
    failures = {each.tool_call_id: each for each in answers if _RAISED in each.response_metadata}
    for message in messages:  # the model sees an exception's own words for as long as the agent's state has them
        if isinstance(message, ToolMessage) and (failure := failures.get(message.tool_call_id)):
            message.content = message.text.replace(failure.response_metadata[_RAISED], failure.text[:LONGEST_ERROR], 1)
    return request.override(system_message=SystemMessage([*own, *_blocks(prompt["system"])]), messages=messages)


def _blocks(content: str | list[Any]) -> list[Any]:
    parts = [content] if isinstance(content, str) else content
    return [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts if part]
