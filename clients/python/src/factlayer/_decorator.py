"""`@remembered`: ask, reuse or run, and store."""

import asyncio
import inspect
import typing
import uuid
import weakref
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, wraps
from types import UnionType
from typing import Any, TypeVar, cast, overload

from factlayer._active import activate, active
from factlayer._async import AsyncConversation
from factlayer._errors import FactlayerError, InvalidError, StoppedWriteError, warn
from factlayer._json import dumps, loads, loosely, result_text
from factlayer._sync import for_async, for_sync
from factlayer._tools import NOT_STORED, ask_for_reuse, briefly, check_repeat, keep, now
from factlayer._wire import finish
from factlayer.types import AllowRepeat, Call

F = TypeVar("F", bound=Callable[..., Any])

_UNUSABLE = object()
_OF_AN_INSTANCE = "self_"
"""Opens the `tool_call_id` of a method's result. A token of the instance follows."""
_instance_tokens: dict[int, str] = {}


@overload
def remembered(function: F, /) -> F: ...
@overload
def remembered(
    *,
    reuse: bool = False,
    name: str | None = None,
    source: str | None = None,
    ignore: Collection[str] = (),
    restore: Callable[[Any], Any] | None = None,
    allow_repeat: AllowRepeat | None = None,
) -> Callable[[F], F]: ...
def remembered(
    function: Callable[..., Any] | None = None,
    /,
    *,
    reuse: bool = False,
    name: str | None = None,
    source: str | None = None,
    ignore: Collection[str] = (),
    restore: Callable[[Any], Any] | None = None,
    allow_repeat: AllowRepeat | None = None,
) -> Any:
    """Makes a function or method a tool whose results are stored in the conversation that is `active()`.

    With `reuse`, a live result of the same call is returned and the function does not run. `ignore` names parameters
    that are no part of the call, such as a connection. `restore` turns stored JSON into the function's own type.
    `allow_repeat` is asked before a write that may have been done already; if it says no, StoppedWriteError is raised.
    """

    def decorate(function: F) -> F:
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise TypeError("A generator has no one result to remember; return a list")
        if reuse and allow_repeat:
            raise TypeError("`reuse` is for a function that reads, and `allow_repeat` for one that writes")
        tool = _Tool(function, name or function.__name__, reuse, source, ignore, restore, allow_repeat)
        if unknown := sorted(set(ignore).difference(tool.signature.parameters)):
            raise TypeError(f"`ignore` names {unknown}, which {tool.name} does not take")
        return cast(F, _awaited(tool) if inspect.iscoroutinefunction(function) else _called(tool))

    return decorate if function is None else decorate(function)


