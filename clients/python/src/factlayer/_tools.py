"""What the decorator and the adapters share. Memory must not hold a tool up, nor lose what a tool has done."""

import inspect
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from factlayer._active import active
from factlayer._async import AsyncConversation
from factlayer._errors import FactlayerError, InvalidError, NotFoundError, StoppedWriteError, UnavailableError, warn
from factlayer._json import dumps, result_text, well_formed
from factlayer.types import AllowRepeat, Budget, Call, Decision, Format, Prompt

ASK_SECONDS = 2
STORE_SECONDS = 5
STORE_RETRY_SECONDS = 1.5

READ_RECORD = "read_record"
READ_RECORD_DESCRIPTION = (
    "Reads the text of a record that was shortened or left out of this conversation, one page at a time. "
    "Give the id that its stub names. For a later page, also give the offset that the page before ended with."
)
READ_RECORD_PARAMETERS = {
    "type": "object",
    "properties": {"record_id": {"type": "string"}, "offset": {"type": "integer", "minimum": 0}},
    "required": ["record_id"],
}
NOT_STORED = "The tool ran, but its result could not be stored"
LONGEST_ERROR = 1000
"""Characters of an exception's message that the model is shown. They are outside the context's budget."""
TEXT_ONLY = "factlayer_text_only"
"""Marks a stored message whose tool returned more than its text, such as a state update. Reuse would skip the rest."""


@dataclass(frozen=True)
class Substitute:
    """The text that answers a call in place of its tool: a reused result, or why a write was stopped."""

    text: str
    stopped: bool = False


@dataclass(frozen=True)
class ToolRules:
    """Which of an agent's tools may be reused, and who decides on a repeated write."""

    reuse: Collection[str]
    allow_repeat: AllowRepeat | None
    may_return_more: bool = False
    """Whether this runtime's tools can return more than is stored: see `TEXT_ONLY`."""

    async def substitute(
        self,
        chat: AsyncConversation,
        tool: str,
        arguments: Any,
        call_id: str,
        announce: Callable[[], Awaitable[None]] | None = None,
    ) -> Substitute | None:
        """Returns None if the tool is to run.

        A write's call must be stored before it is checked, for a racing agent to see it. A runtime that has not stored
        the call yet passes `announce` to do so.
        """
        if tool == READ_RECORD:
            return None
        call: Call = {"tool": tool, "arguments": arguments}
        decision = await ask_for_reuse(chat, call, call_id) if tool in self.reuse else None
        if decision and decision["decision"] == "reuse":
            text, record_id = result_text(decision["results"][0]["result"]), decision["results"][0]["id"]
            if text is None or (self.may_return_more and await _lacks_a_part(chat, record_id)):
                return None
            return Substitute(well_formed(text))
        if announce and (decision is None or decision["reason"] == "writes"):
            await announce()
        if self.allow_repeat and (decision["reason"] == "writes" if decision else tool not in self.reuse):
            try:
                await check_repeat(chat, call, call_id, self.allow_repeat)
            except StoppedWriteError as stopped:
                return Substitute(well_formed(str(stopped)), stopped=True)
        return None


async def _lacks_a_part(chat: AsyncConversation, record_id: str) -> bool:
    try:
        message = (await briefly(chat).record(record_id)).get("message")
    except NotFoundError:  # another user's, from a source that an admin declared as shared
        return False
    except FactlayerError:
        return True
    return isinstance(message, dict) and TEXT_ONLY in message


def now() -> datetime:
    return datetime.now(UTC)


