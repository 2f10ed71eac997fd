"""What the decorator and the adapters share. Memory must not hold a tool up, nor lose what a tool has done."""

from collections.abc import Callable, Collection, Coroutine, Iterable
from datetime import UTC, datetime
from typing import Any

from factlayer._async import AsyncConversation
from factlayer._errors import FactlayerError, UnavailableError, warn
from factlayer._json import result_text, well_formed
from factlayer.types import Decision

ASK_SECONDS = 2
STORE_SECONDS = 5
STORE_RETRY_SECONDS = 1.5


def now() -> datetime:
    return datetime.now(UTC)


def names(reuse: Iterable[str], known: Collection[str] | None = None) -> frozenset[str]:
    """The tools that may be reused. A slip here would otherwise only show as needless calls."""
    listed = frozenset([reuse] if isinstance(reuse, str) else reuse)
    if known is not None and (unknown := sorted(listed.difference(known))):
        raise ValueError(f"`reuse` names {unknown}, but the tools are {sorted(known)}")
    return listed


async def ask(chat: AsyncConversation, tool: str, arguments: Any, call_id: str | None = None) -> Decision | None:
    """One short attempt. None if the service is unavailable; a refusal is raised, since nothing has run yet."""
    hurried = chat._on(retries=0, timeout=min(chat._wire.timeout, ASK_SECONDS))
    try:
        return await hurried.decide(tool=tool, arguments=arguments, tool_call_id=call_id)
    except UnavailableError as error:
        warn(f"{tool} runs without reuse. {error}")
        return None


async def reused_text(chat: AsyncConversation, tool: str, arguments: Any, call_id: str | None) -> str | None:
    """What to answer this call with, if anything. Its tool message will keep the first `queried_at`."""
    decision = await ask(chat, tool, arguments, call_id)
    if decision is None or decision["decision"] != "reuse":
        return None
    text = result_text(decision["results"][0]["result"])
    return None if text is None else well_formed(text)


async def keep(
    chat: AsyncConversation, what: str, write: Callable[[AsyncConversation], Coroutine[Any, Any, object]]
) -> bool:
    """Stores what has already happened. Raising would make the caller repeat it, so any failure is a warning."""
    wire = chat._wire
    hurried = chat._on(
        retries=min(wire.retries, 1),
        retry_seconds=min(wire.retry_seconds, STORE_RETRY_SECONDS),
        timeout=min(wire.timeout, STORE_SECONDS),
    )
    try:
        await write(hurried)
    except FactlayerError as error:
        warn(f"{what} may not have been stored. {error}")
        return False
    return True


def failure_text(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
