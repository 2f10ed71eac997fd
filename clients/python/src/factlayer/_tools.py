"""What the decorator and the adapters share. Memory must not hold a tool up, nor lose what a tool has done."""

from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime
from typing import Any, Literal

from factlayer._active import active
from factlayer._async import AsyncConversation
from factlayer._errors import FactlayerError, UnavailableError, warn
from factlayer._json import result_text, well_formed
from factlayer.types import Budget, Decision, Prompt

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


async def prompt_for(
    chat: AsyncConversation, format: Literal["openai", "anthropic"], budget: Budget, question: str | None = None
) -> Prompt:
    context = await chat.context(question, format=format, **budget)
    asked = [turn["id"] for turn in context["recent_context"] if turn["role"] == "user"]
    if asked and asked[-1] in context["cut"]:
        warn("The model sees only the start of the user's message: raise the context's `max_tokens`")
    return context["prompt"]


async def ask(chat: AsyncConversation, tool: str, arguments: Any, call_id: str | None = None) -> Decision | None:
    """One short attempt. None if the tool has to run anyway; a refusal is raised, since nothing has run yet."""
    if (place := active.get()) and (place.tool or place.unwatched() not in (None, tool)):
        return None  # a reused value would be stored again, as part of the outer tool's new result
    hurried = chat._on(retries=0, timeout=min(chat._wire.timeout, ASK_SECONDS))
    try:
        return await hurried.decide(tool=tool, arguments=arguments, tool_call_id=call_id)
    except UnavailableError as error:
        warn(f"{tool} runs without reuse. {error}")
        return None


def reused_text(decision: Decision | None) -> str | None:
    """What to answer the call with, if anything. Its tool message will keep the first `queried_at`."""
    if decision is None or decision["decision"] != "reuse":
        return None
    text = result_text(decision["results"][0]["result"])
    return None if text is None else well_formed(text)


def briefly(chat: AsyncConversation) -> AsyncConversation:
    """For a request without which the agent can go on."""
    wire = chat._wire
    return chat._on(
        retries=min(wire.retries, 1),
        retry_seconds=min(wire.retry_seconds, STORE_RETRY_SECONDS),
        timeout=min(wire.timeout, STORE_SECONDS),
    )


async def keep(chat: AsyncConversation, what: str, path: str, *bodies: Mapping[str, Any]) -> FactlayerError | None:
    """Stores what has already happened. Raising would make the caller repeat it, so a failure only warns."""
    try:
        await briefly(chat)._wire.post_or_owe(path, [{**chat._writing(), **body} for body in bodies])
    except FactlayerError as error:
        warn(f"{what} is not stored{' yet' if isinstance(error, UnavailableError) else ''}. {error}")
        return error
    return None
