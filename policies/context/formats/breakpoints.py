"""Marks where a provider's cache may end, in the formats where that depends on the model.

Claude, and GPT from 5.6 on, find a cached prefix only where an earlier request marked one. Their own mark goes at the
very end, behind notes that the next prompt does not repeat, so it never hits. Older GPT models refuse a mark.
"""

import re
from typing import Literal, TypeAlias

from policies.exact_json import JsonObject

Provider: TypeAlias = Literal["openai", "anthropic"]

_GPT = re.compile(r"\bgpt-(\d|[12]\d)(?:\.(\d{1,2}))?(?!\d)")
"""Azure spells 3.5 as `gpt-35`."""
_FIRST_GPT_WITH_MARKS = (5, 6)

_MARKS: dict[Provider, JsonObject] = {
    "openai": {"prompt_cache_breakpoint": {"mode": "explicit"}},
    "anthropic": {"cache_control": {"type": "ephemeral"}},
}
_VERCEL_MARKS: dict[Provider, JsonObject] = {
    "openai": {"promptCacheBreakpoint": {"mode": "explicit"}},
    "anthropic": {"cacheControl": {"type": "ephemeral"}},
}
_OPENAI_FORMATS = ("openai", "responses")
_FRAMEWORK_FORMATS = ("langchain", "pydantic_ai", "vercel")


def with_breakpoints(body: JsonObject, format: str, model: str | None, notes: str | None) -> JsonObject:
    """Returns a written prompt with the marks that its model needs. `notes` is the text that ends it, if any.

    GPT looks only at the marks of the request, so every message keeps its own. Claude allows four and looks back
    from each, so it gets one.
    """
    provider = _provider_of(model or "")
    if not provider or not (format in _FRAMEWORK_FORMATS or (format in _OPENAI_FORMATS and provider == "openai")):
        return body
    key = "input" if format == "responses" else "messages"
    messages = list(body[key])
    stable = [at for at, each in enumerate(messages[:-1] if notes else messages) if _field_of(each)]
    for at in stable if provider == "openai" else stable[-1:]:
        messages[at] = _marked(messages[at], format, provider)
    if notes and format in _OPENAI_FORMATS:
        messages[-1] = _marked_before(notes, messages[-1], format)
    return {**body, key: messages}


def _provider_of(model: str) -> Provider | None:
    if version := _GPT.search(model.lower()):
        return "openai" if (int(version[1]), int(version[2] or 0)) >= _FIRST_GPT_WITH_MARKS else None
    return "anthropic" if "claude" in model.lower() else None


def _field_of(message: JsonObject) -> str | None:
    """Returns the field that holds a user's or a tool's words. The model's own messages take no mark."""
    if message.get("type") in ("function_call_output", "custom_tool_call_output"):
        return "output"
    if message.get("kind") == "request":
        return "parts"
    return "content" if (message.get("role") or message.get("type")) in ("user", "human", "tool") else None


def _marked(message: JsonObject, format: str, provider: Provider) -> JsonObject:
    field = _field_of(message) or ""
    if not (parts := _parts(message, format)):
        return message
    if format == "pydantic_ai":
        return {**message, field: [*parts, {"part_kind": "user-prompt", "content": [{"kind": "cache-point"}]}]}
    last = parts[-1]
    if format == "vercel":
        options = last.get("providerOptions") or {}
        mark = {"providerOptions": options | {provider: options.get(provider, {}) | _VERCEL_MARKS[provider]}}
    else:
        mark = _MARKS[provider]
    return {**message, field: [*parts[:-1], last | mark]}


def _marked_before(notes: str, message: JsonObject, format: str) -> JsonObject:
    """Makes the notes a part of their own, and marks the part before them."""
    field = _field_of(message) or ""
    *parts, last = _parts(message, format)
    if text := last["text"].removesuffix(notes).removesuffix("\n\n"):
        parts.append({**last, "text": text})
    marked = _marked({**message, field: parts}, format, "openai")
    return {**marked, field: [*marked[field], {**last, "text": notes}]}


def _parts(message: JsonObject, format: str) -> list[JsonObject]:
    content = message.get(_field_of(message) or "") or []
    text_type = "input_text" if format == "responses" else "text"
    listed = content if isinstance(content, list) else [content]
    return [each if isinstance(each, dict) else {"type": text_type, "text": each} for each in listed]