@dataclass
class _Tool:
    function: Callable[..., Any]
    name: str
    reuse: bool
    source: str | None
    ignore: Collection[str]
    restore: Callable[[Any], Any] | None
    allow_repeat: AllowRepeat | None

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @cached_property
    def returns(self) -> tuple[type, ...]:
        """The classes that the annotation allows. Empty if it does not say."""
        try:
            hint = typing.get_type_hints(self.function).get("return", Any)
        except (NameError, TypeError):
            return ()
        hints = typing.get_args(hint) if typing.get_origin(hint) in (typing.Union, UnionType) else (hint,)
        kinds = [dict if typing.is_typeddict(each) else typing.get_origin(each) or each for each in hints]
        if Any in kinds or not all(isinstance(kind, type) for kind in kinds):
            return ()
        return (*kinds, int) if float in kinds else tuple(kinds)

    def place(self) -> AsyncConversation | None:
        """Where this call is to be stored. None if it only runs."""
        place = active.get()
        if place is None and self.allow_repeat:
            raise StoppedWriteError(f"Not run: {self.name} is checked for repeats, so it needs `conversation.active()`")
        if place is None:
            warn(f"{self.name} is not remembered: call it inside `with conversation.active():`")
        elif place.running() != self.name:
            return cast(AsyncConversation, place.conversation)
        elif self.allow_repeat:
            raise TypeError(f"An adapter runs {self.name}, so give `allow_repeat` to the adapter")
        elif place.tool is None:
            warn(f"{self.name} is left to the session, and not reused: give the agent `session.tools(...)`")
        return None

    def arguments(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """By name, with defaults. A default of None is left out, as a model leaves it out."""
        bound = self.signature.bind(*args, **kwargs)
        bound.apply_defaults()
        named: dict[str, Any] = {}
        for index, (name, value) in enumerate(bound.arguments.items()):
            parameter = self.signature.parameters[name]
            is_receiver = index == 0 and name in ("self", "cls")
            if not (is_receiver or name in self.ignore or (value is None and parameter.default is None)):
                named |= value if parameter.kind is parameter.VAR_KEYWORD else {name: value}
        for name, value in named.items():
            try:
                named[name] = loads(dumps(value))  # a copy, since the function may change its own
            except TypeError as error:
                raise TypeError(f"{self.name}: `{name}` cannot be stored. {error}; name it in `ignore`") from None
        return named

    def instance(self, args: tuple[Any, ...]) -> str | None:
        """Returns a token of the object whose method this is. Two objects may stand for two shops or two databases."""
        receiver = next(iter(self.signature.parameters), None)
        if not (self.reuse and args) or receiver not in ("self", "cls") or receiver in self.ignore:
            return None
        token = _OF_AN_INSTANCE + uuid.uuid4().hex[:16]
        with suppress(TypeError):  # an object that cannot be watched is a new one each time
            if id(args[0]) not in _instance_tokens:
                weakref.finalize(args[0], _instance_tokens.pop, id(args[0]), None)
            return _instance_tokens.setdefault(id(args[0]), token)
        return token

    def value(self, stored: Any) -> Any:
        """A stored result as the function would return it. Another runtime will have stored it as text."""
        text = result_text(stored)
        try:
            if str in self.returns and (isinstance(stored, str) or self.returns == (str,)):
                value: Any = _UNUSABLE if text is None else text
            elif text is not None and isinstance(stored, str | list):
                value = _parsed(text, scalars=bool(self.returns))
            else:
                value = stored
            value = self.restore(value) if self.restore else value
            return value if not self.returns or isinstance(value, self.returns) else _UNUSABLE
        except Exception:  # `restore` may refuse another runtime's shape in any way; then the tool runs
            return _UNUSABLE

    def comes_back(self, result: Any) -> bool:
        try:
            return bool(self.value(loads(dumps(result))) == result)
        except (TypeError, ValueError):
            return False

    async def call(
        self, chat: AsyncConversation, arguments: Any, instance: str | None, run: Callable[[], Awaitable[Any]]
    ) -> Any:
        call: Call = {"tool": self.name, "arguments": arguments}
        decision = await ask_for_reuse(chat, call) if self.reuse else None
        if decision and decision["decision"] == "reuse":
            value = self.value(decision["results"][0]["result"])
            if value is not _UNUSABLE and not await _is_anothers(chat, decision["results"][0]["id"], instance):
                return value
        reason = decision["reason"] if decision else None
        fields = {**call, "source": self.source, "queried_at": now()}
        fields["tool_call_id"] = instance and f"{instance}_{uuid.uuid4().hex[:12]}"

        async def store(**outcome: Any) -> FactlayerError | None:
            return await keep(chat, f"{self.name}'s result", "/tool-results", {**fields, **outcome})

        if self.allow_repeat:
            fields["tool_call_id"] = call_id = await _announce(chat, call)
            try:
                await check_repeat(chat, call, call_id, self.allow_repeat)
            except Exception as error:  # also the callback's own
                why = str(error) if isinstance(error, StoppedWriteError) else f"Not run: {type(error).__name__}"
                await store(result=why, is_error=True)
                raise
        try:
            with activate(chat, self.name):
                result = await run()
        except (Exception, asyncio.CancelledError, KeyboardInterrupt) as error:  # a write may have happened even so
            await store(result=type(error).__name__, is_error=True)  # its message may quote a URL with a key in it
            raise
        if not self.reuse or reason == "writes" or self.comes_back(result):
            if not isinstance(await store(result=loosely(result)), InvalidError):
                return result
        else:
            warn(f"{self.name}'s result is not stored: it would not come back the same from JSON. Give `restore`")
        # Unless this is known to be a read's first result, it has to end the results before it.
        if reason != "no_result":
            await store(result=NOT_STORED, is_error=True)
        return result


async def _is_anothers(chat: AsyncConversation, record_id: str, instance: str | None) -> bool:
    """Whether a result may have come from the same method of another object."""
    try:
        call_id = str((await briefly(chat).record(record_id)).get("tool_call_id")) if instance else ""
    except FactlayerError:
        return True
    return call_id.startswith(_OF_AN_INSTANCE) and not call_id.startswith(instance or "")


async def _announce(chat: AsyncConversation, call: Call) -> str:
    """Stores a call before it runs, so that of two racing callers at least one sees the other. Returns its id."""
    id = f"call_{uuid.uuid4().hex}"
    made = {"id": id, "type": "function", "function": {"name": call["tool"], "arguments": dumps(call["arguments"])}}
    turn = {"messages": [{"role": "assistant", "tool_calls": [made]}], "occurred_at": now()}
    await keep(chat, f"The call of {call['tool']}", "/turns", turn)
    return id


def _parsed(text: str, *, scalars: bool) -> Any:
    """Without an annotation, "328" may well be a string; only an object or an array is surely JSON."""
    try:
        return loads(text) if scalars or text.lstrip().startswith(("{", "[")) else text
    except ValueError:
        return text


def _awaited(tool: _Tool) -> Callable[..., Any]:
    @wraps(tool.function)
    async def wrapper(*args: Any, **kwargs: Any) -> Any:
        if (chat := tool.place()) is None:
            return await tool.function(*args, **kwargs)
        return await tool.call(
            for_async(chat), tool.arguments(args, kwargs), tool.instance(args), lambda: tool.function(*args, **kwargs)
        )

    return wrapper


def _called(tool: _Tool) -> Callable[..., Any]:
    @wraps(tool.function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        async def run() -> Any:
            return tool.function(*args, **kwargs)

        if (chat := tool.place()) is None:
            return tool.function(*args, **kwargs)
        return finish(tool.call(for_sync(chat), tool.arguments(args, kwargs), tool.instance(args), run))

    return wrapper