async def resolved(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value


def names(reuse: Iterable[str], known: Collection[str] | None = None) -> frozenset[str]:
    """Returns the tools that may be reused. A slip here would otherwise only show as needless calls."""
    listed = frozenset([reuse] if isinstance(reuse, str) else reuse)
    if known is not None and (unknown := sorted(listed.difference(known))):
        raise ValueError(f"`reuse` names {unknown}, but the tools are {sorted(known)}")
    return listed


async def prompt_for(chat: AsyncConversation, format: Format, budget: Budget) -> Prompt:
    context = await chat.context(format=format, **budget)
    asked = [turn["id"] for turn in context["recent_context"] if turn["role"] == "user"]
    if asked and asked[-1] in context["cut"]:
        warn("The model sees only part of the user's message: raise the context's `max_tokens`")
    return context["prompt"]


async def prompt_if_available(
    chat: AsyncConversation, format: Format, budget: Budget, model: object = None
) -> Prompt | None:
    """Returns None in an outage, when the agent goes on with its own messages. A refusal is raised.

    `model` is the framework's model or its name. The prompt gets the cache breakpoints which that model needs.
    """
    known = (model, getattr(model, "model_name", None), getattr(model, "model", None))
    if name := next((each for each in known if isinstance(each, str)), None):
        budget = {"model": name[-256:], **budget}
    try:
        return await prompt_for(briefly(chat), format, budget)
    except UnavailableError as error:
        warn(f"The model sees only the agent's own messages in this step. {error}")
        return None


async def record_page(chat: AsyncConversation, record_id: str, offset: int | None = 0) -> str:
    """Runs `read_record` for a model, which is told of its own mistakes and of an outage."""
    try:
        page = await briefly(chat).read_record(record_id, offset or 0)
    except (NotFoundError, InvalidError):
        return "Error: there is no such record or offset. Give the id exactly as its stub names it."
    except UnavailableError:
        return "Error: records cannot be read at the moment."
    more = "" if page["next_offset"] is None else f"\n[The record goes on at offset {page['next_offset']}.]"
    return well_formed(page["text"]) + more


async def ask_for_reuse(chat: AsyncConversation, call: Call, call_id: str | None = None) -> Decision | None:
    """Makes one short attempt. Returns None if the tool has to run anyway; a refusal is raised, as nothing has run."""
    if (place := active.get()) and (place.tool or place.unwatched() not in (None, call["tool"])):
        return None  # a reused value would be stored again, as part of the outer tool's new result
    hurried = chat._on(retries=0, timeout=min(chat._wire.timeout, ASK_SECONDS))
    try:
        return await hurried.decide(**call, tool_call_id=call_id, assume_read_only=True)
    except UnavailableError as error:
        warn(f"{call['tool']} runs without reuse. {error}")
        return None


async def check_repeat(chat: AsyncConversation, call: Call, call_id: str, allow_repeat: AllowRepeat) -> None:
    """Raises StoppedWriteError if the call may have been done before and is not allowed again, or if none can tell."""
    try:
        decision = await briefly(chat).decide(**call, tool_call_id=call_id)
    except UnavailableError as error:
        raise StoppedWriteError("Not run: whether this was done before cannot be checked at the moment.") from error
    earlier = decision["done_before"]
    happened = next((each for each in earlier if each["outcome"] in ("succeeded", "unknown")), None)
    if happened and not await resolved(allow_repeat(call, earlier)):
        receipt = "" if happened["receipt"] is None else f" It returned: {dumps(happened['receipt'])}"
        when, outcome = happened["occurred_at"], happened["outcome"]
        raise StoppedWriteError(f"Not run: the same call was made at {when}. Outcome: {outcome}.{receipt}", earlier)


def briefly(chat: AsyncConversation) -> AsyncConversation:
    """Shortens the waits, for a request without which the agent can go on."""
    wire = chat._wire
    return chat._on(
        retries=min(wire.retries, 1),
        retry_seconds=min(wire.retry_seconds, STORE_RETRY_SECONDS),
        timeout=min(wire.timeout, STORE_SECONDS),
    )


async def keep(chat: AsyncConversation, what: str, path: str, *bodies: Mapping[str, Any]) -> FactlayerError | None:
    """Stores what has already happened. Raising would make the caller repeat it, so a failure only warns."""
    try:
        await briefly(chat)._wire.post_or_hold(path, [{**chat._writing(), **body} for body in bodies])
    except FactlayerError as error:
        warn(f"{what} is not stored{'' if isinstance(error, InvalidError) else ' yet'}. {error}")
        return error
    return None


async def keep_or_raise(chat: AsyncConversation, what: str, body: Mapping[str, Any]) -> None:
    """Stores messages that the model must see, such as the question. An outage only warns, but a refusal is raised."""
    try:
        await briefly(chat)._wire.post_or_hold("/turns", [{**chat._writing(), **body}])
    except UnavailableError as error:
        warn(f"{what} is not stored yet. {error}")


async def adopt(chat: AsyncConversation, history: Sequence[tuple[str, str]]) -> None:
    """Starts an empty conversation with the words of an agent's earlier history, given as roles and texts.

    Its tool results stay out: they are of unknown age, and would count as fresh.
    """
    messages = [{"role": role, "content": text} for role, text in history if text]
    try:
        if messages and not await briefly(chat)._last_seq():
            await keep(chat, "The earlier history", "/turns", *({"messages": [each]} for each in messages))
    except UnavailableError as error:
        warn(f"The earlier history is not stored. {error}")
