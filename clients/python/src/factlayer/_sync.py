"""The synchronous client: the same operations, run to their end on a wire that blocks."""

import os
from collections.abc import Callable, Coroutine
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

import httpx

from factlayer._async import AsyncConversation, AsyncUser, Workspace
from factlayer._outbox import outbox_for
from factlayer._wire import Wire, address_and_key, finish

P = ParamSpec("P")
T = TypeVar("T")
Inner = TypeVar("Inner", bound=AsyncUser | Workspace)


class _Blocking(Generic[Inner]):
    def __init__(self, inner: Inner) -> None:
        self._inner = inner

    def __repr__(self) -> str:
        return type(self).__name__ + repr(self._inner).removeprefix(type(self._inner).__name__)


def _blocking(method: Callable[Concatenate[Any, P], Coroutine[Any, Any, T]]) -> Callable[Concatenate[Any, P], T]:
    @wraps(method)
    def run(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return finish(method(self._inner, *args, **kwargs))

    return run


class User(_Blocking[AsyncUser]):
    """What belongs to one user in one workspace, across conversations."""

    search = _blocking(AsyncUser.search)
    record = _blocking(AsyncUser.record)
    read_record = _blocking(AsyncUser.read_record)
    actions = _blocking(AsyncUser.actions)
    retract = _blocking(AsyncUser.retract)
    add_document = _blocking(AsyncUser.add_document)
    remember = _blocking(AsyncUser.remember)
    memories = _blocking(AsyncUser.memories)
    profile = _blocking(AsyncUser.profile)
    update_profile = _blocking(AsyncUser.update_profile)
    memory_tool = _blocking(AsyncUser.memory_tool)


class Conversation(User):
    """One conversation. Every request carries its scope."""

    _inner: AsyncConversation

    add_turn = _blocking(AsyncConversation.add_turn)
    add_messages = _blocking(AsyncConversation.add_messages)
    add_result = _blocking(AsyncConversation.add_result)
    decide = _blocking(AsyncConversation.decide)
    context = _blocking(AsyncConversation.context)
    ground = _blocking(AsyncConversation.ground)
    records = _blocking(AsyncConversation.records)
    consolidate = _blocking(AsyncConversation.consolidate)

    @property
    def conversation_id(self) -> str:
        return self._inner.conversation_id

    def active(self) -> AbstractContextManager[None]:
        """Inside this block, `@remembered` tools belong to this conversation."""
        return self._inner.active()


class Factlayer(_Blocking[Workspace]):
    """The client. Threads may share one.

    `url` and `api_key` default to FACTLAYER_URL and FACTLAYER_API_KEY. `timeout` is for each attempt. A request is
    tried again at most `retries` times, and never later than `retry_seconds` after it began. Pass `http` for your own
    headers, certificates or proxy; it is closed with this client. `outbox` is the folder where writes wait out an
    outage.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        workspace_id: str | None = None,
        timeout: float = 30,
        retries: int = 4,
        retry_seconds: float = 30,
        http: httpx.Client | None = None,
        outbox: str | os.PathLike[str] | None = None,
    ) -> None:
        url, api_key = address_and_key(url, api_key)
        self._http = http or httpx.Client()
        held = outbox_for(outbox, url, api_key, http)
        self._wire = Wire(self._http, url, api_key, timeout, retries, retry_seconds, held, blocks=True)
        self._workspace_id = workspace_id
        super().__init__(Workspace(self._wire, workspace_id=workspace_id))

    put_source = _blocking(Workspace.put_source)
    register_tools = _blocking(Workspace.register_tools)
    invalidate = _blocking(Workspace.invalidate)
    request = _blocking(Workspace.request)

    def user(self, user_id: str) -> User:
        return User(AsyncUser(self._wire, workspace_id=self._workspace_id, user_id=user_id))

    def conversation(
        self,
        user_id: str,
        conversation_id: str,
        *,
        task_id: str | None = None,
        share_key: str | None = None,
        timezone: str | None = None,
    ) -> Conversation:
        """A handle. It costs no request, and a conversation needs no creating."""
        ids = {"workspace_id": self._workspace_id, "user_id": user_id, "conversation_id": conversation_id}
        return Conversation(
            AsyncConversation(self._wire, **ids, task_id=task_id, share_key=share_key, timezone=timezone)
        )

    def close(self) -> None:
        try:
            finish(self._wire.flush())
        finally:
            self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def for_async(conversation: Conversation | AsyncConversation) -> AsyncConversation:
    """To be awaited on an event loop. A synchronous client's requests go to a thread."""
    inner = conversation._inner if isinstance(conversation, Conversation) else conversation
    return inner._on(blocks=False)


def for_sync(conversation: Conversation | AsyncConversation) -> AsyncConversation:
    """To be run by `finish`."""
    inner = for_async(conversation)
    if isinstance(inner._wire.http, httpx.AsyncClient):
        raise TypeError("Synchronous code needs a conversation of Factlayer, not of AsyncFactlayer")
    return inner._on(blocks=True)
